package scene

import "github.com/drowse-engine/drowse/geom"

// Exposed returns the part of the record's bounds that its groups let show, as of the last
// Sync. It is empty for a record that is hidden, or is or lies in a wholly transparent group.
func (r Ref) Exposed() geom.Rect {
	sp := r.Space()
	if sp == nil {
		sp = r.Parent()
	}
	if !sp.shown || !r.Shown() {
		return geom.Rect{}
	}
	return r.Bounds().Intersect(sp.clip)
}
