package scene

import (
	"math"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// A group with an effect is isolated: its children are drawn apart, and the result takes the group's tint and blend mode.
// Collect lists the group's own address in place of its children.

// Placement is how an isolated group's picture goes into its layer.
type Placement struct {
	World frame.Matrix
	Tint  frame.Color
	// Clip is that of the groups around it, in the layer's coordinates.
	Clip geom.Rect
	// Scale is the layer's units for one unit of a filter.
	Scale float32

	outer *Effect // of the nearest isolated group around it
	reach float32 // of this effect and the outer ones, in the layer's units, at most
}

// effectHooks is what the store asks of isolated groups. Through it, only a game with effects links their code.
type effectHooks interface {
	inherit(ct *Container)
	measure(ct *Container)
	damage(ct *Container, w Watcher, r geom.Rect) (seen bool)
	copy(c *Copier, to, from Ref)
	copyMasks(st *Stamps, projection frame.Projection)
}

type effects struct{}

// inherit is called once ct has its own and its ancestors' settings, and takes those that apply to its whole picture.
func (effects) inherit(ct *Container) {
	e := ct.effect
	ct.isolated = e.On
	if !e.On {
		return
	}
	parent := ct.store.containers[ct.store.Look(ct.address).Parent]
	e.Placement = Placement{World: ct.world, Tint: ct.tint, Clip: parent.clip, Scale: leastScale(&ct.world), outer: ct.under}
	e.reach = e.radius() * e.Scale
	if e.outer != nil {
		e.reach += e.outer.reach
	}
	ct.under, ct.tint, ct.blend = e, frame.White, frame.Normal
}

// radius is span for any direction, since filters work along the screen's axes however the group is rotated.
func (e *Effect) radius() float32 { return math.Sqrt2 * e.span() }

// leastScale returns the least factor by which m stretches any direction.
func leastScale(m *frame.Matrix) float32 {
	turning, mirroring := geom.Vec{X: m.X.X + m.Y.Y, Y: m.X.Y - m.Y.X}, geom.Vec{X: m.X.X - m.Y.Y, Y: m.X.Y + m.Y.X}
	return float32(math.Abs(float64(turning.Len()-mirroring.Len()))) / 2
}

// measure adds the effect to the summary of a group in its parent.
func (effects) measure(ct *Container) {
	e := ct.effect
	if !e.On {
		return
	}
	ct.own |= HasEffect
	for _, pass := range e.passes {
		ct.own |= pass.features()
	}
	if e.Anywhere || e.Reads&frame.ReadsUV != 0 {
		ct.own |= HasViewEffect
	}
	if e.Mask != (Ref{}) { // like a blend mode, it depends on more than its own layer
		ct.own |= HasBlend
	}
	if ct.outer.empty() {
		return
	}
	matrix := localMatrix(ct.store.drawn(ct.address), ct.store.Look(ct.address))
	ct.outer.bounds, ct.outer.features = matrix.Bounds(ct.content.bounds.Grow(e.radius())), ct.outer.features|ct.own
	if e.Anywhere {
		ct.outer.bounds = frame.Everywhere
	}
}

// damage is damageFor inside an isolated group.
func (effects) damage(ct *Container, w Watcher, r geom.Rect) (seen bool) {
	spread, anywhere := int32(0), false
	for e := ct.under; e != nil; e = e.outer {
		_, pixels := e.Steps(e.Scale * w.Projection.Scale)
		spread, anywhere = spread+pixels, anywhere || e.Anywhere
	}
	near := w
	near.Box = w.Box.Grow(spread)
	box := w.Projection.Project(ct.world.Bounds(r), ct.clipped(&near))
	if anywhere {
		spread = frame.Anywhere
	}
	box = frame.Spread{Pixels: spread, Within: w.Box}.Apply(box)
	w.Damage.Add(w.Spread.Apply(box))
	return !box.Empty()
}

// MayBeIsolated reports whether the group is drawn apart after the next Sync.
func (ct *Container) MayBeIsolated() bool {
	return ct.effect != nil && ct.effect.mayBeOn()
}

// EffectAt returns the effect of the isolated group at an address, and the bounds of its children in the layer.
func (s *Store) EffectAt(address uint32) (*Effect, geom.Rect) {
	ct := s.containers[s.Look(address).Bits.Index()]
	return ct.effect, ct.world.Bounds(ct.content.bounds)
}

// CollectInside is Collect for the children of the isolated group at an address. It builds the result in list, so
// that it can be called while another is in use.
func (s *Store) CollectInside(list *List, address uint32, projection frame.Projection, box frame.Box) []Segment {
	ct := s.containers[s.Look(address).Bits.Index()]
	ct.isolated = false
	defer func() { ct.isolated = true }()
	return s.CollectRecord(list, address, projection, box)
}

// CollectRecord is Collect for one sprite or group. It builds the result in list.
func (s *Store) CollectRecord(list *List, address uint32, projection frame.Projection, box frame.Box) []Segment {
	s.list, *list = *list, s.list
	l, look := &s.list, s.Look(address)
	l.Segments, l.short, l.start = l.Segments[:0], l.short[:0], 0
	q := queryFor(projection, box)
	q.drawing, s.drawing = true, true
	switch {
	case look.Bits&frame.Group != 0 && s.NoCulling:
		s.collect(s.containers[look.Bits.Index()], &everything, SinglePass)
	case look.Bits&frame.Group != 0:
		ct := s.containers[look.Bits.Index()]
		q = q.within(ct.tree)
		s.collect(ct, &q, SinglePass)
	case s.containers[look.Parent].shown && look.Bits&frame.Hidden == 0:
		s.want(look.Bits.Index())
		l.short = append(l.short, address)
	}
	l.cut()
	s.list, *list = *list, s.list
	return list.Segments
}

// MaskPlace returns the layer and the bounds of the effect's mask. It is false if the mask counts as empty: because it has
// been removed, or lies outside a group that spreads the effect's picture, and so would not be damaged as far.
func (e *Effect) MaskPlace() (tree *Tree, bounds geom.Rect, ok bool) {
	if !e.Mask.Alive() {
		return nil, bounds, false
	}
	s, address := e.store, e.Mask.Address()
	parent := s.containers[s.Look(address).Parent]
	spreading, around := e.outer, parent.under
	for spreading != nil && !spreading.Reaches() {
		spreading = spreading.outer
	}
	for around != nil && around != spreading {
		around = around.outer
	}
	return e.Mask.Tree(), parent.world.Bounds(s.summaryOf(address).bounds), around == spreading
}

// MaskAround returns the address of the innermost mask that a record is or is in, or 0.
func (s *Store) MaskAround(address uint32) uint32 {
	for address != 0 && s.Look(address).Bits.Blend() != frame.Stencil {
		address = s.containers[s.Look(address).Parent].address
	}
	return address
}
