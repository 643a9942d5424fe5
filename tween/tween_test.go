package tween_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/tween"
)

func (r *rig) slide(x float32, d time.Duration) tween.Step { return tween.Pos(r.box, geom.V(x, 0), d) }

func TestEndsExactlyAndSleepsAtAnyRate(t *testing.T) {
	for _, hertz := range []float64{30, 60, 144, 240} {
		r := newRig(t, drowsetest.Options{RefreshRate: hertz})
		const d = 333 * ms
		var number float32
		tw := tween.Start(r.scene, tween.Parallel(
			tween.Pos(r.box, geom.V(0.1, 7.7), d), tween.Scale(r.box, geom.V(0.3, 1.1), d), tween.Rotation(r.box, 2.2, d),
			tween.Alpha(r.box, 0.37, d), tween.Tint(r.box, 0x123456, d), tween.Value(5, 0.7, d, func(v float32) { number = v }),
		).Ease(func(t float32) float32 { return t * 0.9 }))
		r.Advance(d - 40*ms)
		if !tw.Active() {
			t.Errorf("%v Hz: ended early", hertz)
		}
		r.Advance(80 * ms)
		if tw.Active() {
			t.Errorf("%v Hz: ended late", hertz)
		}
		r.AssertAsleep()
		got := fmt.Sprint(r.box.Pos(), r.box.Scale(), r.box.Rotation(), r.box.Alpha(), r.box.Tint(), number)
		if want := fmt.Sprint(geom.V(0.1, 7.7), geom.V(0.3, 1.1), 2.2, 0.37, 0x123456, 0.7); got != want {
			t.Errorf("%v Hz: ended on %s, want %s", hertz, got, want)
		}
	}
}

func TestStartsAtZeroAfterAnIdleHour(t *testing.T) {
	r := newRig(t, drowsetest.Options{})
	r.Advance(time.Hour)
	r.inTick(func() { tween.Start(r.scene, r.slide(100, time.Second)) })
	near(t, "x in the first frame", r.box.Pos().X, 0)
	r.Step()
	near(t, "x in the second", r.box.Pos().X, 1)
}

func TestLeftoverTimeCarriesThroughStepsAndWaits(t *testing.T) {
	r := newRig(t, drowsetest.Options{})
	r.inTick(func() {
		tween.Start(r.scene, r.slide(3, 3*ms), r.slide(7, 4*ms), tween.Wait(1005*ms), r.slide(107, 100*ms))
	})
	if counts := r.Count(func() { r.Advance(1050 * ms) }); counts.Ticks > 7 {
		t.Errorf("%d ticks, want none during the wait", counts.Ticks)
	}
	near(t, "x", r.box.Pos().X, 7+38)
}

func TestWaitsSleepInsideRepeatsYoyosAndGroups(t *testing.T) {
	r := newRig(t, drowsetest.Options{})
	blink := tween.Sequence(tween.Wait(time.Minute), r.slide(10, 20*ms), tween.Wait(time.Minute))
	var tw *tween.Tween
	r.inTick(func() { tw = tween.Start(r.scene, tween.Parallel(blink.Yoyo().Repeat(3), tween.Wait(time.Hour))) })
	counts := r.Count(func() { r.Advance(time.Hour - time.Second) })
	if !tw.Active() || counts.Ticks > 50 || counts.Frames < 6 {
		t.Errorf("active %v after %+v", tw.Active(), counts)
	}
	r.Advance(2 * time.Second)
	r.AssertAsleep()
}

func TestCauseIsTheGamesLineInEveryStep(t *testing.T) {
	r := newRig(t, drowsetest.Options{})
	_, _, line, _ := runtime.Caller(0)
	tween.Start(r.scene, r.slide(9, 100*ms), tween.Wait(time.Second), r.slide(0, time.Second))
	want := fmt.Sprintf("tween started at tween_test.go:%d;", line+1)
	for _, d := range []time.Duration{50 * ms, 500 * ms, time.Second} {
		r.Advance(d)
		if r.next() != want {
			t.Errorf("cause %q, want %q", r.next(), want)
		}
	}
}

