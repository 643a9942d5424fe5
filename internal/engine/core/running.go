package core

import (
	"runtime"
	"slices"
	"sync/atomic"
)

// runningTick tells whether a tick is running, and whether the caller is part of it.
// A flag cannot answer the second, since other goroutines may load files during a tick,
// and Go gives a goroutine no identity but its stack.
type runningTick struct {
	active atomic.Bool
	marker [1]uintptr // a return address that is on the stack only inside run
}

//go:noinline
func (r *runningTick) run(tick func()) {
	defer r.active.Store(false)
	r.enter(tick)
}

//go:noinline
func (r *runningTick) enter(tick func()) {
	if r.marker[0] == 0 {
		runtime.Callers(2, r.marker[:])
	}
	r.active.Store(true)
	tick()
}

func (r *runningTick) onThisGoroutine() bool {
	var stack [64]uintptr
	for skip := 0; r.active.Load(); skip += len(stack) {
		n := runtime.Callers(skip, stack[:])
		if found := slices.Contains(stack[:n], r.marker[0]); found || n < len(stack) {
			return found
		}
	}
	return false
}
