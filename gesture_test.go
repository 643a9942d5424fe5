//go:build !js

package drowse_test

import (
	"slices"
	"testing"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
)

func TestADragThatSnapsBackIsNoClick(t *testing.T) {
	g := start(t)
	card, clicks := box(g.layer, 40, red, 50, 50), 0
	card.OnDrag(card.Move)
	card.OnClick(func() { clicks++ })
	card.OnPointer(func(e drowse.PointerEvent) {
		if e.Gesture == drowse.GestureDragEnd {
			card.SetPos(geom.V(50, 50))
		}
	})
	g.Drag(geom.V(50, 50), geom.V(60, 50))
	if clicks != 0 {
		t.Errorf("a drag gave %d clicks", clicks)
	}
	g.Touch(1, geom.V(50, 50))
	g.Touch(1, geom.V(56, 50))
	g.Lift(1)
	g.Step()
	if clicks != 1 {
		t.Errorf("a finger that wobbled gave %d clicks, not 1", clicks)
	}
}

func TestADragThatIsCutShortSaysSo(t *testing.T) {
	for name, c := range map[string]struct {
		interrupt func(game)
		canceled  bool
	}{
		"drop":  {func(game) {}, false},
		"pause": {func(g game) { g.app.SetPaused(true) }, true},
		"modal": {func(g game) { g.app.NewScene().SetModal(true) }, true},
		"blur":  {func(g game) { g.SetFocused(false) }, true},
	} {
		g := start(t)
		var ends []bool
		box(g.layer, 40, red, 50, 50).OnPointer(func(e drowse.PointerEvent) {
			if e.Gesture == drowse.GestureDragEnd {
				ends = append(ends, e.Canceled)
			}
		})
		g.Touch(1, geom.V(50, 50))
		g.Touch(1, geom.V(90, 50))
		g.Step()
		c.interrupt(g)
		g.Lift(1)
		g.Step()
		if !slices.Equal(ends, []bool{c.canceled}) {
			t.Errorf("%s: the drag ended with Canceled %v, not once with %v", name, ends, c.canceled)
		}
	}
}

func TestOnlyTheFirstFingerDragsANode(t *testing.T) {
	g := start(t)
	card := box(g.layer, 40, red, 50, 50)
	card.OnDrag(card.Move)
	for _, x := range []int{50, 80} {
		g.Touch(1, geom.V(x, 45))
		g.Touch(2, geom.V(x, 55))
		g.Step()
	}
	if card.Pos() != geom.V(80, 50) {
		t.Errorf("two fingers that moved by 30 took it to %v", card.Pos())
	}
}

func TestHoverTakesNoPressAndHoldsDuringADrag(t *testing.T) {
	g := start(t)
	hand, clicks := g.layer.NewGroup(), 0
	var hovers []bool
	box(hand, 40, red, 50, 50).OnHover(func(over bool) { hovers = append(hovers, over) })
	hand.OnClick(func() { clicks++ })
	hand.OnDrag(hand.Move)
	g.Click(geom.V(50, 50))
	if clicks != 1 {
		t.Errorf("the group got %d clicks through its child, not 1", clicks)
	}
	g.Press(drowse.MouseLeft)
	for _, x := range []int{56, 110, 170} {
		g.MoveMouse(geom.V(x, 50))
		g.Step()
	}
	if !slices.Equal(hovers, []bool{true}) {
		t.Errorf("the card heard %v, not one entry", hovers)
	}
}

func TestHandlersFollowTheirGroupToAnotherLayer(t *testing.T) {
	g := start(t)
	first, second := g.layer.NewGroup(), g.app.NewLayer()
	clicks := 0
	box(first.NewGroup(), 40, red, 50, 50).OnClick(func() { clicks++ })
	other := box(g.layer, 10, red, 5, 5)
	other.OnClick(func() {})
	first.SetParent(second)
	other.Remove()
	g.Click(geom.V(50, 50))
	first.SetParent(g.layer)
	g.Click(geom.V(50, 50))
	equal(t, "clicks", clicks, 2)

	scatter(second, 50)
	g.Settle()
	hover := func() int { return g.Visited(func() { g.MoveMouse(geom.V(51, 50)); g.Settle() }) }
	with := hover()
	second.Remove()
	g.Settle()
	equal(t, "records that hovering visits beside a layer whose handlers have left", with, hover())
}
