package filter

import (
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/shader"
	"github.com/drowse-engine/drowse/tween"
)

// Transition is a way in which a scene appears: [Fade], [Wipe], [Dissolve], or a game's own. It runs after the scene's filters.
type Transition interface {
	// AddStage calls [AddPass] for the picture at one moment. Shown goes from 0 for nothing to 1 for the whole scene.
	AddStage(to *Passes, shown float32)
}

// Switch returns a step that raises one scene, lets it take the place of another, and then hides that other.
// It closes neither. Start it on a scene that outlives it, such as the one that appears.
func Switch(from, to *drowse.Scene, how Transition, d time.Duration) tween.Step {
	must(from != nil && from != to, "a switch needs two different scenes")
	target := transitionTarget(to, how)
	return tween.Value(0, 1, d, func(shown float32) {
		if !ext.StateOf(to).Closed {
			to.Raise()
			target.stage(how, shown, true)
			from.SetVisible(shown < 1)
		}
	})
}

// Show returns a step that makes a scene visible and lets it appear over those below it, as a menu does.
func Show(s *drowse.Scene, how Transition, d time.Duration) tween.Step {
	target := transitionTarget(s, how)
	return tween.Value(0, 1, d, func(shown float32) { target.stage(how, shown, false) })
}

// Hide returns a step that lets a scene disappear, and leaves it hidden.
func Hide(s *drowse.Scene, how Transition, d time.Duration) tween.Step {
	target := transitionTarget(s, how)
	return tween.Value(1, 0, d, func(shown float32) { target.stage(how, shown, false) })
}

func transitionTarget(s *drowse.Scene, how Transition) Target {
	must(how != nil, "the transition is nil")
	return OfScene(s)
}

// stage shows a part of a scene. At either end the scene has no transition, and so costs what it did before.
// With covers, the scene gets the game's background, so that it hides those below it where it is empty.
func (t Target) stage(how Transition, shown float32, covers bool) {
	s := t.scene()
	if ext.StateOf(s).Closed {
		return
	}
	passes := emptyPasses(s)
	if shown > 0 && shown < 1 {
		how.AddStage(passes, shown)
	}
	s.SetVisible(shown > 0)
	t.inner.SetTransition(&passes.list, covers && passes.list.Len() > 0)
}

// Fade is a transition that changes the scene's opacity as a whole.
type Fade struct{}

// AddStage implements [Transition].
func (Fade) AddStage(to *Passes, shown float32) { AddPass(to, fade, shown, Pass{}) }

//drowse:shader
func fade(in shader.Pixel, opacity float32) shader.Color { return in.Color().Scale(opacity) }

// Wipe is a transition in which a straight edge crosses the screen and leaves the scene behind it.
type Wipe struct {
	// Angle is the edge's direction of travel in radians: 0 is to the right, and a quarter turn is down.
	Angle float32
	// Softness is the edge's width, in screen units.
	Softness float32
}

// AddStage implements [Transition].
func (w Wipe) AddStage(to *Passes, shown float32) {
	AddPass(to, wipe, wiping{geom.Polar(w.Angle, 1), length(w.Softness), shown}, Pass{})
}

type wiping struct {
	Direction       geom.Vec
	Softness, Shown float32
}

//drowse:shader
func wipe(in shader.Pixel, p wiping) shader.Color {
	soft := max(p.Softness, in.Step)
	way := shader.Abs(p.Direction.X)*in.Size.X + shader.Abs(p.Direction.Y)*in.Size.Y
	along := in.UV.Sub(shader.V2(0.5, 0.5)).Mul(in.Size).Dot(p.Direction) + way/2
	return in.Color().Scale(shader.Clamp((p.Shown*(way+soft)-along)/soft, 0, 1))
}
