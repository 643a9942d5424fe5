package physics

import "github.com/drowse-engine/drowse/geom"

// positions is what DrawPositions remembers between calls.
type positions struct {
	first     *geom.Vec // of the last call's slice
	length    int
	unwritten []int32 // bodies that may have moved, and that it would not find in awake
}

// DrawPositions keeps a slice of positions up to date: it sets byTag[tag] to the [Body.DrawPos] of the body with
// that tag. Bodies whose tags are not indexes of the slice are left out. Given the same slice as in the last
// call, it does not visit sleeping bodies. For a crowd it is several times as fast as [World.Moved], on which it has no effect.
func (w *World) DrawPositions(byTag []geom.Vec) {
	if len(byTag) == 0 {
		return
	}
	p, fraction := &w.positions, float32(w.accumulator)
	write := func(m *state) {
		if tag := uint(m.tag); tag < uint(len(byTag)) {
			at := m.drawPos(fraction)
			byTag[tag].X, byTag[tag].Y = at.X, at.Y
		}
	}
	if p.first != &byTag[0] || len(byTag) > p.length {
		p.first, p.unwritten = &byTag[0], withCapacity(p.unwritten, len(w.slots))
		for i := range w.slots {
			if w.slots[i].awakeAt == none {
				w.markUnwritten(int32(i))
			}
		}
	}
	p.length = len(byTag)
	moving := p.unwritten[:0]
	for _, i := range p.unwritten {
		s := &w.slots[i]
		if s.gen&1 == 1 {
			write(w.state(i))
		}
		if s.unwritten = s.kinematic; s.kinematic {
			moving = append(moving, i)
		}
	}
	p.unwritten = moving
	awake := w.awake
	for at := range awake {
		write(&awake[at])
	}
}

func (w *World) markUnwritten(i int32) {
	if s := &w.slots[i]; !s.unwritten && w.positions.first != nil {
		s.unwritten = true
		w.positions.unwritten = append(w.positions.unwritten, i)
	}
}
