package soft

import (
	"image"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// fill is the fragment shader, and the blending after it.
func (r *Renderer) fill(target *image.RGBA, q *quad) {
	if r.copyRows(target, q) {
		return
	}
	if q.material.params != 0 {
		r.startShader(q)
	}
	for y := range q.box.Dy() {
		dst := row(target, q.box, q.box.Min.Y+y)
		for x, end := q.columns(y); x < end; x++ {
			pixel := geom.Vec{X: q.first.X + float32(x) + 0.5, Y: q.first.Y + float32(y) + 0.5}
			uv := q.toUV.Apply(pixel)
			unwrapped := uv
			if q.isTriangle { // its uv need not tell its pixels apart
				uv, unwrapped = q.interpolate(pixel, uv), pixel
			}
			if !q.aligned && !q.covers(&uv) {
				continue
			}
			var c color
			var coverage float32
			if q.blend == frame.Fill {
				coverage = q.coverage(&uv)
			}
			if q.material.params != 0 {
				c = r.runShader(uv, unwrapped)
			} else {
				c = r.ownColor(q, uv)
			}
			switch {
			case q.blend == frame.Fill:
				blend(dst[4*x:], c.times(q.tint).plus(q.material.fill, c[3]).covering(coverage), q.blend)
			case c != (color{}) || q.blend == frame.Replace:
				blend(dst[4*x:], c.times(q.tint).plus(q.material.fill, c[3]), q.blend)
			}
		}
	}
}

// ownColor returns the color of a quad's picture or shape.
func (r *Renderer) ownColor(q *quad, uv geom.Vec) color {
	if q.entry.Kind == frame.KindImage {
		return r.samplePicture(q, uv)
	}
	return shade(frame.Cast[frame.Entry](r.tables[frame.Entries])[q.index:], uv, q.density)
}

// copyRows is the fast path for untinted, unscaled pixels, such as most of a map's.
func (r *Renderer) copyRows(target *image.RGBA, q *quad) bool {
	m := q.toUV
	if !q.aligned || q.clip.count > 0 || q.material.params != 0 || q.sampling.slope > 0 || q.tint != (color{1, 1, 1, 1}) || m.X != frame.Identity.X || m.Y != frame.Identity.Y || m.T != m.T.Floor() {
		return false
	}
	m.T = m.T.Add(q.first)
	from := image.Rectangle{Max: q.box.Size()}.Add(image.Pt(int(q.entry.X)+int(m.T.X), int(q.entry.Y)+int(m.T.Y)))
	for y := range q.box.Dy() {
		blendRow(row(target, q.box, q.box.Min.Y+y), row(r.pages[q.entry.Page], from, from.Min.Y+y), q.blend)
	}
	return true
}

// covers wraps uv where the quad repeats, and reports whether it then lies on the quad.
func (q *quad) covers(uv *geom.Vec) bool {
	if q.repeat == [2]bool{} && !q.triangle.trimmed {
		return q.edges.count > 0 || q.span.Contains(*uv)
	}
	q.wrap(uv)
	return q.span.Contains(uv.Add(geom.Vec{X: frame.TexelBias, Y: frame.TexelBias}))
}

// wrap takes uv round on the axes that repeat.
func (q *quad) wrap(uv *geom.Vec) {
	wrap := func(v, offset, size float32) float32 { // rounding must not leave it outside the period, where there would be a hole
		return clamp(v-size*floor((v+offset+frame.TexelBias)/size), -offset, size-offset-2*frame.TexelBias)
	}
	if q.repeat[0] {
		uv.X = wrap(uv.X, q.entry.Offset.X, q.entry.Size.X)
	}
	if q.repeat[1] {
		uv.Y = wrap(uv.Y, q.entry.Offset.Y, q.entry.Size.Y)
	}
}

// sample reads the atlas without ever leaving the entry's rectangle, so unpadded tiles have no seams.
func sample(page *image.RGBA, q *quad, uv geom.Vec) color {
	e := q.entry
	at := func(x, y float32) color { return load(page.Pix[page.PixOffset(int(e.X)+int(x), int(e.Y)+int(y)):]) }
	last := geom.V(e.W-1, e.H-1)
	if !q.linear {
		return at(clamp(floor(uv.X+frame.TexelBias), 0, last.X), clamp(floor(uv.Y+frame.TexelBias), 0, last.Y))
	}
	x := clamp(uv.X-0.5, -float32(e.Gutter>>frame.GutterLeft&1), last.X+float32(e.Gutter>>frame.GutterRight&1))
	y := clamp(uv.Y-0.5, -float32(e.Gutter>>frame.GutterTop&1), last.Y+float32(e.Gutter>>frame.GutterBottom&1))
	left, top := floor(x), floor(y)
	across := func(row float32) color {
		if x == left {
			return at(left, row)
		}
		return color{}.plus(at(left, row), left+1-x).plus(at(left+1, row), x-left)
	}
	if y == top {
		return across(top)
	}
	return color{}.plus(across(top), top+1-y).plus(across(top+1), y-top)
}

func clamp(v, lo, hi float32) float32 {
	if v > hi {
		return hi
	}
	if v > lo {
		return v
	}
	return lo
}
