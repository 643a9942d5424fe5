//go:build !js

// Package fakewindow runs the desktop host without a display, on the software renderer and a clock that a test moves.
package fakewindow

import (
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/backend/soft"
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/host/desktop"
	"github.com/drowse-engine/drowse/internal/engine/platform"
)

// Interval is the time between the fake screen's refreshes.
const Interval = time.Second / 60

// Window is a desktop.Window. The game and the test take turns, so between the calls of Play, Advance and
// Tap a test may use the fields, the Listener and the App.
type Window struct {
	soft.Renderer
	Listener desktop.Listener
	App      *drowse.App
	Options  desktop.WindowOptions

	Title, Copied      string
	Cursor             *desktop.Cursor
	Fullscreen, Locked bool
	Keys               map[string]string // the layout
	Connected          []desktop.Pad
	// Frames counts what was rendered, and Wakes the waits and sleeps that have ended.
	Frames, Wakes int
	// Over is true once the game has ended, with Err.
	Over bool
	Err  error

	now, until time.Duration
	woken      atomic.Bool
	turn       chan struct{}
}

// Play starts a game, 640 by 360 unless its arguments say otherwise, and runs its first tick.
func Play(t testing.TB, program desktop.Program, config core.Config, setup func(*drowse.App) error) *Window {
	w := &Window{turn: make(chan struct{})}
	go func() {
		w.Err = desktop.Play(w.open, program, config, func(main *core.Scene) error {
			w.App = (*drowse.Scene)(main).App()
			return setup(w.App)
		})
		w.Over = true
		w.turn <- struct{}{}
	}()
	<-w.turn
	t.Cleanup(w.Quit)
	w.Advance(Interval / 2)
	return w
}

func (w *Window) open(options desktop.WindowOptions, listener desktop.Listener) (desktop.Window, error) {
	w.Options, w.Listener, w.Title = options, listener, options.Title
	size, ratio := geom.V(640, 360), max(options.PixelRatio, 1)
	if options.Size.X > 0 {
		size = geom.V(options.Size.X, options.Size.Y)
	}
	listener.Event(platform.Event{Kind: platform.Resize, Pos: size.Scale(ratio), Ratio: ratio})
	return w, nil
}

// Advance lets the game run for some of the fake clock's time.
func (w *Window) Advance(d time.Duration) {
	if !w.Over {
		w.until = max(w.until, w.now) + d
		w.turn <- struct{}{}
		<-w.turn
	}
}

// Tap presses and releases a key, and runs two frames.
func (w *Window) Tap(key desktop.Key) {
	for _, key.Down = range []bool{true, false} {
		w.Event().Key(key)
		w.Advance(Interval)
	}
}

// Event returns the listener for an event, which ends the game's wait as a real one does.
func (w *Window) Event() desktop.Listener {
	w.Wake()
	return w.Listener
}

// Quit closes the window, and waits for the game to end.
func (w *Window) Quit() {
	for !w.Over {
		w.Event().Quit()
		w.Advance(Interval)
	}
}

// Wait implements desktop.Window.
func (w *Window) Wait(limit time.Duration) {
	deadline := w.now + limit
	if limit != 0 {
		defer func() { w.Wakes++ }()
	}
	for {
		if w.now < w.until && w.woken.Swap(false) {
			return
		}
		if limit != platform.Never && deadline < w.until {
			w.now = max(w.now, deadline)
			return
		}
		w.now = max(w.now, w.until)
		w.turn <- struct{}{}
		<-w.turn
	}
}

// Sleep implements desktop.Window.
func (w *Window) Sleep(d time.Duration) {
	w.now += d
	w.Wakes++
}

// Render implements desktop.Window.
func (w *Window) Render(f *frame.Frame) bool {
	w.Frames++
	return w.Renderer.Render(f)
}

// Layout implements desktop.Window.
func (w *Window) Layout(each func(code, character string)) {
	for code, character := range w.Keys {
		each(code, character)
	}
}

// SetFullscreen implements desktop.Window.
func (w *Window) SetFullscreen(on bool) {
	w.Fullscreen = on
	w.Listener.Event(platform.Event{Kind: platform.StateChange, State: map[bool]platform.State{true: platform.Fullscreen}[on]})
}

//revive:disable:exported These implement desktop.Window too.

func (w *Window) Pads(to []desktop.Pad) []desktop.Pad { return slices.Concat(to, w.Connected) }
func (w *Window) Wake()                               { w.woken.Store(true) }
func (w *Window) Now() time.Duration                  { return w.now }
func (*Window) MaxTexture() int                       { return 8192 }
func (*Window) Present()                              {}
func (*Window) Interval() time.Duration               { return Interval }
func (w *Window) SetTitle(title string)               { w.Title = title }
func (w *Window) SetCursor(cursor *desktop.Cursor)    { w.Cursor = cursor }
func (w *Window) LockMouse(on bool)                   { w.Locked = on }
func (w *Window) Clipboard() string                   { return w.Copied }
func (w *Window) SetClipboard(text string)            { w.Copied = text }
func (*Window) Close()                                {}
