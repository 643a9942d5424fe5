package mesh

import (
	"cmp"
	"image"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/internal/engine/ext/meshes"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// triangles hands vertices to the engine.
type triangles struct {
	meshes.Triangles
	image, plain *drowse.Image
}

// plainImage is the white pixel that meshes without an image show.
type plainImage struct{ *drowse.Image }

func newTriangles(parent drowse.Parent, img *drowse.Image) (drowse.Node, triangles) {
	app := parent.Scene().App()
	plain := ext.PerApp(app, func() *plainImage {
		white := &image.RGBA{Pix: []uint8{255, 255, 255, 255}, Stride: 4, Rect: image.Rect(0, 0, 1, 1)}
		return &plainImage{ext.NewSharedImage("", white, !ext.DisplayOf(app).Nearest)}
	})
	node, inner := meshes.New(parent)
	return node, triangles{inner, img, plain.Image}
}

func (t *triangles) set(i int, a, b, c *Vertex) {
	img := cmp.Or(t.image, t.plain)
	size := img.Size()
	t.Set(i, img, &frame.Triangle{
		A: a.Pos, B: b.Pos, C: c.Pos,
		UVA: a.UV.Mul(size), UVB: b.UV.Mul(size), UVC: c.UV.Mul(size),
		ColorA: frame.Color(a.Color), ColorB: frame.Color(b.Color), ColorC: frame.Color(c.Color),
	})
}
