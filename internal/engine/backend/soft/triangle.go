package soft

import (
	"image"
	"math"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// triangle is what a quad needs if it is a triangle of a mesh.
type triangle struct {
	toWeights  frame.Matrix // from a pixel, as toUV takes it, to the weights of the corners B and C
	colors     [3]color
	tint, fill color     // before the colors
	limit      geom.Rect // of uv
	trimmed    bool      // it shows nothing outside the quad's span
}

// coverTriangle is cover for a record of a mesh.
func (r *Renderer) coverTriangle(q *quad, t *frame.Triangle, container *frame.Container, projection frame.Projection, within image.Rectangle) bool {
	device := func(p geom.Vec) geom.Vec { return snapFinely(container.Matrix.Apply(p).Scale(projection.Scale)) }
	corners := frame.Triangle{A: device(t.A), B: device(t.B), C: device(t.C)}
	bounds := corners.Bounds()
	flattened := container.Matrix.Det() == 0 // snapping would give it some area
	if !bounds.In(frame.Everywhere) || flattened || frame.Area(corners.A, corners.B, corners.C) == 0 {
		return false
	}
	bounds = bounds.Add(projection.Offset).Grow(1)
	q.box, q.edges = pixels(bounds.Min, bounds.Max).Intersect(within), outlineOf(corners.A, corners.B, corners.C)
	anchor := corners.A.Floor()
	q.measureFrom(anchor, projection)

	toPixels := frame.Matrix{X: corners.B.Sub(corners.A), Y: corners.C.Sub(corners.A), T: corners.A.Sub(anchor)}
	toUV := frame.Matrix{X: t.UVB.Sub(t.UVA), Y: t.UVC.Sub(t.UVA), T: t.UVA.Sub(q.entry.Offset)}
	toWeights, ok := toPixels.Inverse()
	q.toUV = toUV.Times(toWeights)
	q.triangle = triangle{
		toWeights: toWeights, tint: q.tint, fill: q.material.fill, limit: frame.Everywhere,
		colors: [3]color{t.ColorA.Premultiplied(), t.ColorB.Premultiplied(), t.ColorC.Premultiplied()},
	}
	// On an axis on which the triangle stays within the picture, rounding must not take a pixel round to the other side.
	used, whole := t.UVBounds(), geom.Rect{Max: q.entry.Size.Sub(geom.V(2*frame.TexelBias, 2*frame.TexelBias))}.Add(q.entry.Offset.Scale(-1))
	repeats := [2]bool{used.Min.X < 0 || used.Max.X > q.entry.Size.X, used.Min.Y < 0 || used.Max.Y > q.entry.Size.Y}
	if q.sampling.features&frame.HasRepeat != 0 {
		q.repeat, q.triangle.trimmed = repeats, true
	}
	if !repeats[0] {
		q.triangle.limit.Min.X, q.triangle.limit.Max.X = whole.Min.X, whole.Max.X
	}
	if !repeats[1] {
		q.triangle.limit.Min.Y, q.triangle.limit.Max.Y = whole.Min.Y, whole.Max.Y
	}
	m := stretchOf(t, toUV, container, projection.Scale)
	q.density = float32(math.Sqrt(float64(abs(m.Det()))))
	q.prepareSampling(m)
	if q.material.params != 0 {
		r.placeMaterial(q, toWeights, frame.Matrix{X: t.B.Sub(t.A), Y: t.C.Sub(t.A), T: t.A}, projection.Scale)
	}
	return ok && !q.box.Empty()
}

// stretchOf returns the map from a triangle's uv to device pixels, apart from where it lies.
func stretchOf(t *frame.Triangle, toUV frame.Matrix, container *frame.Container, scale float32) frame.Matrix {
	if abs(toUV.Det()) <= frame.LeastTexels {
		return frame.Identity
	}
	fromUV, _ := toUV.Inverse()
	edges := container.Matrix.Times(frame.Matrix{X: t.B.Sub(t.A).Scale(scale), Y: t.C.Sub(t.A).Scale(scale)})
	return edges.Times(fromUV)
}

// interpolate gives the quad the tint of one pixel of its triangle, and returns the uv to sample.
func (q *quad) interpolate(pixel, uv geom.Vec) geom.Vec {
	t := &q.triangle
	w := t.toWeights.Apply(pixel)
	var c color
	for i := range c {
		first := t.colors[0][i]
		c[i] = clamp(first+(t.colors[1][i]-first)*w.X+(t.colors[2][i]-first)*w.Y, 0, 1)
	}
	q.tint, q.material.fill = t.tint.times(c), color{}.plus(t.fill, c[3])
	return t.limit.Clamp(uv)
}
