// Package raster processes glyph images, whichever font they come from: it trims them, and makes
// outlines and shadows.
package raster

import (
	"image"
	"math"
)

// Glyph is an image with premultiplied alpha. Its (0, 0) is the pen position, on the baseline.
type Glyph struct {
	*image.RGBA
	// Colored is true for an emoji. Other glyphs are tinted with the text's color.
	Colored bool
}

// Trim returns a copy with exactly one transparent pixel around the visible ones, so that a rotated
// glyph has smooth edges. The copy is empty if no pixel is visible.
func Trim(src *image.RGBA) *image.RGBA {
	var bounds image.Rectangle
	for y := src.Rect.Min.Y; y < src.Rect.Max.Y; y++ {
		row, first, last := src.Pix[src.PixOffset(src.Rect.Min.X, y):], -1, 0
		for x := range src.Rect.Dx() {
			if row[4*x+3] != 0 {
				last = x
				if first < 0 {
					first = x
				}
			}
		}
		if first >= 0 {
			bounds = bounds.Union(image.Rect(src.Rect.Min.X+first, y, src.Rect.Min.X+last+1, y+1))
		}
	}
	if bounds.Empty() {
		return &image.RGBA{}
	}
	dst := image.NewRGBA(bounds.Inset(-1))
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		copy(dst.Pix[dst.PixOffset(bounds.Min.X, y):][:4*bounds.Dx()], src.Pix[src.PixOffset(bounds.Min.X, y):])
	}
	return dst
}

// Silhouette returns the shape of src in white, dilated by grow pixels and then blurred. The blur is a
// radius, as for a CSS shadow.
func Silhouette(src *image.RGBA, grow, blur float32) *image.RGBA {
	if src.Rect.Empty() {
		return src
	}
	box := 0
	if blur > 0 { // three box blurs of this half-width approximate a Gaussian of half the radius
		box = max(1, int(math.Sqrt(float64(blur*blur+1))/2))
	}
	bounds := src.Rect.Inset(-int(grow) - 1 - 3*box)
	m := mask{bounds.Dx(), bounds.Dy(), make([]float32, bounds.Dx()*bounds.Dy())}
	for y := src.Rect.Min.Y; y < src.Rect.Max.Y; y++ {
		for x := src.Rect.Min.X; x < src.Rect.Max.X; x++ {
			m.coverage[(y-bounds.Min.Y)*m.w+x-bounds.Min.X] = float32(src.Pix[src.PixOffset(x, y)+3]) / 255
		}
	}
	if grow > 0 {
		m.grow(grow)
	}
	if box > 0 {
		m.blur(box)
	}
	dst := image.NewRGBA(bounds)
	for i, coverage := range m.coverage {
		a := uint8(min(max(coverage, 0), 1)*255 + 0.5)
		dst.Pix[4*i], dst.Pix[4*i+1], dst.Pix[4*i+2], dst.Pix[4*i+3] = a, a, a, a
	}
	return Trim(dst)
}

type mask struct {
	w, h     int
	coverage []float32
}

// grow dilates the mask with a distance transform: it sweeps down and up, propagating each pixel's
// nearest covered pixel, so its cost does not depend on the radius. A partly covered pixel counts as
// farther away by the coverage that it lacks.
func (m *mask) grow(radius float32) {
	type nearest struct {
		x, y               int16
		coverage, distance float32
	}
	near := make([]nearest, len(m.coverage))
	for i, coverage := range m.coverage {
		near[i] = (nearest{int16(i % m.w), int16(i / m.w), coverage, -coverage})
		if coverage < 0.1 {
			near[i] = nearest{distance: math.MaxFloat32}
		}
	}
	consider := func(x, y, dx, dy int) {
		if x+dx < 0 || x+dx >= m.w || y+dy < 0 || y+dy >= m.h {
			return
		}
		if n := near[(y+dy)*m.w+x+dx]; n.coverage > 0 {
			u, v := float64(x-int(n.x)), float64(y-int(n.y))
			n.distance = float32(math.Sqrt(u*u+v*v)) - n.coverage
			if n.distance < near[y*m.w+x].distance {
				near[y*m.w+x] = n
			}
		}
	}
	for _, sweep := range [...]struct{ y, step int }{{0, 1}, {m.h - 1, -1}} {
		for y := sweep.y; y >= 0 && y < m.h; y += sweep.step {
			for x := range m.w {
				consider(x, y, -1, 0)
				for dx := -1; dx <= 1; dx++ {
					consider(x, y, dx, -sweep.step)
				}
			}
			for x := m.w - 1; x >= 0; x-- {
				consider(x, y, 1, 0)
			}
		}
	}
	for i, n := range near {
		m.coverage[i] = min(max(m.coverage[i], radius-n.distance), 1)
	}
}

func (m *mask) blur(half int) {
	sums := make([]float32, max(m.w, m.h)+1)
	average := func(first, step, n int) {
		for i := range n {
			sums[i+1] = sums[i] + m.coverage[first+i*step]
		}
		for i := range n {
			m.coverage[first+i*step] = (sums[min(i+half+1, n)] - sums[max(i-half, 0)]) / float32(2*half+1)
		}
	}
	for range 3 {
		for y := range m.h {
			average(y*m.w, 1, m.w)
		}
		for x := range m.w {
			average(x, m.w, m.h)
		}
	}
}
