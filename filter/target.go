package filter

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/internal/engine/ext/effect"
)

// Target is a group, a camera or a scene, as something that has filters and a mask. It is a small handle, so there is
// no need to keep it.
type Target struct{ inner effect.Subject }

// Of returns the target for a node that holds others: a group, a layer, a batch or a label.
// To filter one sprite, put it in a group, or give it a material.
func Of(group drowse.AnyNode) Target {
	must(group != nil, "the target of a filter is nil")
	must(effect.IsGroup(group.AsNode()), "a filter or a mask applies to a group: put this sprite or shape in one, or give it a material")
	return Target{effect.Subject{Group: group.AsNode()}}
}

// OfCamera returns the target for all that a camera draws, including fixed layers.
func OfCamera(c *drowse.Camera) Target {
	must(c != nil, "the target of a filter is nil")
	return Target{effect.Subject{Camera: c}}
}

// OfScene returns the target for all that a scene's cameras draw.
func OfScene(s *drowse.Scene) Target {
	must(s != nil, "the target of a filter is nil")
	return Target{effect.Subject{Scene: s}}
}

func (t Target) scene() *drowse.Scene {
	switch {
	case t.inner.Camera != nil:
		return t.inner.Camera.Scene()
	case t.inner.Scene != nil:
		return t.inner.Scene
	}
	return t.inner.Group.Scene()
}

// Set replaces the target's filters. Each gets the picture that the one before has made. Setting equal
// filters causes no redraw, and setting none removes them.
//
// To change a filter in every frame without allocating, keep it in a variable and pass its address.
func (t Target) Set(filters ...Filter) {
	passes := emptyPasses(t.scene())
	for _, f := range filters {
		must(f != nil, "a filter is nil")
		passes.first = true
		f.AddPasses(passes)
	}
	t.inner.SetFilters(&passes.list)
}

// SetMask shows the target only where a node of the same scene is, and as much as that is opaque.
// The mask applies after the filters. Nil removes it.
//
// The node gets the mode [drowse.BlendMask], so it is no longer drawn itself until it gets another. A mask that is hidden, has been
// removed, or is in a layer that the camera does not show counts as empty. So does one that lies outside
// a group which holds the target and has a filter with a reach.
func (t Target) SetMask(mask drowse.AnyNode) { t.setMask(mask, false) }

// SetInvertedMask is SetMask, but hides the target where the node is.
func (t Target) SetInvertedMask(mask drowse.AnyNode) { t.setMask(mask, true) }

func (t Target) setMask(mask drowse.AnyNode, inverted bool) {
	var node drowse.Node
	if mask != nil {
		node = mask.AsNode()
		must(t.inner.CanMask(node), "a mask must be in the same scene or texture as what it masks")
		for inside := t.inner.Group; inside.Alive(); inside = inside.Parent().Node {
			must(inside != node, "a node cannot mask itself, or something that it holds")
		}
		node.SetBlend(drowse.BlendMask)
	}
	t.inner.SetMask(node, inverted)
}

// Flatten says whether a group is drawn apart, and then as one picture. Its opacity, tint and blend mode then apply
// to it as a whole, so that its parts do not show through each other as it fades. A group with a filter or a mask
// is always drawn so.
func Flatten(group drowse.AnyNode, flat bool) { effect.Flatten(Of(group).inner.Group, flat) }

func must(ok bool, message string) {
	if !ok {
		panic("drowse: " + message)
	}
}
