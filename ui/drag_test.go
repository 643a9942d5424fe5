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
	"github.com/drowse-engine/drowse/ui"
)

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
	same(t, "the targets for an odd card", names(tb.Game), "card1 card2 any card0")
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

func TestAPlayedCardLeavesTheFocusInTheHand(t *testing.T) {
	tb := newTable(t)
	misses := 0
	bin := ui.NewDropTarget(block(tb.piles, 40, 40), "bin", nil, func(card int) { tb.cards[card].Remove() })
	bin.SetPriority(1)
	tb.Activate("card2")
	same(t, "the first target", focusedName(tb.Game), "bin")
	tb.Tap(drowse.KeyEnter)
	tb.AssertAsleep()
	same(t, "after the drop", focusedName(tb.Game), "card1")

	ui.NewDraggable(block(tb.hand, 40, 60), "unwanted", 1.5, ui.DragOptions{OnMiss: func() { misses++ }})
	tb.Activate("unwanted")
	tb.Drag(geom.V(90, 10), geom.V(100, 150))
	same(t, "misses", misses, 2)
}

func TestATapBesideTheTargetsOrHidingPutsACardBack(t *testing.T) {
	tb := newTable(t)
	for name, end := range map[string]func(){"tap": func() { tb.Click(geom.V(300, 280)) }, "hidden": func() { tb.hand.SetVisible(false) }} {
		tb.hand.SetVisible(true)
		tb.Click(geom.V(10, 10))
		same(t, "carried", tb.cards[0].Carried(), true)
		end()
		tb.AssertAsleep()
		same(t, name, tb.cards[0].Carried(), false)
	}
}

func TestADraggedCardStaysAChildAndHoversNoOther(t *testing.T) {
	tb := newTable(t)
	tb.MoveMouse(geom.V(38, 10))
	tb.Press(drowse.MouseLeft)
	for _, to := range []geom.Vec{{X: 60, Y: 10}, {X: 200, Y: 80}} {
		tb.MoveMouse(to)
		tb.Step()
	}
	same(t, "first child", tb.hand.Children()[0], tb.cards[0].Node)
	same(t, "its neighbor", tb.cards[1].State(), ui.State{})
}

func TestRowsOfAListAreCarriedAndDroppedOnAsTheyScroll(t *testing.T) {
	g, hud := start(t)
	var drops []string
	rows := map[ui.Box]int{}
	newList := func(name string, x int, build func(row ui.Box, index *int) func()) ui.List {
		list := ui.NewList(hud, name, 1000, func(row ui.Box) func(int) {
			index := new(int)
			show := build(row, index)
			return func(i int) { *index, rows[row] = i, i; show() }
		}, ui.ListOptions{Layout: shopLayout, Row: ui.Layout{Size: geom.V(0, 40)}})
		list.SetPos(geom.V(x, 0))
		return list
	}
	var first ui.Box
	cards := newList("Cards", 0, func(row ui.Box, index *int) func() {
		card := ui.NewDraggable(row, "", 0, ui.DragOptions{Axes: drowse.AxisX})
		return func() {
			if *index == 0 {
				first = row
			}
			card.SetName(fmt.Sprint("card", *index))
			card.SetValue(*index)
		}
	})
	slots := newList("Slots", 200, func(row ui.Box, index *int) func() {
		slot := ui.NewDropTarget(row, "", func(int) bool { return *index%2 == 0 }, func(card int) { drops = append(drops, fmt.Sprint(card, " on ", *index)) })
		return func() { slot.SetName(fmt.Sprint("slot", *index)) }
	})
	ui.Navigate(g.App.Scene)
	g.Activate("card1")
	same(t, "by keys", walk(g, "DDDDDD"), "slot2 slot4 slot6 slot8 slot10 slot12")
	g.Tap(drowse.KeyEnter)

	carry := func(meanwhile func()) {
		cards.ScrollTo(0)
		for _, to := range []geom.Vec{{X: 20, Y: 20}, {X: 300, Y: 100}} {
			g.Touch(1, to)
			g.Step()
		}
		meanwhile()
		g.Step()
		g.Lift(1)
		g.AssertAsleep()
	}
	carry(func() {
		cards.ScrollTo(500)
		slots.ScrollTo(52)
		g.Step()
		same(t, "the carried row", fmt.Sprint(rows[first], first.Bounds().Min), fmt.Sprint(0, geom.V(280, 80)))
	})
	carry(func() { cards.SetCount(0) })
	same(t, "drops", strings.Join(drops, ", "), "1 on 12, 0 on 50")
}

func TestChildrenGlideToTheirPlaces(t *testing.T) {
	g, hud := start(t)
	layout := ui.Layout{Glide: 200 * time.Millisecond, Size: geom.V(100, 20), Overlap: true}
	hand, pile := ui.NewRow(hud, layout), ui.NewRow(hud, layout)
	pile.SetPos(geom.V(0, 200))
	a, b := block(hand, 40, 20), block(hand, 40, 20)
	g.Step()
	same(t, "new ones appear in place", places(hand), "0,0 40x20; 40,0 40x20")
	dealt := block(hand, 40, 20)
	dealt.SetPos(geom.V(300, 0))
	g.Advance(50 * time.Millisecond)
	a.SetParent(pile)
	g.Advance(50 * time.Millisecond)
	if y, x, far := a.Bounds().Min.Y, b.Bounds().Min.X, dealt.Bounds().Min.X; y < 20 || y > 180 || x < 2 || x > 35 || far < 50 {
		t.Errorf("on the way: %s and %s", places(hand), places(pile))
	}
	g.AssertAsleep()
	same(t, "at rest", places(hand)+" | "+places(pile), "0,0 40x20; 40,0 40x20 | 0,200 40x20")
	g.SetReducedMotion(true)
	g.Step()
	a.SetParent(hand)
	same(t, "overlapping, at once", places(hand), "0,0 40x20; 30,0 40x20; 60,0 40x20")
}
