package ui_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse"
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
