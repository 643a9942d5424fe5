//go:build !js

// Package output feeds the system's sound device, and lets go of it afterwards.
//
// It uses oto where that can stop the system's stream: on macOS, and with ALSA. With PulseAudio and WASAPI, oto's
// Suspend only stops writing. The stream runs on, which keeps the sound hardware awake.
package output

import (
	"errors"
	"time"
)

// Rate is the sample rate in Hz. The system converts it if the device has another.
const Rate = 48000

const (
	frameBytes = 2 * 4
	// stallTime is how long a device may ask for nothing before it counts as gone.
	stallTime = 5 * time.Second
)

var errStalled = errors.New("the device has stopped taking samples")

// Fill writes interleaved stereo samples. It returns false when the device is no longer needed.
type Fill func(samples []float32) (more bool)

// Device opens the default device, and plays until fill returns false or the device fails. It may also return nil
// early, if another device has become the default. Once it has returned, nothing runs. Calls must not overlap.
type Device func(fill Fill) error
