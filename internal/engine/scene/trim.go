package scene

import (
	"image"

	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// trimUpTo is the largest side at which looking for clear margins takes no noticeable time.
const trimUpTo = 255

// wantTrim has an entry's clear margins measured, so that turned quads can leave them out.
// Reading pixels back is dear in a browser, so it is done only for images that get turned.
func (l *imageTable) wantTrim(id uint32) {
	u := &l.uses[id]
	if img := u.image; !u.trimmed && img != nil && img.bitmap != nil && max(img.region.Dx(), img.region.Dy()) <= trimUpTo {
		u.trimmed = true
		l.repaint(id)
	}
}

// clearMargins returns the clear pixels at the left, top, right and bottom of a region.
func clearMargins(pixels frame.Pixels, region image.Rectangle) [4]uint8 {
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
