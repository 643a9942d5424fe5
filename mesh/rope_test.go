//go:build !js

package mesh_test

import (
	"math"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/mesh"
)

func TestARopeIsAsWideAndLongAsItsPoints(t *testing.T) {
	g := start(t)
	points := []geom.Vec{{X: 10, Y: 20}, {X: 10, Y: 20}, {X: 40, Y: 20}, {X: 90, Y: 20}}
	rope := mesh.NewRope(g.layer, points, mesh.RopeStyle{})
	g.AssertAsleep()
	equal(t, "white pixels", g.census()[drowse.White], 80*8)
	equal(t, "bounds", rope.Bounds(), geom.XYWH(10, 16, 80, 8))
	equal(t, "frames for equal values", g.after(func() { rope.SetPoints(points); rope.SetStyle(mesh.RopeStyle{Width: 8}) }).Frames, 0)
	g.after(func() { rope.SetPoints(points[:2]) })
	equal(t, "white pixels for one point", g.census()[drowse.White], 0)
}

func TestStylesGoFromHeadToTail(t *testing.T) {
	g := start(t)
	rope := mesh.NewRope(g.layer, []geom.Vec{{X: 0.5, Y: 40}, {X: 100.5, Y: 40}}, mesh.RopeStyle{Colors: []drowse.Color{red, green, blue}})
	g.Settle()
	g.wantPixel(0, 40, red)
	g.wantPixel(50, 40, green)
	g.wantPixel(75, 40, 0x008080)
	g.after(func() { rope.SetStyle(mesh.RopeStyle{Alphas: []float32{1, 0}}) })
	g.wantPixel(75, 40, 0x404040)
	g.after(func() { rope.SetStyle(mesh.RopeStyle{Width: 40, Scales: []float32{0, 1, 0}}) })
	within(t, "pixels of a diamond", g.census()[drowse.White], 1950, 2050)
}

func TestARopeStretchesOrRepeatsItsImage(t *testing.T) {
	g := start(t)
	style := mesh.RopeStyle{Image: g.quarters(), Width: 20}
	rope := mesh.NewRope(g.layer, []geom.Vec{{X: 0, Y: 40}, {X: 33, Y: 40}, {X: 100, Y: 40}}, style)
	g.Settle()
	g.wantPixel(49, 35, red)
	g.wantPixel(50, 45, drowse.White)
	style.Repeat = true
	g.after(func() { rope.SetStyle(style) })
	for i := range 10 {
		g.wantPixel(10*i+1, 35, []drowse.Color{red, green}[i%2])
	}
}

func TestJoinsKeepTheWidthAndDoNotOverlap(t *testing.T) {
	corner := geom.V(60, 40)
	for bend := float32(-math.Pi); bend <= math.Pi+0.01; bend += math.Pi / 6 {
		g := start(t)
		end := corner.Add(geom.Polar(bend, 35))
		mesh.NewRope(g.layer, []geom.Vec{{X: 25, Y: 40}, corner, end}, mesh.RopeStyle{Width: 12, Alphas: []float32{0.5}})
		g.Settle()
		if math.Abs(float64(bend)) < 2.7 { // beyond that, the two ends lie on each other
			equal(t, "colors", len(g.census()), 2)
		}
		outwards := geom.V(1, 0).Sub(geom.Polar(bend, 1)).Unit()
		if outwards == (geom.Vec{}) {
			continue
		}
		inside, outside := corner.Add(outwards.Scale(5)), corner.Add(outwards.Scale(7.2))
		g.wantPixel(int(inside.X), int(inside.Y), gray)
		g.wantPixel(int(outside.X), int(outside.Y), drowse.Black)
	}
}

// comet returns a target that has flown right by two pixels a frame, to (80, 40), with a trail of a quarter second.
func comet(g game, style mesh.RopeStyle) (drowse.Sprite, *mesh.Trail) {
	target := g.layer.NewSprite(nil)
	target.SetPos(geom.V(0, 40))
	trail := mesh.NewTrail(g.layer, target, time.Second/4, style)
	g.Advance(time.Second)
	g.AssertAsleep()
	for range 40 {
		target.Move(geom.V(2, 0))
		g.Step()
	}
	return target, trail
}

