package filter

import (
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/tween"
)

// fader runs one transition on one scene.
type fader struct {
	scene    *drowse.Scene
	how      Transition
	latest   faders
	shown    float32
	hides    bool   // it leaves the scene hidden
	replaces *fader // while it shows the new scene of a switch
}

// faders has the fader that began last, for each open scene that has had one.
type faders map[*drowse.Scene]*fader

func newFader(s *drowse.Scene, how Transition) *fader {
	must(s != nil, "the scene of a transition is nil")
	must(how != nil, "the transition is nil")
	return &fader{scene: s, how: how, latest: *ext.PerApp(s.App(), func() *faders { return &faders{} })}
}

func (f *fader) step(from, to float32, d time.Duration) tween.Step {
	var start float32
	f.hides = to == 0
	return tween.Sequence(
		tween.Call(func() { start = f.takeOver(from) }),
		tween.Value(0, 1, d, func(fraction float32) { f.show(geom.Lerp(start, to, fraction), plainly) }),
	)
}

// takeOver silences the scene's last transition. It returns how much of the scene is shown, if that is not all of it,
// or else the usual start.
func (f *fader) takeOver(usual float32) (shown float32) {
	if ext.StateOf(f.scene).Closed {
		return usual
	}
	last := f.latest[f.scene]
	if last == nil {
		f.scene.OnClose(func() { delete(f.latest, f.scene) })
	}
	f.latest[f.scene] = f
	if f.hidden() {
		usual = 0
	} else if last != nil && last.shown > 0 && last.shown < 1 {
		usual = last.shown
	}
	f.shown = usual
	return usual
}

func (f *fader) inCharge() bool { return f.latest[f.scene] == f }

func (f *fader) hidden() bool { return ext.StateOf(f.scene).Hidden }

// manner says how a part of a scene is shown.
type manner int

const (
	plainly  manner = iota
	backed          // over the game's background, so that it hides the scenes below where it is empty
	inverted        // as what the transition has not yet reached
)

// show shows a part of the scene. At either end the scene has no transition, and so costs what it did before.
func (f *fader) show(shown float32, m manner) {
	if !f.inCharge() {
		return
	}
	passes, visible := emptyPasses(f.scene), shown > 0 || !f.hides // a menu's controls work from its first tick
	switch {
	case !visible || shown >= 1:
	case m == inverted:
		f.how.AddStage(passes, 1-shown)
		AddPass(passes, keepRest, struct{}{}, Pass{})
	default:
		f.how.AddStage(passes, max(shown, 0))
	}
	f.shown = shown
	f.scene.SetVisible(visible)
	OfScene(f.scene).inner.SetTransition(&passes.list, m == backed && passes.list.Len() > 0)
}
