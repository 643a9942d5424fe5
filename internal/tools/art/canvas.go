package art

import "image"

// Canvas is an image to draw on. Drawing blends, and is clipped to the bounds.
type Canvas struct{ *image.NRGBA }

// New returns a clear canvas.
func New(w, h int) Canvas { return Canvas{image.NewNRGBA(image.Rect(0, 0, w, h))} }

// Get returns a pixel, or Clear outside the bounds.
func (c Canvas) Get(x, y int) Color { return colorOf(c.NRGBAAt(x, y)) }

// Put replaces a pixel without blending.
func (c Canvas) Put(x, y int, color Color) { c.SetNRGBA(x, y, color.nrgba()) }

// Dot draws one pixel.
func (c Canvas) Dot(x, y int, color Color) {
	if color&Clear != 0 {
		color = color.over(c.Get(x, y))
	}
	c.Put(x, y, color)
}

// Each visits every pixel that is not clear.
func (c Canvas) Each(visit func(x, y int, color Color)) {
	b := c.Bounds()
	for y := b.Min.Y; y < b.Max.Y; y++ {
		for x := b.Min.X; x < b.Max.X; x++ {
			if c.Pix[c.PixOffset(x, y)+3] != 0 {
				visit(x, y, c.Get(x, y))
			}
		}
	}
}

// Clip returns a view of part of c, with the same pixels and coordinates.
func (c Canvas) Clip(x, y, w, h int) Canvas {
	return Canvas{c.SubImage(image.Rect(x, y, x+w, y+h)).(*image.NRGBA)}
}

// From returns a view of c whose origin is c's point x, y.
func (c Canvas) From(x, y int) Canvas {
	return Canvas{&image.NRGBA{Pix: c.Pix, Stride: c.Stride, Rect: c.Bounds().Sub(image.Pt(x, y))}}
}

// Draw draws src with its origin at x, y.
func (c Canvas) Draw(x, y int, src Canvas) {
	src.Each(func(sx, sy int, color Color) { c.Dot(x+sx, y+sy, color) })
}

// Mirrored returns a copy flipped left to right within its bounds.
func (c Canvas) Mirrored() Canvas {
	b := c.Bounds()
	out := Canvas{image.NewNRGBA(b)}
	c.Each(func(x, y int, color Color) { out.Put(b.Min.X+b.Max.X-1-x, y, color) })
	return out
}

// Scaled returns a copy with every pixel enlarged to n by n.
func (c Canvas) Scaled(n int) Canvas {
	b := c.Bounds()
	out := Canvas{image.NewNRGBA(image.Rectangle{Min: b.Min.Mul(n), Max: b.Max.Mul(n)})}
	c.Each(func(x, y int, color Color) { out.Box(x*n, y*n, n, n, color) })
	return out
}

// Outline surrounds the opaque pixels with their own color, darkened by percent.
func (c Canvas) Outline(percent int) {
	edge := Canvas{image.NewNRGBA(c.Bounds())}
	c.Each(func(x, y int, color Color) {
		if color&Clear != 0 {
			return
		}
		for _, p := range [...]image.Point{{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}} {
			if c.Get(p.X, p.Y)&Clear != 0 {
				edge.Put(p.X, p.Y, color.Dark(percent))
			}
		}
	})
	c.Draw(0, 0, edge)
}
