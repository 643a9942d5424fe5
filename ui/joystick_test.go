package ui_test

import (
	"math"
	"testing"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/ui"
)

func wantTilt(t *testing.T, what string, got, want geom.Vec) {
	t.Helper()
	if !(got.Dist(want) < 0.001) {
		t.Errorf("%s: the stick reads %v, want %v", what, got, want)
	}
}

func TestAJoystickSteersWhileAnotherFingerPresses(t *testing.T) {
	g, hud := start(t)
	var reported geom.Vec
	stick, presses := ui.NewJoystick(hud, func(v geom.Vec) { reported = v }, ui.JoystickOptions{Radius: 50}), 0
	stick.SetPos(geom.V(100, 200))
	buttonAt(hud, "Fire", 320, 200, func() { presses++ })

	g.Touch(1, geom.V(108, 200))
	g.Step()
	wantTilt(t, "in the dead zone", stick.Value(), geom.Vec{})
	g.Touch(1, geom.V(100, 170))
	g.Touch(2, geom.V(320, 200))
	g.Lift(2)
	g.Touch(3, geom.V(130, 200))
	g.Lift(3)
	g.Step()
	wantTilt(t, "halfway", reported, geom.V(0, -0.5))
	same(t, "presses", presses, 1)
	work := g.Count(func() {
		g.Touch(1, geom.V(390, 200))
		g.Step()
	})
	wantTilt(t, "far outside", stick.Value(), geom.V(1, 0))
	same(t, "only the knob is repainted", work.Pixels < 100*100, true)
	g.Lift(1)
	g.AssertAsleep()
	wantTilt(t, "released", reported, geom.Vec{})
}

func TestAFloatingJoystickStartsUnderTheThumb(t *testing.T) {
	g, hud := start(t)
	stick := ui.NewJoystick(hud, nil, ui.JoystickOptions{Floating: true, Size: geom.V(200, 300), Radius: 40, DeadZone: -1})
	stick.SetOrigin(geom.Vec{})
	g.Touch(1, geom.V(210, 20))
	g.Touch(1, geom.V(100, 20))
	g.Touch(2, geom.V(20, 30))
	g.Step()
	wantTilt(t, "on landing", stick.Value(), geom.Vec{})
	g.Touch(2, geom.V(20, 50))
	g.Step()
	wantTilt(t, "moved", stick.Value(), geom.V(0, 0.5))
}

func TestAJoystickLetsGoWhenItIsOutOfReach(t *testing.T) {
	for name, interrupt := range map[string]func(ui.Joystick){
		"modal":   func(j ui.Joystick) { j.Scene().App().NewScene().SetModal(true) },
		"paused":  func(j ui.Joystick) { j.Scene().SetPaused(true) },
		"hidden":  func(j ui.Joystick) { j.SetVisible(false) },
		"removed": ui.Joystick.Remove,
		"closed":  func(j ui.Joystick) { j.Scene().Close() },
	} {
		g, hud := start(t)
		var reported geom.Vec
		odd := ui.JoystickOptions{Radius: nan, DeadZone: float32(math.Inf(1)), Theme: &ui.Theme{Accent: drowse.White}}
		stick := ui.NewJoystick(hud, func(v geom.Vec) { reported = v }, odd)
		g.Touch(1, geom.V(70, 0))
		g.Step()
		wantTilt(t, "before it is "+name, reported, geom.V(1, 0))
		interrupt(stick)
		g.Step()
		g.Touch(1, geom.V(0, 70))
		g.Step()
		wantTilt(t, name, reported, geom.Vec{})
	}
}
