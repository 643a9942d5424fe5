package physics

import "github.com/drowse-engine/drowse/geom"

// positions is what DrawPositions remembers between calls.
type positions struct {
	first     *geom.Vec // of the last call's slice
	length    int
	unwritten []int32 // bodies that may have moved, and that it would not find in awake
	// tracks is by awake index, and nil until the first call. It is a sixth as much to read as the states.
	tracks []track
}

// track is the last step of a body.
type track struct {
	prev, pos xy
	tag       int32
}

func (t *track) set(m *state) { t.prev, t.pos, t.tag = m.prev, m.pos, m.tag }

func (t *track) write(byTag []geom.Vec, fraction float32) {
	if tag := uint(t.tag); tag < uint(len(byTag)) {
		byTag[tag].X, byTag[tag].Y = between(t.prev[0], t.pos[0], fraction), between(t.prev[1], t.pos[1], fraction)
	}
}

// updateTrack follows a body that has woken, or was moved between steps.
func (w *World) updateTrack(at int32) {
	if p := &w.positions; p.tracks != nil {
		p.tracks = resize(p.tracks, len(w.awake))
		p.tracks[at].set(&w.awake[at])
	}
}

// DrawPositions keeps a slice of positions up to date: it sets byTag[tag] to the [Body.DrawPos] of the body with
// that tag. Bodies whose tags are not indexes of the slice are left out, so give walls the tag -1. Given the same slice as in the last
// call, it does not visit sleeping bodies. For a crowd it is several times as fast as [World.Moved], on which it has no effect.
func (w *World) DrawPositions(byTag []geom.Vec) {
	if len(byTag) == 0 {
		return
	}
	p, fraction := &w.positions, float32(w.accumulator)
	if p.tracks == nil {
		p.tracks = make([]track, 0, len(w.slots)+1)
		for at := range w.awake {
			w.updateTrack(int32(at))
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
			var t track
			t.set(w.state(i))
			t.write(byTag, fraction)
		}
		if s.unwritten = s.kinematic; s.kinematic {
			moving = append(moving, i)
		}
	}
	p.unwritten = moving
	tracks := p.tracks[:len(w.awake)]
	for at := range tracks {
		tracks[at].write(byTag, fraction)
	}
}

func (w *World) markUnwritten(i int32) {
	if s := &w.slots[i]; !s.unwritten && w.positions.tracks != nil {
		s.unwritten = true
		w.positions.unwritten = append(w.positions.unwritten, i)
	}
}
