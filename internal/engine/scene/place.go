package scene

import (
	"errors"
	"image"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/packer"
)

const (
	// maxPages is a gigabyte, and a quarter of the layers that WebGL2 promises.
	maxPages = 64
	// pieceSide leaves room for a texel of each neighbor, so that a linear filter
	// crosses from piece to piece without a seam.
	pieceSide = frame.PageSize - 2
)

// pieces returns into how many columns and rows the image is split to fit on pages.
func (img *Image) pieces() image.Point {
	count := func(side int) int {
		if side <= frame.PageSize {
			return 1
		}
		return (side + pieceSide - 1) / pieceSide
	}
	return image.Pt(count(img.region.Dx()), count(img.region.Dy()))
}

// piece returns what the i-th piece shows of the bitmap, and what it stores.
func (img *Image) piece(i int) (shown, stored image.Rectangle) {
	pieces := img.pieces()
	shown = img.region
	if pieces.X > 1 {
		shown.Min.X += i % pieces.X * pieceSide
		shown.Max.X = min(shown.Max.X, shown.Min.X+pieceSide)
	}
	if pieces.Y > 1 {
		shown.Min.Y += i / pieces.X * pieceSide
		shown.Max.Y = min(shown.Max.Y, shown.Min.Y+pieceSide)
	}
	return shown, shown.Inset(-1).Intersect(img.region)
}

// Place finds room for the images that are about to be drawn, and adds their pixels to f.
func (it *imageTable) Place(f *frame.Frame) {
	written := false
	for _, id := range it.queued {
		if u := &it.uses[id]; u.queued && u.image != nil {
			u.queued, written = false, true
			if u.image.bitmap != nil {
				it.place(u.image, f)
			}
		}
	}
	it.queued = it.queued[:0]
	if written {
		for _, img := range it.flipbooks {
			it.writeFlipbook(img)
		}
	}
	f.Pages = int32(it.atlas.Pages())
}

func (it *imageTable) place(img *Image, f *frame.Frame) {
	id := img.entry
	it.retain(id) // making room must not evict it
	defer it.release(id)
	img.captured, img.bitmap.uncaptured = false, true
	for i := range int(it.uses[id].length) {
		entry := frame.Entry{Size: img.size, Linear: img.bitmap.linear}
		shown, stored := img.piece(i)
		if i == len(img.slots) && !img.bitmap.Freed() && !shown.Empty() {
			it.addSlot(&img.slots, stored.Size())
		}
		if i < len(img.slots) {
			slot := img.slots[i]
			describe(&entry, slot, shown, stored)
			entry.Offset = img.offset.Add(geom.V(shown.Min.X-img.region.Min.X, shown.Min.Y-img.region.Min.Y))
			if pixels := img.bitmap.pixels; pixels != nil {
				if it.uses[id].trimmed && img.bitmap.sampler == nil {
					entry.Margins = transparentMargins(pixels, shown)
				}
				f.Images = append(f.Images, frame.ImageUpload{Pixels: pixels, From: stored, Page: int32(slot.Page), X: int32(slot.X), Y: int32(slot.Y)})
			}
			if img.bitmap.sampler != nil {
				img.bitmap.sampler.describe(it, f, img, i, &entry)
			}
		}
		it.write(id+uint32(i), entry)
	}
}

func (it *imageTable) write(id uint32, entry frame.Entry) {
	if it.entries.records[id] != entry {
		*it.entries.edit(id) = entry
	}
}

func describe(entry *frame.Entry, slot packer.Slot, shown, stored image.Rectangle) {
	before, after := shown.Min.Sub(stored.Min), stored.Max.Sub(shown.Max)
	entry.Page, entry.X, entry.Y = uint8(slot.Page), uint16(slot.X+before.X), uint16(slot.Y+before.Y)
	entry.W, entry.H = uint16(shown.Dx()), uint16(shown.Dy())
	entry.Gutter = uint8(before.X<<frame.GutterLeft | before.Y<<frame.GutterTop | after.X<<frame.GutterRight | after.Y<<frame.GutterBottom)
}

// findRoom evicts what no record shows before it lets the atlas grow.
func (it *imageTable) findRoom(size image.Point) (packer.Slot, bool) {
	if slot, ok := it.atlas.Place(size.X, size.Y); ok {
		return slot, true
	}
	it.dropIdle()
	if slot, ok := it.atlas.Place(size.X, size.Y); ok {
		return slot, true
	}
	if it.atlas.Pages() == maxPages {
		it.full = true
		return packer.Slot{}, false
	}
	it.atlas.Grow()
	return it.atlas.Place(size.X, size.Y)
}

