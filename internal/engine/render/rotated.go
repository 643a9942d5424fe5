package render

import (
	"math"
)

// ExpectRotation is called before a view is rotated. Only a game that does so links the code for it.
func (p *Planner) ExpectRotation() {
	p.cutStrips = (*Planner).cutLongBoxes
	p.store.ExpectRotation()
}

// cutLongBoxes cuts up the strips that scrolling leaves. Culling looks in the upright rectangle of the
// layer around a box, and for a long slanted box that is most of the view.
func (p *Planner) cutLongBoxes(views []View) {
	// A draw call costs about as much as the records in a square of this side.
	const side = 192
	var slant float64
	for _, v := range views {
		axis := v.Projection.Rotation.Axis
		slant = max(slant, math.Abs(float64(axis.X*axis.Y)))
	}
	for i, b := range p.boxes {
		width, height := b.X1-b.X0, b.Y1-b.Y0
		long, short := max(width, height), min(width, height)
		pieces := min(int32(float64(long)*math.Sqrt(slant)/side+0.5), long/(2*short))
		for n := int32(1); n < pieces; n++ {
			piece := b
			if width > height {
				piece.X0, piece.X1 = b.X0+long*n/pieces, b.X0+long*(n+1)/pieces
				p.boxes[i].X1 = b.X0 + long/pieces
			} else {
				piece.Y0, piece.Y1 = b.Y0+long*n/pieces, b.Y0+long*(n+1)/pieces
				p.boxes[i].Y1 = b.Y0 + long/pieces
			}
			p.boxes = append(p.boxes, piece)
		}
	}
}
