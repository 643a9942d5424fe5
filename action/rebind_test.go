package action_test

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/action"
	"github.com/drowse-engine/drowse/gamepad"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/save"
	"github.com/drowse-engine/drowse/ui"
	"pgregory.net/rapid"
)

const header = "drowse-bindings 1\n"

func bound(t *testing.T, a *action.Action, want string) {
	t.Helper()
	equal(t, a.Name(), fmt.Sprint(a.Bindings()), "["+want+"]")
}

func TestBindSwapsAndResets(t *testing.T) {
	g := start(t)
	changes := 0
	g.set.OnChange(func() { changes++ })
	g.jump.Bind(action.Key(drowse.KeyW))
	bound(t, g.jump, "KeyW KeyZ South")
	bound(t, g.move.Up, "Space ArrowUp LeftStickUp Up")
	g.jump.Bind(action.Pad(gamepad.RightTrigger))
	bound(t, g.fire, "MouseLeft South")
	g.jump.Bind(action.Key(drowse.KeyZ))
	bound(t, g.jump, "KeyZ KeyW RightTrigger")
	g.jump.Bind(action.Key(drowse.KeyZ))
	equal(t, "changes", changes, 3)

	g.jump.Reset()
	equal(t, "saved after one reset", g.set.Encode(), header)
	g.fire.SetBindings()
	g.fire.Bind(action.Key(drowse.KeySpace))
	bound(t, g.jump, "KeyZ South")
	g.set.Reset()
	bound(t, g.jump, "Space KeyZ South")
}

func TestActionsKeepSharingADefault(t *testing.T) {
	g := start(t)
	confirm := g.set.Add("Confirm", action.Key(drowse.KeySpace))
	g.jump.Bind(action.Key(drowse.KeyW))
	bound(t, confirm, "Space")
	g.jump.Reset()
	bound(t, confirm, "Space")
	bound(t, g.jump, "Space KeyZ South")
}

func TestRebindingNeverGivesTwoActionsOneBinding(t *testing.T) {
	g, reloaded := start(t), start(t)
	actions := slices.Collect(g.set.All())
	bindings := append(slices.Concat(g.jump.Bindings(), g.fire.Bindings(), g.move.Up.Bindings()), action.Key("F5"), action.Pad(gamepad.East))
	if flag.Lookup("rapid.seed").Value.String() == "0" {
		equal(t, "seeding", flag.Set("rapid.seed", "1"), nil)
	}
	rapid.Check(t, func(t *rapid.T) {
		g.set.Reset()
		for range 12 {
			a, b := rapid.SampledFrom(actions).Draw(t, "action"), rapid.SampledFrom(bindings).Draw(t, "binding")
			switch rapid.IntRange(0, 5).Draw(t, "change") {
			case 0:
				a.Reset()
			case 1:
				a.SetBindings(b)
			default:
				a.Bind(b)
				if !slices.Contains(a.Bindings(), b) {
					t.Fatalf("%s lacks %v", a.Name(), b)
				}
			}
		}
		if err := reloaded.set.Decode(g.set.Encode()); err != nil {
			t.Fatal(err)
		}
		owners := map[action.Binding]string{}
		for _, a := range actions {
			if again := reloaded.set.Find(a.Name()).Bindings(); !slices.Equal(again, a.Bindings()) {
				t.Fatalf("%s has %v, and %v after loading", a.Name(), a.Bindings(), again)
			}
			for _, b := range a.Bindings() {
				if owners[b] != "" {
					t.Fatalf("%s and %s have %v", owners[b], a.Name(), b)
				}
				owners[b] = a.Name()
			}
		}
	})
}

func TestSavedBindingsSurviveAnUpdate(t *testing.T) {
	g := start(t)
	store := save.Open(g.App, "")
	equal(t, "loading nothing", g.set.Load(store, "bindings"), nil)
	g.jump.Bind(action.Key(drowse.KeyE))
	g.move.Up.Bind(action.Pad(gamepad.RightStickUp))
	equal(t, "saving", g.set.Save(store, "bindings"), nil)
	const saved = header + "keys=KeyE,KeyZ Jump\npad=RightStickUp,Up Move up\n"
	stored, _ := store.Get("bindings")
	equal(t, "the format", stored, saved)

	updated := action.New(g.App)
	equal(t, "loading", updated.Load(store, "bindings"), nil)
	use := updated.Add("Use", action.Key(drowse.KeyE))
	bound(t, updated.Add("Jump", action.Key(drowse.KeySpace), action.Pad(gamepad.West)), "KeyE KeyZ West")
	bound(t, use, "Space")
	equal(t, "saved again", updated.Encode(), saved)
}

func TestBadSavesDegrade(t *testing.T) {
	g := start(t)
	for _, c := range []struct{ text, jump, problem string }{
		{"", "KeyQ KeyZ South", "line 1"},
		{"\xff\x00{[", "KeyQ KeyZ South", "line 1"},
		{"drowse-bindings 2\nkeys=KeyX Jump", "KeyQ KeyZ South", "line 1"},
		{header + strings.Repeat("\n", 1<<16), "KeyQ KeyZ South", "64 kB"},
		{header + "keys=KeyÄ Jump\npad=East Jump", "Space KeyZ East", `line 2: there is no key or button "KeyÄ"`},
		{header + "keys=F0,F12,F12,,Digit+1 Jump", "F12 South", "line 2"},
		{header + "pad=99 Jump", "Space KeyZ South", "line 2"},
		{header + "keys=KeyX Jump\r\nwheel=Up Jump\nkeys\n= \n", "KeyX South", "line 3: expected"},
		{header + "keys= Jump\nkeys=Space Gone", "South", "<nil>"},
	} {
		g.set.Reset()
		g.jump.Bind(action.Key(drowse.KeyQ))
		if err := g.set.Decode(c.text); !strings.Contains(fmt.Sprint(err), c.problem) {
			t.Errorf("%.50q gave %v, want %s", c.text, err, c.problem)
		}
		bound(t, g.jump, c.jump)
	}
}

