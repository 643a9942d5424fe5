package soft

import (
	"image"
	"math"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// quad is what the vertex shader works out for one record. Its uv coordinates count
// the pixels of the entry's stored rectangle.
type quad struct {
	entry  *frame.Entry
	index  uint32
	tint   color
	blend  frame.Blend
	linear bool
	repeat [2]bool

	box      image.Rectangle // the pixels that it may cover
	aligned  bool            // it covers them all
	span     geom.Rect       // the uv that it covers
	toUV     frame.Matrix
	first    geom.Vec // the corner of box, as toUV takes it
	density  float32  // device pixels to a unit of uv
	sampling sampling

	material   material
	isTriangle bool
	triangle   triangle

	edges, clip outline     // edges, where it is set, takes the place of span
	corner      image.Point // of box, as the outlines take it
}

func (r *Renderer) draw(target *image.RGBA, within image.Rectangle, c *frame.Command, projections []frame.Projection) {
	for _, word := range r.tables[frame.Order][c.First:][:c.Count] {
		var q quad
		if r.place(&q, word, c, projections, within) {
			r.fill(target, &q)
		}
	}
}

func (r *Renderer) place(q *quad, word uint32, c *frame.Command, projections []frame.Projection, within image.Rectangle) bool {
	address := word & frame.AddressMask
	pose, look := frame.Cast[frame.Pose](r.tables[frame.Poses])[address], &frame.Cast[frame.Look](r.tables[frame.Looks])[address]
	if look.Bits&frame.Hidden != 0 || look.Bits.Index() == 0 {
		return false
	}
	container := &frame.Cast[frame.Container](r.tables[frame.Containers])[look.Parent]
	projection := projections[container.Info&frame.InfoProjectionMask]
	q.index = look.Bits.Index() + word>>frame.AddressBits
	if look.Bits&frame.Moving != 0 && c.Features&frame.HasMotion != 0 {
		q.index += frame.Cast[frame.Motion](r.tables[frame.Motions])[address].Apply(&pose, projection.Time)
	}
	q.entry = &frame.Cast[frame.Entry](r.tables[frame.Entries])[q.index]
	q.tint, q.blend = color(pose.Tint.Premultiplied()).times(container.Tint.Premultiplied()), c.Blend
	alpha, own := q.tint[3], look.Bits.Blend()
	if own == frame.Normal {
		own = frame.Blend(container.Info >> frame.InfoBlendShift)
	}
	if own == frame.Add && c.Features&frame.HasAdd != 0 {
		q.tint[3] = 0
	}
	// Like the shader, this draws only what the command's features allow.
	needs := frame.HasNearest
	q.linear, q.sampling.features = q.entry.Linear, c.Features
	if q.linear {
		needs = frame.HasLinear
	}
	size := geom.V(q.entry.W, q.entry.H)
	if q.entry.Kind != frame.KindImage {
		size, needs = q.entry.Size, frame.HasShapes
	}
	if c.Features&needs == 0 || !(size.X > 0 && size.Y > 0) {
		return false
	}
	if c.Features&frame.HasRepeat != 0 {
		q.repeat = [2]bool{look.Bits&frame.RepeatX != 0, look.Bits&frame.RepeatY != 0}
	}
	q.span = geom.Rect{Max: size}
	if c.Features&frame.HasMaterials != 0 && !r.findMaterial(q, c.Materials, address, look.Parent, alpha) {
		return false
	}
	projection.Rotation = frame.Rotation{}
	if c.Features&frame.HasRotatedCamera != 0 {
		projection.Rotation = projections[0].Rotation
		rotated, camera := *container, projection.Rotation.Matrix()
		rotated.Matrix = camera.Times(container.Matrix)
		container = &rotated
	}
	switch {
	case c.Features&frame.HasClip == 0 || container.Clip == frame.Everywhere:
	case projection.Rotated():
		q.clip = rotatedClip(container.Clip, projection)
	default:
		corner := func(v geom.Vec) geom.Vec { return snap(v.Scale(projection.Scale)).Add(projection.Offset) }
		within = within.Intersect(pixels(corner(container.Clip.Min), corner(container.Clip.Max)))
	}
	q.isTriangle = container.Info&frame.InfoMesh != 0 && c.Features&frame.HasTriangles != 0
	if q.isTriangle {
		return r.coverTriangle(q, &frame.Cast[frame.Triangle](r.tables[frame.Triangles])[int(look.Z)], container, projection, within)
	}
	return r.cover(q, &pose, look, container, projection, within)
}

func snap(p geom.Vec) geom.Vec {
	return geom.Vec{X: floor(p.X + frame.SnapBias), Y: floor(p.Y + frame.SnapBias)}
}

// pixels returns the box between two opposite corners.
func pixels(a, b geom.Vec) image.Rectangle {
	whole := func(v float32) int { return int(geom.Clamp(v, -1<<30, 1<<30)) }
	return image.Rect(whole(a.X), whole(a.Y), whole(b.X), whole(b.Y))
}

// cover finds the quad's pixels and the map from them to uv.
func (r *Renderer) cover(q *quad, pose *frame.Pose, look *frame.Look, container *frame.Container, projection frame.Projection, within image.Rectangle) bool {
	// own takes uv to the sprite's coordinates.
	own, whole := frame.Matrix{X: geom.Vec{X: 1}, Y: geom.Vec{Y: 1}, T: q.entry.Offset}, q.entry.Size
	if look.Bits&frame.Transpose != 0 {
		own, whole = frame.Matrix{X: own.Y, Y: own.X, T: geom.Vec{X: own.T.Y, Y: own.T.X}}, geom.Vec{X: whole.Y, Y: whole.X}
	}
	if look.Bits&frame.FlipX != 0 {
		own.X.X, own.Y.X, own.T.X = -own.X.X, -own.Y.X, whole.X-own.T.X
	}
	if look.Bits&frame.FlipY != 0 {
		own.X.Y, own.Y.Y, own.T.Y = -own.X.Y, -own.Y.Y, whole.Y-own.T.Y
	}
	own.T = own.T.Sub(look.Origin.Mul(whole))
	placed := frame.Compose(pose.Pos, pose.Rotation, look.Scale)
	device := func(uv geom.Vec) geom.Vec {
		return container.Matrix.Apply(placed.Apply(own.Apply(uv))).Scale(projection.Scale)
	}
	m := frame.Matrix{
		X: container.Matrix.ApplyLinear(placed.ApplyLinear(own.X)).Scale(projection.Scale),
		Y: container.Matrix.ApplyLinear(placed.ApplyLinear(own.Y)).Scale(projection.Scale),
		T: device(geom.Vec{}),
	}
	q.density = float32(math.Sqrt(float64(abs(m.Det()))))
	if !(q.density > 0) || !frame.Everywhere.Contains(m.T) {
		return false
	}
	if q.material.params != 0 {
		r.placeMaterial(q, own, placed, projection.Scale)
	}
	const straight = 1e-5
	upright := abs(m.X.Y)+abs(m.Y.X) <= straight*q.density
	q.aligned = q.entry.Kind == frame.KindImage && (upright || abs(m.X.X)+abs(m.Y.Y) <= straight*q.density)
	if q.entry.Kind != frame.KindImage {
		fringe := float32(0.5)
		if q.material.params != 0 {
			fringe = frame.ShadedFringe
		}
		margin := geom.Vec{X: fringe / m.X.Len(), Y: fringe / m.Y.Len()}
		q.span = geom.Rect{Min: q.span.Min.Sub(margin), Max: q.span.Max.Add(margin)}
	}
	q.prepareSampling(m)
	switch {
	case q.repeat != [2]bool{}:
		if min(m.X.Len(), m.Y.Len()) < frame.LeastRepeatScale {
			return false
		}
		if q.aligned && !q.linear {
			m.T = snap(m.T)
		}
		q.aligned, q.box = false, within
	case q.aligned:
		from, to := snap(device(q.span.Min)), snap(device(q.span.Max))
		if !q.linear { // the picture stretches to its whole pixels
			m = stretched(from, to, q.span.Size(), upright)
			m.T = m.T.Sub(m.ApplyLinear(q.span.Min))
		}
		q.box = pixels(from.Add(projection.Offset), to.Add(projection.Offset)).Intersect(within)
	default:
		if projection.Rotated() && q.blend != frame.Fill {
			at := func(x, y float32) geom.Vec { return snapFinely(device(geom.Vec{X: x, Y: y})) }
			from, to := q.span.Min, q.span.Max
			q.edges = outlineOf(at(from.X, from.Y), at(to.X, from.Y), at(to.X, to.Y), at(from.X, to.Y))
		}
		bounds := m.Bounds(q.span).Add(projection.Offset).Grow(1)
		q.box = pixels(bounds.Min, bounds.Max).Intersect(within)
	}
	anchor := m.T.Floor()
	q.measureFrom(anchor, projection)
	m.T = m.T.Sub(anchor)
	var ok bool
	q.toUV, ok = m.Inverse()
	return ok && !q.box.Empty()
}

// measureFrom has toUV count from a pixel of the quad's own and not the box's, so that uv rounds the same way whichever box is repainted.
func (q *quad) measureFrom(anchor geom.Vec, projection frame.Projection) {
	q.first = geom.V(q.box.Min.X, q.box.Min.Y).Sub(projection.Offset).Sub(anchor)
	q.corner = q.box.Min.Sub(image.Pt(int(projection.Offset.X), int(projection.Offset.Y)))
}

func stretched(from, to, size geom.Vec, upright bool) frame.Matrix {
	d := to.Sub(from)
	if upright {
		return frame.Matrix{X: geom.Vec{X: d.X / size.X}, Y: geom.Vec{Y: d.Y / size.Y}, T: from}
	}
	return frame.Matrix{X: geom.Vec{Y: d.Y / size.X}, Y: geom.Vec{X: d.X / size.Y}, T: from}
}
