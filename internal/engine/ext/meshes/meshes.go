// Package meshes is the part of ext for nodes that are made of triangles.
package meshes

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/scene"
)

// Triangles is the content of a mesh.
type Triangles struct{ mesh *scene.Mesh }

// New adds a mesh without triangles.
func New(parent drowse.Parent) (drowse.Node, Triangles) {
	batch := parent.NewBatch(nil, 0)
	return batch.Node, Triangles{scene.Ref(batch.Node).Container().AsMesh()}
}

// CanShow reports whether an image is made of pixels, and is no shape or animated tile.
func CanShow(img *drowse.Image) bool { return (*scene.Image)(img).Bitmap() != nil }

// Resize drops the last triangles, or adds ones that show nothing until they are set.
func (t Triangles) Resize(n int) { t.mesh.Resize(n) }

// Set changes a triangle. All its numbers must be finite.
func (t Triangles) Set(i int, img *drowse.Image, triangle *frame.Triangle) {
	t.mesh.SetTriangle(i, (*scene.Image)(img), triangle)
}

// DrawnPos returns a node's position in its layer. Between two fixed steps that is where it is drawn.
func DrawnPos(n drowse.Node) geom.Vec { return scene.Ref(n).InterpolatedMatrix().T }

// Observer is told that a node may have moved or gone. It must only take note.
type Observer interface{ Changed() }

// SetReaction has fn called each time that the engine has looked for changes, and so has told the observers.
// It reports whether it has changed anything, which is then part of the same frame.
func SetReaction(app *drowse.App, fn func() (changed bool)) {
	(*core.Scene)(app.Scene).App().React = fn
}

// Observe adds an observer to a node, until stop is called or the node is removed.
func Observe(n drowse.Node, o Observer) (stop func()) {
	scene.Ref(n).Observe(o)
	return func() {
		if n.Alive() {
			scene.Ref(n).Unobserve(o)
		}
	}
}
