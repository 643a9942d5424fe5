package core

import (
	"github.com/drowse-engine/drowse/internal/engine/scene"
)

// moveHooks is the hooks whose records have changed since they were last called.
type moveHooks struct{ due, spare []*moveHook }

type moveHook struct {
	all *moveHooks
	fn  func()
	due bool
}

// Changed implements scene.Observer.
func (h *moveHook) Changed() {
	if !h.due {
		h.due, h.all.due = true, append(h.all.due, h)
	}
}

// OnMove calls fn after the next sync, and after each in which a record may have moved, been hidden or been removed.
// What fn changes is drawn in the same frame. The calls end with stop.
func OnMove(r scene.Ref, fn func()) (stop func()) {
	a := r.Store().Owner.(*App)
	h := &moveHook{all: PerApp(a, func() *moveHooks { return &moveHooks{} }), fn: fn}
	if a.afterMoves == nil {
		a.afterMoves = h.all.call
	}
	r.Observe(h)
	h.Changed()
	return func() {
		h.fn = nil
		if r.Alive() {
			r.Unobserve(h)
		}
	}
}

func (m *moveHooks) call(store *scene.Store) {
	const longestChain = 8 // of records that hooks move in turn; a longer one goes on after the next sync
	for round := 0; round < longestChain && len(m.due) > 0; round++ {
		due := m.due
		m.due = m.spare
		store.Visited += len(due)
		for _, h := range due {
			h.due = false
			if h.fn != nil {
				h.fn()
			}
		}
		clear(due)
		m.spare = due[:0]
		if store.Touched() {
			store.Sync()
		}
	}
}
