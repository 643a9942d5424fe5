package render

import (
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/damage"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// slide scrolls without repainting. The canvas is made larger than the view, and the
// browser moves it; only the strip that comes into view is drawn. The pixels outside the
// view are not kept up to date, so nothing that happens there draws.
type slide struct {
	roomX, roomY int32 // by how much the canvas is larger; zero while it is not
	x, y         int32 // of the view, on the canvas

	scrolled bool // since the last frame, and sliding saved or would have saved a full one
	wanted   int  // such frames in a row
	wasted   int  // full frames in a row, despite sliding
	rest     int  // frames until sliding is tried again
	patience int
}

const (
	// roomShare is the view's size over the room. More room makes fewer full frames, but each frame dearer to present.
	roomShare = 8
	// slideAfter keeps a camera that moves just once from resizing the canvas.
	slideAfter  = 2
	giveUpAfter = 6
)

// watchSlide is called before the canvas compares its shots. If the picture has mostly
// scrolled, it makes what was seen agree with that.
func (p *Planner) watchSlide() {
	sl, s := &p.slide, &p.Canvas
	view := s.Shots[0].Box
	if view != s.damage.Bounds() || p.Off.Sliding || p.Off.Partial || p.Stretched {
		if sl.roomX > 0 {
			s.damage.Fill()
		}
		*sl = slide{}
		return
	}
	dx, dy := s.scroll()
	if dx == 0 && dy == 0 || s.damage.Full() || sl.rest > 0 {
		return
	}
	p.shifted = p.shifted[:0]
	for _, shot := range s.seen {
		if shot.Layer != nil {
			shot.Lens.Offset = shot.Lens.Offset.Add(geom.V(dx, dy))
		}
		if shot.Box != view {
			shot.Box = shot.Box.Add(dx, dy)
		}
		p.shifted = append(p.shifted, shot)
	}
	after := shiftDamage(&s.damage, dx, dy)
	compare(p.shifted, s.Shots, &after)
	if after.Full() {
		return
	}
	if sl.scrolled = true; sl.roomX == 0 {
		return
	}
	if x, y := sl.x-dx, sl.y-dy; x < 0 || x > sl.roomX || y < 0 || y > sl.roomY {
		sl.x, sl.y = restart(dx, sl.roomX), restart(dy, sl.roomY)
		s.damage.Fill()
		return
	}
	sl.x, sl.y = sl.x-dx, sl.y-dy
	s.damage, s.seen = after, append(s.seen[:0], s.Shots...)
}

// restart returns the place from which the view can go on longest.
func restart(moved, room int32) int32 {
	switch {
	case moved < 0:
		return room / 8
	case moved > 0:
		return room - room/8
	}
	return room / 2
}

// scroll returns how far the lowest layer that has scrolled has moved over the view.
func (s *Surface) scroll() (dx, dy int32) {
	for i, now := range s.Shots[:min(len(s.Shots), len(s.seen))] {
		old := s.seen[i]
		if now.Layer != nil && now.Layer == old.Layer && now.Lens.Scale == old.Lens.Scale && now.Lens.Offset != old.Lens.Offset &&
			near(now.Lens) && near(old.Lens) {
			return int32(now.Lens.Offset.X - old.Lens.Offset.X), int32(now.Lens.Offset.Y - old.Lens.Offset.Y)
		}
	}
	return 0, 0
}

// shiftDamage returns the damage of a picture that has moved: the old, and the strips that came in.
func shiftDamage(old *damage.Set, dx, dy int32) (shifted damage.Set) {
	view := old.Bounds()
	shifted.Resize(view)
	for _, strip := range view.Without(view.Add(dx, dy)) {
		shifted.Add(strip)
	}
	for _, box := range old.Boxes() {
		shifted.Add(box.Add(dx, dy))
	}
	return shifted
}

// weighSlide starts or ends sliding, before a frame is planned. Both resize the canvas.
func (p *Planner) weighSlide() {
	sl, set := &p.slide, &p.Canvas.damage
	scrolled := sl.scrolled
	sl.scrolled, sl.rest = false, max(sl.rest-1, 0)
	switch {
	case p.repainting:
	case sl.roomX == 0 && !scrolled:
		sl.wanted = 0
	case sl.roomX == 0:
		view := set.Bounds()
		roomX, roomY := view.X1/roomShare+1, view.Y1/roomShare+1
		if sl.wanted++; sl.wanted >= slideAfter && max(view.X1+roomX, view.Y1+roomY) <= p.MaxCanvas {
			sl.roomX, sl.roomY, sl.x, sl.y, sl.wasted = roomX, roomY, roomX/2, roomY/2, 0
			p.streak = 0 // strips are cheap without a cache
			set.Fill()
		}
	case !set.Full():
		sl.wasted = 0
	default:
		// Each failure doubles the wait, so a crowd pays next to nothing for the attempts.
		if sl.wasted++; sl.wasted >= giveUpAfter {
			patience := min(max(2*sl.patience, 120), 1<<16)
			*sl = slide{rest: patience, patience: patience}
		}
	}
}

// placeOnCanvas takes commands from the view's coordinates to the canvas's.
func (p *Planner) placeOnCanvas(commands []frame.Command, lenses []frame.Lens) {
	x, y := p.slide.x, p.slide.y
	for i := range commands {
		commands[i].Box = commands[i].Box.Add(x, y)
	}
	for i := range lenses {
		lenses[i].Offset = lenses[i].Offset.Add(geom.V(x, y))
	}
}
