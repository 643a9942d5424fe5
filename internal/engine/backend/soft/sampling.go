package soft

import (
	"image"
	"math"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// sampling is what a quad needs for the ways of frame.Sampling, and for frame.HasCoverage.
type sampling struct {
	features  frame.Features
	footprint geom.Vec // the texels that a pixel spans
	level     float32  // above 0 where mipmaps are read
	slope     float32  // above 0 for a distance field: how fast a sample's coverage rises with its value
}

// prepareSampling is given the map from uv to pixels.
func (q *quad) prepareSampling(m frame.Matrix) {
	s, e := &q.sampling, q.entry
	if s.features&(frame.HasMipmaps|frame.HasFields|frame.HasCoverage) == 0 {
		return
	}
	s.footprint = frame.TexelsPerPixel(m)
	level := float32(math.Log2(float64(max(s.footprint.X, s.footprint.Y))))
	if s.features&frame.HasMipmaps != 0 && e.Samples(frame.SampleLevels) && level > frame.LeastLevel {
		s.level, q.linear = min(level, float32(frame.LastLevel(image.Pt(int(e.W), int(e.H))))), true
	}
	if s.features&frame.HasFields != 0 && e.Samples(frame.SampleField) {
		s.slope = max(2*e.FieldSpan()*q.density, 1)
	}
	if s.features&frame.HasCoverage != 0 {
		half := s.footprint.Scale(0.5)
		q.span, q.aligned, q.linear = geom.Rect{Min: q.span.Min.Sub(half), Max: q.span.Max.Add(half)}, false, true
	}
}

// samplePicture returns the color of a quad's picture at uv.
func (r *Renderer) samplePicture(q *quad, uv geom.Vec) color {
	switch s := &q.sampling; {
	case s.level > 0:
		fine := floor(s.level)
		c := color{}.plus(r.sampleLevel(q, uv, int(fine)), fine+1-s.level)
		if s.level > fine {
			c = c.plus(r.sampleLevel(q, uv, int(fine)+1), s.level-fine)
		}
		return c
	case s.slope > 0:
		var inside float32
		for i := range 4 {
			d := sample(r.pages[q.entry.Page], q, uv.Add(geom.V(float32(i&1)*0.5-0.25, float32(i>>1)*0.5-0.25).Mul(s.footprint)))
			inside += clamp((max(min(d[0], d[1]), min(max(d[0], d[1]), d[2]))-0.5)*s.slope+0.5, 0, 1) / 4
		}
		return color{inside, inside, inside, inside}
	}
	return sample(r.pages[q.entry.Page], q, uv)
}

func (r *Renderer) sampleLevel(q *quad, uv geom.Vec, level int) color {
	e := q.entry
	if level == 0 {
		return sample(r.pages[e.Page], q, uv)
	}
	page, corner := e.Levels()
	at := frame.LevelRect(image.Pt(int(e.W), int(e.H)), level).Add(corner)
	part := frame.Entry{X: uint16(at.Min.X), Y: uint16(at.Min.Y), W: uint16(at.Dx()), H: uint16(at.Dy())}
	uv = geom.Vec{X: uv.X * float32(part.W) / float32(e.W), Y: uv.Y * float32(part.H) / float32(e.H)}
	return sample(r.pages[page], &quad{entry: &part, linear: true}, uv)
}

// coverage moves uv to the middle of the part of a pixel that the quad covers, and returns how much that is.
// It is rounded up to what a target can hold, so that the parts of a pixel never add up to less than all.
func (q *quad) coverage(uv *geom.Vec) float32 {
	whole, pixel := geom.Rect{Max: geom.V(q.entry.W, q.entry.H)}, geom.Around(*uv, q.sampling.footprint)
	from, to := whole.Clamp(pixel.Min), whole.Clamp(pixel.Max)
	*uv = from.Add(to).Scale(0.5)
	part := (to.X - from.X) / q.sampling.footprint.X * (to.Y - from.Y) / q.sampling.footprint.Y
	return -floor(frame.CoverageBias-255*part) / 255
}

// covering returns what the blend mode Fill takes: c not premultiplied, and with a coverage in its alpha.
func (c color) covering(coverage float32) color {
	alpha := max(c[3], 1e-6)
	return color{min(c[0]/alpha, 1), min(c[1]/alpha, 1), min(c[2]/alpha, 1), c[3] * coverage}
}

// halve is frame.OpHalve.
func halve(to, from *image.RGBA, box image.Rectangle) {
	q := quad{entry: &frame.Entry{X: uint16(box.Min.X), Y: uint16(box.Min.Y), W: uint16(box.Dx()), H: uint16(box.Dy())}, linear: true}
	size := frame.LevelRect(box.Size(), 1).Size()
	step := geom.Vec{X: float32(box.Dx()) / float32(size.X), Y: float32(box.Dy()) / float32(size.Y)}
	for y := range size.Y {
		for x := range size.X {
			sample(from, &q, geom.V(float32(x)+0.5, float32(y)+0.5).Mul(step)).store(to.Pix[to.PixOffset(x, y):])
		}
	}
}
