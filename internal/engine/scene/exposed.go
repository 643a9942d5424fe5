package scene

import "github.com/drowse-engine/drowse/geom"

// VisibleBounds returns the part of the record's bounds that its groups let show, as of the last
// Sync. It is empty for a record that is hidden, or is or lies in a wholly transparent group.
func (r Ref) VisibleBounds() geom.Rect {
	ct := r.Container()
	if ct == nil {
		ct = r.Parent()
	}
	if !ct.shown || !r.Shown() {
		return geom.Rect{}
	}
	return r.Bounds().Intersect(ct.clip)
}