func (it *imageTable) unplace(img *Image) {
	it.freeSlots(&img.slots)
	it.freeSlots(&img.levels)
}

// addSlot appends a slot of a size, if there is room.
func (it *imageTable) addSlot(slots *[]packer.Slot, size image.Point) {
	if slot, ok := it.findRoom(size); ok {
		*slots = append(*slots, slot)
		it.placedArea += slot.W * slot.H
	}
}

func (it *imageTable) freeSlots(slots *[]packer.Slot) {
	for _, slot := range *slots {
		it.atlas.Free(slot)
		it.placedArea -= slot.W * slot.H
	}
	*slots = (*slots)[:0]
}

// Shrink starts the atlas afresh once most of what it held has been freed, to give its pages back.
// It is called before a frame is planned.
func (it *imageTable) Shrink() {
	it.mostPlaced = max(it.mostPlaced, it.placedArea)
	mayShrink := func() bool { return it.placedArea-it.idleArea <= it.mostPlaced/3 }
	if it.atlas.Pages() < 2 {
		it.idleArea = min(it.idleArea, it.placedArea)
		return
	}
	if !mayShrink() {
		return
	}
	it.idleArea = 0
	for id := range it.uses {
		it.idleArea += it.uses[id].idleArea()
	}
	it.store.Visited += len(it.uses)
	if !mayShrink() {
		return
	}
	it.dropIdle()
	for id := range it.uses {
		if u := &it.uses[id]; u.image != nil && len(u.image.slots) > 0 {
			it.unplace(u.image)
			it.queue(uint32(id))
		}
	}
	it.atlas, it.mostPlaced, it.idleArea = packer.New(frame.PageSize), 0, 0
	it.atlas.Grow()
}

// idleArea returns the room that an entry takes in the atlas, if that is as good as free.
func (u *entryUse) idleArea() (area int) {
	if img := u.image; u.records == 0 && img != nil && img.bitmap != nil && img.bitmap.Disposable {
		for _, slot := range img.slots {
			area += slot.W * slot.H
		}
	}
	return area
}

// Err reports that an image found no room.
func (it *imageTable) Err() error {
	if it.full {
		return errors.New("drowse: the images in use need more than 1 GB of texture; show fewer at once, or free some")
	}
	return nil
}

// Pages returns the depth of the atlas.
func (it *imageTable) Pages() int { return it.atlas.Pages() }

// Shrinker adds the commands that make the mipmaps of a box of a render target, in a slot of the atlas.
type Shrinker interface {
	Shrink(target int32, box frame.Box, levels packer.Slot)
}

// Capture adds the commands that copy some boxes of a render target into the parts of its bitmap
// that records show, and all of the parts that the atlas has not received yet.
func (it *imageTable) Capture(f *frame.Frame, bitmap *Bitmap, target int32, boxes []frame.Box, shrinker Shrinker) {
	if bitmap.uncaptured {
		for _, img := range bitmap.entered {
			if it.uses[img.entry].waiting {
				it.admit(img.entry)
			}
		}
	}
	it.Place(f)
	if !bitmap.uncaptured && len(boxes) == 0 {
		return
	}
	for _, img := range bitmap.entered {
		for i, slot := range img.slots {
			shown, stored := img.piece(i)
			before := len(f.Commands)
			if img.captured {
				for _, box := range boxes {
					capture(f, target, slot, stored, rectangle(box).Intersect(stored))
				}
			} else {
				capture(f, target, slot, stored, stored)
			}
			if len(f.Commands) > before && i < len(img.levels) {
				shrinker.Shrink(target, frame.BoxOf(shown), img.levels[i])
			}
		}
		img.captured = true
	}
	bitmap.uncaptured = false
}

func capture(f *frame.Frame, target int32, slot packer.Slot, stored, r image.Rectangle) {
	if !r.Empty() {
		at := r.Min.Sub(stored.Min)
		f.Commands = append(f.Commands, frame.Command{
			Op: frame.OpCapture, Target: target, Source: int32(slot.Page), X: int32(slot.X + at.X), Y: int32(slot.Y + at.Y),
			Box: frame.BoxOf(r),
		})
	}
}
