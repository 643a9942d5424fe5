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
