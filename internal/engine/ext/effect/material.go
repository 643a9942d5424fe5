package effect

import (
	"strconv"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/scene"
)

// Target is what may have a material: a node, or an item of a batch.
type Target struct {
	node drowse.Node
	// The item's records in the batch. The node itself is -1 and 1.
	first, count int
}

// NodeTarget returns a node as a target.
func NodeTarget(n drowse.Node) Target { return Target{n, -1, 1} }

// ItemTarget returns an item of a batch as a target. It panics if there is no such item.
func ItemTarget(b drowse.Batch, i int) Target {
	if i < 0 || i >= b.Len() {
		panic("drowse: a batch of " + strconv.Itoa(b.Len()) + " items has no item " + strconv.Itoa(i))
	}
	parts := b.Parts()
	return Target{b.Node, i * parts, parts}
}

// find returns nil for a target that has never had a material.
func (t Target) find() *scene.Material {
	if t.first < 0 {
		return scene.Ref(t.node).FindMaterial()
	}
	return scene.Ref(t.node).Container().FindItemMaterial(t.first)
}

func (t Target) material() *scene.Material {
	if m := t.find(); m != nil {
		return m
	}
	clock := core.ShaderTime((*core.Scene)(t.node.Scene()))
	if t.first < 0 {
		return scene.Ref(t.node).Material(clock)
	}
	return scene.Ref(t.node).Container().ItemMaterial(t.first, clock)
}

// materials yields the material of each of the target's parts.
func (t Target) materials(yield func(*scene.Material) bool) {
	for end := t.first + t.count; t.first < end && yield(t.material()); {
		t.first++
	}
}

// SetMaterial gives a target a shader with its parameters.
func SetMaterial[In, P, Out any](t Target, fn func(In, P) Out, params P) {
	m := t.material()
	s := Shading{*m.Spare()}
	Encode(&s, fn, params)
	t.SetShading(&s)
	*m.Spare() = s.inner
}

// MaterialParams returns the parameters of a target's own shader. It returns false if that is not fn.
func MaterialParams[In, P, Out any](t Target, fn func(In, P) Out) (P, bool) {
	var s Shading
	if m := t.find(); m != nil {
		s.inner = *m.Shading()
	}
	return Decode(&s, fn)
}

// SetShading gives the target a shader whose parameters are encoded already.
func (t Target) SetShading(s *Shading) {
	for m := range t.materials {
		m.SetShading(&s.inner)
	}
}

// ClearShading takes the target's own shader away.
func (t Target) ClearShading() {
	if t.find() != nil {
		t.SetShading(&Shading{})
	}
}

// SetFill covers the target with a color, by an amount from 0 to 1.
func (t Target) SetFill(color drowse.Color, amount float32) {
	if amount > 0 || t.find() != nil {
		for m := range t.materials {
			m.SetFill(frame.Color(color), amount)
		}
	}
}

// SetFlash is SetFill for a color that lies over the fill.
func (t Target) SetFlash(color drowse.Color, amount float32) {
	for m := range t.materials {
		m.SetFlash(frame.Color(color), amount)
	}
}

// SetMargin lets a shader paint so many of an image's pixels outside that image.
func (t Target) SetMargin(pixels float32) {
	for m := range t.materials {
		m.SetMargin(pixels)
	}
}
