package fake

import "github.com/drowse-engine/drowse/geom"

// safeArea is a device.SafeArea.
type safeArea struct {
	free    geom.Rect
	changed func(geom.Rect)
}

// WatchSafeArea implements device.SafeArea.
func (s *safeArea) WatchSafeArea(changed func(geom.Rect)) geom.Rect {
	s.changed = changed
	return s.free
}

// SetSafeArea changes the free rectangle, as turning a phone does.
func (s *safeArea) SetSafeArea(free geom.Rect) {
	s.free = free
	if s.changed != nil {
		s.changed(free)
	}
}
