//go:build !js

package desktop

import (
	"image"
	"time"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/platform"
)

// Window is the system's window, with its renderer. Only Wake may be called from any goroutine.
type Window interface {
	frame.Renderer
	// MaxTexture returns the longest side of a texture, in pixels.
	MaxTexture() int
	// Present shows what has been rendered or uncovered since the last call, if anything.
	Present()
	// Interval returns the time that should pass between two frames.
	Interval() time.Duration

	// Now reads a real clock. It does not allocate.
	Now() time.Duration
	// Wait blocks until there is an event, Wake is called or the time is over, which may be 0 or platform.Never.
	// It passes all events to the Listener.
	Wait(limit time.Duration)
	// Sleep blocks for a short time, more exactly than Wait, and leaves the events queued.
	Sleep(d time.Duration)
	Wake()

	SetTitle(title string)
	// SetCursor gets the same pointer for the same cursor.
	SetCursor(cursor *Cursor)
	SetFullscreen(on bool)
	// LockMouse hides the mouse and keeps it in the window. Its moves then come as platform.MouseMotion.
	LockMouse(on bool)
	Clipboard() string
	SetClipboard(text string)
	// Layout reports the character that each key gives without modifiers.
	Layout(each func(code, character string))
	// Pads appends the state of each connected gamepad, without dead zones or Held. One that comes or goes ends a Wait.
	Pads(to []Pad) []Pad

	Close()
}

// Listener receives a window's events.
type Listener interface {
	// Event takes any event but those of keys.
	Event(e platform.Event)
	Key(key Key)
	// Text takes what the player has typed, without control characters.
	Text(text string)
	// Refresh asks for a frame at once, because the system holds up Wait while the window is resized or moved.
	Refresh()
	// Quit says that the player wants to close the window.
	Quit()
	// Fail ends the game.
	Fail(err error)
}

// Key is a key that goes down, repeats or comes up.
type Key struct {
	// Code is the key's position, as in KeyboardEvent.code.
	Code string
	// Character is what the key gives without modifiers in the player's layout, or "". Shortcuts go by it.
	Character    string
	Down, Repeat bool
	// Meta is Command on a Mac, and the Windows key elsewhere.
	Shift, Control, Alt, Meta bool
}

// Pad is a gamepad's state.
type Pad struct {
	device.PadReport
	Name string
}

// WindowOptions is how a window starts.
type WindowOptions struct {
	Title string
	// Class tells the desktop which program the window belongs to.
	Class string
	// Size is in CSS pixels. If it is zero, the window takes the shape of Content.
	Size image.Point
	// Content is the game's own screen size, or zero.
	Content geom.Vec
	// PixelRatio overrides the system's, unless it is 0.
	PixelRatio float32
	Fullscreen bool
	// Icon may be nil.
	Icon       image.Image
	Presenting Presenting
}

// Presenting is what a window hands to the system.
type Presenting string

// The ways of presenting. The zero value is as little as the system allows.
const (
	// PresentWhole swaps the whole picture whenever any of it has changed.
	PresentWhole Presenting = "whole"
	// PresentAlways swaps it at every refresh, for an overlay that draws itself into a game's frames.
	PresentAlways Presenting = "always"
)

// Opener opens a window. Before it returns, it tells the listener the window's size and state.
type Opener func(WindowOptions, Listener) (Window, error)