func TestATrailFollowsShrinksAndSleeps(t *testing.T) {
	g := start(t)
	_, trail := comet(g, mesh.RopeStyle{})
	within(t, "tail", trail.Bounds().Min.X, 49, 51)
	within(t, "head", trail.Bounds().Max.X, 79.99, 80.01)
	g.Advance(time.Second / 8)
	within(t, "tail after half of its time", trail.Bounds().Min.X, 63, 67)
	g.Advance(time.Second / 5)
	equal(t, "asleep", g.Asleep(), true)
	equal(t, "white pixels", g.census()[drowse.White], 0)
	equal(t, "work at rest", g.Count(func() { g.Advance(time.Hour) }), drowsetest.Counts{})
}

func TestATrailWaitsWithItsScene(t *testing.T) {
	g := start(t)
	comet(g, mesh.RopeStyle{})
	g.App.SetPaused(true)
	g.AssertAsleep()
	within(t, "white pixels while paused", g.census()[drowse.White], 28*8, 32*8)
	g.after(func() { g.App.SetPaused(false) })
	equal(t, "white pixels", g.census()[drowse.White], 0)
}

func TestClearLeavesNoLineToAJump(t *testing.T) {
	g := start(t)
	target, trail := comet(g, mesh.RopeStyle{})
	trail.Clear()
	target.SetPos(geom.V(10, 10))
	g.Step()
	g.Step()
	equal(t, "white pixels", g.census()[drowse.White], 0)
}

func TestATrailOutlivesItsTargetBriefly(t *testing.T) {
	g := start(t)
	target, trail := comet(g, mesh.RopeStyle{})
	target.Remove()
	g.Step()
	equal(t, "alive at first", trail.Alive(), true)
	g.Settle()
	equal(t, "alive later", trail.Alive(), false)

	target, trail = comet(g, mesh.RopeStyle{})
	g.Advance(time.Second)
	g.after(target.Remove)
	equal(t, "alive after its resting target", trail.Alive(), false)
}

func TestARepeatedImageStaysWhereTheTrailLaidIt(t *testing.T) {
	g := start(t)
	target, _ := comet(g, mesh.RopeStyle{Image: g.quarters(), Repeat: true})
	for range 5 {
		g.wantPixel(74, 37, red)
		g.wantPixel(78, 37, green)
		target.Move(geom.V(1.3, 0))
		g.Step()
	}
}

func TestAMovingTrailAllocatesNothing(t *testing.T) {
	g := drowsetest.Run(t, drowse.Config{}, func(*drowse.App) error { return nil }, drowsetest.Options{})
	layer, frame := g.App.NewLayer(), 0
	target := layer.NewGroup()
	mesh.NewTrail(layer, target, time.Second/2, mesh.RopeStyle{Scales: []float32{1, 1, 0}})
	fly := func() {
		frame++
		target.SetPos(geom.V(300, 300).Add(geom.Polar(float32(frame)/10, 200)))
		g.Step()
	}
	for range 100 {
		fly()
	}
	equal(t, "allocations", testing.AllocsPerRun(50, fly), 0)
}

func TestATrailWakesForATargetInAMovingCrowd(t *testing.T) {
	g := start(t)
	img, crowd := g.quarters(), make([]drowse.Sprite, 1000)
	for i := range crowd {
		crowd[i] = g.layer.NewSprite(img)
	}
	trail := mesh.NewTrail(g.App.NewLayer(), crowd[500], time.Second, mesh.RopeStyle{})
	for frame := range 30 {
		for i, s := range crowd {
			if i != 500 || frame >= 20 {
				s.Move(geom.V(2, 0))
			}
		}
		g.Step()
	}
	within(t, "length", trail.Bounds().Size().X, 19.9, 20.1)
}

func TestARopeThatDoublesBackOverlapsEvenly(t *testing.T) {
	g := start(t)
	points := []geom.Vec{{X: 20, Y: 40}, {X: 54, Y: 40}, {X: 60, Y: 40}, {X: 54, Y: 40}, {X: 20, Y: 40}}
	mesh.NewRope(g.layer, points, mesh.RopeStyle{Width: 20, Alphas: []float32{0.5}})
	g.Settle()
	equal(t, "colors", len(g.census()), 3)
	equal(t, "pixels that are covered twice", g.census()[0xc0c0c0], 40*20)
}
