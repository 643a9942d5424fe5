package action_test

import (
	"strings"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/action"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/gamepad"
	"github.com/drowse-engine/drowse/geom"
)

// game has two actions and a vector, and logs their presses and releases in the main scene.
type game struct {
	*drowsetest.Game
	set        *action.Set
	jump, fire *action.Action
	move       action.Vector
	log        []string
	direction  geom.Vec
	anyPressed bool
}

func start(t *testing.T) *game {
	t.Helper()
	g := &game{}
	g.Game = drowsetest.Run(t, drowse.Config{Title: "Test", Size: geom.V(320, 200)}, func(app *drowse.App) error {
		g.set = action.New(app)
		g.jump = g.set.Add("Jump", action.Key(drowse.KeySpace), action.Key(drowse.KeyZ), action.Pad(gamepad.South))
		g.fire = g.set.Add("Fire", action.Key(drowse.MouseLeft), action.Pad(gamepad.RightTrigger))
		g.move = g.set.AddVector("Move")
		for _, a := range []*action.Action{g.jump, g.fire} {
			a.OnPress(app.Scene, func() { g.log = append(g.log, "+"+a.Name()) })
			a.OnRelease(app.Scene, func() { g.log = append(g.log, "-"+a.Name()) })
		}
		app.OnUpdate(func(t drowse.Tick) {
			g.direction, g.anyPressed = g.move.Value(t.Input), g.anyPressed || t.Input.AnyPressed()
		})
		return nil
	}, drowsetest.Options{})
	return g
}

