package physics

import (
	"math"

	"github.com/drowse-engine/drowse/geom"
)

// Kind says how a body moves and what it stops.
type Kind uint8

const (
	// Dynamic bodies fall, push each other and stop at solids and tiles.
	Dynamic Kind = iota
	// Solid bodies give way to nothing. With a velocity, one is a moving
	// platform that carries its riders and shoves what is in its way.
	Solid
	// OneWay bodies are solid only to what comes down on their top.
	OneWay
	// Sensor bodies stop nothing, and report the dynamic bodies that overlap them.
	Sensor
)

// Groups is a set of up to 32 collision groups, one bit each. The game names them.
type Groups uint32

// Def describes a new body. Only Size is required.
type Def struct {
	Kind     Kind
	Pos      geom.Vec // the center
	Size     geom.Vec
	Velocity geom.Vec // pixels a second

	// Force is how hard the body pushes. Of two that meet, each gives way in
	// proportion to the other's force. The default is 1.
	Force float32
	// Bounce is the share of its speed that it keeps in a hit, from 0 to 1.
	Bounce float32
	// Drag slows it down: left alone, it coasts Velocity/Drag pixels.
	Drag float32
	// Friction is further drag, along the ground, while it stands on something.
	Friction float32
	// NoGravity makes it float.
	NoGravity bool

	// Group holds the groups that it is in. Two bodies pass through each other,
	// unreported, if either has a group of the other in Ignore.
	Group, Ignore Groups
	// Report sends its contacts to [World.OnContact]. A sensor's always are.
	Report bool
	// Tag is the game's own number for the body, such as the index of its
	// sprite. It must fit in 32 bits.
	Tag int
}

// Add puts a new body in the world.
func (w *World) Add(d Def) Body {
	m := w.newState(&d)
	if n := len(w.free); n > 0 {
		m.slot, w.free = w.free[n-1], w.free[:n-1]
	} else {
		m.slot = int32(len(w.slots))
		w.slots = append(w.slots, slot{awakeAt: none})
		w.still = append(w.still, state{})
	}
	w.slots[m.slot].gen++
	w.slots[m.slot].force = m.force
	w.still[m.slot] = m
	if m.flags&reports != 0 {
		w.contacts.reporters++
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
	if d.Force == 0 {
		d.Force = 1
	}
	pos := finite("Def.Pos", d.Pos, worldLimit)
	m := state{
		pos: pos, prev: pos, anchor: pos,
		shown: xy{math.MaxFloat32},
		half:  halfSize(d.Size),
		vel:   finite("Def.Velocity", d.Velocity, speedLimit),
		force: checkForce(d.Force), bounce: d.Bounce,
		keep:  1 / (1 + float32(d.Drag*w.dt)),
		grip:  1 / (1 + float32(d.Friction*w.dt)),
		group: d.Group, ignore: d.Ignore,
		kind: d.Kind, tag: int32(d.Tag), ground: none, give: 1,
	}
	if !d.NoGravity {
		m.gravity = 1
	}
	if d.Report || d.Kind == Sensor {
		m.flags = reports
	}
	m.flags |= arrived
	return m
}

func halfSize(size geom.Vec) xy {
	s := finite("a body's size", size, 2*worldLimit)
	require(s[0] > 0 && s[1] > 0, "a body's size must be above zero on both axes")
	return xy{s[0] / 2, s[1] / 2}
}

func checkForce(force float32) float32 {
	require(force > 0, "a body's force must be above zero")
	return clamp(force, 1e-9, 1e9)
}
