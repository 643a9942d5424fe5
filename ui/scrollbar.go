package ui

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/shape"
)

// scrollBar shows where a scroller is along one axis, and can be dragged.
type scrollBar struct {
	scroller     *scroller
	axis         axis
	group        drowse.Group
	hit          hitArea
	track, thumb surface

	start, travel, length float32 // of the thumb
	grip                  float32 // where on the thumb a pointer holds it
}

func newScrollBar(parent drowse.Parent, s *scroller, a axis) *scrollBar {
	group := parent.NewGroup()
	b := &scrollBar{scroller: s, axis: a, group: group, hit: newHitArea(group), track: newSurface(group), thumb: newSurface(group)}
	group.SetVisible(false)
	group.TakeDrags(drowse.AxisX | drowse.AxisY)
	group.OnPointer(b.handlePointer)
	return b
}

func (b *scrollBar) show(offset, limit float64) {
	s, a := b.scroller, b.axis
	t, gutter, view := &s.theme, s.gutter(), a.of(s.size)
	inset := length(gutter / 4)
	room := view - 2*inset
	b.group.SetVisible(limit > 0 && room > 0)
	if !b.group.Visible() {
		return
	}
	b.length = min(max(length(room*view/(view+float32(limit))), 2*gutter), room)
	b.travel = room - b.length
	b.start = inset + s.snapped(float64(b.travel)*offset/limit)

	b.group.SetPos(s.rect().Min.Add(a.vec(0, (1-a).of(s.size)-gutter)))
	b.hit.cover(geom.Rect{Max: a.vec(view, gutter)})
	// A skin has the gutter's whole width, and brings its own margin.
	part := func(skin Skin, from, to float32) geom.Rect {
		if skin.Image != nil {
			return geom.Rect{Min: a.vec(from, 0), Max: a.vec(to, gutter)}
		}
		return geom.Rect{Min: a.vec(from, inset), Max: a.vec(to, gutter-inset)}
	}
	track, thumb := part(t.ScrollTrack, inset, inset+room), part(t.ScrollThumb, 0, b.length)
	b.track.draw(track, t.ScrollTrack, shape.RoundedRect(track, t.Radius).Fill(t.Border.WithAlpha(0.2)))
	b.thumb.draw(thumb, t.ScrollThumb, shape.RoundedRect(thumb, t.Radius).Fill(t.Border))
	b.thumb.SetPos(a.vec(b.start, 0))
}

// handlePointer drags the thumb. A press beside the thumb first brings it to the pointer.
func (b *scrollBar) handlePointer(e drowse.PointerEvent) {
	at := b.axis.of(e.Pos.Sub(b.group.Pos()))
	switch e.Gesture {
	case drowse.GesturePress:
		b.scroller.fling.stop()
		b.grip = at - b.start
		if b.grip >= 0 && b.grip <= b.length {
			return
		}
		b.grip = b.length / 2
	case drowse.GestureDrag:
	default:
		return
	}
	if b.travel > 0 {
		_, limit := b.scroller.content.extent(b.axis)
		first := length(b.scroller.gutter() / 4)
		b.scroller.scrollTo(b.axis, limit*float64((at-b.grip-first)/b.travel))
	}
}
