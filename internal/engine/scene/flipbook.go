package scene

import (
	"time"

	"github.com/drowse-engine/drowse/internal/engine/frame"
)

func (l *imageTable) addFlipbook(img *Image) uint32 {
	c := img.flipbook
	length := len(c.frames)
	if c.clock != nil {
		length = 1
	}
	for _, f := range c.frames {
		if f.bitmap == nil {
			panic("drowse: the frames of an animated tile or a GPU motion must be plain images")
		}
		id := l.entryOf(f)
		l.retain(id)
		if c.clock != nil {
			length = max(length, int(l.uses[id].length))
		}
	}
	if c.clock != nil {
		c.current, _ = c.at(c.clock.Now())
	}
	l.flipbooks = append(l.flipbooks, img)
	return l.newEntry(length, img.features())
}

// writeFlipbook copies entries of the frames into the cycle's own, so that every tile
// which shows it changes at once, and no record does.
func (l *imageTable) writeFlipbook(img *Image) {
	c := img.flipbook
	for i := range uint32(l.uses[img.entry].length) {
		var entry frame.Entry
		if c.clock == nil {
			entry = l.entries.records[c.frames[i].entry]
		} else if id := c.frames[c.current].entry; i < uint32(l.uses[id].length) {
			entry = l.entries.records[id+i]
		}
		entry.Size = img.size
		l.write(img.entry+i, entry)
	}
}

// at returns the frame shown at a time, and when the next one is due: 0 for never.
func (c *flipbook) at(now time.Duration) (index int, next time.Duration) {
	period := c.ends[len(c.ends)-1]
	into := now % period
	for into >= c.ends[index] {
		index++
	}
	if len(c.frames) == 1 || c.ends[index] == forever {
		return index, 0
	}
	return index, now - into + c.ends[index]
}

// AdvanceFlipbooks brings every cycle to its clock's time. The next Sync damages them.
func (l *imageTable) AdvanceFlipbooks() (changed bool) {
	for _, img := range l.flipbooks {
		if c := img.flipbook; c.clock != nil {
			if index, _ := c.at(c.clock.Now()); index != c.current {
				c.current, changed = index, true
				l.repaint(img.entry)
			}
		}
	}
	return changed
}

// NextFlip returns the real time until a cycle that is on the screen changes.
func (s *Store) NextFlip() (wait time.Duration, found bool) {
	for _, tree := range s.trees {
		for _, w := range tree.Watchers {
			if tree.features&HasFlipbooks == 0 || !w.Onscreen {
				continue
			}
			for _, segment := range s.Collect(tree, w.Projection.Area(w.Box), SinglePass) {
				for _, address := range segment.Records {
					if d, ok := s.untilChange(address); ok && (!found || d < wait) && s.Onscreen(address) {
						wait, found = d, true
					}
				}
			}
		}
	}
	return wait, found
}

func (s *Store) untilChange(address uint32) (time.Duration, bool) {
	u := &s.uses[s.Look(address).Bits.Index()]
	if u.features&HasFlipbooks == 0 {
		return 0, false
	}
	c := u.image.flipbook
	if _, next := c.at(c.clock.Now()); next != 0 {
		return c.clock.Until(next)
	}
	return 0, false
}
