package effect

import (
	"slices"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/scene"
)

// Subject is what filters and a mask apply to. One of its fields is set.
type Subject struct {
	Group  drowse.Node
	Camera *drowse.Camera
	Scene  *drowse.Scene
}

// IsGroup reports whether a node holds others, so that it can be a Subject.
func IsGroup(n drowse.Node) bool { return scene.Ref(n).Container() != nil }

func (t Subject) effect() *scene.Effect {
	switch {
	case t.Camera != nil:
		return core.CameraEffect((*core.Camera)(t.Camera))
	case t.Scene != nil:
		return core.SceneEffect((*core.Scene)(t.Scene))
	}
	return core.GroupEffect(scene.Ref(t.Group).Container())
}

// Passes is a list of filters, as the runs of their shaders. It can be reused.
type Passes struct{ list []scene.FilterPass }

// Reset empties the list.
func (p *Passes) Reset() { p.list = p.list[:0] }

// Add appends a pass with a copy of a shading. The reach is frame.Far for anywhere in the viewport.
// First marks the start of a filter.
func (p *Passes) Add(shading *Shading, reach geom.Vec, coarse float32, first bool) {
	p.list = slices.Grow(p.list, 1)[:len(p.list)+1]
	pass := &p.list[len(p.list)-1]
	pass.PassSettings = scene.PassSettings{Reach: reach, Coarse: coarse, First: first}
	pass.Shading.Copy(&shading.inner)
}

// Len returns the number of passes.
func (p *Passes) Len() int { return len(p.list) }

// SetFilters replaces the target's filters.
func (t Subject) SetFilters(p *Passes) { t.effect().SetChain(scene.FilterChain, p.list) }

// SetTransition replaces the filters that run after the target's own. If backed, a scene is drawn over the game's background.
func (t Subject) SetTransition(p *Passes, backed bool) {
	e := t.effect()
	settings := e.Live()
	settings.Backed = backed
	e.Set(settings)
	e.SetChain(scene.TransitionChain, p.list)
}

// Flatten says whether a group is drawn apart and then as one picture, even without a filter or a mask.
func Flatten(group drowse.Node, flat bool) {
	e := Subject{Group: group}.effect()
	settings := e.Live()
	settings.Flat = flat
	e.Set(settings)
}

// CanMask reports whether a node is drawn to the same picture as the target.
func (t Subject) CanMask(mask drowse.Node) bool {
	var group *scene.Container
	if t.Camera == nil && t.Scene == nil {
		group = scene.Ref(t.Group).Container()
	}
	return core.CanMask(scene.Ref(mask), group, (*core.Camera)(t.Camera), (*core.Scene)(t.Scene))
}

// SetMask shows the target only where a node is opaque or, if inverted, where it is not. The zero Node removes the mask.
func (t Subject) SetMask(mask drowse.Node, inverted bool) {
	e := t.effect()
	settings := e.Live()
	settings.Mask, settings.Inverted = scene.Ref(mask), inverted && mask.Alive()
	e.Set(settings)
}

// PlaceOver moves a scene to just above another, unless it is higher already.
func PlaceOver(s, other *drowse.Scene) { core.PlaceOver((*core.Scene)(s), (*core.Scene)(other)) }

// LiesOnBackground reports whether only an opaque background shows below a scene, apart from one other scene.
func LiesOnBackground(s, other *drowse.Scene) bool {
	return core.LiesOnBackground((*core.Scene)(s), (*core.Scene)(other))
}
