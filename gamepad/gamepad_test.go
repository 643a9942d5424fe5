package gamepad_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/gamepad"
	"github.com/drowse-engine/drowse/geom"
)

type player struct {
	*drowsetest.Game
	pads              *gamepad.Pads
	presses, releases int
	walked            geom.Vec
	log               []string
}

func start(t *testing.T, config drowse.Config) *player {
	p := &player{}
	p.Game = drowsetest.Run(t, config, func(app *drowse.App) error {
		p.pads = gamepad.New(app.Scene)
		p.pads.OnConnect(func(pad *gamepad.Pad) { p.log = append(p.log, fmt.Sprint("+", pad.Index(), pad.Name())) })
		p.pads.OnDisconnect(func(pad *gamepad.Pad) { p.log = append(p.log, fmt.Sprint("-", pad.Index(), pad.Name())) })
		app.OnUpdate(func(t drowse.Tick) {
			if p.pads.Pressed(gamepad.South) {
				p.presses++
			}
			if p.pads.Released(gamepad.South) {
				p.releases++
			}
			p.walked = p.walked.Add(p.pads.LeftStick().Scale(t.Dt))
		})
		return nil
	}, drowsetest.Options{})
	return p
}

func TestATapCountsOnceAtAnyStep(t *testing.T) {
	for _, step := range []time.Duration{0, time.Second / 240, time.Second / 20} {
		p := start(t, drowse.Config{FixedStep: step})
		pad := p.ConnectGamepad("one")
		p.Advance(time.Hour)
		pad.Press(gamepad.South)
		pad.Release(gamepad.South)
		p.AssertAsleep()
		pad.Press(gamepad.South)
		p.Advance(time.Second)
		if p.presses != 2 || p.releases != 1 || !p.pads.Down(gamepad.South) || p.Asleep() {
			t.Errorf("step %v: %d presses and %d releases", step, p.presses, p.releases)
		}
	}
}

func TestSticksHaveADeadZoneAndKeepTheGameAwake(t *testing.T) {
	p := start(t, drowse.Config{})
	pad := p.ConnectGamepad("one")
	p.AssertAsleep()
	if did := p.Count(func() { pad.SetLeftStick(geom.V(0.1, 0.15)); p.Advance(time.Minute) }); did.Ticks != 0 {
		t.Errorf("drift cost %+v", did)
	}
	pad.SetLeftStick(geom.V(0.6, 0))
	pad.SetRightStick(geom.V(1, 1))
	pad.SetValue(gamepad.LeftTrigger, 0.25)
	pad.Press(gamepad.Up)
	pad.Press(gamepad.Left)
	p.Step()
	diagonal := geom.V(0.7071, 0.7071)
	if p.pads.RightStick().Dist(diagonal) > 0.001 || p.pads.Arrows().Dist(diagonal.Scale(-1)) > 0.001 || p.pads.Value(gamepad.LeftTrigger) != 0.25 {
		t.Errorf("right stick %v, arrows %v", p.pads.RightStick(), p.pads.Arrows())
	}
	pad.SetRightStick(geom.Vec{})
	for _, b := range []gamepad.Button{gamepad.LeftTrigger, gamepad.Up, gamepad.Left} {
		pad.Release(b)
	}
	p.Advance(2 * time.Second)
	if p.walked.Dist(geom.V(1, 0)) > 0.02 {
		t.Errorf("half a push for two seconds walked %v", p.walked)
	}
	if allocations := testing.AllocsPerRun(50, p.Step); allocations != 0 {
		t.Errorf("a held stick allocates %v times a tick", allocations)
	}
	p.pads.SetDeadZone(0.7)
	p.AssertAsleep()
}

func TestPadsComeAndGo(t *testing.T) {
	p := start(t, drowse.Config{})
	first, second := p.ConnectGamepad("a"), p.ConnectGamepad("b")
	second.Press(gamepad.East)
	first.Press(gamepad.South)
	first.SetLeftStick(geom.V(1, 0))
	p.Step()
	if p.pads.Pad(0).Down(gamepad.East) || !p.pads.Pad(1).Down(gamepad.East) || p.pads.Pad(9).Connected() {
		t.Error("the pads are mixed up")
	}
	second.Release(gamepad.East)
	first.Disconnect()
	p.AssertAsleep()
	if all := slices.Collect(p.pads.All()); len(all) != 1 || all[0] != p.pads.Pad(1) || p.releases != 1 {
		t.Errorf("%d pads are left, after %d releases", len(all), p.releases)
	}
	p.ConnectGamepad("c")
	p.Settle()
	if !slices.Equal(p.log, []string{"+0a", "+1b", "-0a", "+0c"}) {
		t.Errorf("got %q", p.log)
	}
}

func TestNothingSticksInAHiddenTab(t *testing.T) {
	p := start(t, drowse.Config{})
	pad := p.ConnectGamepad("one")
	pad.Press(gamepad.South)
	pad.SetLeftStick(geom.V(1, 0))
	p.Step()
	p.SetHidden(true)
	p.AssertAsleep()
	pad.Release(gamepad.South)
	pad.SetLeftStick(geom.Vec{})
	walked := p.walked
	p.SetHidden(false)
	p.AssertAsleep()
	if p.walked != walked || p.presses != 1 || p.releases != 1 {
		t.Errorf("walked on to %v, with %d presses and %d releases", p.walked, p.presses, p.releases)
	}
}

func TestAModalSceneTakesThePads(t *testing.T) {
	p := start(t, drowse.Config{})
	pad := p.ConnectGamepad("one")
	p.Settle()
	menu := p.App.NewScene()
	menu.SetModal(true)
	above, connected, chosen := gamepad.New(menu), 0, false
	above.OnConnect(func(*gamepad.Pad) { connected++ })
	menu.OnUpdate(func(t drowse.Tick) { chosen = chosen || above.Pressed(gamepad.South) && t.Input.AnyPressed() })
	pad.Press(gamepad.South)
	pad.SetLeftStick(geom.V(1, 0))
	p.Advance(time.Second)
	if !chosen || connected != 1 || p.presses != 0 || p.walked != (geom.Vec{}) {
		t.Errorf("chosen %v, connected %d, %d presses below, walked %v", chosen, connected, p.presses, p.walked)
	}
}

func TestWatchingEndsWithTheLastScene(t *testing.T) {
	p := start(t, drowse.Config{})
	pad := p.ConnectGamepad("one")
	pad.Press(gamepad.South)
	pad.SetLeftStick(geom.V(1, 0))
	p.Step()
	p.App.Close()
	next := gamepad.New(p.App.Scene)
	p.App.OnUpdate(func(drowse.Tick) {
		if next.Pressed(gamepad.South) || !next.Down(gamepad.South) {
			t.Error("a button held from the last scene must stay held, and not be pressed anew")
		}
	})
	p.Advance(time.Second)
	p.App.Close()
	p.AssertAsleep()
	pad.Press(gamepad.East)
	if !p.Asleep() {
		t.Error("a gamepad that nobody watches woke the game")
	}
}
