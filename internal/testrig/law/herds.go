package law

import (
	"slices"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
)

// herd is a group of many small sprites. Some of them may have moved to other groups.
type herd struct {
	drowse.Group
	area    geom.Rect
	members []drowse.Sprite
}

// addHerd spreads n sprites over some multiple of the view.
func (w *World) addHerd(parent drowse.Group, n int, spread float32) *herd {
	size := w.stageOf(parent).size
	h := &herd{Group: parent, area: geom.Around(size.Scale(0.5), size.Scale(spread))}
	if w.IntN(4) > 0 {
		h.Group = parent.NewGroup()
		h.SetSort(drowse.Sort(w.IntN(3)))
		w.groups = append(w.groups, h.Group)
	}
	h.grow(w, n)
	w.herds, w.sprites = append(w.herds, h), append(w.sprites, h.members[:3]...)
	return h
}

func (h *herd) spot(w *World) geom.Vec {
	return geom.V(w.number(h.area.Min.X, h.area.Max.X), w.number(h.area.Min.Y, h.area.Max.Y))
}

func (h *herd) grow(w *World, n int) {
	for range n {
		parent := h.Group
		if w.IntN(30) == 0 {
			parent = h.NewGroup()
		}
		s := parent.NewSprite(pick(w, w.dots))
		s.SetPos(h.spot(w))
		h.members = append(h.members, s)
	}
}

// some picks n times among the members.
func (h *herd) some(w *World, n int, fn func(drowse.Sprite)) {
	h.members = slices.DeleteFunc(h.members, func(s drowse.Sprite) bool { return !s.Alive() })
	for range min(n, len(h.members)) {
		if s := pick(w, h.members); s.Alive() {
			fn(s)
		}
	}
}

func (w *World) herd(fn func(*herd)) { alive(w, &w.herds, fn) }

func (w *World) herdChanges() map[string]func() {
	// A member's change applies to a few of them, or to many.
	members := func(fn func(*herd, drowse.Sprite)) func() {
		return func() {
			w.herd(func(h *herd) {
				h.some(w, pick(w, []int{1, 1, 5, 40, len(h.members)}), func(s drowse.Sprite) { fn(h, s) })
			})
		}
	}
	group := func(fn func(drowse.Group)) func() { return func() { w.group(fn) } }
	return map[string]func(){
		"herd":    group(func(g drowse.Group) { w.addHerd(g, 60+w.IntN(400), pick(w, []float32{0.25, 1, 2, 4})) }),
		"crowd":   func() { w.layer(func(l drowse.Layer) { w.addHerd(l.Group, 1100, 8) }) },
		"walkers": func() { w.layer(func(l drowse.Layer) { w.addHerd(l.Group, 10+w.IntN(300), 1) }) },
		"clipped herd": group(func(g drowse.Group) {
			window := g.NewGroup()
			window.SetClip(w.rect())
			w.groups = append(w.groups, window)
			w.addHerd(window, 20+w.IntN(200), 1)
		}),
		"herd grows":    func() { w.herd(func(h *herd) { h.grow(w, 1+w.IntN(80)) }) },
		"herd moves":    func() { w.herd(func(h *herd) { h.Move(w.vec(-4, 4)) }) },
		"members walk":  members(func(_ *herd, s drowse.Sprite) { s.Move(w.vec(-3, 3)) }),
		"members jump":  members(func(h *herd, s drowse.Sprite) { s.SetPos(h.spot(w)) }),
		"members rise":  members(func(_ *herd, s drowse.Sprite) { s.Raise() }),
		"members leave": members(func(_ *herd, s drowse.Sprite) { w.reparent(s.Node) }),
		"members die":   members(func(_ *herd, s drowse.Sprite) { s.Remove() }),
		"members blink": members(func(_ *herd, s drowse.Sprite) { s.SetVisible(!s.Visible()) }),
		"members fade":  members(func(_ *herd, s drowse.Sprite) { s.SetAlpha(float32(w.IntN(3)) / 2) }),
		"members turn":  members(func(_ *herd, s drowse.Sprite) { s.SetRotation(w.angle()) }),
		"members swell": members(func(_ *herd, s drowse.Sprite) { s.SetScale(w.vec(0.5, 4)) }),
		"members sink":  members(func(_ *herd, s drowse.Sprite) { s.SetZ(w.number(-9, 9)) }),
		"members change": members(func(_ *herd, s drowse.Sprite) {
			w.setImage(s, pick(w, []*drowse.Image{nil, pick(w, w.dots), pick(w, w.dots), w.imageFor(w.stageOf(s)).Sub(8, 8, 6, 6)}))
		}),
	}
}
