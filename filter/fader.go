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
	scene  *drowse.Scene
	how    Transition
	latest faders
	shown  float32
	hides  bool // it leaves the scene hidden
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
		tween.Value(0, 1, d, func(fraction float32) { f.show(geom.Lerp(start, to, fraction), false) }),
	)
}

// takeOver silences the scene's last transition. It returns how much of the scene that has left shown, or else the usual start.
func (f *fader) takeOver(usual float32) (shown float32) {
	if ext.StateOf(f.scene).Closed {
		return usual
	}
	last := f.latest[f.scene]
	if last == nil {
		f.scene.OnClose(func() { delete(f.latest, f.scene) })
	}
	f.latest[f.scene] = f
	if last != nil && last.shown > 0 && last.shown < 1 {
		usual = last.shown
	}
	f.shown = usual
	return usual
}

func (f *fader) inCharge() bool { return f.latest[f.scene] == f }

// show shows a part of the scene. At either end the scene has no transition, and so costs what it did before.
// With covers, the scene gets the game's background, so that it hides those below it where it is empty.
func (f *fader) show(shown float32, covers bool) {
	if !f.inCharge() {
		return
	}
	passes, visible := emptyPasses(f.scene), shown > 0 || !f.hides // a menu's controls work from its first tick
	if visible && shown < 1 {
		f.how.AddStage(passes, max(shown, 0))
	}
	f.shown = shown
	f.scene.SetVisible(visible)
	OfScene(f.scene).inner.SetTransition(&passes.list, covers && passes.list.Len() > 0)
}
