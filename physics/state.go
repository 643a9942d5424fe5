package physics

const none = -1

// state is all that a step needs to know about a body. It holds no pointer, so the garbage
// collector never scans it. It fills two cache lines, and collisions read only the first.
type state struct {
	pos, half     xy
	prev          xy // where the step began
	vel           xy
	force, bounce float32
	group, ignore Groups
	touch         Sides // against anything
	pinned        Sides // against something that does not give way
	braced        Sides // against a pinned body, and so pinned in the next step
	kind          Kind
	flags         flags
	shape         shapeKind
	trembling     trembling
	stuck         int32 // steps that it has been penetrating
	tag           int32

	idle           int32 // steps spent near anchor
	slot           int32
	ground         int32   // the solid it stands on, directly or in a stack, or none
	beforePush     xy      // where it was before other bodies pushed it
	anchor         xy      // where it was when it last moved noticeably
	reported       xy      // what Moved last reported
	lastPush       xy      // the last step's push, if it was penetrating
	compliance     float32 // fraction of a push that it follows, if it is penetrating
	clearance      float32 // how far it can move before solids must be searched again
	dragFactor     float32 // fraction of the velocity that drag leaves each step
	frictionFactor float32 // the same for friction
	gravity        float32
}

type flags uint8

const (
	reports     flags = 1 << iota // its contacts are events
	penetrating                   // it overlaps a body that it already overlapped when the step began
	justPlaced                    // a solid that was just added or teleported, so nothing stands on it yet
	justWoken                     // it has not been tested against solids since it slept
)

// slot is what a handle points at.
type slot struct {
	gen        uint32  // odd while a body lives here
	awakeAt    int32   // index in World.awake, or none
	force      float32 // the body's own, which Steer overrides temporarily
	lean       lean
	kinematic  bool // listed in World.kinematic
	unreported bool // listed in World.unreported
	unwritten  bool // listed in positions.unwritten
	overridden bool // listed in World.overridden
}

func (m *state) ignores(o *state) bool { return m.group&o.ignore|o.group&m.ignore != 0 }

func (m *state) box() box {
	return box{xy{m.pos[0] - m.half[0], m.pos[1] - m.half[1]}, xy{m.pos[0] + m.half[0], m.pos[1] + m.half[1]}}
}

// skin is the distance within which m counts as flush with a solid. It covers
// the rounding of float32, which grows away from the origin.
func (m *state) skin() float32 {
	return 1.0/256 + float32((abs(m.pos[0])+abs(m.pos[1])+m.half[0]+m.half[1])*(1.0/(1<<22)))
}

// overlap returns how deep m and o overlap on an axis. A gap is negative.
func (m *state) overlap(o *state, axis int) float32 {
	axis &= 1
	return m.half[axis] + o.half[axis] - abs(o.pos[axis]-m.pos[axis])
}

// state returns the record of a body. Waking or adding a body may move it.
func (w *World) state(i int32) *state {
	if at := w.slots[i].awakeAt; at != none {
		return &w.awake[at]
	}
	return &w.inactive[i]
}

func (w *World) handle(i int32) Body { return Body{w, i, w.slots[i].gen} }

// updateIndexes adds a body that is not awake to the indexes, or updates it there.
func (w *World) updateIndexes(i int32) {
	m := &w.inactive[i]
	switch m.kind {
	case Dynamic:
		w.sleepers.put(m)
	case Solid, OneWay:
		w.solids.put(m)
	case Sensor:
		w.sensors.put(m)
	}
	if m.flags&reports != 0 {
		w.reporters.put(m)
	}
}

// removeAwake takes a body out of the awake array, and fills the hole with the last one.
func (w *World) removeAwake(i int32) {
	at, last := w.slots[i].awakeAt, len(w.awake)-1
	w.awake[at] = w.awake[last]
	w.slots[w.awake[at].slot].awakeAt = at
	w.updateTrack(at)
	w.awake = w.awake[:last]
	w.slots[i].awakeAt = none
	w.lookup.remove(i)
}

// markUnreported queues a body that is not awake for the next Moved and DrawPositions.
func (w *World) markUnreported(i int32) {
	w.markUnwritten(i)
	if s := &w.slots[i]; !s.unreported {
		s.unreported = true
		w.unreported = append(w.unreported, i)
	}
}
