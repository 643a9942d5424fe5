//go:build !js

package drowse_test

import (
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
)

func TestTheStrictestCapThatAppliesWins(t *testing.T) {
	g := startLarge(t)
	g.app.SetPower(drowse.PowerSaver())
	g.app.OnUpdate(drowse.Tick.KeepAwake)
	for _, c := range []struct {
		change func(bool)
		to     bool
		ticks  int
	}{
		{g.SetFocused, true, 60}, {g.SetOnBattery, true, 30}, {g.SetFocused, false, 20}, {g.SetOnBattery, false, 20},
		{g.SetFocused, true, 60}, {g.SetReducedMotion, true, 30},
	} {
		c.change(c.to)
		g.Advance(time.Second / 10)
		within(t, "ticks", g.over(time.Second).Ticks, c.ticks-1, c.ticks+1)
	}
}

func TestInputDoesNotOutrunACapAndALiftedCapEndsAtOnce(t *testing.T) {
	g := startLarge(t)
	g.app.SetPower(drowse.Power{Always: drowse.Limits{MaxFPS: 10}})
	g.Settle()
	within(t, "ticks", g.Count(func() {
		for i := range 60 {
			g.MoveMouse(geom.V(i, 0))
			g.Step()
		}
	}).Ticks, 10, 11)
	g.app.SetPower(drowse.Power{Always: drowse.Limits{MaxFPS: 30}, Unfocused: drowse.Limits{MaxFPS: 1}})
	g.app.OnUpdate(drowse.Tick.KeepAwake)
	g.SetFocused(false)
	g.Advance(3 * time.Second)
	g.SetFocused(true)
	g.Picture() // the tick that receives it
	within(t, "ticks", g.over(time.Second).Ticks, 29, 31)
}

func TestAPixelBudgetShrinksTheCanvasAndNothingElse(t *testing.T) {
	for limits, width := range map[drowse.Limits]int{
		{}: 600, {MaxPixelRatio: 2}: 400, {MaxPixelRatio: 4}: 600, {RenderScale: 0.5}: 300, {RenderScale: 2}: 600,
		{RenderScale: 0.5, MaxPixelRatio: 1}: 200, {PixelArt: true}: 100,
	} {
		g := startWith(t, drowse.Config{Filter: drowse.FilterNearest}, drowsetest.Options{Size: geom.V(200, 100), PixelRatio: 3})
		g.app.Camera().SetZoom(2)
		g.app.SetPower(drowse.Power{Always: limits})
		var at geom.Vec
		box(g.layer, 4, red, 75, 50).OnPointer(func(e drowse.PointerEvent) { at = e.Pos })
		g.Click(geom.V(52, 50))
		near(t, "the click", at, geom.V(76, 50))
		near(t, "on the page", g.app.ScreenToPage(geom.V(52, 50)), geom.V(52, 50))
		equal(t, "Screen", g.app.Screen(), geom.XYWH(0, 0, 200, 100))
		equal(t, "width", g.Picture().Rect.Dx(), width)
		g.wantPixel(width/4, width/4, red)
	}
}

func TestSoftFramesInMotionEndWithASharpOne(t *testing.T) {
	g := start(t)
	g.app.SetPower(drowse.Power{Always: drowse.Limits{MotionScale: 0.5}})
	s := box(g.layer, 300, red, 100, 50)
	spin := g.app.OnUpdate(func(t drowse.Tick) { s.SetRotation(s.Rotation() + t.Dt) })
	g.Advance(time.Second / 4)
	equal(t, "width in motion", g.Picture().Rect.Dx(), 100)
	spin.Stop()
	g.AssertAsleep()
	equal(t, "width at rest", g.Picture().Rect.Dx(), 200)

	s.SetScale(geom.V(30, 30))
	s.Play(traffic(g.app.Scene).Animation(4))
	g.Settle()
	slow := g.over(3 * time.Second)
	equal(t, "a slow animation's ticks and pixels", [2]int{slow.Ticks, slow.Pixels}, [2]int{12, 12 * 200 * 100})
}

