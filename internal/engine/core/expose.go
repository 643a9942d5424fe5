package core

import (
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/scene"
)

type exposeHook struct {
	watch  scene.Watch
	fn     func()
	called int // the last round of exposure in which it was
}

// Unwatched is called as the hook ends or its group is removed.
func (h *exposeHook) Unwatched() { h.fn = nil }

// OnExpose calls fn just before a frame repaints any part of a group or of reach, which is in the group's own coordinates.
// What fn changes is drawn in that frame, and does not keep the game awake. A further call replaces
// reach and fn, and a nil fn ends the hook.
func OnExpose(group scene.Ref, reach geom.Rect, fn func()) {
	old := group.Watch()
	switch {
	case fn == nil:
		group.SetWatch(nil)
	case old != nil:
		old.Owner.(*exposeHook).fn = fn
		group.SetReach(reach)
	default:
		group.Store().Owner.(*App).expose = (*App).callExposeHooks
		h := &exposeHook{fn: fn}
		h.watch = scene.Watch{Kind: scene.HasExposeHook, Owner: h}
		group.SetWatch(&h.watch)
		group.SetReach(reach)
	}
}

func (a *App) callExposeHooks() {
	a.exposures++
	exposed := a.Store.Exposed(a.watches[:0])
	a.watches = nil // a hook may take a snapshot
	for _, w := range exposed {
		if h := w.Owner.(*exposeHook); h.fn != nil && h.called != a.exposures {
			h.called = a.exposures
			h.fn()
		}
	}
	clear(exposed)
	a.watches = exposed
}
