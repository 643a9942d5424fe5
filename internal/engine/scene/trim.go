package scene

import (
	"image"

	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// maxTrimmedSide is the largest side at which looking for transparent margins takes no noticeable time.
const maxTrimmedSide = 255

// wantTrim has an entry's transparent margins measured, so that rotated quads can leave them out.
// Reading pixels back is expensive in a browser, so it is done only for images that get rotated.
func (it *imageTable) wantTrim(id uint32) {
	u := &it.uses[id]
	if img := u.image; !u.trimmed && img != nil && img.bitmap != nil && max(img.region.Dx(), img.region.Dy()) <= maxTrimmedSide {
		u.trimmed = true
		it.repaint(id)
	}
}

// transparentMargins returns the transparent pixels at the left, top, right and bottom of a region.
func transparentMargins(pixels frame.Pixels, region image.Rectangle) [4]uint8 {
	img := image.NewRGBA(region)
	pixels.Read(img)
	var used image.Rectangle
	for y := region.Min.Y; y < region.Max.Y; y++ {
		for x := region.Min.X; x < region.Max.X; x++ {
			if img.Pix[img.PixOffset(x, y)+3] != 0 {
				used = used.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	if used.Empty() {
		return [4]uint8{}
	}
	before, after := used.Min.Sub(region.Min), region.Max.Sub(used.Max)
	return [4]uint8{uint8(before.X), uint8(before.Y), uint8(after.X), uint8(after.Y)}
}
