package render

import (
	"slices"

	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/scene"
)

// result is the filtered picture of a camera or a scene, such as a blurred game under its menu. It is kept in a
// texture once the filters have been run over still content for as many pixels as that would take twice.
// A group's result needs no such thing, since it is cached with its layer.
type result struct {
	Surface // a transparent fill, the effect's view, and those that it applies to
	wasted  int
}

func (r *result) effect() *scene.Effect { return r.Views[1].Effect }

// viewsOf returns the canvas's views for an outermost effect, or nil.
func (fx *effects) viewsOf(e *scene.Effect) []View {
	views := fx.Canvas.Views
	at := slices.IndexFunc(views, func(v View) bool { return v.Effect == e && v.Depth == 0 })
	if at < 0 {
		return nil
	}
	return views[at:endOfEffect(views, at)]
}

// watch follows the outermost effects, and lets those that have a texture receive damage.
func (fx *effects) watch() {
	fx.dropResults(func(r *result) bool { return fx.Off.Caches || fx.viewsOf(r.effect()) == nil })
	for _, v := range fx.Canvas.Views {
		if v.Effect != nil && v.Depth == 0 && !fx.Off.Caches && fx.resultOf(v.Effect) == nil {
			fx.results = append(fx.results, &result{Surface: Surface{Views: []View{{}, v}}})
		}
	}
	for _, r := range fx.results {
		views := fx.viewsOf(r.effect())
		if !slices.EqualFunc(r.Views[1:], views, sameView) {
			fx.dropTexture(r)
		}
		r.Views = append(append(r.Views[:0], View{Box: views[0].Box, Color: frame.Transparent}), views...)
		if r.exists {
			r.watch()
		}
	}
}

func (fx *effects) resultOf(e *scene.Effect) *result {
	for _, r := range fx.results {
		if r.effect() == e {
			return r
		}
	}
	return nil
}

func (fx *effects) isKept(e *scene.Effect) bool {
	r := fx.resultOf(e)
	return r != nil && r.exists
}

func (fx *effects) dropResults(drop func(*result) bool) {
	fx.results = slices.DeleteFunc(fx.results, func(r *result) bool {
		dropped := drop(r)
		if dropped {
			fx.dropTexture(r)
		}
		return dropped
	})
}

func (fx *effects) dropTexture(r *result) {
	if r.exists {
		fx.dropped = append(fx.dropped, r.target)
	}
	r.exists, r.wasted = false, 0
}

// keepResults makes, patches and drops the textures, before the canvas is drawn.
func (fx *effects) keepResults() {
	for _, r := range fx.results {
		box := r.Views[0].Box
		switch {
		case r.exists && 2*r.damage.Area() > box.Area(), !r.exists && !r.isStill():
			fx.dropTexture(r)
		case r.exists:
			fx.patch(r)
		default:
			for _, damaged := range fx.Canvas.damage.Boxes() {
				r.wasted += damaged.Intersect(box).Area()
			}
			if r.wasted > 2*box.Area() {
				fx.createTexture(r)
			}
		}
	}
}

// isStill reports whether no record in the result has changed for a while, and none changes by the clock.
func (r *result) isStill() bool {
	return !slices.ContainsFunc(r.Views, func(v View) bool {
		return v.Tree != nil && !v.Tree.Empty() && (!isStatic(v.Tree) || v.Tree.Features()&(frame.HasMotion|scene.HasTime) != 0)
	})
}

func (fx *effects) createTexture(r *result) {
	box := r.Views[0].Box
	r.target, r.seen = fx.newTarget(), append(r.seen[:0], r.Views...)
	fx.frame.Commands = append(fx.frame.Commands, frame.Command{Op: frame.OpTarget, Target: r.target, Box: box.Add(-box.X0, -box.Y0)})
	r.damage.Resize(box)
	r.damage.Fill("")
	fx.patch(r)
}

func (fx *effects) patch(r *result) {
	from, box := len(fx.frame.Commands), r.Views[0].Box
	r.exists = false // so that it is not drawn from itself
	fx.addBoxes(r.damage.Boxes())
	fx.drawBoxes(r.target, r.Views, nil)
	fx.shift(from, r.target, -box.X0, -box.Y0)
	r.damage.Clear()
	r.exists = true
}

// blitResult draws a box of an effect from its texture, and reports whether it has one.
func (fx *effects) blitResult(e *scene.Effect, box frame.Box) bool {
	if !fx.isKept(e) {
		return false
	}
	if !box.Empty() {
		r := fx.resultOf(e)
		fx.flush()
		corner := r.Views[0].Box
		fx.frame.Commands = append(fx.frame.Commands, frame.Command{Op: frame.OpBlit, Box: box, Source: r.target, X: box.X0 - corner.X0, Y: box.Y0 - corner.Y0})
	}
	return true
}
