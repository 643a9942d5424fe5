//go:build !js

package main

import (
	"testing"

	"github.com/drowse-engine/drowse/examples/gallery/internal/gallerytest"
	"github.com/drowse-engine/drowse/geom"
)

func TestPanel(t *testing.T) {
	g := gallerytest.Run(t, config, setup)
	g.Drag(geom.V(300, 200), geom.V(300, 172))
	g.Drag(geom.V(490, 320), geom.V(500, 326))
	g.Check()
}

func TestTheListEndsAtTheBottomOfEveryPanel(t *testing.T) {
	g := gallerytest.Run(t, config, setup)
	knob, list := geom.V(490, 320), g.SpriteAt(geom.V(206, 86)).Parent().Parent()
	check := func(how string) {
		t.Helper()
		if margin := knob.Y - list.ToScreen(geom.V(0, 50+rowHeight*(rows-1)+27)).Y; margin < 14 || margin > 30 {
			t.Errorf("%s with the knob at %v, the last row ends %v above the panel's edge", how, knob, margin)
		}
	}
	resize := func(to geom.Vec) {
		finger := geom.V(25, 15) // beside the knob
		g.Swipe(knob.Add(finger), to.Add(finger))
		knob = to
	}
	for _, to := range []geom.Vec{{X: 400, Y: 250}, {X: 260, Y: 136}} {
		resize(to)
		for range 12 {
			g.Swipe(geom.V(200, 116), geom.V(200, 16)) // at first from between two rows
		}
		check("after swipes")
	}
	resize(geom.V(600, 340))
	check("after growing")
	resize(geom.V(300, 200))
	g.Wheel(geom.V(0, 500))
	g.Settle()
	check("after the wheel")
}

func TestTheKnobComesBackToThePointer(t *testing.T) {
	g := gallerytest.Run(t, config, setup)
	knob, beside := g.SpriteAt(geom.V(490, 320)), geom.V(8, 5)
	for _, at := range []geom.Vec{{X: 490, Y: 320}, {X: 2000, Y: 900}, {X: 450, Y: 300}, {X: -500, Y: -90}, {X: 400, Y: 250}} {
		g.Touch(1, at.Add(beside))
		g.Step()
		if got := knob.ToScreen(geom.Vec{}); g.App.Screen().Contains(at) && got.Dist(at) > 0.1 {
			t.Errorf("the knob is at %v, want %v", got, at)
		}
	}
}
