package main

import (
	"image/color"

	"github.com/drowse-engine/drowse/internal/tools/art"
)

// glow is white that fades toward its rim.
func glow() art.Canvas {
	return radial(func(left int) color.NRGBA { return color.NRGBA{255, 255, 255, uint8(left * left / 255)} })
}

// pool is light to add to dark grass. It brings the green back at its rim, and is warm in the middle.
func pool() art.Canvas {
	return radial(func(left int) color.NRGBA {
		warmth := left * left * left / (255 * 255)
		return color.NRGBA{uint8(24 + 126*warmth/255), uint8(84 + 24*warmth/255), uint8(36 - 14*warmth/255), uint8(left * left / 255)}
	})
}

// radial paints a disc. The argument of shade falls from 255 in the middle to 0 at the rim.
func radial(shade func(left int) color.NRGBA) art.Canvas {
	const size = 128
	c := art.New(size, size)
	for y := range size {
		for x := range size {
			dx, dy := 2*x+1-size, 2*y+1-size
			c.SetNRGBA(x, y, shade(max(0, 255-255*(dx*dx+dy*dy)/(size*size))))
		}
	}
	return c
}

// stars repeats on both axes.
func stars() art.Canvas {
	r := art.NewRand(3)
	return picture(512, 512, 1, 0, func(p pen) {
		for i := range 110 {
			x, y, c := float64(10+r.N(492)), float64(10+r.N(492)), r.Pick(0xfff0b3, 0xb9c4ff, 0x8080d0, 0x6a68b8)
			if i%14 != 0 {
				p.flat(c, disc(x, y, float64(3+r.N(4))/4))
				continue
			}
			p.flat(0xfff0b3, stroke(x, y, x, y-7, 1.7, 0.4), stroke(x, y, x, y+7, 1.7, 0.4), stroke(x, y, x-6, y, 1.7, 0.4), stroke(x, y, x+6, y, 1.7, 0.4))
		}
	})
}

// mist is white banks of cloud, to be tinted. It repeats on both axes.
func mist() art.Canvas {
	return picture(900, 640, 1, 0, func(p pen) {
		for _, at := range [][2]float64{{20, 110}, {520, 270}, {190, 560}} {
			x, y := at[0], at[1]
			p.flat(white, slab(x, y, 340, 52, 26), disc(x+90, y+4, 44), disc(x+165, y-16, 62), disc(x+245, y+8, 40))
		}
	})
}
