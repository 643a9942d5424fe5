//go:build !js

package drowsetest_test

import (
	"errors"
	"fmt"
	"image"
	"math"
	"os"
	"reflect"
	"regexp"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
)

// failureOf returns what a test would have failed with.
func failureOf(t *testing.T, test func(testing.TB)) string {
	spy := &spy{TB: t}
	var wg sync.WaitGroup
	wg.Go(func() { test(spy) })
	wg.Wait()
	return spy.said
}

type spy struct {
	testing.TB
	said string
}

func (s *spy) Errorf(format string, args ...any) { s.said += fmt.Sprintf(format, args...) }
func (s *spy) Fatalf(format string, args ...any) { s.Errorf(format, args...); runtime.Goexit() }
func (s *spy) Fatal(args ...any)                 { s.Fatalf("%s", fmt.Sprint(args...)) }

func emptyGame(t testing.TB, config drowse.Config) *drowsetest.Game {
	return drowsetest.Run(t, config, func(*drowse.App) error { return nil }, drowsetest.Options{Size: geom.V(50, 50), RefreshRate: 144})
}

func lineOf(fn any) int {
	pc := reflect.ValueOf(fn).Pointer()
	_, line := runtime.FuncForPC(pc).FileLine(pc)
	return line
}

func TestAFailureNamesTheGamesLine(t *testing.T) {
	const restless, waiting, changed = "the game did not come to rest in a minute: ", "the game is not asleep: ", "scene changed by the callback"
	type sprite = drowse.Sprite
	type tick = drowse.Tick
	step := geom.V(0.001, 0)
	for _, c := range []struct {
		want  string
		start func(sprite)
	}{
		{restless + changed, func(s sprite) { s.Scene().OnUpdate(func(tick) { s.Move(step) }) }},
		{restless + changed, func(s sprite) { s.Scene().BeforeDraw(func() { s.Move(step) }) }},
		{restless + changed, func(s sprite) { s.Scene().AfterDraw(func() { s.Move(step) }) }},
		{restless + "KeepAwake in the callback", func(s sprite) { s.Scene().OnUpdate(tick.KeepAwake) }},
		{restless + "spin started", func(s sprite) { s.Scene().While("spin", func(tick) bool { s.Move(step); return true }) }},
		{restless + "GPU motion started", func(s sprite) { s.Layer().NewBatch(s.Image(), 1).SetMotion(0, drowse.Motion{Spin: 1}) }},
		{waiting + "After set", func(s sprite) { s.Scene().After(time.Hour, s.Remove) }},
		{waiting + "Every set", func(s sprite) { s.Scene().Every(time.Second, s.Raise) }},
		{waiting + "animation started", func(s sprite) { s.Play(s.Image().Sheet(2, 2).Animation(4)) }},
	} {
		for _, fixed := range []time.Duration{0, time.Second / 7} {
			got := failureOf(t, func(t testing.TB) {
				g := emptyGame(t, drowse.Config{FixedStep: fixed})
				g.App.OnUpdate(func(tick) {}) // it is innocent
				c.start(g.App.NewLayer().NewSprite(g.App.NewImage(image.NewRGBA(image.Rect(0, 0, 4, 4)))))
				g.AssertAsleep()
			})
			if want := fmt.Sprintf("%s at game_test.go:%d", c.want, lineOf(c.start)); got != want {
				t.Errorf("with a step of %v:\n got %q\nwant %q", fixed, got, want)
			}
		}
	}
}

func TestAHeldKeyIsNamed(t *testing.T) {
	got := failureOf(t, func(t testing.TB) {
		g := emptyGame(t, drowse.Config{})
		g.Press(drowse.KeyA)
		g.Settle()
	})
	if !strings.HasSuffix(got, ": input") {
		t.Error(got)
	}
}

