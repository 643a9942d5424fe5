package soft

import (
	"math"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// material is what a quad needs for its shader and its fill, as in glsl/material.vert.glsl.
type material struct {
	params uint32
	parent uint32       // the record's container
	toPos  frame.Matrix // from uv to the coordinates of the node that has the shader
	scale  float32      // device pixels to a unit of those
	fill   color        // to add for each unit of alpha
}

// findMaterial gives a quad its material. If that has a shader, the quad spans the whole image and its margin.
// It returns false if that shader is not among the draw's.
func (r *Renderer) findMaterial(q *quad, shaders frame.ShaderSet, address, parent uint32, alpha float32) bool {
	if len(r.tables[frame.Materials]) == 0 {
		return true
	}
	m := frame.Cast[frame.Material](r.tables[frame.Materials])[address].Over(frame.Cast[frame.Material](r.tables[frame.GroupMaterials])[parent])
	fill := (frame.Color(m.Fill) ^ frame.Transparent).Premultiplied()
	q.material = material{params: m.Params, parent: parent}
	for i := range 3 {
		q.material.fill[i], q.tint[i] = fill[i]*alpha, q.tint[i]*(1-fill[3])
	}
	if m.Params == 0 {
		return true
	}
	if q.repeat != [2]bool{} {
		m.Margin = 0
	}
	whole := geom.Rect{Max: q.entry.Size}.Grow(m.Margin).Add(q.entry.Offset.Scale(-1))
	widen := func(side *float32, to float32, gutter int) {
		if q.entry.Gutter>>gutter&1 == 0 { // a piece of a split image ends where the next begins
			*side = to
		}
	}
	widen(&q.span.Min.X, whole.Min.X, frame.GutterLeft)
	widen(&q.span.Min.Y, whole.Min.Y, frame.GutterTop)
	widen(&q.span.Max.X, whole.Max.X, frame.GutterRight)
	widen(&q.span.Max.Y, whole.Max.Y, frame.GutterBottom)
	return shaders>>(frame.Cast[frame.ParamsHeader](r.tables[frame.Params])[m.Params].Shader%frame.ShaderSetBits)&1 != 0
}

// placeMaterial is given the maps from uv to the sprite's coordinates, and from those to its parent's.
func (r *Renderer) placeMaterial(q *quad, own, placed frame.Matrix, zoom float32) {
	m := &q.material
	m.toPos, m.scale = own, q.density
	at := frame.Cast[frame.ParamsHeader](r.tables[frame.Params])[m.params].Owner
	if at == 0 {
		return
	}
	containers := frame.Cast[frame.Container](r.tables[frame.Containers])
	owner, inner := containers[at].Matrix, containers[m.parent].Matrix
	m.toPos, m.scale = placed.Times(own), float32(math.Sqrt(float64(abs(owner.Det()))))*zoom
	if at != m.parent {
		inner.T, owner.T = inner.T.Sub(owner.T), geom.Vec{}
		inverse, _ := owner.Inverse() // without one, the quad has no area either
		between := inverse.Times(inner)
		m.toPos = between.Times(m.toPos)
	}
}

// materialInput is the frame.Input of a material, as in glsl/material.frag.glsl.
type materialInput struct {
	r        *Renderer
	q        quad
	here     geom.Vec
	shader   func(*frame.Fragment) [4]float32
	fragment frame.Fragment
}

// startShader prepares runShader for the pixels of a quad.
func (r *Renderer) startShader(q *quad) {
	in := &r.materialInput
	in.r, in.q = r, *q
	in.shader, in.fragment = r.bind(q.material.params)
	in.fragment.Input, in.fragment.Size, in.fragment.Scale, in.fragment.Step = in, q.entry.Size, q.material.scale, 1
}

// runShader returns the color of a pixel at uv, which was unwrapped before the image repeated.
func (r *Renderer) runShader(uv, unwrapped geom.Vec) (c color) {
	in, bias := &r.materialInput, geom.Vec{X: frame.TexelBias, Y: frame.TexelBias}
	q := &in.q
	if q.entry.Kind == frame.KindImage { // snapping may put a pixel's middle just outside the quad
		uv = geom.Rect{Min: q.span.Min, Max: q.span.Max.Sub(bias.Scale(2))}.Clamp(uv)
	} else if uv != q.span.Clamp(uv) {
		return color{}
	}
	whole := uv.Add(q.entry.Offset).Add(bias)
	in.here, in.fragment.Pos = uv, q.material.toPos.Apply(unwrapped).Add(bias)
	in.fragment.UV = geom.Vec{X: whole.X / q.entry.Size.X, Y: whole.Y / q.entry.Size.Y}
	for i, channel := range in.shader(&in.fragment) {
		c[i] = clamp(channel, 0, 1)
	}
	return c
}

// isStored takes uv round where the image repeats, and reports whether the image has a stored pixel there.
func (q *quad) isStored(uv *geom.Vec) bool {
	const gutters = 1<<frame.GutterLeft | 1<<frame.GutterTop | 1<<frame.GutterRight | 1<<frame.GutterBottom
	q.wrap(uv)
	stored := geom.Rect{Max: geom.V(q.entry.W, q.entry.H)}
	if q.entry.Gutter&gutters != 0 {
		stored = geom.Rect{Max: q.entry.Size}.Add(q.entry.Offset.Scale(-1))
	}
	return stored.Contains(uv.Add(geom.Vec{X: frame.TexelBias, Y: frame.TexelBias}))
}

func (in *materialInput) Color() [4]float32 { return in.At(geom.Vec{}) }

func (in *materialInput) Original() [4]float32 { return in.Color() }

func (in *materialInput) At(offset geom.Vec) [4]float32 {
	uv := in.here.Add(offset)
	if in.q.entry.Kind == frame.KindImage && !in.q.isStored(&uv) {
		return color{}
	}
	return in.r.ownColor(&in.q, uv)
}

func (in *materialInput) Neighbor(dx, dy int32) [4]float32 {
	q, offset := &in.q, geom.V(dx, dy)
	if q.entry.Kind != frame.KindImage || q.sampling.slope > 0 {
		return in.At(offset)
	}
	uv := in.here.Add(offset)
	if !q.isStored(&uv) {
		return color{}
	}
	uv = geom.Vec{X: floor(uv.X+frame.TexelBias) + 0.5, Y: floor(uv.Y+frame.TexelBias) + 0.5}
	return sample(in.r.pages[q.entry.Page], q, uv)
}
