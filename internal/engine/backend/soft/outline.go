package soft

import (
	"image"
	"math"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// outline is a convex polygon in device pixels, before the projection's offset. Two outlines with a common
// edge share no pixel along it, and leave none out. The zero value holds everything.
type outline struct {
	corners [4][2]float64
	count   int
}

// snapFinely rounds a slanted corner, and keeps it off the middle of a row. GPUs disagree on whose that row would be.
func snapFinely(p geom.Vec) geom.Vec {
	p = snap(p.Scale(frame.Subpixels)).Scale(1.0 / frame.Subpixels)
	if p.Y-floor(p.Y) == 0.5 {
		p.Y += 1.0 / frame.Subpixels
	}
	return p
}

func outlineOf(corners ...geom.Vec) outline {
	o := outline{count: len(corners)}
	for i, c := range corners {
		o.corners[i] = [2]float64{float64(c.X), float64(c.Y)}
	}
	return o
}

// rotatedClip returns the outline of a clip under a rotated camera.
func rotatedClip(clip geom.Rect, p frame.Projection) outline {
	o := outlineOf(clip.Min, geom.Vec{X: clip.Max.X, Y: clip.Min.Y}, clip.Max, geom.Vec{X: clip.Min.X, Y: clip.Max.Y})
	cos, sin, shift, scale := float64(p.Rotation.Axis.X), float64(p.Rotation.Axis.Y), p.Rotation.Shift, float64(p.Scale)
	for i, c := range o.corners {
		o.corners[i] = [2]float64{
			(cos*c[0]-sin*c[1]+float64(shift.X))*scale + frame.ClipBiasX,
			(sin*c[0]+cos*c[1]+float64(shift.Y))*scale + frame.ClipBiasY,
		}
	}
	return o
}

// narrow returns the part of the columns [from, to) of a row whose centers lie in the outline. They are counted from corner.
func (o *outline) narrow(corner image.Point, row, from, to int) (int, int) {
	if o.count == 0 {
		return from, to
	}
	y, left, right := float64(corner.Y+row)+0.5, math.Inf(1), math.Inf(-1)
	for i := range o.count {
		a, b := o.corners[i], o.corners[(i+1)%o.count]
		if a[1] > b[1] { // both sides of an edge must compute the same number
			a, b = b, a
		}
		if a[1] <= y && y < b[1] {
			x := a[0] + (y-a[1])*(b[0]-a[0])/(b[1]-a[1])
			left, right = min(left, x), max(right, x)
		}
	}
	if !(left < right) {
		return from, from
	}
	column := func(x float64) int {
		return int(geom.Clamp(math.Ceil(x-0.5)-float64(corner.X), float64(from), float64(to)))
	}
	return column(left), column(right)
}

// columns returns the pixels of a row of the quad's box that its outlines leave.
func (q *quad) columns(row int) (from, to int) {
	from, to = q.edges.narrow(q.corner, row, 0, q.box.Dx())
	return q.clip.narrow(q.corner, row, from, to)
}