// events runs a step, and returns what was logged since the last call.
func (g *game) events() string {
	g.Step()
	log := strings.Join(g.log, " ")
	g.log = nil
	return log
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func near(t *testing.T, what string, got, want geom.Vec) {
	t.Helper()
	if !(got.Dist(want) < 0.01) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func TestEachBindingPressesTheAction(t *testing.T) {
	g := start(t)
	pad := g.ConnectGamepad("Pad")
	g.Tap(drowse.KeyZ)
	equal(t, "a tap", g.events(), "+Jump -Jump")
	g.Click(geom.V(5, 5))
	equal(t, "a click", g.events(), "+Fire -Fire")

	pad.Press(gamepad.South)
	equal(t, "the first binding", g.events(), "+Jump")
	g.Press(drowse.KeySpace)
	equal(t, "the second", g.events(), "")
	pad.Release(gamepad.South)
	equal(t, "one is left", g.events(), "")
	g.Release(drowse.KeySpace)
	equal(t, "none is left", g.events(), "-Jump")
	g.AssertAsleep()
}

func TestAVectorCombinesKeysSticksAndCode(t *testing.T) {
	g := start(t)
	pad := g.ConnectGamepad("Pad")
	pad.SetLeftStick(geom.V(-0.6, 0))
	g.Step()
	near(t, "half of the stick's travel", g.direction, geom.V(-0.5, 0))
	pad.SetLeftStick(geom.V(0, 1))
	g.Step()
	near(t, "all of it", g.direction, geom.V(0, 1))
	pad.Disconnect()
	g.move.SetValue(geom.V(0.3, -0.8))
	g.Step()
	near(t, "from code", g.direction, geom.V(0.3, -0.8))
	equal(t, "a direction counts as any key", g.anyPressed, false)
	g.move.SetValue(geom.Vec{})
	g.Press(drowse.KeyD)
	g.Hold(drowse.KeyUp, time.Second)
	near(t, "two keys", g.direction, geom.V(0.707, -0.707))
	g.Release(drowse.KeyD)
	g.AssertAsleep()
}

func TestAnalogInputPressesOnceWhileItTrembles(t *testing.T) {
	g := start(t)
	pad := g.ConnectGamepad("Pad")
	g.fire.Bind(action.Pad(gamepad.RightStickLeft))
	for _, value := range []float32{0.3, 0.55, 0.45, 0.55, 0.4, 0.1, 0} {
		g.jump.SetValue(value)
		pad.SetRightStick(geom.V(-0.2-0.8*value, 0))
		g.Step()
	}
	equal(t, "events", g.events(), "+Jump +Fire -Jump -Fire")
	g.AssertAsleep()
}

func TestScenesAboveBlockOrConsume(t *testing.T) {
	g := start(t)
	pad := g.ConnectGamepad("Pad")
	menu, presses := g.App.NewScene(), 0
	menu.OnUpdate(func(t drowse.Tick) {
		if g.jump.Pressed(t.Input) {
			presses++
		}
		g.jump.Consume(t.Input)
	})
	g.Tap(drowse.KeySpace)
	pad.Press(gamepad.South)
	equal(t, "consumed", g.events(), "")
	pad.Release(gamepad.South)
	g.Step()

	menu.SetModal(true)
	g.move.SetValue(geom.V(1, 0))
	pad.Press(gamepad.LeftStickUp)
	g.Click(geom.V(5, 5))
	equal(t, "blocked", g.events(), "")
	near(t, "blocked direction", g.direction, geom.Vec{})
	equal(t, "the menu's presses", presses, 2)

	menu.OnUpdate(func(t drowse.Tick) {
		menu.Close()
		g.jump.Down(t.Input) // must not panic
	})
	g.Advance(time.Second)
	near(t, "direction after the menu", g.direction, geom.V(0.707, -0.707))
}

func TestASetCanOwnOneGamepad(t *testing.T) {
	g := start(t)
	first, second := g.ConnectGamepad("First"), g.ConnectGamepad("Second")
	g.set.SetPad(1)
	first.Press(gamepad.South)
	equal(t, "the other gamepad", g.events(), "")
	second.Press(gamepad.South)
	equal(t, "its own", g.events(), "+Jump")
}

func TestReadingAllocatesNothing(t *testing.T) {
	g := start(t)
	g.ConnectGamepad("Pad").Press(gamepad.LeftStickDown)
	allocations := -1.0
	g.App.OnUpdate(func(t drowse.Tick) {
		allocations = testing.AllocsPerRun(5, func() {
			g.jump.Pressed(t.Input)
			g.move.Value(t.Input)
			g.move.SetValue(geom.V(1, 0))
		})
	})
	g.Advance(50 * time.Millisecond)
	equal(t, "allocations", allocations, 0)
}

func TestALabelFollowsTheLayoutAndTheGamepad(t *testing.T) {
	g := start(t)
	var labels []string
	scene := g.App.NewScene()
	g.move.Up.OnLabel(scene, func(label string) { labels = append(labels, label) })
	g.SetKeyLayout(map[drowse.Key]string{drowse.KeyW: "z", drowse.KeyQ: "a"})
	g.Settle()
	pad := g.ConnectGamepad("Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 09cc)")
	g.Settle()
	g.move.Up.Bind(action.Pad(gamepad.North))
	pad.Disconnect()
	g.Settle()
	scene.Close()
	g.set.Reset()
	g.move.Up.SetBindings()
	equal(t, "labels", strings.Join(labels, ", "), "W, Z, Z / Left stick up, Z / Triangle, Z")
}

func TestABadNamePanicsClearly(t *testing.T) {
	g := start(t)
	for _, name := range []string{"", "Jump", "two\nlines"} {
		func() {
			defer func() {
				if message, _ := recover().(string); !strings.HasPrefix(message, "action: the name") {
					t.Errorf("%q gave %q", name, message)
				}
			}()
			g.set.Add(name)
		}()
	}
}

func TestPressesAndReleasesAlternate(t *testing.T) {
	const space, z = drowse.KeySpace, drowse.KeyZ
	for name, c := range map[string]struct {
		play func(g *game)
		want string
	}{
		"another binding takes over": {func(g *game) { g.Press(z); g.Release(space) }, ""},
		"pressed again in one step":  {func(g *game) { g.Release(space); g.Press(space) }, "-Jump +Jump"},
		"a tap after a release":      {func(g *game) { g.Release(space); g.Press(space); g.Release(space) }, "-Jump +Jump -Jump"},
		"rebound":                    {func(g *game) { g.jump.Bind(action.Key(drowse.KeyQ)) }, "-Jump"},
		"under a modal scene": {func(g *game) {
			menu := g.App.NewScene()
			menu.SetModal(true)
			g.Step()
			menu.Close()
			g.Step()
			g.Release(space)
		}, "-Jump"},
		"released in a pause": {func(g *game) {
			g.App.SetPaused(true)
			g.Release(space)
			g.App.AfterRealTime(time.Minute, func() { g.App.SetPaused(false) })
			g.Advance(2 * time.Minute)
			g.log = append(g.log, "asleep")
		}, "-Jump asleep"},
	} {
		g := start(t)
		g.Press(space)
		equal(t, name, g.events(), "+Jump")
		c.play(g)
		equal(t, name, g.events(), c.want)
	}
}

func TestCallbacksFollowTheInputAndNotTheirOwnOrder(t *testing.T) {
	g, log := start(t), ""
	scene := g.App.NewScene()
	g.jump.OnRelease(scene, func() { log += "-" })
	first := g.jump.OnPress(scene, func() { log += "+" })
	g.Step()
	g.App.Post(func() { g.jump.OnPress(scene, func() { log += "late" }) })
	for range 2 {
		g.Press(drowse.KeySpace)
		g.Release(drowse.KeySpace)
		g.Step()
	}
	equal(t, "the calls", log, "+-+late-")
	scene.Close()
	equal(t, "active after its scene", first.Active(), false)
}
