package physics

import "slices"

// reserve makes room for a dynamic body in every list that it can get into, so
// that falling asleep and waking allocate nothing in the middle of a game.
func (w *World) reserve(m *state) {
	if m.kind != Dynamic {
		return
	}
	if w.shapes != nil {
		w.shapes.reserve()
	}
	if m.shape == circleShape {
		w.balls++
	}
	class := m.class()
	w.dynamics[class]++
	w.sleepers.reserve(len(w.slots), class, w.dynamics[class])

	n := len(w.slots)
	if n >= manyBodies && w.solids.squares == nil {
		w.solids.startCounting()
		w.sleepers.startCounting()
	}
	if p := &w.positions; p.tracks != nil {
		p.unwritten, p.tracks = withCapacity(p.unwritten, n), withCapacity(p.tracks, n)
	}
	for _, list := range [...]*[]int32{&w.unreported, &w.toSleep, &w.toWake, &w.overridden, &w.found} {
		*list = withCapacity(*list, n)
	}
	if w.down != 0 {
		w.stacks = withCapacity(w.stacks, n)
	}
}

// release undoes reserve's count. The capacity stays, for the next body.
func (w *World) release(m *state) {
	if m.kind == Dynamic {
		w.dynamics[m.class()]--
		if m.shape == circleShape {
			w.balls--
		}
	}
}

func withCapacity[T any](s []T, n int) []T { return slices.Grow(s, max(n-len(s), 0)) }

func resize[T any](s []T, n int) []T { return withCapacity(s, n)[:n] }
