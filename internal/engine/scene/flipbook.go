package scene

import (
	"time"

	"github.com/drowse-engine/drowse/internal/engine/frame"
)

func (it *imageTable) addFlipbook(img *Image) uint32 {
	book := img.flipbook
	length := len(book.frames)
	if book.clock != nil {
		length = 1
	}
	for _, f := range book.frames {
		if f.bitmap == nil {
			panic("drowse: the frames of an animated tile or a GPU motion must be plain images")
		}
		id := it.entryOf(f)
		it.retain(id)
		if book.clock != nil {
			length = max(length, int(it.uses[id].length))
		}
	}
	it.flipbooks = append(it.flipbooks, img)
	return it.newEntry(length, img.features())
}

// writeFlipbook copies entries of the frames into the flipbook's own, so that every tile
// which shows it changes at once, and no record does.
func (it *imageTable) writeFlipbook(img *Image) {
	book := img.flipbook
	for i := range uint32(it.uses[img.entry].length) {
		var entry frame.Entry
		if book.clock == nil {
			entry = it.entries.records[book.frames[i].entry]
		} else if id := book.frames[book.current].entry; i < uint32(it.uses[id].length) {
			entry = it.entries.records[id+i]
		}
		entry.Size = img.size
		it.write(img.entry+i, entry)
	}
}

// at returns the frame shown at a time, and when the next one is due: 0 for never.
func (book *flipbook) at(now time.Duration) (index int, next time.Duration) {
	period := book.ends[len(book.ends)-1]
	into := now % period
	for into >= book.ends[index] {
		index++
	}
	if len(book.frames) == 1 || book.ends[index] == forever {
		return index, 0
	}
	return index, now - into + book.ends[index]
}

// AdvanceFlipbooks brings every flipbook to its clock's time. The next Sync damages them.
func (it *imageTable) AdvanceFlipbooks() {
	for _, img := range it.flipbooks {
		if book := img.flipbook; book.clock != nil && !it.uses[img.entry].waiting {
			if index, _ := book.at(book.clock.Now()); index != book.current {
				book.current = index
				it.repaint(img.entry)
			}
		}
	}
}

// NextFlip returns the real time until a flipbook that is on the screen changes.
func (s *Store) NextFlip() (wait time.Duration, found bool) {
	s.searchOnscreen(HasFlipbooks, func(address uint32) {
		book := s.uses[s.drawnLook(address).Bits.Index()].image.flipbook
		if _, next := book.at(book.clock.Now()); next != 0 {
			if d, ok := book.clock.Until(next); ok && (!found || d < wait) {
				wait, found = d, true
			}
		}
	})
	return wait, found
}
