package main

import (
	"image/color"
	"math"

	"github.com/drowse-engine/drowse/internal/tools/art"
)

// rgba is a color with premultiplied alpha, from 0 to 1.
type rgba [4]float64

func (c rgba) times(k float64) rgba { return rgba{c[0] * k, c[1] * k, c[2] * k, c[3] * k} }

func (c rgba) plus(d rgba) rgba { return rgba{c[0] + d[0], c[1] + d[1], c[2] + d[2], c[3] + d[3]} }

// paint gives each point a color.
type paint interface{ at(x, y float64) rgba }

// hue is an opaque color, 0xRRGGBB.
type hue uint32

func (h hue) at(_, _ float64) rgba {
	return rgba{float64(h>>16&0xff) / 255, float64(h>>8&0xff) / 255, float64(h&0xff) / 255, 1}
}

func (h hue) alpha(a float64) paint {
	c := h.at(0, 0).times(a)
	return shade(func(_, _ float64) rgba { return c })
}

type shade func(x, y float64) rgba

func (s shade) at(x, y float64) rgba { return s(x, y) }

// blend returns the color at t, from 0 to 1, among evenly spaced stops.
func blend(t float64, stops []paint) rgba {
	t = clamp(t) * float64(len(stops)-1)
	i := min(int(t), len(stops)-2)
	t -= float64(i)
	return stops[i].at(0, 0).times(1 - t).plus(stops[i+1].at(0, 0).times(t))
}

// down is a vertical gradient, and across is a horizontal one.
func down(from, to float64, stops ...paint) paint {
	return shade(func(_, y float64) rgba { return blend((y-from)/(to-from), stops) })
}

func across(from, to float64, stops ...paint) paint {
	return shade(func(x, _ float64) rgba { return blend((x-from)/(to-from), stops) })
}

// pen paints on a picture, in units that it may have moved and scaled.
type pen struct {
	pixels        []rgba
	width, height int
	x, y, scale   float64
}

// picture returns what draw paints in w by h units, at density pixels per unit.
func picture(w, h, density float64, draw func(p pen)) art.Canvas {
	p := pen{width: int(w * density), height: int(h * density), scale: density}
	p.pixels = make([]rgba, p.width*p.height)
	draw(p)
	out := art.New(p.width, p.height)
	for i, c := range p.pixels {
		if c[3] >= 0.5/255 {
			channel := func(v float64) uint8 { return uint8(255*clamp(v) + 0.5) }
			out.SetNRGBA(i%p.width, i/p.width, color.NRGBA{channel(c[0] / c[3]), channel(c[1] / c[3]), channel(c[2] / c[3]), channel(c[3])})
		}
	}
	return out
}

// sheet returns frames in rows of the given length. Each has (0, 0) in its middle.
func sheet(w, h, density float64, columns int, frames ...func(p pen)) art.Canvas {
	cellW, cellH := int(w*density), int(h*density)
	out := art.New(cellW*columns, cellH*((len(frames)+columns-1)/columns))
	for i, draw := range frames {
		out.Draw(i%columns*cellW, i/columns*cellH, picture(w, h, density, func(p pen) { draw(p.at(w/2, h/2, 1)) }))
	}
	return out
}

// at returns a pen whose (0, 0) is this one's (x, y), and which draws scale times as large.
func (p pen) at(x, y, scale float64) pen {
	p.x, p.y, p.scale = p.x+x*p.scale, p.y+y*p.scale, p.scale*scale
	return p
}

// fill paints shapes with smooth edges.
func (p pen) fill(with paint, shapes ...shape) { p.blur(with, 0.5/p.scale, shapes...) }

// blur paints shapes whose edges fade over the given distance to either side.
func (p pen) blur(with paint, spread float64, shapes ...shape) {
	for _, s := range shapes {
		b := s.grown(spread)
		for row := max(0, int(p.y+b.top*p.scale)); row < min(p.height, int(p.y+b.bottom*p.scale)+1); row++ {
			y := (float64(row) + 0.5 - p.y) / p.scale
			for col := max(0, int(p.x+b.left*p.scale)); col < min(p.width, int(p.x+b.right*p.scale)+1); col++ {
				x := (float64(col) + 0.5 - p.x) / p.scale
				if cover := clamp(0.5 - s.distance(x, y)/spread/2); cover > 0 {
					c, under := with.at(x, y).times(cover*cover*(3-2*cover)), &p.pixels[row*p.width+col]
					*under = c.plus(under.times(1 - c[3]))
				}
			}
		}
	}
}

// glow paints a round light that fades to nothing at radius r.
func (p pen) glow(x, y, r float64, h hue, strength float64) {
	c := h.at(0, 0)
	p.fill(shade(func(px, py float64) rgba {
		left := clamp(1 - length(px-x, py-y)/r)
		return c.times(strength * left * left * math.Sqrt(left))
	}), disc(x, y, r))
}

// dice is a repeatable source of numbers.
type dice struct{ art.Rand }

func (d dice) between(low, high float64) float64 { return low + (high-low)*float64(d.N(1000))/1000 }
