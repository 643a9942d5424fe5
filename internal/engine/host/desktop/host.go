//go:build !js

package desktop

import (
	"fmt"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/internal/engine/host/desktop/system"
	"github.com/drowse-engine/drowse/internal/engine/platform"
)

// drivers holds what Plug was given.
var drivers []func(*Host)

// Plug has connect called before the game's set-up, to fill in a field of Host.Devices. A driver calls it in init.
func Plug(connect func(*Host)) { drivers = append(drivers, connect) }

// Host is one game on the desktop. Its methods must be called on the game's goroutine, unless they say otherwise.
type Host struct {
	*Files
	// Devices is filled in by the drivers.
	Devices device.Set
	Window  Window
	// Name is the game's name when it was built, such as "office". Title is Config.Title, and may be empty.
	Name, Title string

	app      *core.App
	params   params
	schedule schedule
	input    input
	state    state
	cursor   cursor
	early    []platform.Event // from before there was an app
	woken    atomic.Bool
	over     atomic.Bool
	onExit   []func()
	onTick   []func()

	mu     sync.Mutex
	err    error
	closed bool // the window
	warned map[string]bool
}

func (h *Host) parts() platform.Host {
	return platform.Host{
		Renderer: h.Window, Loader: h.Files, Scheduler: (*scheduler)(h), Window: (*settings)(h), Page: &h.params, Devices: h.Devices,
		Capabilities: platform.Capabilities{MaxTexture: h.Window.MaxTexture(), SlidingCanvas: true, RealTime: true, Desktop: true},
	}
}

// Post runs fn in the next tick. Any goroutine may call it, once the game's set-up has begun.
func (h *Host) Post(fn func()) { h.app.Post(fn) }

// OnExit has fn called when the game ends, before the window closes.
func (h *Host) OnExit(fn func()) { h.onExit = append(h.onExit, fn) }

// AfterTick has fn called after each tick.
func (h *Host) AfterTick(fn func()) { h.onTick = append(h.onTick, fn) }

// Warn tells the player of a fault that the game outlives, once for each text. Any goroutine may call it.
func (h *Host) Warn(err error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if text := err.Error(); !h.warned[text] {
		h.warned[text] = true
		system.Warn(h.Name, text)
	}
}

// scheduler is a Host as a platform.Scheduler.
type scheduler Host

func (s *scheduler) Wake() {
	if !s.woken.Swap(true) {
		s.interrupt()
	}
}

// interrupt ends the window's wait. A closed window must not be touched.
func (s *scheduler) interrupt() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.closed {
		s.Window.Wake()
	}
}

// Go shows a panic to the player, who may have no terminal.
func (s *scheduler) Go(fn func()) {
	go func() {
		defer s.failOnPanic()
		fn()
	}()
}

// failOnPanic is deferred.
func (s *scheduler) failOnPanic() {
	if cause := recover(); cause != nil {
		s.Fail(panicked(cause))
	}
}

func panicked(cause any) error { return fmt.Errorf("panic: %v\n\n%s", cause, debug.Stack()) }

func (s *scheduler) Fail(err error) {
	s.mu.Lock()
	if s.err == nil {
		s.err = err
	}
	s.mu.Unlock()
	s.over.Store(true)
	s.interrupt()
}

func (s *scheduler) Stopwatch() time.Duration { return s.Window.Now() }
