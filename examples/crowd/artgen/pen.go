package main

import (
	"image"
	"image/color"

	"github.com/drowse-engine/drowse/internal/tools/art"
)

// ink outlines everything.
const ink art.Color = 0x2a2347

// samples is how many times finer than its result a pen draws, for smooth edges.
const samples = 3

// pen draws outlined, rounded forms in units of the game's world.
type pen struct {
	canvas art.Canvas
	unit   float64 // in samples
	line   int
}

// form draws itself, grown by some samples on every side.
type form func(p pen, grow int, c art.Color)

// picture returns the image that draw paints in w by h units, at density pixels per unit.
func picture(w, h, density int, line float64, draw func(p pen)) art.Canvas {
	p := pen{canvas: art.New(w*density*samples, h*density*samples), unit: float64(density * samples)}
	p.line = p.at(line)
	draw(p)
	return shrink(p.canvas)
}

// sheet returns pictures side by side.
func sheet(w, h, density int, line float64, frames ...func(p pen)) art.Canvas {
	out := art.New(w*density*len(frames), h*density)
	for i, draw := range frames {
		out.Draw(i*w*density, 0, picture(w, h, density, line, draw))
	}
	return out
}

func (p pen) at(v float64) int { return int(v * p.unit) }

// solid draws forms as one body with an outline.
func (p pen) solid(c art.Color, forms ...form) {
	for _, f := range forms {
		f(p, p.line, ink)
	}
	p.flat(c, forms...)
}

// flat draws forms without an outline.
func (p pen) flat(c art.Color, forms ...form) {
	for _, f := range forms {
		f(p, 0, c)
	}
}

// over paints forms only where the picture has the color under.
func (p pen) over(under, c art.Color, forms ...form) {
	mask := p
	mask.canvas = art.New(p.canvas.Rect.Dx(), p.canvas.Rect.Dy())
	mask.flat(c, forms...)
	mask.canvas.Each(func(x, y int, _ art.Color) {
		if p.canvas.Get(x, y) == under {
			p.canvas.Put(x, y, c)
		}
	})
}

func oval(x, y, rx, ry float64) form {
	return func(p pen, grow int, c art.Color) {
		w, h := p.at(rx)+grow, p.at(ry)+grow
		p.canvas.Oval(p.at(x)-w, p.at(y)-h, 2*w, 2*h, c)
	}
}

func disc(x, y, r float64) form { return oval(x, y, r, r) }

func slab(x, y, w, h, radius float64) form {
	return func(p pen, grow int, c art.Color) {
		p.canvas.Round(p.at(x)-grow, p.at(y)-grow, p.at(w)+2*grow, p.at(h)+2*grow, p.at(radius)+grow, c)
	}
}

// bend is a stroke from one point to another that is pulled toward a third, and whose
// radius goes from r0 to r1.
func bend(x0, y0, viaX, viaY, x1, y1, r0, r1 float64) form {
	return func(p pen, grow int, c art.Color) {
		const n = 48
		for i := range n + 1 {
			along := func(a, via, b float64) int {
				return (p.at(a)*(n-i)*(n-i) + 2*p.at(via)*i*(n-i) + p.at(b)*i*i) / (n * n)
			}
			r := (p.at(r0)*(n-i)+p.at(r1)*i)/n + grow
			p.canvas.Oval(along(x0, viaX, x1)-r, along(y0, viaY, y1)-r, 2*r, 2*r, c)
		}
	}
}

func stroke(x0, y0, x1, y1, r0, r1 float64) form {
	return bend(x0, y0, (x0+x1)/2, (y0+y1)/2, x1, y1, r0, r1)
}

// curve is a thin arc around (x, y) that sags by depth: a smile, or a closed eye.
func curve(x, y, halfWidth, depth, r float64) form {
	return bend(x-halfWidth, y, x, y+2*depth, x+halfWidth, y, r, r)
}

// shrink averages each block of samples, weighing colors by their opacity.
func shrink(src art.Canvas) art.Canvas {
	out := art.New(src.Rect.Dx()/samples, src.Rect.Dy()/samples)
	for y := range out.Rect.Dy() {
		for x := range out.Rect.Dx() {
			var r, g, b, a int
			for i := range samples * samples {
				at := image.Pt(x*samples+i%samples, y*samples+i/samples)
				c := src.NRGBAAt(at.X, at.Y)
				r, g, b, a = r+int(c.R)*int(c.A), g+int(c.G)*int(c.A), b+int(c.B)*int(c.A), a+int(c.A)
			}
			if a > 0 {
				out.SetNRGBA(x, y, color.NRGBA{uint8(r / a), uint8(g / a), uint8(b / a), uint8(a / (samples * samples))})
			}
		}
	}
	return out
}
