package physics

import "slices"

// lean is a velocity that the game sets again and again, and that something in the way cancels
// each time. Repeating it is no change, so a body that pushes against a wall can sleep.
type lean struct {
	vel   xy
	force float32
	sides Sides  // that it pushes against; none if the body does not lean
	step  uint32 // when it was last set
}

// blockedSides returns the sides that a velocity pushes against, or none if m is free to follow any part of it.
func (m *state) blockedSides(vel xy) (sides Sides) {
	for axis, v := range vel {
		if abs(v) > idleSpeed {
			sides |= side(axis, v)
		}
	}
	if sides&^m.touch != 0 {
		return 0
	}
	return sides
}

// leanOn records the velocity that the game gives m, and reports whether it only repeats a lean.
func (w *World) leanOn(i int32, m *state, vel xy) (repeated bool) {
	last := &w.slots[i].lean
	var sides Sides
	if !w.inOnStep { // a world that slept would never call the code that may push another way
		sides = m.blockedSides(vel)
	}
	// A wall stops any push, but another body may give way to a harder one.
	sameEffect := sides&^m.pinned == 0 || vel == last.vel && m.force == last.force
	repeated = sides != 0 && sides == last.sides && sameEffect
	// Field by field, since wasm copies a struct of this size by a slow call.
	last.vel, last.force, last.sides, last.step = vel, m.force, sides, w.steps
	w.hasLeaned = w.hasLeaned || repeated
	return repeated
}

// leaning returns the sides that the game still pushes a body against, and forgets a push that has ended.
func (w *World) leaning(i int32) Sides {
	last := &w.slots[i].lean
	if w.steps-last.step > uint32(w.maxSteps) {
		last.sides = 0
	}
	return last.sides
}

// wakeLeaners wakes the bodies that lean on the awake ones from an index on, and those that lean on
// them. A crate whose wall is gone does not move until it is pushed.
func (w *World) wakeLeaners(at int) {
	for ; at < len(w.awake); at++ {
		m := &w.awake[at]
		var around box
		around.span(m, &m.pos, &m.pos, touchMargin)
		w.toWake = w.sleepers.find(w.toWake, &around)
		w.toWake = slices.DeleteFunc(w.toWake, func(i int32) bool { return w.slots[i].lean.sides == 0 })
		w.wakeQueued()
	}
}
