package sound_test

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/sound"
)

func each[T any](g *drowsetest.Game, field func(drowsetest.Sound) T) (all []T) {
	for _, s := range g.Sounds() {
		all = append(all, field(s))
	}
	return all
}

func expectPaused(t *testing.T, g *drowsetest.Game, want ...bool) {
	t.Helper()
	if got := each(g, func(s drowsetest.Sound) bool { return s.Paused }); !slices.Equal(got, want) {
		t.Errorf("paused: %v, want %v", got, want)
	}
}

func TestAGroupsVolumeAppliesToPlayingAndLaterVoices(t *testing.T) {
	g, _, beep, theme := start(t)
	theme.Loop().SetVolume(0.5)
	beep.Play()
	music := sound.Music(g.App)
	music.SetVolume(0.5)
	music.SetVolume(float32(math.NaN()))
	sound.Effects(g.App).SetVolume(0.25)
	beep.Play()
	speech := sound.NewGroup(g.App)
	speech.SetVolume(9)
	beep.SetGroup(speech)
	beep.SetGroup(nil)
	beep.Play()
	sound.SetVolume(g.App, 0.5)
	got, want := each(g, func(s drowsetest.Sound) float32 { return s.Volume }), []float32{0.125, 0.125, 0.125, 0.5}
	if !slices.Equal(got, want) || music.Volume() != 0.5 {
		t.Errorf("volumes %v, want %v", got, want)
	}
	g.AssertAsleep()
}

func TestPausesAreIndependent(t *testing.T) {
	g, _, beep, theme := start(t)
	theme.Loop()
	beep.Loop()
	beep.Loop().SetPaused(true)
	sound.SetPaused(g.App, true)
	beep.SetGroup(sound.NewGroup(g.App))
	beep.Loop()
	expectPaused(t, g, true, true, true, true)
	sound.Music(g.App).SetPaused(true)
	sound.SetPaused(g.App, false)
	expectPaused(t, g, true, false, true, false)
	if sound.Paused(g.App) || !sound.Music(g.App).Paused() {
		t.Error("Paused does not return what was set")
	}
}

func TestVoicesResumeWhereTheyWereAndOnlyTheNewestEffectWaits(t *testing.T) {
	g, _, beep, _ := start(t)
	var ends []time.Duration
	play := func() {
		beep.Play().OnEnd(func() { ends = append(ends, g.App.Now().Round(time.Second)) })
	}
	play()
	g.App.After(time.Second, func() { sound.SetPaused(g.App, true) })
	g.App.After(3*time.Second, play)
	g.App.After(5*time.Second, play)
	g.App.After(10*time.Second, func() { sound.SetPaused(g.App, false) })
	g.Advance(time.Minute)
	if want := []time.Duration{5 * time.Second, 11 * time.Second, 12 * time.Second}; !slices.Equal(ends, want) {
		t.Errorf("the voices ended at %v, want %v", ends, want)
	}
}

func TestPausingWhileHiddenOutlastsTheMainScene(t *testing.T) {
	g, _, beep, theme := start(t)
	sound.Music(g.App).SetPauseWhileHidden(true)
	g.App.Close()
	theme.Loop()
	beep.Loop()
	g.SetHidden(true)
	g.Settle()
	expectPaused(t, g, true, false)
	sound.SetPauseWhileHidden(g.App, true)
	expectPaused(t, g, true, true)
	sound.Music(g.App).SetPaused(true)
	g.SetHidden(false)
	g.Settle()
	expectPaused(t, g, true, false)
	g.AssertAsleep()
}
