//go:build !js

package drowse_test

import (
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/format/picture"
)

func TestCameraConvertsAndKeepsWithinBounds(t *testing.T) {
	g := start(t)
	c := g.app.Camera()
	equal(t, "untouched view", c.View(), geom.XYWH(0, 0, 200, 100))
	c.SetPos(geom.V(500, 300))
	c.SetZoom(2)
	equal(t, "view", c.View(), geom.XYWH(450, 275, 100, 50))
	equal(t, "ToScreen", c.ToScreen(geom.V(510, 300)), geom.V(120, 50))
	equal(t, "ToWorld", c.ToWorld(geom.V(0, 100)), geom.V(450, 325))
	c.SetBounds(geom.XYWH(0, 0, 400, 20))
	equal(t, "kept in on x, centered on y", c.Pos(), geom.V(350, 10))
	c.SetOffset(geom.V(5, 0))
	equal(t, "shaken past the bounds", c.View().Max.X, 405)
	c.SetBounds(geom.Rect{Min: geom.V(600, 0), Max: geom.V(inf, 100)})
	equal(t, "open to the right", c.Pos(), geom.V(650, 75))
	c.SetBounds(geom.Rect{})
	equal(t, "free again", c.Pos(), geom.V(500, 300))
}

func TestAFollowedSpriteStandsStillOnTheScreen(t *testing.T) {
	g := start(t)
	hero := box(g.layer, 4, red, 0, 0)
	g.app.Camera().Follow(hero.Node, 0)
	first := g.Picture()
	for i := range 20 {
		hero.Move(geom.V(0.37, 1000*(i%2))) // and teleports
		if d := picture.Compare(g.Picture(), first, 0); d.Off > 0 {
			t.Fatalf("step %d: %v", i, d)
		}
	}
	g.wantPixel(100, 50, red)
	hero.Remove()
	g.AssertAsleep()
}

func TestAnEasedCameraArrivesAndRests(t *testing.T) {
	for _, hertz := range []float64{30, 60, 240} {
		g := startWith(t, drowse.Config{}, drowsetest.Options{RefreshRate: hertz})
		c, hero := g.app.Camera(), box(g.layer, 4, red, 0, 0)
		g.app.OnUpdate(func(drowse.Tick) { c.Follow(hero.Node, time.Second) })
		g.AssertAsleep()
		hero.SetPos(geom.V(1000, 0))
		g.Advance(time.Second)
		within(t, "after the lag", c.Pos().X, 945, 955)
		g.AssertAsleep()
		equal(t, "at rest", c.Pos(), hero.Pos())
		c.SetBounds(geom.XYWH(0, 0, 2000, 2000))
		hero.SetPos(geom.V(1e7, 1e7))
		g.AssertAsleep()
		equal(t, "at the bounds", c.Pos(), geom.V(1360, 1640))
	}
}

func TestParallaxAndFixedLayers(t *testing.T) {
	g := start(t)
	far, hud := g.app.NewLayer(), g.app.NewLayer()
	far.SetParallax(geom.V(0.5, 0))
	hud.SetFixed(true)
	box(g.layer, 4, red, 0, 0)
	box(far, 4, green, 0, 0)
	box(hud, 4, blue, 10, 10)
	g.off("partial")
	g.app.Camera().SetPos(geom.V(20, 10))
	equal(t, "draw calls", g.after(func() { g.app.Camera().SetZoom(2) }).DrawCalls, 1)
	g.wantPixel(60, 30, red)
	g.wantPixel(80, 50, green)
	g.wantPixel(11, 11, blue)
	g.wantPixel(12, 12, drowse.Black)
}

func TestAMinimap(t *testing.T) {
	g := start(t)
	hud := g.app.NewLayer()
	hud.SetFixed(true)
	box(hud, 4, blue, 180, 30)
	s := box(g.layer, 20, red, 50, 50)
	mini := g.app.NewCamera(geom.XYWH(160, 0, 40, 40))
	mini.SetZoom(0.2)
	mini.SetPos(geom.V(100, 50))
	mini.SetBackground(green)
	g.wantPixel(170, 20, red)
	g.wantPixel(180, 30, green)
	s.Move(geom.V(-50, 0)) // half out of both views
	g.wantPixel(170, 20, green)
	g.wantPixel(160, 20, red)
	g.wantPixel(159, 20, drowse.Black)
	if top, _ := g.app.Pick(geom.V(161, 20)); top != s {
		t.Error("the sprite cannot be picked through the minimap")
	}
	mini.SetShows(hud, true)
	mini.SetShows(g.layer, false)
	g.wantPixel(180, 30, blue)
	g.wantPixel(160, 20, green)
	mini.Remove()
	mini.Remove()
	g.wantPixel(160, 20, drowse.Black)
	g.wantPixel(5, 50, red)
}

func TestALogicalSizeIsScaled(t *testing.T) {
	for scaling, want := range map[drowse.Scaling]struct {
		screen       geom.Rect
		origin, unit geom.Vec
	}{
		drowse.ScalingFit:     {geom.XYWH(0, 0, 40, 40), geom.V(50, 0), geom.V(2.5, 2.5)},
		drowse.ScalingInteger: {geom.XYWH(0, 0, 40, 40), geom.V(60, 10), geom.V(2, 2)},
		drowse.ScalingExpand:  {geom.XYWH(0, 0, 80, 40), geom.V(0, 0), geom.V(2.5, 2.5)},
		drowse.ScalingFill:    {geom.XYWH(0, 10, 40, 20), geom.V(0, -50), geom.V(5, 5)},
	} {
		g := startWith(t, drowse.Config{Size: geom.V(40, 40), Scaling: scaling, Background: blue}, drowsetest.Options{Size: geom.V(200, 100)})
		equal(t, "Screen", g.app.Screen(), want.screen)
		near(t, "ScreenToPage", g.app.ScreenToPage(geom.V(1, 1)), want.origin.Add(want.unit))
		near(t, "PageToScreen", g.app.PageToScreen(want.origin), geom.Vec{})
		box(g.layer, 2, red, 20, 20)
		at := want.origin.Add(want.unit.Scale(20))
		g.wantPixel(int(at.X), int(at.Y), red)
		g.wantPixel(0, 0, blue)
	}
}

func TestResize(t *testing.T) {
	g := start(t)
	var calls journal
	g.app.OnResize(func() { calls.add(g.app.Screen().Max) })
	for _, size := range []geom.Vec{{X: 80, Y: 60}, {X: 80, Y: 60}, {}, {X: nan, Y: 5}} {
		g.Resize(size, 2)
		g.AssertAsleep()
	}
	calls.want(t, "{80 60}")

	// Browser zoom changes the ratio and not the device pixels, and the canvas must be resized for it.
	g = startWith(t, drowse.Config{Size: geom.V(80, 60)}, drowsetest.Options{})
	equal(t, "frames", g.after(func() { g.Resize(geom.V(40, 30), 2) }).Frames, 1)
}
