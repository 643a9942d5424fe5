package ui_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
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
	d := ui.NewDialog(g.App.Scene, "Terms", ui.DialogOptions{Text: strings.Repeat("many words ", 200), Required: true})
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

// table has a hand of three cards at the top, and two piles below. The second takes only even cards.
type table struct {
	*drowsetest.Game
	hand, piles ui.Box
	cards       []ui.Draggable
	log         []string
}

func newTable(t *testing.T) *table {
	tb := &table{}
	tb.Game, _ = start(t)
	screen := ui.NewScreen(tb.App.Scene, ui.Layout{Gap: 40})
	tb.hand, tb.piles = ui.NewRow(screen, ui.Layout{}), ui.NewRow(screen, ui.Layout{Size: geom.V(0, 100)})
	for i := range 3 {
		tb.cards = append(tb.cards, ui.NewDraggable(block(tb.hand, 40, 60), fmt.Sprint("card", i), i, ui.DragOptions{}))
	}
	for i, name := range []string{"any", "even"} {
		pile := ui.NewRow(tb.piles, ui.Layout{Grow: 1})
		ui.NewDropTarget(pile, name, func(card int) bool { return i == 0 || card%2 == 0 }, func(card int) {
			same(t, "the card's parent at the drop", tb.cards[card].Parent(), tb.hand.Group)
			tb.log = append(tb.log, fmt.Sprint(name, card))
			tb.cards[card].SetParent(pile)
		})
	}
	ui.NewDropTarget(screen, "words", nil, func(string) { t.Error("a number was taken for a string") })
	ui.Navigate(tb.App.Scene)
	tb.AssertAsleep()
	return tb
}

const fullHand = "0,0 40x60; 40,0 40x60; 80,0 40x60"

func TestADragDropsOnATargetOrGoesBack(t *testing.T) {
	tb := newTable(t)
	tb.Touch(1, geom.V(50, 10))
	tb.Step()
	tb.Touch(1, geom.V(300, 150))
	tb.Step()
	same(t, "carried", tb.cards[1].Bounds(), geom.XYWH(290, 140, 40, 60))
	same(t, "the card beside its place", tb.cards[2].Bounds().Min.X, 80)
	tb.Lift(1)
	tb.AssertAsleep()
	same(t, "refused", places(tb.hand), fullHand)
	same(t, "in its old order", tb.hand.Children()[1], tb.cards[1].Node)
	tb.Drag(geom.V(10, 10), geom.V(300, 150))
	tb.AssertAsleep()
	same(t, "dropped", fmt.Sprint(tb.log, tb.cards[0].Bounds()), fmt.Sprint([]string{"even0"}, geom.XYWH(200, 120, 40, 60)))
	same(t, "the hand", places(tb.hand), "0,0 40x60; 40,0 40x60")
}

func TestADragEndsWellWhateverInterruptsIt(t *testing.T) {
	for name, interrupt := range map[string]func(*table){
		"Escape":   func(tb *table) { tb.Tap(drowse.KeyEscape) },
		"blur":     func(tb *table) { tb.SetFocused(false) },
		"dialog":   func(tb *table) { ui.NewDialog(tb.App.Scene, "", ui.DialogOptions{}) },
		"disabled": func(tb *table) { tb.cards[0].SetDisabled(true) },
		"Cancel":   func(tb *table) { tb.cards[0].Cancel() },
		"no piles": func(tb *table) { tb.piles.Remove() },
		"no card":  func(tb *table) { tb.cards[0].Remove() },
		"no hand":  func(tb *table) { tb.hand.Remove() },
		"cleared":  func(tb *table) { tb.hand.Clear() },
		"closed":   func(tb *table) { tb.App.Close() },
	} {
		t.Run(name, func(t *testing.T) {
			tb := newTable(t)
			tb.Touch(1, geom.V(10, 10))
			tb.Step()
			tb.Touch(1, geom.V(100, 130))
			tb.Step()
			interrupt(tb)
			tb.Step()
			tb.Touch(1, geom.V(100, 131))
			tb.Lift(1)
			tb.AssertAsleep()
			same(t, "drops", len(tb.log), 0)
			switch name {
			case "no card":
				same(t, "the hand", places(tb.hand), "0,0 40x60; 40,0 40x60")
			case "no hand", "cleared", "closed":
				same(t, "the card is alive", tb.cards[0].Alive(), false)
			default:
				same(t, "the hand", places(tb.hand), fullHand)
			}
		})
	}
}

func TestKeysGamepadsAndClicksCarryToo(t *testing.T) {
	tb := newTable(t)
	pad := tb.ConnectGamepad("pad")
	tapPad(tb.Game, pad, gamepad.Right, gamepad.South)
	same(t, "picked up", focusedName(tb.Game), "any")
	same(t, "the arrows stay on the targets", walk(tb.Game, "UR"), "any even")
	tapPad(tb.Game, pad, gamepad.East)
	same(t, "put back", fmt.Sprint(focusedName(tb.Game), " ", names(tb.Game)), "card0 card0 card1 card2")
	tapPad(tb.Game, pad, gamepad.South, gamepad.Right, gamepad.South)
	tb.Click(geom.V(10, 10))
	same(t, "the targets for an odd card", names(tb.Game), "card0 card1 card2 any")
	tb.Click(geom.V(100, 150))
	tb.Activate("card2")
	tb.Activate("even")
	tb.AssertAsleep()
	same(t, "drops", fmt.Sprint(tb.log), "[even0 any1 even2]")
}

func TestADragLeavesAScrollViewAndScrollsAnother(t *testing.T) {
	s := scrollShop(t, 0)
	card := ui.NewDraggable(block(s.scroll, 100, 100), "card", 1, ui.DragOptions{Axes: drowse.AxisX})
	block(s.scroll, 10, 300)
	other := ui.NewScroll(s.hud, "Bag", ui.ScrollOptions{Layout: shopLayout})
	other.SetPos(geom.V(200, 0))
	block(other, 10, 400)
	var states []ui.DropState
	dropped := 0
	ui.NewDropTarget(block(other, 180, 60), "slot", nil, func(int) { dropped++ }).OnState(func(s ui.DropState) { states = append(states, s) })
	swipe(s.Game, geom.V(100, 80), geom.V(100, 60), false)
	same(t, "an upward swipe scrolls", fmt.Sprint(s.scroll.Offset().Y, card.Carried()), "20 false")
	for _, to := range []geom.Vec{{X: 100, Y: 50}, {X: 130, Y: 50}, {X: 300, Y: 190}} {
		s.Touch(1, to)
		s.Step()
	}
	s.Advance(2 * time.Second)
	s.Lift(1)
	s.AssertAsleep()
	same(t, "drops and states", fmt.Sprint(dropped, states), "1 [{false false} {true false} {true true} {false false}]")

	other.SetOffset(geom.Vec{})
	card.Focus()
	s.Settle()
	s.Tap(drowse.KeyEnter)
	s.AssertAsleep()
	same(t, "keys reach a target out of view", fmt.Sprint(focusedName(s.Game), other.Offset().Y), "slot260")
}
