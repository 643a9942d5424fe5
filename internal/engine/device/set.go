// Package device defines the devices that optional packages use and a host supplies.
// The sub-packages of host/web implement them in a browser, and drowsetest has fakes.
package device

import "errors"

// Set is the devices of one game. A field is nil if the host lacks that device.
type Set struct {
	Speaker  Speaker
	Storage  Storage
	Network  Network
	HTTP     HTTP
	Gamepads Gamepads
	Controls Controls
	Keyboard Keyboard

	PointerLock PointerLock
}

// ErrMissing is the cause of an error from a package whose device the host lacks.
var ErrMissing = errors.New("the host has no device for this")
