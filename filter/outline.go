package filter

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/shader"
)

// Outline draws a line around all that is at least a quarter opaque.
type Outline struct {
	Color drowse.Color
	Width float32
}

// AddPasses implements [Filter].
func (o Outline) AddPasses(to *Passes) {
	if o.Width > 0 {
		AddPass(to, nearestInRow, o.Width, Pass{Reach: o.Width, Along: Row})
		AddPass(to, outlineNearest, o, Pass{Reach: o.Width, Along: Column})
	}
}

// widestOutline is the most pixels that a color's channel can count.
const widestOutline = 254

// outlineReach returns how many pixels an outline is wide, and how many its passes may read.
func outlineReach(in shader.Pixel, width float32) (pixels float32, reach int) {
	pixels = min(width/in.Step, widestOutline)
	return pixels, int(shader.Ceil(pixels - 0.001))
}

// nearestInRow finds the nearest solid pixel in a row. Red is the distance in 255ths, and alpha is that pixel's.
//
//drowse:shader
func nearestInRow(in shader.Pixel, width float32) shader.Color {
	_, reach := outlineReach(in, width)
	for i := 0; i <= reach; i++ {
		alpha := max(in.Neighbor(i, 0).A, in.Neighbor(-i, 0).A)
		if alpha >= 0.25 {
			return shader.Color{R: float32(i) / 255, A: alpha}
		}
	}
	return shader.Color{}
}

// outlineNearest finds the nearest solid pixel from those of the rows. One that is partly transparent counts as
// further away, which keeps a smooth edge smooth.
//
//drowse:shader
func outlineNearest(in shader.Pixel, o Outline) shader.Color {
	pixels, reach := outlineReach(in, o.Width)
	var cover float32
	for i := -reach; i <= reach; i++ {
		row := in.Neighbor(0, i)
		if row.A > 0 {
			cover = max(cover, pixels+row.A-shader.V2(row.R*255, float32(i)).Len())
		}
	}
	return in.Original().Over(shader.ColorOf(o.Color).Scale(min(cover, 1)))
}

// OutlineShader is an [Outline] as a material, for sprites that are too many to filter. The width counts the image's
// pixels, up to 4: 1 outlines the four sides of each, and 1.5 also its corners.
//
//drowse:shader
func OutlineShader(in shader.Pixel, o Outline) shader.Color {
	reach := int(min(o.Width, 4))
	var cover float32
	for y := -reach; y <= reach; y++ {
		for x := -reach; x <= reach; x++ {
			if float32(x*x+y*y) <= o.Width*o.Width && (x != 0 || y != 0) {
				cover = max(cover, in.Neighbor(x, y).A)
			}
		}
	}
	return in.Color().Over(shader.ColorOf(o.Color).Scale(cover))
}
