package sound_test

import (
	"errors"
	"io/fs"
	"math"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/internal/tools/art"
	"github.com/drowse-engine/drowse/sound"
)

var files = fstest.MapFS{
	"beep.wav":  {Data: art.Silence(2).WAV()},
	"theme.ogg": {Data: []byte("OggS...")},
	"page.wav":  {Data: []byte("<html>")},
	"empty.mp3": {},
	"cut.wav":   {Data: art.Silence(2).WAV()[:30]},
}

func start(t *testing.T) (g *drowsetest.Game, scene *drowse.Scene, beep, theme *sound.Sound) {
	g = drowsetest.Run(t, drowse.Config{}, func(app *drowse.App) error {
		scene = app.NewScene()
		return scene.Together(
			func() (err error) { beep, err = sound.Load(scene, "beep.wav"); return err },
			func() (err error) { theme, err = sound.Stream(scene, "theme.ogg"); return err },
		)
	}, drowsetest.Options{Assets: files})
	return g, scene, beep, theme
}

func TestWhatPlaysIsRecordedAndWakesNothing(t *testing.T) {
	g, _, beep, theme := start(t)
	theme.Loop().SetVolume(0)
	v := beep.Play()
	v.SetVolume(7)
	v.SetPan(-0.5)
	v.SetPan(float32(math.NaN()))
	v.SetRate(0.5)
	sound.SetVolume(g.App, 0.5)
	g.AssertAsleep()
	g.Advance(3 * time.Second)
	want := []drowsetest.Sound{
		{Name: "theme.ogg", Rate: 1, Loop: true, Active: true},
		{Name: "beep.wav", Volume: 0.5, Pan: -0.5, Rate: 0.5, Active: true},
	}
	if got := g.Sounds(); !slices.Equal(got, want) || g.Played("beep.wav") != 1 || sound.Volume(g.App) != 0.5 {
		t.Errorf("got %+v, want %+v", got, want)
	}
	g.Advance(2 * time.Second)
	if g.Sounds()[1].Active || !g.Sounds()[0].Active {
		t.Errorf("after five seconds: %+v", g.Sounds())
	}
}

func TestOnEndFollowsRateAndPauseButNotTheScene(t *testing.T) {
	g, scene, beep, _ := start(t)
	var ends []time.Duration
	v := beep.Play()
	v.OnEnd(func() { ends = append(ends, g.App.Now().Round(100*time.Millisecond)) })
	scene.SetPaused(true)
	g.SetHidden(true)
	g.App.After(time.Second, func() { v.SetPaused(true) })
	g.App.After(5*time.Second, func() { v.SetPaused(false); v.SetRate(2) })
	g.Advance(time.Minute)
	if !slices.Equal(ends, []time.Duration{5500 * time.Millisecond}) || v.Active() {
		t.Errorf("it ended at %v", ends)
	}
	g.AssertAsleep()
}

func TestStoppedVoicesAreSilentAndDoNotCallBack(t *testing.T) {
	for name, stop := range map[string]func(*drowse.Scene, *sound.Sound, *sound.Voice){
		"voice": func(_ *drowse.Scene, _ *sound.Sound, v *sound.Voice) { v.Stop() },
		"sound": func(_ *drowse.Scene, s *sound.Sound, _ *sound.Voice) { s.Stop() },
		"free":  func(_ *drowse.Scene, s *sound.Sound, _ *sound.Voice) { s.Free(); s.Loop().SetPan(1) },
		"scene": func(scene *drowse.Scene, s *sound.Sound, _ *sound.Voice) { scene.Close(); s.Loop() },
	} {
		g, scene, beep, _ := start(t)
		v := beep.Play()
		v.OnEnd(func() { t.Errorf("%s: OnEnd was called", name) })
		stop(scene, beep, v)
		if got := g.Sounds(); len(got) != 1 || got[0].Active || v.Active() {
			t.Errorf("%s: %+v", name, got)
		}
		g.AssertAsleep()
	}
}

func TestTheRecordLevelsOff(t *testing.T) {
	g, _, beep, theme := start(t)
	theme.Loop()
	g.App.Every(time.Second, func() { beep.Play() })
	g.Advance(2 * time.Hour)
	if len(g.Sounds()) > 2001 || !g.Sounds()[0].Loop {
		t.Errorf("%d sounds are kept, from %+v", len(g.Sounds()), g.Sounds()[0])
	}
}

func TestBadFilesAreNamed(t *testing.T) {
	g, scene, _, _ := start(t)
	for _, load := range []func(*drowse.Scene, string) (*sound.Sound, error){sound.Load, sound.Stream} {
		for _, name := range []string{"page.wav", "empty.mp3", "cut.wav", "missing.wav"} {
			_, err := load(scene, name)
			if err == nil || !strings.Contains(err.Error(), name) || errors.Is(err, fs.ErrNotExist) != (name == "missing.wav") {
				t.Errorf("%s gave %v", name, err)
			}
		}
		var err error
		scene.Post(func() { _, err = load(scene, "beep.wav") })
		g.Settle()
		if !errors.Is(err, drowse.ErrLoadInTick) {
			t.Errorf("loading in a tick gave %v", err)
		}
	}
}

func TestASoundThatFailedToLoadIsSilent(t *testing.T) {
	g, scene, _, _ := start(t)
	for _, load := range []func(*drowse.Scene, string) (*sound.Sound, error){sound.Load, sound.Stream} {
		missing, _ := load(scene, "missing.wav")
		missing.Loop().SetVolume(0.5)
		if missing.Play().Active() || len(g.Sounds()) > 0 {
			t.Errorf("it plays: %+v", g.Sounds())
		}
		missing.Stop()
		missing.Free()
	}
}
