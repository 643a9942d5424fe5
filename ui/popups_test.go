package ui_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/gamepad"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/text"
	"github.com/drowse-engine/drowse/ui"
)

func TestATooltipOpensForTheMouseAFingerAndTheFocus(t *testing.T) {
	g, hud := start(t)
	clicks := 0
	b := buttonAt(hud, "Buy", 100, 100, func() { clicks++ })
	tip := ui.NewTooltip(b, "Costs 5", ui.TooltipOptions{})
	same(t, "description", g.Controls()[0].Description, "Costs 5")
	after := func(what string, d time.Duration, want bool) {
		t.Helper()
		g.Advance(d)
		same(t, what, tip.Open(), want)
	}
	g.MoveMouse(geom.V(100, 100))
	after("at once", 300*time.Millisecond, false)
	after("after a rest", time.Second, true)
	g.AssertAsleep()
	g.Tap(drowse.KeyEscape)
	after("after Escape", time.Second, false)
	g.MoveMouse(geom.V(300, 100))
	g.Touch(1, geom.V(100, 100))
	after("under a finger", time.Second, true)
	g.Lift(1)
	after("lifted", time.Second, false)
	same(t, "clicks after a long press", clicks, 0)
	g.Tab()
	after("focused", time.Second, true)
	b.SetVisible(false)
	after("hidden", time.Second, false)
	b.SetVisible(true)
	b.SetDisabled(true)
	g.MoveMouse(geom.V(100, 100))
	after("disabled", time.Second, true)
	b.Remove()
	after("removed", time.Second, false)
	g.AssertAsleep()
}

func TestARowsTooltipServesTheControlsInIt(t *testing.T) {
	g, hud := start(t)
	row := ui.NewRow(hud, ui.Layout{Padding: ui.Pad(20)})
	ui.NewButton(row, "Buy", nil, ui.ButtonOptions{})
	tip := ui.NewTooltip(row, "A fine hat", ui.TooltipOptions{})
	same(t, "description", g.Controls()[0].Description, "A fine hat")
	g.MoveMouse(geom.V(5, 5))
	g.Advance(time.Second)
	g.MoveMouse(geom.V(40, 40))
	g.Step()
	same(t, "from the row to its button", tip.Open(), true)
	g.MoveMouse(geom.V(300, 200))
	g.Step()
	same(t, "away", tip.Open(), false)
	g.Tab()
	g.Advance(time.Second)
	same(t, "with the focus in it", tip.Open(), true)
}

func TestATooltipStaysOnTheScreenAndOffItsNode(t *testing.T) {
	for _, at := range []geom.Vec{{X: 10, Y: 10}, {X: 390, Y: 290}, {X: 200, Y: 150}} {
		g, hud := start(t)
		target := block(hud, 20, 20)
		target.SetPos(at.Sub(geom.V(17, 7)))
		var box ui.Box
		ui.NewTooltip(target, "", ui.TooltipOptions{Build: func(column ui.Box) {
			box = column
			text.New(column, strings.Repeat("many words ", 12), white)
		}})
		g.MoveMouse(at)
		g.Advance(time.Second)
		if r := box.Bounds(); !r.In(g.App.Screen()) || r.Overlaps(target.Bounds()) || r.Size().Y < 50 {
			t.Errorf("for a node at %v it is at %v", at, r)
		}
	}
}

func TestADialogIsModalAndClosesInEveryWay(t *testing.T) {
	g, hud := start(t)
	var log []string
	var d ui.Dialog
	buttonAt(hud, "Quit", 60, 25, func() {
		d = ui.NewDialog(g.App.Scene, "Quit?", ui.DialogOptions{Text: "All is saved."})
		d.AddButton("Yes", func() { log = append(log, "yes") })
		d.AddButton("No", nil)
		d.OnClose(func() { log = append(log, "closed") })
	})
	pad := g.ConnectGamepad("pad")
	g.Tab()
	for _, c := range []struct {
		close func()
		want  string
	}{
		{func() { g.Tap(drowse.KeyEnter) }, "closed yes"},
		{func() { g.Tap(drowse.KeyEscape) }, "closed"},
		{func() { tapPad(g, pad, gamepad.Right, gamepad.South) }, "closed"},
		{func() { tapPad(g, pad, gamepad.East) }, "closed"},
		{func() { g.Click(d.Bounds().Center()); same(t, "open", d.Alive(), true); g.Click(geom.V(60, 25)) }, "closed"},
		{g.App.Close, "closed"},
	} {
		log = nil
		g.Activate("Quit")
		g.AssertAsleep()
		same(t, "focus", focusedName(g), "Yes")
		c.close()
		g.AssertAsleep()
		same(t, "log", strings.Join(log, " "), c.want)
		same(t, "alive", d.Alive(), false)
		d.Close()
	}
	same(t, "announced", g.Announcements()[0], "Quit?\nAll is saved.")
}

func TestATallDialogScrollsAndARequiredOneStays(t *testing.T) {
	g, _ := start(t)
	d := ui.NewDialog(g.App.Scene, strings.Repeat("Terms ", 99), ui.DialogOptions{Text: strings.Repeat("many words ", 200), Required: true})
	ok := d.AddButton("OK", nil)
	g.Settle()
	g.Tap(drowse.KeyEscape)
	g.Click(geom.V(1, 1))
	same(t, "the button is on the screen", ok.Bounds().In(g.App.Screen()), true)
	g.MoveMouse(geom.V(1, 1))
	before := d.Bounds().Min.Y
	g.Tap("PageDown")
	same(t, "the text has scrolled", d.Bounds().Min.Y < before-50, true)
}

func TestATooltipInAListFollowsItsRow(t *testing.T) {
	g, hud := start(t)
	first, shown := 0, 0
	var tip ui.Tooltip
	list := ui.NewList(hud, "", 1, func(row ui.Box) func(int) {
		index := 0
		tip = ui.NewTooltip(block(row, 100, 100), "", ui.TooltipOptions{Build: func(column ui.Box) {
			shown = index
			block(column, 10, 10)
		}})
		return func(i int) { index = first + i }
	}, ui.ListOptions{Layout: shopLayout})
	g.MoveMouse(geom.V(50, 50))
	g.Advance(time.Second)
	first = 500
	list.Refresh()
	g.AssertAsleep()
	same(t, "after Refresh", fmt.Sprint(tip.Open(), shown), "true 500")
	list.SetCount(0)
	g.AssertAsleep()
	same(t, "without its row", tip.Open(), false)
}

func TestTheFocusStopsAtADisabledControlThatHasATooltip(t *testing.T) {
	g, hud := start(t)
	bought := false
	b := buttonAt(hud, "Buy", 100, 100, func() { bought = true })
	b.SetDisabled(true)
	tip := ui.NewTooltip(b, "Needs 5 gold", ui.TooltipOptions{})
	same(t, "Tab", g.Tab(), "Buy")
	g.Tap(drowse.KeyEnter)
	g.Advance(time.Second)
	same(t, "open, bought", [2]bool{tip.Open(), bought}, [2]bool{true, false})

	d := ui.NewDialog(g.App.Scene, "", ui.DialogOptions{})
	tip = ui.NewTooltip(d.AddButton("OK", nil), "Closes", ui.TooltipOptions{})
	g.Advance(time.Second)
	same(t, "on a dialog's first control", tip.Open(), false)
}
