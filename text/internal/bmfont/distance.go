package bmfont

import (
	"math"

	"github.com/drowse-engine/drowse/text/internal/raster"
)

// maxSample is how many characters are examined for a distance field.
const maxSample = 64

// guessSpan recognizes a distance field by its pixels, since Hiero, SnowB and msdf-bmfont-xml do
// not mark one in the text format. It returns 0 for plain glyphs. A field has the same gentle slope everywhere.
// Plain glyphs have steep edges, and blurred glyphs have slopes of all sizes.
func (f *Font) guessSpan(page int) float32 {
	// Measured: fields with a range of 3 pixels or more score from 0.62, and Gaussian blurs up to 0.51.
	const flattest, steepest, leastPixels, leastScore = 8, 100, 48, 0.6
	all, even := f.slopes(page)
	for slope := flattest; slope <= steepest; slope++ {
		var alike, unlike float64
		for other := range all {
			switch {
			case other > slope+slope/12+1:
				unlike += all[other]
			case other >= slope-slope/12-1:
				alike += even[other]
			default: // a field is also flatter at its ridges and where it is clamped
				unlike += even[other]
			}
		}
		if alike >= float64(leastPixels*slope) && alike/(alike+unlike) >= leastScore {
			return 255 / float32(slope+slope/12) // the first slope that fits is at the low end of those alike
		}
	}
	return 0
}

// slopes returns two histograms of slopes, in 255ths per pixel: of all pixels, and of the pixels on an
// even ramp.
func (f *Font) slopes(page int) (all, even [256]float64) {
	for _, id := range f.sample {
		c := f.chars[id]
		if c.page != page || c.area.Empty() || max(c.area.Dx(), c.area.Dy()) > 256 {
			continue
		}
		values := f.values(c)
		at := func(x, y int) float64 {
			pixel := values(x, y)
			return float64(raster.Median(pixel[:]))
		}
		for y := c.area.Min.Y + 1; y < c.area.Max.Y-1; y++ {
			for x := c.area.Min.X + 1; x < c.area.Max.X-1; x++ {
				here, left, right, up, down := at(x, y), at(x-1, y), at(x+1, y), at(x, y-1), at(x, y+1)
				slope := math.Sqrt((right-left)*(right-left)+(down-up)*(down-up)) / 2
				all[int(slope)] += slope
				folds := (left-here)*(right-here) > 0 || (up-here)*(down-here) > 0
				if !folds && min(left, right, up, down) > 0 && max(left, right, up, down) < 255 {
					even[int(slope)] += slope
				}
			}
		}
	}
	return all, even
}
