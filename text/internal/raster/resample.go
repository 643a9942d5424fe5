package raster

import (
	"image"
	"math"
)

// Filter is how Resample mixes pixels.
type Filter uint8

const (
	// Nearest copies the pixel under each sample.
	Nearest Filter = iota
	// Linear interpolates when it enlarges, and averages when it shrinks.
	Linear
	// Sharpened is Linear, but keeps an enlarged edge one pixel wide, so that an outline has an edge to follow.
	Sharpened
)

// Resample returns src scaled around (0, 0) by a factor, and trimmed.
func Resample(src *image.RGBA, factor float32, filter Filter) *image.RGBA {
	if src.Rect.Empty() {
		return src
	}
	scaled := func(p image.Point) image.Point {
		return image.Pt(floor(float32(p.X)*factor), floor(float32(p.Y)*factor))
	}
	dst := image.NewRGBA(image.Rectangle{Min: scaled(src.Rect.Min), Max: scaled(src.Rect.Max)}.Inset(-1))
	radius := 0.5 / min(factor, 1)
	var peaks *image.RGBA
	if filter == Sharpened && factor > 1 {
		peaks = peakAlphas(src)
	}
	for y := dst.Rect.Min.Y; y < dst.Rect.Max.Y; y++ {
		for x := dst.Rect.Min.X; x < dst.Rect.Max.X; x++ {
			u, v := (float32(x)+0.5)/factor, (float32(y)+0.5)/factor
			if filter == Nearest {
				dst.SetRGBA(x, y, src.RGBAAt(floor(u), floor(v)))
				continue
			}
			c, gain := average(src, u, v, radius), float32(1)
			if alpha := c[3]; peaks != nil && alpha > 0 {
				// The edge is where alpha is half of the nearby peak, so faint strokes keep their opacity.
				peak := average(peaks, u, v, radius)[3]
				gain = peak * min(max(0.5+(alpha/peak-0.5)*factor, 0), 1) / alpha
			}
			for i, value := range c {
				dst.Pix[dst.PixOffset(x, y)+i] = uint8(min(value*gain, 255) + 0.5)
			}
		}
	}
	return Trim(dst)
}

func floor(v float32) int { return int(math.Floor(float64(v))) }

// average returns the mean color in a square around (u, v). With a radius of 0.5 that is bilinear interpolation.
func average(src *image.RGBA, u, v, radius float32) (mean [4]float32) {
	weight := func(i int, center float32) float32 {
		return (min(float32(i+1), center+radius) - max(float32(i), center-radius)) / (2 * radius)
	}
	area := image.Rect(floor(u-radius), floor(v-radius), floor(u+radius)+1, floor(v+radius)+1).Intersect(src.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			w := weight(x, u) * weight(y, v)
			for i, value := range src.Pix[src.PixOffset(x, y):][:4] {
				mean[i] += w * float32(value)
			}
		}
	}
	return mean
}

// peakAlphas returns an image whose alpha is the largest among each pixel and its eight neighbors.
func peakAlphas(src *image.RGBA) *image.RGBA {
	peaks := image.NewRGBA(src.Rect)
	for y := src.Rect.Min.Y; y < src.Rect.Max.Y; y++ {
		for x := src.Rect.Min.X; x < src.Rect.Max.X; x++ {
			peak := &peaks.Pix[peaks.PixOffset(x, y)+3]
			for i := range 9 {
				*peak = max(*peak, src.RGBAAt(x+i%3-1, y+i/3-1).A)
			}
		}
	}
	return peaks
}
