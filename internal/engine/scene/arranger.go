package scene

import (
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// Arranger lays out a container's children. It is told of a change as that is made, and must only take note.
type Arranger struct {
	// Adopted says that a record has become the last child.
	Adopted func(child Ref)
	// Edited says that a child is about to leave, or to get another look.
	Edited func(child Ref)
	// Resized passes on a call of Ref.Resized.
	Resized func(child Ref)
}

// SetArranger gives the container an arranger.
func (ct *Container) SetArranger(a *Arranger) { ct.arranger, ct.store.hasArrangers = a, true }

func (r Ref) tellArranger() {
	if parent := r.Parent(); parent != nil && parent.arranger != nil {
		parent.arranger.Edited(r)
	}
}

// Resized tells the parent's arranger that the record may want another size.
func (r Ref) Resized() {
	if parent := r.Parent(); parent != nil && parent.arranger != nil {
		parent.arranger.Resized(r)
	}
}

// OwnBounds returns the rectangle around the record at its scale, but as if it were at (0, 0) and not rotated.
func (r Ref) OwnBounds() geom.Rect {
	return r.boundsUnder(frame.Compose(geom.Vec{}, 0, r.Look().Scale))
}
