package filter

import (
	"image"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/shader"
)

// maxPaletteColors bounds the search that each pixel makes.
const maxPaletteColors = 256

// PaletteSwap replaces colors. It leaves those that are not in the palette, so use it on art with [drowse.FilterNearest].
type PaletteSwap struct {
	// Palette is an image with the original colors in its first row, of which there may be 256, and a set of
	// replacements in each further row. Make it with [NewPalette], or with [shader.ImageOf] from a file.
	Palette shader.Image
	// Row is the set to use. Row 0 changes nothing.
	Row int
}

// NewPalette returns a palette for [PaletteSwap] that is freed with the scene. The first set of replacements is row 1.
func NewPalette(s *drowse.Scene, original []drowse.Color, replacements ...[]drowse.Color) shader.Image {
	must(len(original) > 0 && len(original) <= maxPaletteColors, "a palette has from 1 to 256 colors")
	pixels := image.NewRGBA(image.Rect(0, 0, len(original), 1+len(replacements)))
	for y, row := range append([][]drowse.Color{original}, replacements...) {
		must(len(row) == len(original), "each set of a palette needs as many colors as the original")
		for x, c := range row {
			pixels.Set(x, y, c)
		}
	}
	return shader.ImageOf(s.NewImage(pixels))
}

// AddPasses implements [Filter].
func (p PaletteSwap) AddPasses(to *Passes) { AddPass(to, PaletteSwapShader, p, Pass{}) }

// PaletteSwapShader is a [PaletteSwap] as a material.
//
//drowse:shader
func PaletteSwapShader(in shader.Pixel, p PaletteSwap) shader.Color {
	const tolerance = 1.6 / 255 // for the rounding of a premultiplied color
	c := in.Color()
	if c.A == 0 {
		return c
	}
	for x := range min(int(in.SizeOf(p.Palette).X), maxPaletteColors) {
		original := in.Texel(p.Palette, x, 0)
		d := original.Scale(c.A).Sub(c)
		if original.A > 0 && max(shader.Abs(d.R), shader.Abs(d.G), shader.Abs(d.B)) < tolerance {
			return in.Texel(p.Palette, x, p.Row).Scale(c.A)
		}
	}
	return c
}
