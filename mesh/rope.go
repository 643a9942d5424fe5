package mesh

import (
	"strconv"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
)

// Rope is a node that shows a strip along some points. Its ends are cut square, and sharp bends are rounded.
type Rope struct {
	drowse.Node
	strip strip
}

// NewRope adds a rope to parent. The points are in the rope's own coordinates, from head to tail.
func NewRope(parent drowse.Parent, points []geom.Vec, style RopeStyle) *Rope {
	checkPoints(points)
	r := &Rope{}
	r.Node = r.strip.init(parent, style)
	r.SetPoints(points)
	return r
}

// SetPoints lays the rope along other points, which it copies. Fewer than two show nothing. Equal points cause no redraw.
func (r *Rope) SetPoints(points []geom.Vec) {
	mustBeAlive(r.Node)
	checkPoints(points)
	r.strip.path = r.strip.path[:0]
	for _, p := range points {
		r.strip.addPoint(p)
	}
	r.strip.build()
}

// SetStyle changes how the rope looks. An equal style causes no redraw.
func (r *Rope) SetStyle(style RopeStyle) {
	mustBeAlive(r.Node)
	r.strip.setStyle(style)
}

func checkPoints(points []geom.Vec) {
	for i, p := range points {
		if !finite(p) {
			panic("drowse: point " + strconv.Itoa(i) + " of a rope is NaN or infinite")
		}
	}
}