func TestRepeatAndYoyo(t *testing.T) {
	r := newRig(t, drowsetest.Options{})
	calls := 0
	out := tween.Sequence(r.slide(100, 100*ms).Ease(tween.Quad), tween.Call(func() { calls++ }))
	r.inTick(func() { tween.Start(r.scene, out.Yoyo().Repeat(2), r.slide(10, 100*ms).Repeat(2)) })
	for i, want := range []float32{25, 100, 25, 0, 25, 100, 25, 0, 5, 0, 5, 10} {
		r.Advance(50 * ms)
		near(t, fmt.Sprint("x at sample ", i), r.box.Pos().X, want)
	}
	r.AssertAsleep()
	if calls != 2 {
		t.Errorf("%d calls, want 2", calls)
	}
}

func TestOddLengths(t *testing.T) {
	r := newRig(t, drowsetest.Options{})
	calls := 0
	count := tween.Call(func() { calls++ })
	if tween.Start(r.scene, tween.Step{}, tween.Sequence(), r.slide(4, -1), count.Repeat(3), count.Repeat(0), count.Yoyo()).Active() || calls != 4 {
		t.Errorf("steps without length made %d calls at once, want 4", calls)
	}
	near(t, "x", r.box.Pos().X, 4)
	busy := tween.Start(r.scene, r.slide(9, 1).Repeat(tween.Forever).Yoyo().Repeat(9), count)
	r.Advance(100 * ms)
	if !busy.Active() || calls != 4 {
		t.Error("a repeat forever ended")
	}
	busy.Stop()
	r.AssertAsleep()
	defer func() {
		if message, _ := recover().(string); !strings.Contains(message, "add a Wait") {
			t.Errorf("repeating nothing forever gave %q", message)
		}
	}()
	count.Repeat(tween.Forever)
}

func TestFollowsTheScenesClock(t *testing.T) {
	r := newRig(t, drowsetest.Options{})
	r.inTick(func() { tween.Start(r.scene, tween.Wait(100*ms), r.slide(100, time.Second)) })
	for _, want := range []float32{0, 5} {
		r.inTick(func() { r.scene.SetPaused(true) })
		r.AssertAsleep()
		r.Advance(time.Hour)
		if x := r.box.Pos().X; x < want || x > want+3 {
			t.Errorf("paused at x = %v, want about %v", x, want)
		}
		r.scene.SetSpeed(0.5)
		r.inTick(func() { r.scene.SetPaused(false) })
		r.Advance(300 * ms)
	}
}

func TestEndsWithItsNodeOrScene(t *testing.T) {
	ends := map[string]func(*rig){
		"node":  func(r *rig) { r.box.Remove() },
		"layer": func(r *rig) { r.layer.Remove() },
		"scene": func(r *rig) { r.scene.Close() },
	}
	for name, end := range ends {
		for _, delay := range []time.Duration{0, time.Hour} {
			r := newRig(t, drowsetest.Options{})
			fail := tween.Call(func() { t.Errorf("%s: a call ran after the end", name) })
			a := tween.Start(r.scene, tween.Wait(delay), r.slide(9, time.Second), fail)
			b := tween.Start(r.scene, tween.Wait(delay), tween.Value(0, 1, time.Second, r.box.SetZ), fail).StopWith(r.box)
			r.Step()
			end(r)
			if a.Active() || b.Active() || tween.Start(r.App.Scene, fail, r.slide(1, ms)).Active() {
				t.Errorf("%s: still active", name)
			}
			r.AssertAsleep()
		}
	}
}

func TestOwnCallMayRemoveTheNodeOrCloseTheScene(t *testing.T) {
	r := newRig(t, drowsetest.Options{})
	log := ""
	say := func(s string) tween.Step { return tween.Call(func() { log += s }) }
	tween.Start(r.scene, r.slide(9, 20*ms), tween.Call(r.box.Remove), tween.Wait(20*ms), say("a"), r.slide(0, ms), say("x"))
	tween.Start(r.scene, tween.Wait(90*ms), say("b"), tween.Call(r.scene.Close), say("y"), tween.Wait(ms))
	r.Advance(time.Second)
	r.AssertAsleep()
	if log != "ab" {
		t.Errorf("calls %q, want ab", log)
	}
}

