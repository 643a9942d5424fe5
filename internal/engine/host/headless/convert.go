package headless

import (
	"image"
	"image/color"
	"image/draw"
)

// convert fills dst with src's pixels from a point on. Like browsers and Tiled it rounds
// to the nearest value; image/draw rounds down, which darkens where many soft edges overlap.
func convert(dst *image.RGBA, src image.Image, from image.Point) {
	switch src := src.(type) {
	case *image.NRGBA:
		for y := range dst.Rect.Dy() {
			row := dst.Pix[y*dst.Stride:][:4*dst.Rect.Dx()]
			for copy(row, src.Pix[src.PixOffset(from.X, from.Y+y):]); len(row) >= 4; row = row[4:] {
				if row[3] != 255 {
					premultiply((*[4]uint8)(row))
				}
			}
		}
	case *image.Paletted:
		for y := range dst.Rect.Dy() {
			last, pixel := -1, [4]uint8{}
			for x, index := range src.Pix[src.PixOffset(from.X, from.Y+y):][:dst.Rect.Dx()] {
				if int(index) != last {
					c := color.NRGBAModel.Convert(src.Palette[index]).(color.NRGBA)
					last, pixel = int(index), [4]uint8{c.R, c.G, c.B, c.A}
					premultiply(&pixel)
				}
				*(*[4]uint8)(dst.Pix[y*dst.Stride+4*x:]) = pixel
			}
		}
	default:
		draw.Draw(dst, dst.Rect, src, from, draw.Src)
	}
}

func premultiply(p *[4]uint8) {
	for i := range 3 {
		p[i] = uint8((uint32(p[i])*uint32(p[3]) + 127) / 255)
	}
}
