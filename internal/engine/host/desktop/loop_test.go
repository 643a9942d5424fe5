//go:build !js

package desktop_test

import (
	"errors"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/host/desktop"
	"github.com/drowse-engine/drowse/internal/engine/platform"
	"github.com/drowse-engine/drowse/internal/testrig/fakewindow"
)

func play(t *testing.T, setup func(*drowse.App), args ...string) *fakewindow.Window {
	return fakewindow.Play(t, desktop.Program{Name: "lab", Args: args}, core.Config{}, func(app *drowse.App) error {
		setup(app)
		return nil
	})
}

func newSquare(app *drowse.App) drowse.Sprite {
	sprite := app.NewLayer().NewSprite(app.NewImage(image.NewGray(image.Rect(0, 0, 8, 8))))
	sprite.SetPos(geom.V(100, 100))
	return sprite
}

func setState(w *fakewindow.Window, state platform.State) {
	w.Event().Event(platform.Event{Kind: platform.StateChange, State: state})
	w.Advance(time.Second)
}

// during returns the frames and the wake-ups in some time.
func during(w *fakewindow.Window, d time.Duration) (frames, wakes int) {
	frames, wakes = w.Frames, w.Wakes
	w.Advance(d)
	return w.Frames - frames, w.Wakes - wakes
}

func TestTheLoopWakesOnlyForWork(t *testing.T) {
	spin := func(app *drowse.App) {
		square := newSquare(app)
		app.OnUpdate(func(t drowse.Tick) { square.SetRotation(square.Rotation() + t.Dt) })
	}
	for name, c := range map[string]struct {
		setup         func(*drowse.App)
		frames, wakes int
	}{
		"still":  {func(app *drowse.App) { app.OnUpdate(func(drowse.Tick) {}) }, 0, 0},
		"moving": {spin, 600, 600},
		"timer":  {func(app *drowse.App) { app.Every(time.Second/2, func() {}) }, 0, 20},
		"capped": {func(app *drowse.App) { app.SetPower(drowse.Power{Always: drowse.Limits{MaxFPS: 30}}); spin(app) }, 300, 300},
		"slow":   {func(app *drowse.App) { app.SetPower(drowse.Power{Always: drowse.Limits{MaxFPS: 5}}); spin(app) }, 50, 50},
	} {
		w := play(t, c.setup)
		w.Advance(time.Second + time.Second/10)
		if frames, wakes := during(w, 10*time.Second); frames < c.frames-1 || frames > c.frames+1 || wakes > c.wakes+min(c.wakes, 1) {
			t.Errorf("%s: %d frames and %d wake-ups in 10 s, want %d and %d", name, frames, wakes, c.frames, c.wakes)
		}
	}
}

func TestAMinimizedGameDrawsNothingButKeepsItsTimers(t *testing.T) {
	fired := 0
	w := play(t, func(app *drowse.App) {
		square := newSquare(app)
		app.OnUpdate(func(drowse.Tick) { square.Move(geom.V(0.1, 0)) })
		app.Every(time.Second, func() { fired++ })
	})
	setState(w, platform.Hidden)
	fired = 0
	if frames, wakes := during(w, 10*time.Second); frames != 0 || fired != 10 || wakes != 10 {
		t.Errorf("%d frames, %d timers and %d wake-ups", frames, fired, wakes)
	}
	setState(w, 0)
	if frames, _ := during(w, time.Second); frames < 59 {
		t.Errorf("%d frames after it was restored", frames)
	}
}

func TestAFloodOfEventsTicksOnceARefresh(t *testing.T) {
	var steps []float32
	w := play(t, func(app *drowse.App) { app.OnUpdate(func(t drowse.Tick) { steps = append(steps, t.Dt) }) })
	steps = nil
	for i := range 1000 {
		w.Event().Event(platform.Event{Kind: platform.PointerMove, Pos: geom.V(i%600, 5)})
		if i%10 == 0 {
			w.Advance(time.Millisecond)
		}
	}
	seconds := w.Now().Seconds()
	if n := float64(len(steps)); n > 60*seconds+1 || n < 60*seconds-2 || slices.Min(steps) != slices.Max(steps) {
		t.Errorf("in %v s the steps were %v", seconds, steps)
	}
}

func TestAPostWakesTheGame(t *testing.T) {
	w, ran := play(t, func(*drowse.App) {}), false
	w.Advance(time.Minute)
	w.App.Post(func() { ran = true })
	w.Advance(time.Millisecond)
	if !ran {
		t.Error("it has not run")
	}
}

func TestAGameIsHiddenBeforeItEnds(t *testing.T) {
	for name, end := range map[string]func(*fakewindow.Window){
		"closed": (*fakewindow.Window).Quit,
		"Quit":   func(w *fakewindow.Window) { w.App.Post(w.App.Quit); w.Advance(time.Second) },
	} {
		var visible []bool
		w := play(t, func(app *drowse.App) { app.OnStatus(func() { visible = append(visible, app.Status().Visible) }) })
		end(w)
		if !w.Over || w.Err != nil || !slices.Equal(visible, []bool{false}) || !w.App.IsDesktop() {
			t.Errorf("%s: over is %v with the error %v, after the statuses %v", name, w.Over, w.Err, visible)
		}
	}
}

func TestAFaultEndsTheGameWithItsMessage(t *testing.T) {
	for name, setup := range map[string]func(*drowse.App) error{
		"the set-up's error": func(*drowse.App) error { return errors.New("no cheese") },
		"the set-up's panic": func(*drowse.App) error { panic("no cheese") },
		"an update's panic": func(app *drowse.App) error {
			app.OnUpdate(func(drowse.Tick) { panic("no cheese") })
			return nil
		},
		"a job's panic": func(app *drowse.App) error {
			app.Async(func() error { panic("no cheese") }, func(error) {})
			return nil
		},
	} {
		w := fakewindow.Play(t, desktop.Program{}, core.Config{}, setup)
		for limit := time.Now().Add(time.Minute); !w.Over && time.Now().Before(limit); time.Sleep(time.Millisecond) {
			w.Advance(time.Second)
		}
		if w.Err == nil || !strings.Contains(w.Err.Error(), "no cheese") || strings.Contains(name, "panic") && !strings.Contains(w.Err.Error(), "loop_test.go") {
			t.Errorf("%s gave %v", name, w.Err)
		}
	}
}

func TestTheGameFollowsAResizeThatHoldsUpTheLoop(t *testing.T) {
	var width float32
	w := play(t, func(app *drowse.App) {
		app.OnResize(func() {
			if width = app.Screen().Max.X; width == 13 {
				panic("unlucky")
			}
		})
	})
	resize := func(width float32) {
		w.Listener.Event(platform.Event{Kind: platform.Resize, Pos: geom.V(width, 100), Ratio: 1})
		w.Listener.Refresh()
	}
	resize(300)
	if width != 300 || w.Canvas().Rect.Dx() != 300 {
		t.Errorf("the game is %v wide, and its canvas %d", width, w.Canvas().Rect.Dx())
	}
	resize(13)
	w.Advance(time.Second)
	if w.Err == nil || !strings.Contains(w.Err.Error(), "unlucky") {
		t.Errorf("a panic gave %v", w.Err)
	}
}