func TestACountdownThatWouldStallIsFound(t *testing.T) {
	got := failureOf(t, func(t testing.TB) {
		g := emptyGame(t, drowse.Config{})
		bomb, fuse := g.App.NewLayer().NewSprite(nil), float32(2)
		g.App.OnUpdate(func(t drowse.Tick) {
			fuse -= t.Dt
			bomb.SetVisible(fuse > 0)
		})
		g.App.Every(300*time.Millisecond, func() { bomb.Move(geom.V(1, 0)) }) // it is innocent
		g.AssertNotStalled(time.Second)
		t.Errorf("so far so good; ")
		g.AssertNotStalled(2 * time.Second)
	})
	if !regexp.MustCompile(`^so far so good; .*would stall.*callback at game_test.go:\d+$`).MatchString(got) {
		t.Error(got)
	}
}

func TestAssertNotStalledWorksWhileThingsMove(t *testing.T) {
	for name, c := range map[string]struct {
		moveFor time.Duration
		stalls  bool
	}{"forever": {time.Hour, false}, "for a while": {500 * time.Millisecond, true}} {
		got := failureOf(t, func(t testing.TB) {
			g := emptyGame(t, drowse.Config{})
			layer := g.App.NewLayer()
			bomb, walker, fuse := layer.NewSprite(nil), layer.NewSprite(nil), float32(2)
			g.App.OnUpdate(func(t drowse.Tick) {
				fuse -= t.Dt
				bomb.SetVisible(fuse > 0)
				if g.App.Now() < c.moveFor {
					walker.Move(geom.V(t.Dt, 0))
				}
			})
			g.AssertNotStalled(3 * time.Second)
		})
		if c.stalls != strings.Contains(got, "would stall") || !c.stalls && got != "" {
			t.Errorf("moving %s: %q", name, got)
		}
	}
}

func TestRunRefusesWhatCannotStart(t *testing.T) {
	for want, options := range map[string]drowsetest.Options{
		"set-up failed: no level": {}, "Options.URL": {URL: "%"}, "RefreshRate": {RefreshRate: -1}, "PixelRatio": {PixelRatio: float32(math.NaN())},
	} {
		if got := failureOf(t, func(t testing.TB) {
			drowsetest.Run(t, drowse.Config{}, func(*drowse.App) error { return errors.New("no level") }, options)
		}); !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAssertPictureWritesThenCompares(t *testing.T) {
	t.Chdir(t.TempDir())
	assert := func(update string, background drowse.Color) string {
		t.Setenv("DROWSE_UPDATE", update)
		return failureOf(t, func(t testing.TB) { emptyGame(t, drowse.Config{Background: background}).AssertPicture("sky") })
	}
	if got := assert("", 0x000080); !strings.Contains(got, "DROWSE_UPDATE=1") {
		t.Errorf("without a reference: %q", got)
	}
	if got := assert("1", 0x000080) + assert("", 0x000082); got != "" {
		t.Error(got)
	}
	if got := assert("", 0x000083); !strings.Contains(got, "2500 of 2500 pixels are off") {
		t.Errorf("for another picture: %q", got)
	}
	if _, err := os.Stat("testdata/sky.got.png"); err != nil {
		t.Error(err)
	}
}

func TestASecondHoldsItsRefreshesAlsoAfterAnIdleDay(t *testing.T) {
	g, fired := emptyGame(t, drowse.Config{}), false
	g.Advance(24*time.Hour + time.Millisecond)
	g.App.After(time.Second, func() { fired = true })
	if ticks := g.Count(func() { g.Hold(drowse.KeyA, time.Second) }).Ticks; ticks != 144 || !fired {
		t.Errorf("%d ticks; the timer fired: %v", ticks, fired)
	}
}

func TestAChangeIsDrawnThoughPickHasSeenIt(t *testing.T) {
	g := emptyGame(t, drowse.Config{})
	g.Settle()
	g.App.SetBackground(drowse.White)
	g.App.Pick(geom.Vec{})
	if got := g.Picture().RGBAAt(0, 0); got.R != 255 {
		t.Errorf("got %v", got)
	}
}
