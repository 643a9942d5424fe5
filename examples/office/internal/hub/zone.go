package hub

import (
	"iter"
	"slices"

	"github.com/drowse-engine/drowse/examples/office/internal/protocol"
	"github.com/drowse-engine/drowse/geom"
)

type zoneKey struct{ x, y int }

func zoneAt(p geom.Vec) zoneKey {
	cell := geom.V(p.X/protocol.ZoneSize, p.Y/protocol.ZoneSize).Floor()
	return zoneKey{int(cell.X), int(cell.Y)}
}

// span is the zones from min up to, but not including, max.
type span struct{ min, max zoneKey }

// spanOf returns the zones that view touches inside bounds.
func spanOf(view, bounds geom.Rect) span {
	largest := geom.Around(view.Center(), geom.V(protocol.MaxView, protocol.MaxView))
	zones := protocol.Zones(view.Intersect(largest)).Intersect(protocol.Zones(bounds))
	return span{zoneAt(zones.Min), zoneAt(zones.Max)}
}

func (s span) has(k zoneKey) bool {
	return s.min.x <= k.x && k.x < s.max.x && s.min.y <= k.y && k.y < s.max.y
}

func (s span) keys(yield func(zoneKey) bool) {
	for y := s.min.y; y < s.max.y; y++ {
		for x := s.min.x; x < s.max.x; x++ {
			if !yield(zoneKey{x, y}) {
				return
			}
		}
	}
}

// zone is a square of a room. It exists while anything is in it or anyone here watches it.
type zone struct {
	people   set[*person]
	bubbles  set[*protocol.Bubble]
	watchers set[*Client]
}

func (z *zone) broadcast(m protocol.Message, except *Client) {
	data := encode(m)
	for c := range z.watchers {
		if c != except {
			c.send(data)
		}
	}
}

func (r *room) zone(key zoneKey) *zone {
	z := r.zones[key]
	if z == nil {
		z = &zone{set[*person]{}, set[*protocol.Bubble]{}, set[*Client]{}}
		r.zones[key] = z
	}
	return z
}

func (r *room) removeZoneIfEmpty(key zoneKey) {
	if z := r.zones[key]; len(z.people)+len(z.bubbles)+len(z.watchers) == 0 {
		delete(r.zones, key)
	}
}

// around yields the zones that hold anything within reach of p.
func (r *room) around(p geom.Vec, reach float32) iter.Seq[*zone] {
	return func(yield func(*zone) bool) {
		square := geom.Rect{Min: p, Max: p}.Grow(reach + 1)
		for key := range spanOf(square, square).keys {
			if z := r.zones[key]; z != nil && !yield(z) {
				return
			}
		}
	}
}

func (r *room) unwatch(key zoneKey, c *Client) {
	z := r.zones[key]
	delete(z.watchers, c)
	if len(z.watchers) == 0 {
		r.hub.config.Bus.Unsubscribe(r.zoneSubject(key))
		r.removeZoneIfEmpty(key)
	}
}

// watch changes the page's view, and tells it what left the view and what came into it.
func (c *Client) watch(view span) {
	r, before := c.room, c.view
	c.view = view
	for key := range before.keys {
		if !view.has(key) {
			c.hide(r.zones[key])
			r.unwatch(key, c)
		}
	}
	for key := range view.keys {
		if before.has(key) {
			continue
		}
		z := r.zone(key)
		z.watchers.add(c)
		if len(z.watchers) == 1 {
			r.hub.config.Bus.Subscribe(r.zoneSubject(key))
		}
		c.show(z)
	}
}

func (c *Client) show(z *zone) {
	for p := range z.people {
		if p != c.person {
			c.sendMessage(&protocol.Moved{ID: p.ID, Pose: p.Pose})
		}
	}
	for b := range z.bubbles {
		c.sendMessage(b)
	}
}

func (c *Client) hide(z *zone) {
	for p := range z.people {
		if p != c.person {
			c.sendMessage(&protocol.Hidden{ID: p.ID})
		}
	}
	for b := range z.bubbles {
		if !slices.Contains(b.Members, c.person.ID) {
			c.sendMessage(&protocol.Hidden{ID: b.ID})
		}
	}
}
