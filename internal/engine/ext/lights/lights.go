// Package lights is the part of ext for things that depend on where other nodes and tiles are, as shadows do.
package lights

import (
	"image"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/scene"
)

// OnMove calls fn before the next frame, and before each in which a node may have moved, been hidden or been removed.
// What fn changes is drawn in that frame. The calls end with stop.
func OnMove(n drowse.Node, fn func()) (stop func()) { return core.OnMove(scene.Ref(n), fn) }

// Matrix converts a node's own coordinates to its layer's, for where the node is drawn.
func Matrix(n drowse.Node) frame.Matrix { return scene.Ref(n).PinnedMatrix() }

// Shown reports whether a node and all its ancestors are visible.
func Shown(n drowse.Node) bool { return scene.Ref(n).Shown() }

// Multiply has a group's picture as a whole multiply the colors below it, and leave their opacity.
func Multiply(group drowse.Group) {
	group.SetBlend(drowse.BlendMultiply)
	core.GroupEffect(scene.Ref(group.Node).Container()).Set(scene.EffectSettings{Atop: true})
}

// Repaint damages a rectangle in a group's own coordinates.
func Repaint(group drowse.Group, r geom.Rect) { scene.Ref(group.Node).Container().Repaint(r) }

// IgnorePicks makes Scene.Pick and pointers pass through all that a group holds.
func IgnorePicks(group drowse.Group) { scene.Ref(group.Node).Container().Unpickable = true }

// Cells is what a tile layer holds, even while it is hidden.
type Cells interface {
	// Area returns the range of cells that may hold a tile.
	Area() image.Rectangle
	Filled(x, y int) bool
}

// Grid is an ext.Source that is made of cells.
type Grid interface {
	// Cells returns the cells, and the size of one. They are nil unless they are rectangles in rows and columns from (0, 0).
	Cells() (Cells, geom.Vec)
	// OnEdit calls fn whenever the game changes a cell, until stop is called.
	OnEdit(fn func(x, y int)) (stop func())
}

// GridOf returns a tile layer's grid, or nil for another node.
func GridOf(n drowse.Node) Grid {
	if container := scene.Ref(n).Container(); container != nil {
		grid, _ := container.Source().(Grid)
		return grid
	}
	return nil
}
