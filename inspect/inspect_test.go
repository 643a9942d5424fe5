package inspect_test

import (
	"bytes"
	"fmt"
	"image"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/inspect"
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/tween"
)

func run(t *testing.T) (g *drowsetest.Game, box drowse.Sprite) {
	g = drowsetest.Run(t, drowse.Config{Size: geom.V(160, 120), Background: 0x203040}, func(app *drowse.App) error {
		box = app.NewLayer().NewSprite(app.NewImage(image.NewGray(image.Rect(0, 0, 8, 8))))
		box.SetPos(geom.V(40, 40))
		return nil
	}, drowsetest.Options{PixelRatio: 2, DrawAll: true})
	g.Settle()
	return g, box
}

// latest returns a report that is always the last tick's.
func latest(g *drowsetest.Game) *inspect.Report {
	last := new(inspect.Report)
	inspect.Watch(g.App, func(r *inspect.Report) { *last = *r })
	return last
}

func nextLine() string {
	_, _, line, _ := runtime.Caller(1)
	return fmt.Sprint(" at inspect_test.go:", line+1)
}

func TestSaysWhyAwakeAndUntilWhatAsleep(t *testing.T) {
	g, box := run(t)
	r := latest(g)
	want := func(asleep bool, next string) {
		t.Helper()
		if got := fmt.Sprint(r.Next); r.Asleep != asleep || got != "["+next+"]" {
			t.Errorf("asleep %v with %s, want %v with [%s]", r.Asleep, got, asleep, next)
		}
	}
	var tweenLine string
	for range 20 {
		tweenLine = nextLine()
		tween.Start(g.App.Scene, tween.Value(0, 1, time.Second, box.SetRotation))
	}
	g.Advance(time.Second / 2)
	want(false, "tween started"+tweenLine)

	timerLine := nextLine()
	g.App.After(time.Minute, func() {})
	g.Settle()
	want(true, "After set"+timerLine)
	if r.Wait < 59*time.Second || r.Wait > time.Minute {
		t.Errorf("sleeps for %v", r.Wait)
	}
	g.Advance(time.Minute)
	want(true, "")
	if fmt.Sprint(r.Causes) != "[After set"+timerLine+"]" {
		t.Errorf("woken by %v", r.Causes)
	}

	g.App.OnUpdate(func(drowse.Tick) {})
	updateLine := nextLine()
	g.App.OnUpdate(func(drowse.Tick) { box.Move(geom.V(0.1, 0)) })
	g.Press(drowse.KeyA)
	g.Advance(time.Second / 10)
	want(false, "scene changed by the callback"+updateLine+" input")
}

func TestDamageIsOnTheScreen(t *testing.T) {
	g, box := run(t)
	r := latest(g)
	box.Move(geom.V(2, 0))
	g.Step()
	if len(r.Damage) != 1 || !geom.XYWH(36, 36, 10, 8).In(r.Damage[0]) || !r.Damage[0].In(geom.XYWH(24, 24, 34, 32)) {
		t.Fatalf("damage %v", r.Damage)
	}
	if size := r.Damage[0].Size(); r.Pixels != int(4*size.X*size.Y) || r.TextureBytes != g.TextureBytes() {
		t.Errorf("%+v", r)
	}
	g.Step()
	if len(r.Damage) > 0 || r.DrawCalls > 0 {
		t.Errorf("a tick that drew nothing: %+v", r)
	}
}

func TestSaysWhyAFrameWasAFullOne(t *testing.T) {
	g, box := run(t)
	r := latest(g)
	g.App.SetBackground(drowse.White)
	g.Step()
	if r.FullBecause != "the background changed" {
		t.Errorf("a new background: %+v", r)
	}
	box.Move(geom.V(2, 0))
	g.Step()
	if r.FullBecause != "" || r.Visited == 0 {
		t.Errorf("a patch: %+v", r)
	}
}

func TestWatchingChangesNoCountAndAllocatesNothing(t *testing.T) {
	play := func(g *drowsetest.Game, box drowse.Sprite) drowsetest.Counts {
		return g.Count(func() {
			tween.Start(g.App.Scene, tween.Pos(box, geom.V(90, 70), time.Second), tween.Wait(time.Minute))
			g.Advance(time.Hour)
		})
	}
	g, box := run(t)
	var sum drowsetest.Counts
	watch := inspect.Watch(g.App, func(r *inspect.Report) {
		sum.Ticks++
		sum.Frames += min(len(r.Damage), 1)
		sum.DrawCalls += r.DrawCalls
		sum.Pixels += r.Pixels
		sum.Bytes += r.Bytes
	})
	if !g.Asleep() {
		t.Error("Watch woke the game")
	}
	if watched, alone := play(g, box), play(run(t)); watched != alone || sum != alone || sum.Frames < 50 {
		t.Errorf("watched %+v, reported %+v, alone %+v", watched, sum, alone)
	}
	g.App.OnUpdate(func(drowse.Tick) { box.SetRotation(box.Rotation() + 0.1) })
	g.Advance(time.Second)
	with := testing.AllocsPerRun(50, g.Step)
	watch.Stop()
	ticks := sum.Ticks
	if without := testing.AllocsPerRun(50, g.Step); with != without {
		t.Errorf("%v allocations a tick, and %v unwatched", with, without)
	}
	if sum.Ticks != ticks || (*core.Scene)(g.App.Scene).App().Trace {
		t.Error("a stopped watch is still at work")
	}
}

func TestSwitchesChangeTheCostButNotThePicture(t *testing.T) {
	play := func(list string) (drowsetest.Counts, []byte) {
		g, box := run(t)
		if err := inspect.Off(g.App, list); err != nil {
			t.Fatal(err)
		}
		g.Step()
		box.Move(geom.V(3, 0))
		return g.Count(func() { g.Advance(time.Second / 6) }), g.Picture().Pix
	}
	usual, picture := play("")
	for list, dearer := range map[string]func(drowsetest.Counts) bool{
		"partial":         func(c drowsetest.Counts) bool { return c.Pixels == 320*240 && c.Pixels > usual.Pixels },
		"sleep":           func(c drowsetest.Counts) bool { return c.Ticks == 10 && c.Frames == 1 },
		"sleep, skipping": func(c drowsetest.Counts) bool { return c.Frames == 10 },
		core.Switches:     func(c drowsetest.Counts) bool { return c.Pixels == 10*320*240 },
	} {
		if counts, got := play(list); !dearer(counts) || !bytes.Equal(got, picture) {
			t.Errorf("%s: %+v, same picture %v", list, counts, bytes.Equal(got, picture))
		}
	}
}

func TestUnknownSwitchChangesNothing(t *testing.T) {
	g, _ := run(t)
	if err := inspect.Off(g.App, "caches"); err != nil {
		t.Fatal(err)
	}
	if err := inspect.Off(g.App, "partial,cache"); err == nil || !strings.Contains(err.Error(), `"cache"`) {
		t.Errorf("got %v", err)
	}
	if !inspect.IsOff(g.App, "caches") || inspect.IsOff(g.App, "partial") {
		t.Error("a refused list took effect")
	}
}
