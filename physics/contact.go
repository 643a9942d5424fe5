package physics

import (
	"cmp"
	"slices"
)

// Contact reports that two bodies started or stopped touching.
type Contact struct {
	// A is a sensor or has Def.Report. B is the other body, or the zero Body
	// for the tile map. When a contact ends, either may have been removed.
	A, B  Body
	Begin bool
}

// OnContact adds a function to call, after each step, for the contacts that began or ended in it.
// The function may add, change and remove bodies.
func (w *World) OnContact(f func(Contact)) { w.contacts.handlers = append(w.contacts.handlers, f) }

type contacts struct {
	reporters     int
	seen          []uint64 // the pairs found in this step
	active, spare []pair   // the pairs that have begun, by key
	events        []event
	handlers      []func(Contact)
}

type pair struct {
	key        uint64
	a, b       int32
	genA, genB uint32
}

type event struct {
	pair
	begin bool
}

func (c *contacts) record(a, b int32) {
	c.seen = append(c.seen, uint64(min(uint32(a), uint32(b)))<<32|uint64(max(uint32(a), uint32(b))))
}

// findContacts adds the pairs that only touch or overlap to this step's collisions, and turns the
// difference from the last step into events.
func (w *World) findContacts() {
	c := &w.contacts
	if c.reporters > 0 {
		for at := range w.awake {
			w.findContactsOf(&w.awake[at])
		}
		for _, i := range w.kinematic {
			if m := &w.inactive[i]; m.kind == Sensor {
				w.findContactsOf(m)
			}
		}
	}
	slices.Sort(c.seen)
	seen, next := slices.Compact(c.seen), c.spare[:0]
	for _, p := range c.active {
		for ; len(seen) > 0 && seen[0] < p.key; seen = seen[1:] {
			next = append(next, w.begin(seen[0]))
		}
		switch alive := w.bothAlive(p); {
		case alive && len(seen) > 0 && seen[0] == p.key:
			next, seen = append(next, p), seen[1:]
		case alive && !w.checked(p.a) && !w.checked(p.b):
			next = append(next, p)
		default:
			c.events = append(c.events, event{p, false})
		}
	}
	for _, key := range seen {
		next = append(next, w.begin(key))
	}
	c.active, c.spare, c.seen = next, c.active, c.seen[:0]
}

// checked reports whether this step looked for the contacts of a body.
func (w *World) checked(i int32) bool {
	if i == tileSlot {
		return false
	}
	s := &w.slots[i]
	return s.awakeAt != none && w.awake[s.awakeAt].flags&justWoken == 0 || s.kinematic && w.inactive[i].kind == Sensor
}

func (w *World) bothAlive(p pair) bool {
	return w.slots[p.a].gen == p.genA && (p.b == tileSlot || w.slots[p.b].gen == p.genB)
}

func (w *World) begin(key uint64) pair {
	p := pair{key: key, a: int32(key >> 32), b: int32(key)}
	if p.b != tileSlot {
		if w.state(p.a).flags&reports == 0 || w.state(p.b).kind == Sensor {
			p.a, p.b = p.b, p.a
		}
		p.genB = w.slots[p.b].gen
	}
	p.genA = w.slots[p.a].gen
	w.contacts.events = append(w.contacts.events, event{p, true})
	return p
}

// findContactsOf checks m against dynamic bodies and sensors. Contacts with solids and tiles are
// recorded while a body moves.
func (w *World) findContactsOf(m *state) {
	if m.flags&reports == 0 && w.reporters.count == 0 {
		return
	}
	var path box
	path.span(m, &m.prev, &m.pos, touchMargin)
	w.found = w.reporters.find(w.found[:0], &path)
	if m.flags&reports != 0 {
		w.found = w.findDynamic(w.found, &path)
	}
	for _, i := range w.found {
		if o := w.state(i); i != m.slot && !m.ignores(o) && w.touches(m, o) {
			w.contacts.record(m.slot, i)
		}
	}
}

func (w *World) touches(m, o *state) bool {
	if m.shape|o.shape != boxShape {
		return w.shapes.touches(m, o)
	}
	x, y := m.overlap(o, 0), m.overlap(o, 1)
	if m.kind == Dynamic && o.kind == Dynamic {
		return lesser(x, y) > -touchMargin && greater(x, y) > touchMargin
	}
	if sensed := m.kind == Sensor && o.kind == Dynamic || m.kind == Dynamic && o.kind == Sensor; !sensed {
		return false
	}
	if x > 0 && y > 0 {
		return true
	}
	// A body that crossed a sensor within one step counts as a contact too.
	reach := xy{m.half[0] + o.half[0], m.half[1] + o.half[1]}
	from := xy{m.prev[0] - o.prev[0], m.prev[1] - o.prev[1]}
	both := box{xy{-reach[0], -reach[1]}, reach}
	fraction, _, ok := both.raycast(from, xy{m.pos[0] - o.pos[0] - from[0], m.pos[1] - o.pos[1] - from[1]})
	return ok && fraction >= 0 && fraction < 1
}

func (w *World) reportContacts() {
	events := w.contacts.events
	w.contacts.events = events[:0]
	for _, e := range events {
		c := Contact{A: Body{w, e.a, e.genA}, Begin: e.begin}
		if e.b != tileSlot {
			c.B = Body{w, e.b, e.genB}
		}
		// A coin that a handler has removed cannot be collected again.
		if e.begin && !w.bothAlive(e.pair) {
			w.contacts.forget(e.key)
			continue
		}
		for _, f := range w.contacts.handlers {
			if !e.begin || w.bothAlive(e.pair) {
				f(c)
			}
		}
	}
}

// forget drops a pair whose beginning was never reported, so that its end is not either.
func (c *contacts) forget(key uint64) {
	if at, ok := slices.BinarySearchFunc(c.active, key, func(p pair, key uint64) int { return cmp.Compare(p.key, key) }); ok {
		c.active = slices.Delete(c.active, at, at+1)
	}
}