func TestNewestWins(t *testing.T) {
	r := newRig(t, drowsetest.Options{})
	enter := tween.Start(r.scene, tween.Parallel(r.slide(30, time.Second), tween.Scale(r.box, geom.V(5, 5), time.Second)))
	leave := tween.Start(r.scene, tween.Alpha(r.box, 0, time.Second), tween.Call(r.box.Remove))
	r.Advance(500 * ms)
	tween.Start(r.scene, tween.Parallel(tween.Scale(r.box, geom.V(2, 2), 50*ms), tween.Alpha(r.box, 1, 50*ms)))
	if !enter.Active() || leave.Active() {
		t.Error("only the tween with nothing left to change should stop")
	}
	r.AssertAsleep()
	near(t, "x", r.box.Pos().X, 30)
	near(t, "scale", r.box.Scale().X, 2)
	near(t, "alpha", r.box.Alpha(), 1)
}

func TestSteadyFrameAllocatesNothing(t *testing.T) {
	r := newRig(t, drowsetest.Options{})
	pulse := tween.Sequence(r.slide(30, 70*ms), tween.Tint(r.box, drowse.Black, 30*ms)).Ease(tween.InOut(tween.Sine))
	tween.Start(r.scene, pulse.Yoyo().Repeat(tween.Forever))
	tween.Start(r.scene, tween.Shake(r.scene.Camera(), 3, time.Hour))
	r.Advance(time.Second)
	if n := testing.AllocsPerRun(100, r.Step); n != 0 {
		t.Errorf("%v allocations a frame", n)
	}
}

func TestEasings(t *testing.T) {
	curves := []tween.Easing{tween.Linear, tween.Sine, tween.Quad, tween.Cubic, tween.Expo, tween.Back, tween.Elastic, tween.Bounce}
	for i, curve := range curves {
		for _, ease := range []tween.Easing{curve, tween.Out(curve), tween.InOut(curve)} {
			near(t, fmt.Sprint("start of curve ", i), ease(0), 0)
			near(t, fmt.Sprint("end of curve ", i), ease(1), 1)
			for x := float32(0); x < 1; x += 1e-4 {
				near(t, fmt.Sprint("a small step of curve ", i), ease(x+1e-4), ease(x))
			}
		}
	}
	near(t, "Out(Quad)", tween.Out(tween.Quad)(0.5), 0.75)
	near(t, "InOut(Cubic)", tween.InOut(tween.Cubic)(0.25), 0.0625)
	near(t, "Back's dip", tween.Back(0.42), -0.1)
	near(t, "the ball's first landing", tween.Out(tween.Bounce)(1/2.75), 1)
	near(t, "its first hop", tween.Out(tween.Bounce)(1.5/2.75), 0.75)
}

func TestStopEndsTheTweensOfOneNode(t *testing.T) {
	r := newRig(t, drowsetest.Options{})
	other := r.layer.NewSprite(r.image)
	tween.Stop(other)
	tween.Stop(drowse.Node{})
	moving := tween.Start(r.scene, tween.Pos(r.box, geom.V(40, 0), 100*ms))
	waiting := tween.Start(r.scene, tween.Wait(50*ms), tween.Alpha(r.box, 0, 50*ms))
	tied := tween.Start(r.scene, tween.Wait(50*ms)).StopWith(r.box)
	tween.Start(r.scene, tween.Pos(other, geom.V(40, 0), 100*ms))
	r.Advance(30 * ms)
	tween.Stop(r.box)
	if moving.Active() || waiting.Active() || tied.Active() {
		t.Error("a tween of the node goes on")
	}
	stopped := r.box.Pos().X
	r.Advance(200 * ms)
	near(t, "the stopped node's x", r.box.Pos().X, stopped)
	near(t, "the other node's x", other.Pos().X, 40)
}
