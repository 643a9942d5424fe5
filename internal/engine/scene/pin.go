package scene

import (
	"slices"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// Pin has a record drawn at To for as long as its position is From. A camera pins its target to a
// whole pixel, so that all of the target's corners round the same way in every frame.
type Pin struct {
	Record   Ref
	From, To geom.Vec
}

type pins struct {
	list, applied []Pin
	edits         int // since the last Sync; a move within a pixel changes no drawn record
}

// SetPins replaces the pins. No position may be NaN.
func (s *Store) SetPins(list []Pin) {
	if slices.Equal(list, s.pins.list) {
		return
	}
	for _, each := range [...][]Pin{s.pins.list, list} {
		for _, pin := range each {
			if pin.Record.Alive() {
				pin.Record.EditPose()
			}
		}
	}
	clear(s.pins.list)
	s.pins.list = append(s.pins.list[:0], list...)
	s.pins.edits++
}

// PinnedMatrix is Matrix for where the record is drawn.
func (r Ref) PinnedMatrix() frame.Matrix {
	pins := &r.Store().pins
	if in := r.Store().interpolation; in != nil {
		return in.matrix(r, pins.list)
	}
	pins.apply()
	matrix := r.Matrix()
	pins.undo()
	return matrix
}

// apply moves the live records to where they are drawn, until undo. It flags no chunk.
func (p *pins) apply() {
	for _, pin := range p.list {
		if pin.Record.Alive() && pin.Record.Pose().Pos == pin.From {
			pin.Record.Pose().Pos = pin.To
			p.applied = append(p.applied, pin)
		}
	}
}

func (p *pins) undo() {
	for _, pin := range p.applied {
		pin.Record.Pose().Pos = pin.From
	}
	clear(p.applied)
	p.applied = p.applied[:0]
}
