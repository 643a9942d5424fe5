//go:build !js

package drowse_test

import (
	"cmp"
	"fmt"
	"math"
	"sync"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
)

func TestGameSpeedIsTheSameAtAnyRate(t *testing.T) {
	for _, hertz := range []float64{30, 50, 60, 75, 120, 144, 240} {
		for _, fixed := range []time.Duration{0, time.Second / 20, time.Second / 60, time.Second / 120} {
			for _, limit := range []float32{0, 5, 24, 30, 60, 100, 144} {
				t.Run(fmt.Sprintf("%vHz,step=%v,cap=%v", hertz, fixed, limit), func(t *testing.T) {
					g := startWith(t, drowse.Config{FixedStep: fixed}, drowsetest.Options{RefreshRate: hertz})
					g.app.SetPower(drowse.Power{Always: drowse.Limits{MaxFPS: limit}})
					hero := g.layer.NewSprite(nil)
					g.app.OnUpdate(func(tick drowse.Tick) {
						if tick.Dt <= 0 || fixed > 0 && tick.Dt != float32(fixed.Seconds()) {
							t.Fatalf("Dt is %v", tick.Dt)
						}
						hero.Move(geom.V(100*tick.Dt, 0)) // no key holds the game awake
					})
					g.Advance(time.Second)
					from, rate := hero.Pos().X, min(hertz, float64(cmp.Or(limit, inf)))
					within(t, "ticks", float64(g.over(2*time.Second).Ticks), 2*rate-1, 2*rate+1)
					slack := float32(100 * max(1/rate, fixed.Seconds()))
					within(t, "distance", hero.Pos().X-from, 199.9-slack, 200.1+slack)
				})
			}
		}
	}
}

func TestATapIsSeenByExactlyOneFixedStep(t *testing.T) {
	for _, hertz := range []float64{30, 240} {
		g := startWith(t, drowse.Config{FixedStep: time.Second / 100}, drowsetest.Options{RefreshRate: hertz})
		presses := 0
		g.app.OnUpdate(func(t drowse.Tick) {
			t.KeepAwake()
			if t.Input.Pressed(drowse.KeySpace) {
				presses++
			}
		})
		for range 10 {
			g.Tap(drowse.KeySpace)
			g.Advance(time.Second / 20)
		}
		equal(t, "presses", presses, 10)
	}
}

func TestTimersFireInOrderAndSleepBetween(t *testing.T) {
	g := start(t)
	var calls journal
	g.Advance(time.Hour)
	g.app.After(2*time.Second, calls.note("c"))
	first := g.app.After(time.Second, calls.note("a"))
	g.app.After(time.Second, calls.note("b"))
	g.app.After(time.Second, calls.note("stopped")).Stop()
	never := g.app.Every(math.MaxInt64, calls.note("never"))
	equal(t, "ticks before", g.over(990*time.Millisecond).Ticks, 0)
	equal(t, "work", g.over(time.Minute), drowsetest.Counts{Ticks: 2})
	calls.want(t, "a b c")
	equal(t, "active", []bool{first.Active(), never.Active(), (*drowse.Task)(nil).Active()}, []bool{false, true, false})
	never.Stop()
	g.AssertAsleep()
}

func TestATimerInRealTimeEndsAHitStop(t *testing.T) {
	g := start(t)
	var calls journal
	level := g.app.NewScene()
	level.SetSpeed(0)
	level.SetPaused(true)
	level.After(time.Second, calls.note("scene"))
	level.AfterRealTime(time.Second, func() {
		calls.add("real")
		level.SetSpeed(2)
		level.SetPaused(false)
	})
	level.AfterRealTime(time.Second, calls.note("stopped")).Stop()
	late := level.AfterRealTime(2*time.Second, calls.note("closed"))
	equal(t, "ticks before", g.over(990*time.Millisecond).Ticks, 2) // for the new scene
	calls.want(t, "")
	g.Advance(100 * time.Millisecond)
	calls.want(t, "real")
	g.Advance(500 * time.Millisecond)
	calls.want(t, "scene")
	level.Close()
	g.AssertAsleep()
	equal(t, "active after Close", late.Active(), false)
}

func TestEveryKeepsItsPhaseAndMakesUpForNothing(t *testing.T) {
	g := start(t)
	calls := 0
	task := g.app.Every(70*time.Millisecond, func() { calls++ })
	equal(t, "ticks", g.over(7010*time.Millisecond).Ticks, 100)
	equal(t, "calls", calls, 100)
	task.Stop()
	g.app.Every(0, func() { calls++ })
	g.Advance(time.Second)
	equal(t, "calls", calls, 160)
}

func TestCallbacksRunInTheirOrder(t *testing.T) {
	g := start(t)
	var calls journal
	g.app.AfterDraw(calls.note("after"))
	g.app.BeforeDraw(calls.note("before"))
	g.app.OnUpdate(func(drowse.Tick) { calls.add("update") })
	g.app.While("once", func(drowse.Tick) bool { calls.add("while"); return false })
	g.app.After(0, calls.note("timer"))
	g.app.Post(calls.note("post"))
	g.app.OnMessage("m", func(data string) { calls.add(data); g.app.Send("echo", data) })
	g.Send("other", "x")
	g.Send("m", "message")
	g.app.SetBackground(red)
	g.Advance(2 * refresh)
	calls.want(t, "message post timer update while before after update before")
	g.AssertAsleep()
	equal(t, "echo", g.Received("echo"), []string{"message"})
}

func TestCallbacksMayAddAndStopOthers(t *testing.T) {
	g := start(t)
	var calls journal
	var first, second, timer *drowse.Task
	first = g.app.OnUpdate(func(drowse.Tick) {
		calls.add("first")
		first.Stop()
		second.Stop()
		for range 20 { // the list grows under its walker
			g.app.OnUpdate(func(drowse.Tick) {}).Stop()
		}
		g.app.While("late", func(drowse.Tick) bool { calls.add("late"); return false })
	})
	second = g.app.OnUpdate(func(drowse.Tick) { calls.add("second") })
	g.app.After(0, func() { timer.Stop(); g.app.After(0, calls.note("next")) })
	timer = g.app.After(0, calls.note("stopped"))
	g.app.OnMessage("ping", func(string) { g.Send("pong", "") })
	g.app.OnMessage("pong", func(string) { calls.add("pong") })
	g.Send("ping", "")
	g.Step()
	calls.want(t, "first")
	g.AssertAsleep()
	calls.want(t, "pong next late")
}

type spring struct {
	left int
	wake func()
}

func (s *spring) Advance(float32) bool { s.left--; return s.left > 0 }
func (s *spring) OnWake(fn func())     { s.wake = fn }

func TestASimulationRunsOnlyWhileItIsAwake(t *testing.T) {
	g := start(t)
	s := &spring{left: 5}
	g.app.Simulate("spring", s)
	for range 2 {
		g.AssertAsleep()
		g.AssertNotStalled(time.Second)
		equal(t, "steps left", s.left, 0)
		s.left = 5
		s.wake()
	}
}

func TestPostsFromManyGoroutinesAllArriveInOrder(t *testing.T) {
	g := start(t)
	var wg sync.WaitGroup
	var seen [4]int
	for sender := range seen {
		wg.Go(func() {
			for i := range 500 {
				g.app.Post(func() { equal(t, "number", i, seen[sender]); seen[sender]++ })
			}
		})
	}
	g.Advance(time.Second)
	wg.Wait()
	g.AssertAsleep()
	equal(t, "posts", seen, [4]int{500, 500, 500, 500})
}
