package fake

import "github.com/drowse-engine/drowse/internal/engine/platform"

// PointerLock is a device.PointerLock. Like a browser, it locks only after the player has pressed something.
type PointerLock struct {
	Locked, Denied bool

	pressed bool // since the start, or since the player last took the mouse back
	changed func(locked, refused bool)
}

// Listen implements device.PointerLock.
func (p *PointerLock) Listen(changed func(locked, refused bool)) { p.changed = changed }

// Set implements device.PointerLock.
func (p *PointerLock) Set(locked bool) {
	switch {
	case locked == p.Locked:
	case locked && (p.Denied || !p.pressed):
		p.changed(false, true)
	default:
		p.Locked = locked
		p.changed(locked, false)
	}
}

// Consumes sees each event, and reports whether it is the Escape that ends a lock, which a page never gets.
func (p *PointerLock) Consumes(e platform.Event) bool {
	escape := e.Kind == platform.KeyDown && e.Name == "Escape"
	if escape || e.Kind == platform.StateChange && e.State&(platform.Hidden|platform.Unfocused) != 0 {
		wasLocked := p.Locked
		p.pressed = false
		p.Set(false)
		return escape && wasLocked
	}
	p.pressed = p.pressed || e.Kind == platform.KeyDown || e.Kind == platform.PointerDown
	return false
}
