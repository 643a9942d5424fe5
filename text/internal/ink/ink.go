// Package ink makes outlines and shadows from the pictures of letters, whatever drew those.
package ink

import (
	"image"
	"math"
)

// Picture is premultiplied pixels. Its (0, 0) is the pen, on the baseline.
type Picture struct {
	*image.RGBA
	// Colored is true for an emoji. Other pictures are there to be tinted.
	Colored bool
}

// Trim returns a copy with exactly one clear pixel around the ink, so that a turned
// letter has smooth edges. It is empty if there is no ink.
func Trim(src *image.RGBA) *image.RGBA {
	var inked image.Rectangle
	for y := src.Rect.Min.Y; y < src.Rect.Max.Y; y++ {
		row, first, last := src.Pix[src.PixOffset(src.Rect.Min.X, y):], -1, 0
		for x := range src.Rect.Dx() {
			if row[4*x+3] != 0 {
				if last = x; first < 0 {
					first = x
				}
			}
		}
		if first >= 0 {
			inked = inked.Union(image.Rect(src.Rect.Min.X+first, y, src.Rect.Min.X+last+1, y+1))
		}
	}
	if inked.Empty() {
		return &image.RGBA{}
	}
	dst := image.NewRGBA(inked.Inset(-1))
	for y := inked.Min.Y; y < inked.Max.Y; y++ {
		copy(dst.Pix[dst.PixOffset(inked.Min.X, y):][:4*inked.Dx()], src.Pix[src.PixOffset(inked.Min.X, y):])
	}
	return dst
}

// Silhouette returns the shape of src in white, grown by some pixels and then blurred
// as by a CSS shadow's radius.
func Silhouette(src *image.RGBA, grow, blur float32) *image.RGBA {
	if src.Rect.Empty() {
		return src
	}
	box := 0
	if blur > 0 { // three boxes of this half-width are near a Gaussian of half the radius
		box = max(1, int(math.Sqrt(float64(blur*blur+1))/2))
	}
	bounds := src.Rect.Inset(-int(grow) - 1 - 3*box)
	m := mask{bounds.Dx(), bounds.Dy(), make([]float32, bounds.Dx()*bounds.Dy())}
	for y := src.Rect.Min.Y; y < src.Rect.Max.Y; y++ {
		for x := src.Rect.Min.X; x < src.Rect.Max.X; x++ {
			m.cover[(y-bounds.Min.Y)*m.w+x-bounds.Min.X] = float32(src.Pix[src.PixOffset(x, y)+3]) / 255
		}
	}
	if grow > 0 {
		m.grow(grow)
	}
	if box > 0 {
		m.blur(box)
	}
	dst := image.NewRGBA(bounds)
	for i, cover := range m.cover {
		a := uint8(min(max(cover, 0), 1)*255 + 0.5)
		dst.Pix[4*i], dst.Pix[4*i+1], dst.Pix[4*i+2], dst.Pix[4*i+3] = a, a, a, a
	}
	return Trim(dst)
}

type mask struct {
	w, h  int
	cover []float32
}

// grow sweeps down and up, handing on each pixel's nearest ink, so its cost does not
// depend on the radius. A partly covered pixel counts as that much farther away.
func (m *mask) grow(radius float32) {
	type nearest struct {
		x, y        int16
		cover, away float32
	}
	near := make([]nearest, len(m.cover))
	for i, cover := range m.cover {
		if near[i] = (nearest{int16(i % m.w), int16(i / m.w), cover, -cover}); cover < 0.1 {
			near[i] = nearest{away: math.MaxFloat32}
		}
	}
	look := func(x, y, dx, dy int) {
		if x+dx < 0 || x+dx >= m.w || y+dy < 0 || y+dy >= m.h {
			return
		}
		if n := near[(y+dy)*m.w+x+dx]; n.cover > 0 {
			u, v := float64(x-int(n.x)), float64(y-int(n.y))
			if n.away = float32(math.Sqrt(u*u+v*v)) - n.cover; n.away < near[y*m.w+x].away {
				near[y*m.w+x] = n
			}
		}
	}
	for _, sweep := range [...]struct{ y, step int }{{0, 1}, {m.h - 1, -1}} {
		for y := sweep.y; y >= 0 && y < m.h; y += sweep.step {
			for x := range m.w {
				look(x, y, -1, 0)
				for dx := -1; dx <= 1; dx++ {
					look(x, y, dx, -sweep.step)
				}
			}
			for x := m.w - 1; x >= 0; x-- {
				look(x, y, 1, 0)
			}
		}
	}
	for i, n := range near {
		m.cover[i] = min(max(m.cover[i], radius-n.away), 1)
	}
}

func (m *mask) blur(half int) {
	sums := make([]float32, max(m.w, m.h)+1)
	average := func(first, step, n int) {
		for i := range n {
			sums[i+1] = sums[i] + m.cover[first+i*step]
		}
		for i := range n {
			m.cover[first+i*step] = (sums[min(i+half+1, n)] - sums[max(i-half, 0)]) / float32(2*half+1)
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
