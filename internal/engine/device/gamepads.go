package device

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
