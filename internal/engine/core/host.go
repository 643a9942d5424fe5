// Package core is a running game: its scenes, its tick, and the decision to sleep.
// Package drowse is its public face, and a Host connects it to a browser or a test.
//
// The public types are defined on this package's and on scene's, so the optional
// packages reach the machinery by conversion: (*engine.Scene)(s), scene.Ref(node),
// (*scene.Image)(img).
package core

import (
	"image"
	"time"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// Host is the world outside a game. It calls App.Handle and App.Tick on one goroutine.
type Host interface {
	frame.Renderer
	Loader

	// Wake asks for a tick soon. Any goroutine may call it.
	Wake()
	// Go runs fn on a goroutine of its own.
	Go(fn func())
	// Fail ends the game with a message.
	Fail(err error)
	// Stopwatch reads a real clock, for the inspector.
	Stopwatch() time.Duration
	// MaxTexture is the side of the largest texture.
	MaxTexture() int

	Send(name, data string)
	Param(name string) string
	URL() string
	// PageMatrix takes CSS pixels from the canvas's corner to the page, through its zooms and transforms.
	PageMatrix() frame.Matrix
	Set(setting Setting, value string)
	EncodePNG(img *image.RGBA) ([]byte, error)
}

// Loader fetches files by a URL, or by a path relative to the page. Its methods block,
// any goroutine may call them, and their errors name the file.
type Loader interface {
	ReadFile(path string) ([]byte, error)
	ReadImage(path string) (frame.Pixels, error)
	DecodeImage(name string, data []byte) (frame.Pixels, error)
}

// Setting is something about the page that a game can change.
type Setting string

// The settings. An empty value is off.
const (
	SetTitle      Setting = "title"
	SetCursor     Setting = "cursor"
	SetFullscreen Setting = "fullscreen"
	SetWheel      Setting = "wheel" // the game reads the wheel, so the page must not scroll by it
	SetBattery    Setting = "battery"
	SetReload     Setting = "reload"
)

// EventKind says what happened.
type EventKind int

// The kinds of event. internal/engine/host/web's JavaScript has the same numbers.
const (
	KeyDown EventKind = iota
	KeyUp
	PointerMove
	PointerDown
	PointerUp
	PointerGone // it left the canvas or was canceled
	Wheel
	Resize
	StateChange
	ContextRestored
	Message
	AssetChanged
)

// Event is input, or news from the host.
type Event struct {
	Kind   EventKind
	Name   string   // a key's code, a message's name or an asset's path
	Data   string   // of a message
	ID     int      // of a pointer
	Button int      // left, middle, right
	Pos    geom.Vec // CSS pixels from the canvas's corner; a wheel's travel; a size in device pixels
	Ratio  float32  // device pixels to a CSS pixel
	State  State
}

// State is the circumstances that a game runs in.
type State uint32

// The circumstances.
const (
	Hidden State = 1 << iota
	Offscreen
	Unfocused
	OnBattery
	ReducedMotion
	Fullscreen
	ContextLost
)

// Never is a wait without end.
const Never time.Duration = -1

// Next says when a game wants its next tick.
type Next struct {
	// Wait is 0 for the next screen refresh, or the time until a deadline, or Never.
	Wait time.Duration
	// Earliest holds back even a tick for input, under a frame cap.
	Earliest time.Duration
}
