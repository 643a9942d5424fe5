package core

import (
	"slices"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/render"
	"github.com/drowse-engine/drowse/internal/engine/scene"
)

// viewEffects is the effects of cameras and scenes. A group's effect is in the store.
type viewEffects struct {
	all []viewEffect
	// These are reached through values, so that only a game with such effects links them.
	wrap      func(views []render.View, from int, st *stage, c *Camera) []render.View
	afterSync func(*App)
}

type viewEffect struct {
	*scene.Effect
	stage   *stage
	camera  *Camera // nil for a scene's
	version uint64
}

// GroupEffect returns the effect of a group, a batch or a layer.
func GroupEffect(group *scene.Container) *scene.Effect {
	s := LayerOf(group.Ref()).Scene()
	s.app.planner.EnableEffects()
	return group.Effect(ShaderTime(s))
}

// CameraEffect returns a camera's effect.
func CameraEffect(c *Camera) *scene.Effect {
	if c.effect == nil {
		c.effect = c.stage.newEffect(c)
	}
	return c.effect
}

// SceneEffect returns a scene's effect.
func SceneEffect(s *Scene) *scene.Effect {
	if s.effect == nil {
		s.effect = s.newEffect(nil)
	}
	return s.effect
}

// CanMask reports whether a record is drawn to the same picture as a group, a camera or a scene, of which one is given.
func CanMask(mask scene.Ref, group *scene.Container, c *Camera, s *Scene) bool {
	st := LayerOf(mask).stage
	return group != nil && st == LayerOf(group.Ref()).stage || c != nil && st == c.stage || s != nil && st == &s.stage
}

func (st *stage) newEffect(c *Camera) *scene.Effect {
	a := st.scene.app
	a.planner.EnableEffects()
	e := a.Store.NewEffect(ShaderTime(st.scene))
	a.viewEffects.all = append(a.viewEffects.all, viewEffect{Effect: e, stage: st, camera: c})
	a.viewEffects.wrap, a.viewEffects.afterSync = wrapViews, (*App).syncViewEffects
	return e
}

// ended reports whether the camera has been removed, or the scene closed.
func (e *viewEffect) ended() bool {
	if e.camera == nil {
		return e.stage.scene.closed || e.stage.effect != e.Effect
	}
	return e.stage.scene.closed || e.stage.freed || e.camera.effect != e.Effect || !slices.Contains(e.stage.cameras, e.camera)
}

// syncViewEffects releases the effects that have ended, and updates the views if Sync or the time has changed another.
func (a *App) syncViewEffects() {
	effects, changed := &a.viewEffects, false
	effects.all = slices.DeleteFunc(effects.all, func(e viewEffect) bool {
		ended := e.ended()
		if ended {
			e.Release()
		}
		return ended
	})
	for i := range effects.all {
		e := &effects.all[i]
		version := e.Version()
		e.version, changed = version, changed || version != e.version
	}
	if changed {
		a.updateViews()
	}
}

// showsTimedEffect reports whether a filter of the stage's scene or cameras reads the time.
func (st *stage) showsTimedEffect() bool {
	timed := func(e *scene.Effect) bool { return e != nil && e.Reads&frame.ReadsTime != 0 }
	return timed(st.effect) || slices.ContainsFunc(st.cameras, func(c *Camera) bool { return timed(c.effect) && !c.box().Empty() })
}

// wrapViews puts the views from an index on under the effect of a camera or, if that is nil, of the stage.
func wrapViews(views []render.View, from int, st *stage, c *Camera) []render.View {
	v := render.View{Effect: st.effect, Box: st.screen.box, Unit: st.screen.projection.Scale}
	backed := st.effect != nil && st.effect.Backed && (c == nil || c == st.cameras[0])
	if c == nil {
		c = st.cameras[0]
	} else {
		v.Effect, v.Box, v.Camera = c.effect, c.box(), slices.Index(st.cameras, c)
	}
	e := v.Effect
	if !e.On {
		return views
	}
	// The filters' grid scrolls with the world, so that the canvas can slide, unless they read where on the screen they are.
	v.Screen, v.Version = v.Box, e.Version()
	v.Projection = c.projection(geom.Vec{X: 1, Y: 1}, e.Anywhere || e.Reads&(frame.ReadsPos|frame.ReadsUV) != 0)
	v.Projection = frame.Projection{Offset: v.Projection.Offset}

	if from == len(views) || !isFill(&views[from], v.Box) {
		views = slices.Insert(views, from, render.View{Box: v.Box, Color: backing(views[:from], v.Box, backed)})
	}
	_, spread := e.Steps(v.Unit)
	if e.Anywhere {
		spread = frame.Anywhere
	}
	for i := range views[from:] {
		inner := &views[from+i]
		inner.Depth, inner.Spread = inner.Depth+1, frame.Spread{Pixels: inner.Spread.Pixels + spread, Within: v.Box}
	}
	return slices.Insert(views, from, v)
}

func isFill(v *render.View, box frame.Box) bool {
	return v.Tree == nil && v.Effect == nil && v.Depth == 0 && box.In(v.Box)
}

// backing returns the color that an effect's input is drawn over, given the views below it. That is the plain
// background if nothing else lies there, so that the filters change it too.
func backing(below []render.View, box frame.Box, always bool) frame.Color {
	for len(below) > 1 && (always || isBlank(below[len(below)-1].Tree)) {
		below = below[:len(below)-1]
	}
	last := &below[len(below)-1]
	if isFill(last, box) && last.Color.Alpha() == 1 {
		return last.Color
	}
	return frame.Transparent
}

// isBlank reports whether a layer is sure to show nothing after the next Sync.
func isBlank(tree *scene.Tree) bool {
	return tree != nil && (!tree.Root().Ref().Shown() || !tree.Root().HasChildren() && tree.Root().Source() == nil)
}

// LiesOnBackground reports whether only an opaque background shows below a scene, apart from one other scene.
func LiesOnBackground(s, other *Scene) bool {
	a := s.app
	shows := func(below *Scene) bool {
		return below != other && !below.hidden && (slices.ContainsFunc(below.layers, func(l *StageLayer) bool { return !isBlank(l.Tree) }) ||
			slices.ContainsFunc(below.cameras, func(c *Camera) bool { return c.background < frame.Transparent }))
	}
	return a.config.Background.Alpha() == 1 && !slices.ContainsFunc(a.scenes[:max(slices.Index(a.scenes, s), 0)], shows)
}
