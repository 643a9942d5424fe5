//go:build !js

package maprender

import (
	"cmp"
	"context"
	"image"
	"io"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/platform"
)

// A picture is drawn in pieces, so that memory does not grow with it.
const (
	pieceWidth  = 8192
	piecePixels = 1 << 19
	pieceChunks = 1 << 13
	chunkSide   = 8 // of the blocks in which package tilemap builds a layer
)

func (p *Picture) pieceSize() image.Point {
	width := min(p.size.X, pieceWidth)
	size := image.Pt(width, geom.Clamp(min(piecePixels/width, 8*piecePixels/p.size.X), 1, min(p.size.Y, pieceWidth)))
	for size != image.Pt(1, 1) && p.crowded(size) {
		if size.X > size.Y {
			size.X /= 2
		} else {
			size.Y /= 2
		}
	}
	even := func(all, most int) int { return (all-1)/((all-1)/most+1) + 1 }
	return image.Pt(even(p.size.X, size.X), even(p.size.Y, size.Y))
}

// crowded reports whether a piece may touch too many chunks, and a smaller one would touch fewer.
func (p *Picture) crowded(piece image.Point) bool {
	chunks := func(cells image.Rectangle) float64 {
		return float64(cells.Dx()/chunkSide+2) * float64(cells.Dy()/chunkSide+2)
	}
	view := geom.XYWH(0, 0, float64(piece.X)/p.options.Scale, float64(piece.Y)/p.options.Scale)
	var all, most float64 // in all maps, and in a piece of the densest
	for _, m := range p.maps {
		var layers float64
		for l := range m.Data.AllLayers() {
			if !l.Area().Empty() && l.Effective().Visible {
				layers, all = layers+1, all+chunks(l.Area())
			}
		}
		if cells := m.Data.CellsIn(view); max(cells.Dx(), cells.Dy()) > chunkSide {
			most = max(most, layers*chunks(cells))
		}
	}
	return min(all, most) > pieceChunks
}

// WritePNG draws the picture.
func (p *Picture) WritePNG(ctx context.Context, w io.Writer) (err error) {
	piece, camera := p.pieceSize(), p.app.Main().Camera()
	p.app.Handle(platform.Event{Kind: platform.Resize, Pos: geom.V(piece.X, piece.Y), Ratio: 1})
	middle := piece.Add(image.Pt(1, 1)).Div(2)
	p.drawing = true
	out := newEncoder(w, p.size)
	defer func() { err = cmp.Or(err, out.close()) }()
	for y := 0; y < p.size.Y; y += piece.Y {
		band := out.band(min(piece.Y, p.size.Y-y))
		for x := 0; x < p.size.X; x += piece.X {
			at := middle.Add(image.Pt(x, y)).Sub(p.origin)
			camera.SetPos(geom.V(float64(at.X)/p.options.Scale, float64(at.Y)/p.options.Scale))
			for again := true; again; again = p.host.Woken() { // tiles that found no room ask for another frame
				p.host.ClearWake()
				p.app.Tick(0)
			}
			if err := cmp.Or(ctx.Err(), p.host.Err, p.disk.Explain(p.err)); err != nil {
				return err
			}
			band.put(x, p.host.Canvas())
		}
		out.write(band)
	}
	return nil
}
