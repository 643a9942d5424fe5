// Package platform is the contract between a running game and its host: what the host
// supplies, and the events that it delivers. It holds interfaces and plain data only.
package platform

import (
	"image"
	"time"

	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// Host is everything outside a game, in parts that can be replaced one by one.
// Whoever makes a Host also calls the app's Handle and Tick, both on one goroutine.
type Host struct {
	Renderer  frame.Renderer
	Loader    Loader
	Scheduler Scheduler
	Window    Window
	// Page is nil for a game that is not part of a web page.
	Page Page
	// Devices has nil for each device that the host lacks.
	Devices device.Set
	Capabilities
}

// Capabilities is what differs between hosts and affects how frames are planned.
type Capabilities struct {
	// MaxTexture is the longest side of a texture or of the canvas, in pixels.
	MaxTexture int
	// SlidingCanvas means that the host can show a part of a canvas that is larger than
	// the window. Scrolling then repaints only the strip that comes into view.
	SlidingCanvas bool
	// RealTime means that ticks come as real time passes, so a game that is too slow must drop some.
	RealTime bool
	// Desktop means that the game has a window of its own, and no page around it.
	Desktop bool
}

// Loader reads files, by a URL or by a path among the game's assets, and converts images.
// Its methods block, any goroutine may call them, and their errors name the file.
type Loader interface {
	ReadFile(path string) ([]byte, error)
	ReadImage(path string) (frame.Pixels, error)
	DecodeImage(name string, data []byte) (frame.Pixels, error)
	EncodePNG(img *image.RGBA) ([]byte, error)
}

// NamedError is an error about a file, or about something else with a name.
type NamedError struct {
	Name string
	Err  error
}

func (e *NamedError) Error() string { return e.Name + ": " + e.Err.Error() }

func (e *NamedError) Unwrap() error { return e.Err }

// Scheduler decides when the game's code runs.
type Scheduler interface {
	// Wake asks for a tick soon. Any goroutine may call it.
	Wake()
	// Go runs fn on a new goroutine.
	Go(fn func())
	// Fail ends the game with a message.
	Fail(err error)
	// Stopwatch reads a real clock. It does not allocate.
	Stopwatch() time.Duration
}

// Never is a wait without end.
const Never time.Duration = -1

// Next is what a tick returns: when the game wants another one.
type Next struct {
	// Wait is 0 for the next screen refresh, the time until a deadline, or Never.
	Wait time.Duration
	// Earliest is the frame cap. It delays even a tick for input.
	Earliest time.Duration
}

// Window is where the game is shown: a canvas in a browser, or a window of its own.
type Window interface {
	// Set changes a setting, and ignores one that makes no sense on this host. An empty value is off.
	Set(setting Setting, value string)
}

// Setting is something about the window that a game can change.
type Setting string

// The settings.
const (
	SetTitle      Setting = "title"
	SetCursor     Setting = "cursor"
	SetFullscreen Setting = "fullscreen"
	SetQuit       Setting = "quit"
	SetWheel      Setting = "wheel"   // the game reads the wheel, so the wheel must not scroll the page
	SetBattery    Setting = "battery" // the game wants the OnBattery state
	SetReload     Setting = "reload"  // start the game again, because the asset at this path has changed
)

// Page is the web page around a game.
type Page interface {
	// Send gives a message to the page's listeners.
	Send(name, data string)
	// Param returns a value that the page or its address gives the game, or "".
	Param(name string) string
	URL() string
	// Matrix converts CSS pixels from the canvas's corner to the page, through its zooms and transforms.
	Matrix() frame.Matrix
}
