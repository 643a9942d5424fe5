package device

import "github.com/drowse-engine/drowse/geom"

// SafeArea is a Controls that knows what a phone's notch and home bar leave free.
type SafeArea interface {
	// WatchSafeArea returns the free rectangle in CSS pixels from the canvas's corner, or an empty one if
	// the screen has no such parts. It is called once. Changed must only queue its work for the next tick.
	WatchSafeArea(changed func(geom.Rect)) geom.Rect
}
