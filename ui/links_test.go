package ui_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/gamepad"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/text"
	"github.com/drowse-engine/drowse/ui"
)

func TestLinksAreControls(t *testing.T) {
	g, hud := start(t)
	show := func(price string) []text.Span {
		return []text.Span{text.Plain("See "), text.Plain("the map").Link("map"), text.Plain(" or "), text.Plain("pay ").Link("pay"), text.Plain(price).Bold().Link("pay")}
	}
	label := text.NewRich(hud, text.Style{}, show("5")...)
	label.SetPos(geom.V(200, 100))
	ui.MakeLinksFocusable(label)
	ui.MakeLinksFocusable(label)
	var events []string
	label.OnLinkClick(func(value string) { events = append(events, value) })
	label.OnLinkHover(func(value string, over bool) { events = append(events, fmt.Sprint(value, ":", over)) })
	took := func() string {
		g.Settle()
		defer func() { events = nil }()
		return strings.Join(events, " ")
	}
	g.Settle()
	same(t, "names", names(g), "the map pay 5")
	same(t, "role", g.Controls()[0].Role, "link")

	same(t, "first Tab", g.Tab(), "the map")
	same(t, "second Tab", g.Tab(), "pay 5")
	label.SetSpans(show("12")...)
	g.Settle()
	g.Tap(drowse.KeyEnter)
	same(t, "by keys", took(), "map:true map:false pay:true pay")
	same(t, "focused after a change", g.Controls()[1].Focused && g.Controls()[1].Name == "pay 12", true)

	g.Click(g.Controls()[0].Rect.Center())
	same(t, "by mouse", strings.Count(" "+took()+" ", " map "), 1)
	g.MoveMouse(geom.V(1, 1))
	g.Activate("the map")
	same(t, "by a screen reader", strings.Count(" "+took()+" ", " map "), 1)

	label.SetVisibleLetters(6)
	g.Settle()
	same(t, "while typing", names(g), "the map")
	label.SetText("Nothing")
	g.Settle()
	same(t, "without links", names(g), "")
	label.SetVisibleLetters(-1)
	label.SetSpans(show("7")...)
	g.Settle()
	same(t, "with new links", names(g), "the map pay 7")
	g.AssertAsleep()
}

// linked adds a label in which each word with a capital letter is a link, and notes its clicks.
func linked(parent drowse.Parent, s string, style text.Style, clicked *string) *text.Label {
	var spans []text.Span
	for word := range strings.SplitAfterSeq(s, " ") {
		if name := strings.TrimSpace(word); name != strings.ToLower(name) {
			before, after, _ := strings.Cut(word, name)
			spans, word = append(spans, text.Plain(before), text.Plain(name).Link(name)), after
		}
		spans = append(spans, text.Plain(word))
	}
	label := text.NewRich(parent, style, spans...)
	label.OnLinkClick(func(value string) { *clicked += value })
	ui.MakeLinksFocusable(label)
	return label
}

func TestArrowsAndGamepadsReachLinks(t *testing.T) {
	t.Run("on a screen", func(t *testing.T) {
		g, _ := start(t)
		screen, clicked := ui.NewScreen(g.App.Scene, ui.Layout{AlignX: ui.Start}), ""
		linked(screen, "see Map or Shop \nand Help", text.Style{}, &clicked)
		ui.NewButton(screen, "Back", nil, ui.ButtonOptions{})
		ui.Navigate(g.App.Scene)
		pad := g.ConnectGamepad("pad")
		g.Settle()
		same(t, "arrows", walk(g, "DRLDDUU"), "Map Shop Map Help Back Help Map")
		tapPad(g, pad, gamepad.South, gamepad.Right, gamepad.South)
		same(t, "clicked", clicked, "MapShop")
		g.AssertAsleep()
	})

	t.Run("beside one that wraps", func(t *testing.T) {
		g, hud := start(t)
		label := text.NewRich(hud, text.Style{}, text.Plain("A").Link("a"), text.Plain(" and then "), text.Plain("B\nB").Link("b"), text.Plain(" or "), text.Plain("C").Link("c"))
		label.SetPos(geom.V(200, 100))
		ui.MakeLinksFocusable(label)
		ui.Navigate(g.App.Scene)
		g.Settle()
		same(t, "arrows", walk(g, "RRRLL"), "A B\nB C B\nB A")
		label.SetSpans(text.Plain("א").Link("a"), text.Plain(" וגם וגם "), text.Plain("ב\nב").Link("b"), text.Plain(" או "), text.Plain("ג").Link("c"))
		g.Settle()
		label.SetVisibleLetters(2)
		g.Settle()
		same(t, "while typing", walk(g, "L"), "א")
		label.SetVisibleLetters(-1)
		g.Settle()
		same(t, "from right to left", walk(g, "LLRR"), "ב\nב ג ב\nב א")
	})

	t.Run("but not those cut off", func(t *testing.T) {
		g, _ := start(t)
		screen, clicked := ui.NewScreen(g.App.Scene, ui.Layout{AlignX: ui.Start}), ""
		label := linked(screen, "Map \nShop", text.Style{MaxLines: 1}, &clicked)
		ui.NewButton(screen, "Back", nil, ui.ButtonOptions{})
		ui.Navigate(g.App.Scene)
		g.Settle()
		same(t, "names", names(g), "Map Back")
		same(t, "arrows", walk(g, "DDUUL"), "Map Back Map Map Map")
		label.SetStyle(text.Style{})
		g.Settle()
		same(t, "without the limit", walk(g, "D"), "Shop")
		label.SetStyle(text.Style{MaxLines: 1})
		g.Settle()
		g.Tap(drowse.KeyEnter)
		same(t, "clicked after it was cut off", strings.Contains(clicked, "Shop"), false)
	})

	t.Run("in a scroll view", func(t *testing.T) {
		g, hud := start(t)
		scroll, clicked := ui.NewScroll(hud, "Log", ui.ScrollOptions{Layout: ui.Layout{Size: geom.V(200, 80)}}), ""
		scroll.SetPos(geom.V(100, 100))
		linked(scroll, "First \n\nSecond "+strings.Repeat("\nwords ", 12)+"\nLast", text.Style{}, &clicked)
		ui.Navigate(g.App.Scene)
		pad := g.ConnectGamepad("pad")
		g.Settle()
		same(t, "arrows", walk(g, "DD"), "First Second")
		for _, way := range []struct {
			button gamepad.Button
			to     string
		}{{gamepad.Down, "Last"}, {gamepad.Up, "First"}} {
			for i := 0; i < 20 && focusedName(g) != way.to; i++ {
				tapPad(g, pad, way.button)
			}
			tapPad(g, pad, gamepad.South)
		}
		same(t, "clicked", clicked, "LastFirst")
	})

	t.Run("in a dialog", func(t *testing.T) {
		g, _ := start(t)
		dialog, clicked := ui.NewDialog(g.App.Scene, "Rules", ui.DialogOptions{}), ""
		linked(dialog, "read Terms and Privacy", text.Style{}, &clicked)
		dialog.AddButton("OK", nil)
		pad := g.ConnectGamepad("pad")
		g.Settle()
		same(t, "at first", focusedName(g), "Terms")
		same(t, "arrows", walk(g, "RDUL"), "Privacy OK Privacy Terms")
		tapPad(g, pad, gamepad.Right, gamepad.South, gamepad.Down, gamepad.South)
		same(t, "clicked", clicked, "Privacy")
		same(t, "open", dialog.Alive(), false)
	})
}
