// Package device is the seam under packages sound, gamepad, save and socket. The parts
// under internal/engine/host/web implement it in a browser, and package fake everywhere else.
package device

import "errors"

// Storage is localStorage. Its strings are valid UTF-8.
type Storage interface {
	Get(key string) (value string, found bool, err error)
	Set(key, value string) error
	Delete(key string) error
	Keys(prefix string) ([]string, error)
}

// What a Storage fails with.
var (
	ErrDenied = errors.New("the browser does not let this page store data")
	ErrQuota  = errors.New("the site's storage is full")
)

// Network opens WebSockets.
type Network interface {
	// Dial starts to connect. It calls hear later, on any goroutine.
	Dial(url string, protocols []string, hear func(SocketEvent)) (Conn, error)
	// OnOnline calls fn, on any goroutine, whenever the network comes back.
	OnOnline(fn func())
	// Random returns a number from 0 up to 1.
	Random() float64
}

// Conn is one WebSocket.
type Conn interface {
	// Send reports false if the connection is not open.
	Send(data []byte, text bool) bool
	// Buffered returns the bytes that were sent and have not left yet.
	Buffered() int
	// Close ends the connection, and with it the events.
	Close()
}

// SocketEventKind says what happened to a Conn.
type SocketEventKind int

// The kinds. The JavaScript has the same numbers.
const (
	Opened SocketEventKind = iota
	GotBinary
	GotText
	Closed
)

// SocketEvent is news of a Conn.
type SocketEvent struct {
	Kind SocketEventKind
	Data []byte // a message, or the reason for closing
	Code int
}

// Close codes of the WebSocket protocol.
const (
	CodeLost   = 1006
	CodeTooBig = 1009
)

// Gamepads reports the changes of gamepads.
type Gamepads interface {
	// Watch starts to call changed, on any goroutine, when there are reports. Nil stops it.
	Watch(changed func())
	// SetDeadZone says how far a stick must be pushed to be worth a report.
	SetDeadZone(radius float32)
	// Next takes the oldest report, if there is one.
	Next(report *PadReport) bool
	Name(index int) string
}

// PadButtons is the number of buttons in the standard mapping.
const PadButtons = 17

// PadReport is the whole state of one gamepad. The JavaScript writes it as 32-bit words.
type PadReport struct {
	Index     int32
	Connected int32
	Held      uint32 // a bit for each button
	Axes      [4]float32
	Values    [PadButtons]float32
}

// Clip is audio that a Speaker can play.
type Clip struct {
	Name    string
	ID      int32
	Seconds float64 // known only to the fake
}

// Mix is how a voice plays.
type Mix struct {
	Volume, Pan, Rate float32
	Paused            bool
}

// Speaker plays clips. A voice is one playing of a clip, by a number that is never used
// again. Methods ignore voices that have ended.
type Speaker interface {
	Play(clip *Clip, loop bool) (voice int32)
	SetMix(voice int32, mix Mix)
	Playing(voice int32) bool
	// OnEnd has fn called in a tick once the voice has played out or was dropped, but not if it is stopped.
	OnEnd(clip *Clip, voice int32, fn func())
	Stop(voice int32)
	StopClip(clip *Clip)
	Free(clip *Clip)
	SetVolume(volume float32)
}
