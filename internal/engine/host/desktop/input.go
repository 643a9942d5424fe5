//go:build !js

package desktop

import (
	"slices"
	"strings"
	"time"

	"github.com/drowse-engine/drowse/internal/engine/platform"
)

// Filter sees input before the game does, as an element with the focus does on a page. A method returns true
// to keep its event from the game. The release of a key that the game has seen go down always reaches it.
type Filter interface {
	Key(key Key) bool
	Text(text string) bool
	// Event is given the pointer, the wheel and the window's state. Its positions are in CSS pixels.
	Event(e platform.Event) bool
}

type input struct {
	filter    Filter
	observers []Filter
	escape    func() bool
	held      []string
	poll      func() time.Duration
}

// SetFilter installs the filter of the game's controls.
func (h *Host) SetFilter(f Filter) { h.input.filter = f }

// Observe has f see the input that reaches the game. What it returns is ignored.
func (h *Host) Observe(f Filter) { h.input.observers = append(h.input.observers, f) }

// SetPoll has poll called before each wait for events. It returns how long that may last, or platform.Never.
func (h *Host) SetPoll(poll func() time.Duration) { h.input.poll = poll }

// SetEscape offers the Escape key to take, which reports whether it has.
func (h *Host) SetEscape(take func() bool) { h.input.escape = take }

// State returns the flags of the window.
func (h *Host) State() platform.State { return h.state.window }

// ReleaseKeys releases the keys that the game holds, as when a text field takes the keyboard.
func (h *Host) ReleaseKeys() {
	for _, code := range h.input.held {
		h.handle(platform.Event{Kind: platform.KeyUp, Name: code})
	}
	h.input.held = h.input.held[:0]
}

func (h *Host) handle(e platform.Event) {
	if h.app == nil {
		h.early = append(h.early, e)
		return
	}
	h.app.Handle(e)
	h.schedule.wanted = true
}

// listener is a Host as a Listener.
type listener Host

func (l *listener) Event(e platform.Event) {
	h, in := (*Host)(l), &l.input
	if e.Kind == platform.Wheel && !h.state.usesWheel {
		if in.filter != nil {
			in.filter.Event(e)
		}
		return
	}
	if in.filter != nil && in.filter.Event(e) {
		return
	}
	for _, o := range in.observers {
		o.Event(e)
	}
	if e.Kind == platform.StateChange {
		h.setState(e.State)
	} else {
		h.handle(e)
	}
}

func (l *listener) Key(key Key) {
	h, in := (*Host)(l), &l.input
	if h.takesKey(key) {
		return
	}
	taken := in.filter != nil && in.filter.Key(key)
	at := slices.Index(in.held, key.Code)
	switch {
	case !key.Down && strings.HasPrefix(key.Code, "Meta"): // macOS drops the release of a key under Command
		h.ReleaseKeys()
	case !key.Down && at >= 0:
		in.held = slices.Delete(in.held, at, at+1)
		h.handle(platform.Event{Kind: platform.KeyUp, Name: key.Code})
	case !key.Down || taken || key.Code == "Tab" || key.Meta: // a browser keeps these from the game too
	default:
		// An Enter that repeats may have gone down on a button, which has since lost the focus.
		if at < 0 && key.Code != "" && (!key.Repeat || !strings.HasSuffix(key.Code, "Enter")) {
			in.held = append(in.held, key.Code)
			h.handle(platform.Event{Kind: platform.KeyDown, Name: key.Code})
		}
		for _, o := range in.observers {
			o.Key(key)
		}
	}
}

// takesKey handles the keys that a browser would keep for itself.
func (h *Host) takesKey(key Key) bool {
	switch {
	case !key.Down:
		return false
	case key.Code == "F11" || key.Code == "Enter" && key.Alt && !key.Control:
		if !key.Repeat {
			h.Window.SetFullscreen(h.state.window&platform.Fullscreen == 0)
		}
		return true
	}
	return key.Code == "Escape" && h.input.escape != nil && h.input.escape()
}

func (l *listener) Text(text string) {
	if l.input.filter != nil && l.input.filter.Text(text) {
		return
	}
	for _, o := range l.input.observers {
		o.Text(text)
	}
}

func (l *listener) Refresh() {
	h, s := (*Host)(l), &l.schedule
	if !s.started || s.ticking {
		return
	}
	defer (*scheduler)(h).failOnPanic() // it must not unwind through the system's loop
	if s.wanted || h.woken.Load() || s.deadline != platform.Never && s.due(false) <= h.Window.Now() {
		h.tick(0)
	}
	h.Window.Present()
}

func (l *listener) Quit() { l.over.Store(true) }

func (l *listener) Fail(err error) { (*scheduler)(l).Fail(err) }
