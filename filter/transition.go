package filter

import (
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/shader"
	"github.com/drowse-engine/drowse/tween"
)

// Transition is a way in which a scene appears: [Fade], [Wipe], [Dissolve], or a game's own. It runs after the scene's filters.
// Of two on one scene, the one that began last wins.
type Transition interface {
	// AddStage calls [AddPass] for the picture at one moment. Shown goes from 0 for nothing to 1 for the whole scene.
	AddStage(to *Passes, shown float32)
}

// Switch returns a step in which one scene appears just above another, and that other is then hidden.
// It closes neither. Start it on a scene that outlives it, such as the one that appears.
func Switch(from, to *drowse.Scene, how Transition, d time.Duration) tween.Step {
	must(from != to, "a switch needs two different scenes")
	s := &switcher{leaving: newFader(from, how), coming: newFader(to, how)}
	return tween.Sequence(tween.Call(s.begin), tween.Value(0, 1, d, s.advance))
}

// Show returns a step that makes a scene visible and lets it appear over those below it, as a menu does.
// If another transition has left the scene partly shown, this one goes on from there. Otherwise it starts from nothing.
func Show(s *drowse.Scene, how Transition, d time.Duration) tween.Step {
	return newFader(s, how).step(0, 1, d)
}

// Hide returns a step that lets a scene disappear, and leaves it hidden. Like any hidden scene, it still runs,
// and still blocks input if it is modal.
func Hide(s *drowse.Scene, how Transition, d time.Duration) tween.Step {
	return newFader(s, how).step(1, 0, d)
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