var onButton = geom.V(160, 100)

func (g *game) newRebind() ui.Rebind {
	hud := g.App.NewLayer()
	hud.SetFixed(true)
	button := ui.NewRebind(hud, g.jump, ui.RebindOptions{})
	button.SetPos(onButton)
	g.Settle()
	return button
}

func TestTheButtonCapturesOnePress(t *testing.T) {
	for name, c := range map[string]struct {
		press func(g *game)
		want  string
	}{
		"a key":         {func(g *game) { g.Hold(drowse.KeyX, time.Second) }, "KeyX KeyZ South"},
		"Enter":         {func(g *game) { g.Tap(drowse.KeyEnter) }, "Enter KeyZ South"},
		"its own key":   {func(g *game) { g.Tap(drowse.KeySpace) }, "Space KeyZ South"},
		"no real key":   {func(g *game) { g.Tap("Unidentified"); g.Tap("F2") }, "F2 KeyZ South"},
		"right click":   {func(g *game) { g.Tap(drowse.MouseRight) }, "MouseRight KeyZ South"},
		"left click":    {func(g *game) { g.Advance(time.Second); g.Click(onButton) }, "MouseLeft KeyZ South"},
		"double click":  {func(g *game) { g.Click(onButton); g.Tap(drowse.KeyX) }, "KeyX KeyZ South"},
		"Escape":        {func(g *game) { g.Tap(drowse.KeyEscape) }, "Space KeyZ South"},
		"click outside": {func(g *game) { g.Drag(geom.V(5, 5), geom.V(6, 6)) }, "Space KeyZ South"},
		"a tap":         {func(g *game) { g.Touch(1, onButton); g.Step(); g.Lift(1) }, "Space KeyZ South"},
		"Start": {func(g *game) {
			pad := g.ConnectGamepad("Pad")
			pad.Press(gamepad.Start)
			pad.Disconnect()
		}, "Space KeyZ South"},
		"a slanted stick": {func(g *game) {
			pad := g.ConnectGamepad("Pad")
			pad.SetRightStick(geom.V(0.8, -0.6))
			g.Advance(time.Second)
			pad.Disconnect()
		}, "Space KeyZ RightStickRight"},
	} {
		t.Run(name, func(t *testing.T) {
			g := start(t)
			button := g.newRebind()
			equal(t, "the first stop", g.Tab(), "Jump: Space")
			g.Tap(drowse.KeyEnter)
			g.AssertAsleep()
			equal(t, "the prompt", button.Text(), "Jump: press a key…")
			c.press(g)
			g.AssertAsleep()
			bound(t, g.jump, c.want)
			equal(t, "listening", button.Listening(), false)
			equal(t, "the text", button.Text(), "Jump: "+g.jump.Label())
			equal(t, "what the game saw", g.events(), "")
			equal(t, "any key in the game", g.anyPressed, false)
			equal(t, "the focus is back", button.State().Focused, true)
		})
	}
}

func TestRemovingTheButtonEndsTheListening(t *testing.T) {
	g := start(t)
	button := g.newRebind()
	g.Click(onButton)
	equal(t, "listening", button.Listening(), true)
	button.Remove()
	g.Tap(drowse.KeyZ)
	equal(t, "events", g.events(), "+Jump -Jump")
	g.jump.Bind(action.Key(drowse.KeyX)) // must not reach the removed button
	bound(t, g.jump, "KeyX KeyZ South")
}

func TestAGamepadAloneCanRebind(t *testing.T) {
	g := start(t)
	button := g.newRebind()
	ui.NewButton(button.Parent(), "Back", nil, ui.ButtonOptions{}).SetPos(geom.V(160, 160))
	ui.Navigate(g.App.Scene)
	pad := g.ConnectGamepad("Pad")
	button.Focus()
	for _, b := range []gamepad.Button{gamepad.South, gamepad.Down, gamepad.South, gamepad.Start, gamepad.South, gamepad.South} {
		g.Settle()
		pad.Press(b)
		g.Advance(time.Second)
		pad.Release(b)
		if b == gamepad.Start {
			bound(t, g.jump, "Space KeyZ Down")
		}
	}
	g.AssertAsleep()
	equal(t, "the text", button.Text(), "Jump: Space / A")
	equal(t, "the focus has stayed", button.State().Focused, true)
}

func TestAnActionThatIsAddedLaterGivesUpItsSavedKey(t *testing.T) {
	g := start(t)
	equal(t, "the error", g.set.Decode("drowse-bindings 1\nkeys=KeyQ Glide\nkeys=KeyQ,KeyE Dive\n"), nil)
	g.jump.Bind(action.Key(drowse.KeyQ))
	equal(t, "Glide", g.set.Add("Glide", action.Key(drowse.KeyG)).Label(), "G")
	equal(t, "Dive", g.set.Add("Dive").Label(), "E")
}

func TestAKeyThatOnlyAGameCanBindIsSaved(t *testing.T) {
	g, later := start(t), start(t)
	g.jump.Bind(action.Key("BrowserBack"))
	equal(t, "the error", later.set.Decode(g.set.Encode()), nil)
	equal(t, "the binding", later.jump.Bindings()[0], action.Key("BrowserBack"))
}
