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
	near := make([]nearest, len(m.coverage))
	for y := range m.h {
		for x, coverage := range m.coverage[y*m.w:][:m.w] {
			near[y*m.w+x] = nearest{int16(x), int16(y), coverage, -coverage}
			if coverage < 0.1 {
				near[y*m.w+x] = nearest{distance: math.MaxFloat32}
			}
		}
	}
	for _, sweep := range [...]struct{ y, step int }{{0, 1}, {m.h - 1, -1}} {
		var before []nearest
		for y := sweep.y; y >= 0 && y < m.h; y += sweep.step {
			row := near[y*m.w:][:m.w]
			sweepRow(row, before, y)
			before = row
		}
	}
	for i, n := range near {
		m.coverage[i] = min(max(m.coverage[i], radius-n.distance), 1)
	}
}

// nearest is the closest covered pixel that is known, if its coverage is not zero.
type nearest struct {
	x, y               int16
	coverage, distance float32
}

// sweepRow offers each pixel what its neighbors have found, in its own row and in the one before.
func sweepRow(row, before []nearest, y int) {
	for x := range row {
		own := &row[x]
		if own.distance <= -1 { // it is fully covered itself
			continue
		}
		if x > 0 && own.isNew(&row[x-1]) {
			own.consider(&row[x-1], x, y)
		}
		for i := max(x-1, 0); i < min(x+2, len(before)); i++ {
			if own.isNew(&before[i]) {
				own.consider(&before[i], x, y)
			}
		}
	}
	for x := len(row) - 2; x >= 0; x-- {
		if own := &row[x]; own.distance > -1 && own.isNew(&row[x+1]) {
			own.consider(&row[x+1], x, y)
		}
	}
}

func (n *nearest) isNew(other *nearest) bool {
	return other.coverage > 0 && (other.x != n.x || other.y != n.y || n.coverage == 0)
}

func (n *nearest) consider(other *nearest, x, y int) {
	u, v := float64(x-int(other.x)), float64(y-int(other.y))
	if distance := float32(math.Sqrt(u*u+v*v)) - other.coverage; distance < n.distance {
		*n = nearest{other.x, other.y, other.coverage, distance}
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