// decorated returns a game with a looping animation of four frames a second.
func decorated(t *testing.T, power drowse.Power) (game, drowse.Sprite) {
	g := start(t)
	g.app.SetPower(power)
	s := box(g.layer, 10, red, 50, 50)
	s.Play(traffic(g.app.Scene).Animation(4))
	g.Settle()
	return g, s
}

func TestThePolicySlowsAndHoldsAnimations(t *testing.T) {
	g, s := decorated(t, drowse.Power{Unfocused: drowse.Limits{HoldAnimations: true}, OnBattery: drowse.Limits{AnimationSpeed: 0.25}})
	equal(t, "frames", g.over(10*time.Second).Frames, 40)
	g.SetOnBattery(true)
	g.Settle()
	equal(t, "slowed ticks", g.over(10*time.Second).Ticks, 10)
	g.SetFocused(false)
	g.AssertAsleep()
	held, before := s.Image(), g.app.Now()
	equal(t, "held", g.over(time.Hour+time.Second), drowsetest.Counts{})
	equal(t, "the scene's clock", g.app.Now()-before, time.Hour+time.Second)
	g.AssertNotStalled(time.Second)
	g.SetFocused(true)
	g.SetOnBattery(false)
	g.Step()
	equal(t, "it goes on from the same frame", s.Image() == held, true)
	equal(t, "frames afterwards", g.over(10*time.Second).Frames, 40)
}

func TestEssentialAndPlayOnceAnimationsAreNotHeld(t *testing.T) {
	g, s := decorated(t, drowse.Power{Always: drowse.Limits{HoldAnimations: true}})
	walk, done := traffic(g.app.Scene).Animation(4), false
	s.PlayOnce(walk, func() { done = true })
	g.Advance(1100 * time.Millisecond)
	equal(t, "done", done, true)
	walk.SetEssential(true)
	s.Play(walk)
	g.Settle()
	equal(t, "frames", g.over(10*time.Second).Frames, 40)
}

func TestAnimationsStopOnceTheUserIsAway(t *testing.T) {
	g, _ := decorated(t, drowse.Power{Away: drowse.Limits{HoldAnimations: true}, AwayAfter: 10 * time.Second})
	for _, comeBack := range []func(){
		func() { g.MoveMouse(geom.V(1, 1)) },
		func() { g.Hold(drowse.KeyA, time.Minute) },
		func() { g.SetFocused(false); g.SetFocused(true) },
	} {
		comeBack()
		g.Settle()
		work := g.over(10*time.Second + 2*refresh)
		within(t, "frames until away", work.Frames, 39, 41)
		within(t, "ticks that drew nothing", work.Ticks-work.Frames, 0, 1)
		equal(t, "asleep", g.Asleep(), true)
		g.AssertNotStalled(time.Second)
	}
}

func TestAStillGameNeedsNoTimerToNoticeThatTheUserIsAway(t *testing.T) {
	g := start(t)
	g.app.SetPower(drowse.Power{Away: drowse.Limits{HoldAnimations: true, MaxFPS: 10, RenderScale: 0.5}})
	s := box(g.layer, 10, red, 50, 50)
	g.Tap(drowse.KeyA)
	g.AssertAsleep()
	g.AssertNotStalled(61 * time.Second)
	equal(t, "width at rest", g.Picture().Rect.Dx(), 200)
	g.app.OnUpdate(func(t drowse.Tick) { s.SetRotation(s.Rotation() + t.Dt) })
	g.Advance(time.Second)
	within(t, "ticks while away", g.over(time.Second).Ticks, 9, 11)
	equal(t, "width while away", g.Picture().Rect.Dx(), 100)
	g.Tap(drowse.KeyA)
	g.Advance(time.Second)
	equal(t, "ticks afterwards", g.over(time.Second).Ticks, 60)
	equal(t, "width afterwards", g.Picture().Rect.Dx(), 200)
}
