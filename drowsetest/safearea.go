package drowsetest

import "github.com/drowse-engine/drowse/geom"

// SetSafeArea says what a phone's notch and home bar leave free, in CSS pixels from the canvas's corner.
// The zero Rect means all of it.
func (g *Game) SetSafeArea(free geom.Rect) { g.devices.Controls.SetSafeArea(free) }
