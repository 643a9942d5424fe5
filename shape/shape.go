// Package shape draws rectangles, circles, arcs, lines and polygons with smooth edges.
// They stay sharp at any zoom, take no texture memory, and share the sprites' draw call.
//
// A [Figure] is a plain value that says what to draw, and [New] shows one:
//
//	ring := shape.New(layer, shape.Circle(20).Stroke(0xffcc00, 3))
//
// A figure has only the colors that you give it, so a figure with only a Stroke is an outline. With
// neither Fill nor Stroke it is white, ready to be tinted.
//
// A figure that has no area, or a number that is not finite, draws nothing.
package shape

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// Shape is a node that shows a figure. The figure's (0, 0) is at the node's position.
type Shape struct{ drowse.Node }

// New adds a shape to parent.
func New(parent drowse.Parent, f Figure) Shape {
	s := Shape{parent.NewSprite(nil).Node}
	s.SetFigure(f)
	return s
}

// SetFigure shows another figure. It does not allocate, and setting an equal figure causes no redraw.
func (s Shape) SetFigure(f Figure) {
	// Most figures use the small buffer, which avoids zeroing the large one.
	if len(f.points) <= fewPoints {
		var buffer [fewPoints]geom.Vec
		s.set(&f, buffer[:0])
	} else {
		var buffer [frame.MaxPoints]geom.Vec
		s.set(&f, buffer[:0])
	}
}

const fewPoints = 16

func (s Shape) set(f *Figure, buffer []geom.Vec) {
	resolved, corner, ok := f.resolve(buffer)
	if !ok {
		drowse.Sprite(s).SetImage(nil)
		return
	}
	ext.SetShape(drowse.Sprite(s), &resolved)
	drowse.Sprite(s).SetOrigin(geom.Vec{X: -corner.X / resolved.Size.X, Y: -corner.Y / resolved.Size.Y})
}

// Image returns the figure as an image, for sprites, batches and particles to share. The image's size
// is that of the figure's bounding box. The image has no pixels, so it cannot be cut with Sub and need
// not be freed.
func (f Figure) Image() *drowse.Image {
	resolved, _, _ := f.resolve(nil)
	return ext.NewShapeImage(resolved)
}
