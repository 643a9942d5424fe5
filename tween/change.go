package tween

import (
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
)

// change is the track that animates one property.
type change struct {
	claim  *claim
	length time.Duration
	ease   Easing
	// begin reads the starting value, and returns the function that sets the value for a fraction of the way.
	begin func() (set func(fraction float32))
	set   func(fraction float32)
	// muted, if not nil, reports whether the step changes nothing and only waits.
	muted func() bool
}

func (c *change) seek(_, to time.Duration, _ bool) {
	t := c.claim.tween
	if !t.active || c.claim.overridden {
		return
	}
	if c.claim.target.removed {
		t.Stop()
		return
	}
	if c.set == nil {
		c.claim.take()
		c.set = c.begin()
	}
	switch {
	case to == c.length:
		c.set(1)
	case to <= 0:
		c.set(0)
	default:
		fraction := float32(float64(to) / float64(c.length))
		if c.ease != nil {
			fraction = c.ease(fraction)
		}
		c.set(fraction)
	}
}

func (c *change) idle(at time.Duration, forward bool) time.Duration {
	if c.claim.overridden || c.muted != nil && c.muted() {
		return pause(c.length).idle(at, forward)
	}
	return 0
}

// toward returns a change's begin for a property with a getter and a setter.
func toward[T any](to T, get func() T, set func(T), lerp func(a, b T, fraction float32) T) func() func(float32) {
	return func() func(float32) {
		from := get()
		return func(fraction float32) { set(lerp(from, to, fraction)) }
	}
}

func nodeStep(node drowse.Node, p property, d time.Duration, begin func() func(float32)) Step {
	d = clampDuration(d)
	return Step{d, func(t *Tween, ease Easing) track {
		return &change{claim: t.registry.node(t, node).claim(t, p), length: d, ease: ease, begin: begin}
	}}
}

// Pos moves a node to a position in its parent.
func Pos(target drowse.AnyNode, to geom.Vec, d time.Duration) Step {
	node := target.AsNode()
	return nodeStep(node, pos, d, toward(to, node.Pos, node.SetPos, geom.Vec.Lerp))
}

// Scale scales a node.
func Scale(target drowse.AnyNode, to geom.Vec, d time.Duration) Step {
	node := target.AsNode()
	return nodeStep(node, scale, d, toward(to, node.Scale, node.SetScale, geom.Vec.Lerp))
}

// Rotation rotates a node to an angle in radians. It does not take the shortest way: from
// 0 to 2π is a full turn.
func Rotation(target drowse.AnyNode, to float32, d time.Duration) Step {
	node := target.AsNode()
	return nodeStep(node, rotation, d, toward(to, node.Rotation, node.SetRotation, geom.Lerp))
}

// Alpha fades a node to an opacity.
func Alpha(target drowse.AnyNode, to float32, d time.Duration) Step {
	node := target.AsNode()
	return nodeStep(node, alpha, d, toward(to, node.Alpha, node.SetAlpha, geom.Lerp))
}

// Tint changes a node's tint.
func Tint(target drowse.AnyNode, to drowse.Color, d time.Duration) Step {
	node := target.AsNode()
	return nodeStep(node, tint, d, toward(to, node.Tint, node.SetTint, drowse.Color.Lerp))
}

// Property changes something else that a node has, under the same rules as [Pos]. Steps with equal keys change
// the same thing. Begin is called as the step begins, to read the starting value. It returns the function that
// sets the value for a fraction of the way.
func Property[K comparable](target drowse.AnyNode, key K, d time.Duration, begin func() (set func(fraction float32))) Step {
	node := target.AsNode()
	d = clampDuration(d)
	return Step{d, func(t *Tween, ease Easing) track {
		claim := t.registry.node(t, node).claim(t, custom)
		claim.key = key
		return &change{claim: claim, length: d, ease: ease, begin: begin}
	}}
}

// Value calls set with a number that goes from one value to another. For any other type, go from 0
// to 1 and interpolate in set. If set touches a node, see [Tween.StopWith].
func Value(from, to float32, d time.Duration, set func(float32)) Step {
	d = clampDuration(d)
	begin := toward(to, func() float32 { return from }, set, geom.Lerp)
	return Step{d, func(t *Tween, ease Easing) track {
		return &change{claim: new(target).claim(t, value), length: d, ease: ease, begin: begin}
	}}
}
