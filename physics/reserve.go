package physics

import "slices"

// reserve makes room for a dynamic body in every list that it can get into, so
// that falling asleep and waking allocate nothing in the middle of a game.
func (w *World) reserve(m *state) {
	if m.kind != Dynamic {
		return
	}
	class := m.class()
	w.dynamics[class]++
	w.sleepers.reserve(len(w.slots), class, w.dynamics[class])

	n := len(w.slots)
	for _, list := range [...]*[]int32{&w.unseen, &w.drowsy, &w.rousing, &w.overruled, &w.found} {
		*list = withRoom(*list, n)
	}
	if w.down != 0 {
		w.stacks = withRoom(w.stacks, n)
	}
}

// release undoes reserve's count. The room stays, for the next body.
func (w *World) release(m *state) {
	if m.kind == Dynamic {
		w.dynamics[m.class()]--
	}
}

func withRoom[T any](s []T, n int) []T { return slices.Grow(s, max(n-len(s), 0)) }

func resize[T any](s []T, n int) []T { return withRoom(s, n)[:n] }
