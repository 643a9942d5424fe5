package physics

import (
	"math"

	"github.com/drowse-engine/drowse/geom"
)

// Body is a handle to a body in a world. It is small, comparable and meant to be copied. The zero
// value refers to no body. Setters ignore a value that is already set, so calling them every frame
// keeps nothing awake.
type Body struct {
	w    *World
	slot int32
	gen  uint32
}

// Alive reports whether b was added and not yet removed. If b is not alive, Remove is the only
// other method that may be called.
func (b Body) Alive() bool { return b.w != nil && b.w.slots[b.slot].gen == b.gen }

func (b Body) state() *state {
	if !b.Alive() {
		require(b.w != nil, "use of the zero Body; get one from World.Add")
		panic("physics: use of a Body after its Remove; ask Alive first")
	}
	return b.w.state(b.slot)
}

// Tag returns Def.Tag.
func (b Body) Tag() int { return int(b.state().tag) }

// Pos returns the center of b as of the last step.
func (b Body) Pos() geom.Vec { return b.state().pos.vec() }

// DrawPos returns where to draw b: interpolated between its last two steps, so that it moves evenly
// at any frame rate.
func (b Body) DrawPos() geom.Vec { return b.state().drawPos(float32(b.w.accumulator)) }

// Bounds returns the box of b as of the last step.
func (b Body) Bounds() geom.Rect {
	r := b.state().box()
	return geom.Rect{Min: r.lo.vec(), Max: r.hi.vec()}
}

// Velocity returns the velocity of b, without that of a platform that carries it.
func (b Body) Velocity() geom.Vec { return b.state().vel.vec() }

// Touching returns the sides on which a dynamic body touched a tile, the bounds or another
// body in its last step. Under gravity, a slope up to Config.MaxSlope is a floor, and a steeper one a wall.
func (b Body) Touching() Sides { return b.state().touch }

// Awake reports whether the next step simulates b.
func (b Body) Awake() bool {
	b.state()
	s := &b.w.slots[b.slot]
	return s.awakeAt != none || s.kinematic
}

// SetVelocity sets the velocity, in pixels per second. A body that is pushed against a wall again and
// again falls asleep, and then ignores that push.
func (b Body) SetVelocity(vel geom.Vec) {
	m, v := b.state(), finite("a velocity", vel, speedLimit)
	switch {
	case b.w.leanOn(b.slot, m, v):
		if b.Awake() {
			m.vel = v
		}
	case m.vel != v:
		m.vel = v
		b.w.activate(b.slot)
		b.w.notify()
	}
}

// SetPos teleports the center of b to pos, with no collisions on the way. A platform that is moved
// like this leaves its riders behind: give it a velocity instead.
func (b Body) SetPos(pos geom.Vec) {
	m, p := b.state(), finite("a position", pos, worldLimit)
	if m.pos != p {
		m = b.w.wakeNeighbors(b.slot)
		m.pos, m.prev, m.anchor = p, p, p
		m.ground, m.touch, m.pinned, m.braced = none, 0, 0, 0
		m.lastPush, m.compliance, m.stuck = xy{}, 1, 0
		m.flags |= justPlaced
		b.w.placed(b.slot)
	}
}

// SetSize resizes b about its center.
func (b Body) SetSize(size geom.Vec) {
	if half := halfSize(size, b.state().shape); b.state().half != half {
		m := b.w.wakeNeighbors(b.slot)
		b.w.release(m)
		m.half = half
		if m.shape == polygonShape {
			b.w.shapes.resize(b.slot)
		}
		b.w.reserve(m)
		b.w.placed(b.slot)
	}
}

// SetGroups replaces Def.Group and Def.Ignore.
func (b Body) SetGroups(group, ignore Groups) {
	if m := b.state(); m.group != group || m.ignore != ignore {
		m = b.w.wakeNeighbors(b.slot)
		m.group, m.ignore = group, ignore
		b.w.placed(b.slot)
	}
}

// SetForce replaces Def.Force.
func (b Body) SetForce(force float32) {
	m := b.state()
	m.force = checkForce(force)
	b.w.slots[b.slot].force = m.force
}

// Remove takes b out of its world and wakes the bodies that touched it. Removing a body that is not
// alive does nothing.
func (b Body) Remove() {
	if !b.Alive() {
		return
	}
	w, i := b.w, b.slot
	m := w.wakeNeighbors(i)
	w.release(m)
	if m.flags&reports != 0 {
		w.contacts.reporters--
	}
	if w.slots[i].awakeAt != none {
		w.removeAwake(i)
	}
	for _, x := range [...]*index{&w.solids, &w.sensors, &w.sleepers, &w.reporters} {
		x.remove(i)
	}
	w.inactive[i] = state{}
	w.slots[i].gen++
	w.slots[i].lean = lean{}
	w.free = append(w.free, i)
	w.changed = w.changed || len(w.contacts.active) > 0
	w.notify()
}

// wakeNeighbors wakes the bodies that touch a body that is about to change, and returns that body's state.
func (w *World) wakeNeighbors(i int32) *state {
	if m := w.state(i); m.kind != Sensor {
		var around box
		around.span(m, &m.pos, &m.anchor, touchMargin+m.skin())
		w.wakeWithin(around)
	}
	return w.state(i)
}

// placed tells the world that a body is new, or has a new position, size or group.
func (w *World) placed(i int32) {
	w.activate(i)
	m := w.wakeNeighbors(i)
	if m.kind == Dynamic {
		m.clearance = 0
		w.updateTrack(w.slots[i].awakeAt)
		if w.scans > maxScans {
			w.lookup.put(m)
		}
	} else {
		w.updateIndexes(i)
		if m.kind != Sensor {
			w.solidApproach = math.MaxFloat32
		}
	}
	w.notify()
}

// activate makes the next step simulate a body.
func (w *World) activate(i int32) {
	if w.state(i).kind == Dynamic {
		w.wake(i)
		m := w.state(i)
		m.idle, m.trembling = 0, unwatched
	} else if s := &w.slots[i]; !s.kinematic {
		s.kinematic = true
		w.kinematic = append(w.kinematic, i)
	}
	if w.slots[i].awakeAt == none {
		w.markUnreported(i)
	}
}
