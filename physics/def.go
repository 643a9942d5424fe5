package physics

import (
	"math"

	"github.com/drowse-engine/drowse/geom"
)

// Kind says how a body moves and what it blocks.
type Kind uint8

const (
	// Dynamic bodies fall, push each other and stop at solids and tiles.
	Dynamic Kind = iota
	// Solid bodies are never pushed. A solid with a velocity is a moving platform, which carries its
	// riders and pushes bodies out of its way.
	Solid
	// OneWay bodies block only the bodies that land on their top.
	OneWay
	// Sensor bodies block nothing, and report the dynamic bodies that overlap them.
	Sensor
)

// Groups is a set of up to 32 collision groups, one bit each. The game names them.
type Groups uint32

// Def describes a new body. Only Size is required.
type Def struct {
	Kind     Kind
	Pos      geom.Vec // the center
	Size     geom.Vec
	Velocity geom.Vec // pixels per second

	// Force is how hard the body pushes. When two bodies collide, each gives way in proportion to the
	// other's force. The default is 1.
	Force float32
	// Bounce is the fraction of its speed that the body keeps in a collision, from 0 to 1.
	Bounce float32
	// Drag slows the body down: left alone, it coasts Velocity/Drag pixels.
	Drag float32
	// Friction is extra drag along the ground, while the body stands on something.
	Friction float32
	// NoGravity makes the body ignore gravity.
	NoGravity bool

	// Group holds the groups that the body is in. Two bodies pass through each other, and report no
	// contact, if either has one of the other's groups in Ignore.
	Group, Ignore Groups
	// Report sends the body's contacts to [World.OnContact]. A sensor's contacts are always reported.
	Report bool
	// Tag is the game's own number for the body, such as the index of its
	// sprite. It must fit in 32 bits.
	Tag int
	// Shape is the body's outline within its size: a [Circle], a [Slope] or a [Polygon]. The default is the box.
	Shape Shape
}

// Add puts a new body in the world.
func (w *World) Add(d Def) Body {
	m := w.newState(&d)
	if n := len(w.free); n > 0 {
		m.slot, w.free = w.free[n-1], w.free[:n-1]
	} else {
		m.slot = int32(len(w.slots))
		w.slots = append(w.slots, slot{awakeAt: none})
		w.inactive = append(w.inactive, state{})
	}
	w.slots[m.slot].gen++
	w.slots[m.slot].force = m.force
	w.inactive[m.slot] = m
	if m.flags&reports != 0 {
		w.contacts.reporters++
	}
	if m.shape != boxShape {
		w.use(d.Shape).setShape(m.slot, d.Shape.def)
	}
	w.reserve(&m)
	b := w.handle(m.slot)
	w.placed(m.slot)
	return b
}

func (w *World) newState(d *Def) state {
	require(d.Kind <= Sensor, "Def.Kind must be Dynamic, Solid, OneWay or Sensor")
	require(d.Bounce >= 0 && d.Bounce <= 1, "Def.Bounce must be from 0 to 1")
	require(d.Drag >= 0 && d.Friction >= 0, "Def.Drag and Def.Friction must be zero or more")
	require(d.Tag == int(int32(d.Tag)), "Def.Tag must fit in 32 bits")
	require(d.Kind != Dynamic || d.Shape.kind() != polygonShape, "a Slope or Polygon cannot be Dynamic; set Def.Kind")
	if d.Force == 0 {
		d.Force = 1
	}
	pos := finite("Def.Pos", d.Pos, worldLimit)
	m := state{
		pos: pos, prev: pos, anchor: pos,
		reported: xy{math.MaxFloat32},
		half:     halfSize(d.Size, d.Shape.kind()),
		shape:    d.Shape.kind(),
		vel:      finite("Def.Velocity", d.Velocity, speedLimit),
		force:    checkForce(d.Force), bounce: d.Bounce,
		dragFactor:     1 / (1 + float32(d.Drag*w.dt)),
		frictionFactor: 1 / (1 + float32(d.Friction*w.dt)),
		group:          d.Group, ignore: d.Ignore,
		kind: d.Kind, tag: int32(d.Tag), ground: none, compliance: 1,
	}
	if !d.NoGravity {
		m.gravity = 1
	}
	if d.Report || d.Kind == Sensor {
		m.flags = reports
	}
	m.flags |= justPlaced
	return m
}

func halfSize(size geom.Vec, shape shapeKind) xy {
	s := finite("a body's size", size, 2*worldLimit)
	require(s[0] > 0 && s[1] > 0, "a body's size must be above zero on both axes")
	if shape == circleShape {
		s = xy{lesser(s[0], s[1]), lesser(s[0], s[1])}
	}
	return xy{s[0] / 2, s[1] / 2}
}

func checkForce(force float32) float32 {
	require(force > 0, "a body's force must be above zero")
	return clamp(force, 1e-9, 1e9)
}
