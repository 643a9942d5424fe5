package platform

import "github.com/drowse-engine/drowse/geom"

// EventKind says what happened.
type EventKind int

// The kinds of event.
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
	Pinch       // on a trackpad; Pos.Y is the logarithm of its scale
	MouseMotion // of a locked mouse; Pos is how far it moved
)

// Event is input, or a notification from the host.
type Event struct {
	Kind   EventKind
	Name   string   // a key's code, a message's name or an asset's path
	Data   string   // of a message
	ID     int      // of a pointer
	Button int      // left, middle, right
	Pos    geom.Vec // CSS pixels from the canvas's corner, a wheel's travel, or a size in device pixels
	Ratio  float32  // device pixels per CSS pixel
	State  State
}

// State is a set of flags about the window and the machine.
type State uint32

// The flags.
const (
	Hidden State = 1 << iota
	Offscreen
	Unfocused
	OnBattery
	ReducedMotion
	Fullscreen
	ContextLost
	TouchScreen
)
