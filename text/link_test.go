//go:build !js

package text_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/text"
)

// linked is a label at (0, 0) whose letters are 12 by 20, eight to a line, over a sprite that takes clicks too.
type linked struct {
	*drowsetest.Game
	t      *testing.T
	label  *text.Label
	events []string
}

func startLinked(t *testing.T) *linked {
	g, layer := start(t, drowsetest.Options{})
	l := &linked{Game: g, t: t}
	layer.NewSprite(filled(g, 400, 400, drowse.White)).OnClick(func() { l.events = append(l.events, "world") })
	l.label = richAt(layer, 0, 0, text.Style{Font: text.Family("monospace"), Size: 20, LineHeight: 1, Wrap: 100},
		text.Plain("see "), text.Plain("the ").Link("shop"), text.Plain("shop").Bold().Link("shop"), text.Plain("map").Link("map"))
	l.label.OnLinkHover(func(value string, over bool) { l.events = append(l.events, fmt.Sprint(value, ":", over)) })
	g.Settle()
	return l
}

func (l *linked) takeClicks() {
	l.label.OnLinkClick(func(value string) { l.events = append(l.events, value) })
}

func (l *linked) want(what, events string) {
	l.t.Helper()
	l.Settle()
	if got := strings.Join(l.events, " "); got != events {
		l.t.Errorf("%s: got %q, want %q", what, got, events)
	}
	l.events = nil
}

func TestLinksTakeThePointer(t *testing.T) {
	l := startLinked(t)
	links := l.label.Links()
	rects := links[0].Rects()
	for i := range rects {
		rects[i] = geom.Rect{Min: rects[i].Min.Round(), Max: rects[i].Max.Round()}
	}
	if len(links) != 2 || links[0].Text() != "the shop" || !slices.Equal(rects, []geom.Rect{geom.XYWH(48, 0, 36, 20), geom.XYWH(0, 20, 48, 20)}) {
		t.Fatalf("the first of %d links says %q, and covers %v", len(links), links[0].Text(), rects)
	}
	l.Click(geom.V(60, 10))
	l.want("with no callback for clicks", "shop:true world")
	l.takeClicks()
	l.Click(geom.V(10, 30))
	l.want("on the link's second line", "shop")
	l.Click(geom.V(60, 30))
	l.want("on the next link", "shop:false map:true map")
	l.Click(geom.V(10, 10))
	l.want("on other text", "map:false world")

	l.label.OnClick(func() { l.events = append(l.events, "label") })
	l.label.SetStyle(text.Style{Font: text.Family("monospace"), Size: 20, LineHeight: 1, Wrap: 100, Outline: 1}) // it takes more sprites
	l.Click(geom.V(10, 10))
	l.Click(geom.V(60, 10))
	l.want("in a label that takes clicks itself", "label shop:true shop")
	l.AssertAsleep()
}

func TestLinksFollowTheSpans(t *testing.T) {
	l := startLinked(t)
	l.takeClicks()
	first, second := l.label.Links()[0], l.label.Links()[1]
	l.MoveMouse(geom.V(60, 10))
	l.want("at first", "shop:true")
	l.label.SetSpans(text.Plain("see "), text.Plain("it").Color(red).Link("shop"))
	l.want("with other words", "")
	if l.label.Links()[0] != first || second.Alive() || first.Text() != "it" {
		t.Error("the first link was replaced, or the second one kept")
	}
	l.Press(drowse.MouseLeft)
	l.Step()
	l.label.SetSpans(text.Plain("see "), text.Plain("it").Link("bank"))
	l.Release(drowse.MouseLeft)
	l.want("with another value during a press", "shop:false bank:true")
	l.label.SetText("see it")
	l.Click(geom.V(60, 10))
	l.want("without links", "bank:false world")
}

func TestLinksWaitForTheTypewriter(t *testing.T) {
	l := startLinked(t)
	l.takeClicks()
	l.label.SetVisibleLetters(4)
	l.Click(geom.V(50, 10))
	l.want("before its first letter", "world")
	l.label.SetVisibleLetters(5)
	l.Settle()
	l.Click(geom.V(50, 10))
	l.Click(geom.V(10, 30))
	l.want("before its second line", "shop:true shop shop:false world")
}

func TestLinkCallbacksMayChangeTheLabel(t *testing.T) {
	l := startLinked(t)
	l.label.OnLinkHover(func(_ string, over bool) {
		span := text.Plain("the shop").Link("shop")
		if over {
			span = span.Underline()
		}
		l.label.SetSpans(span)
	})
	task := l.label.OnLinkClick(func(string) { l.label.Remove() })
	l.MoveMouse(geom.V(60, 10))
	l.want("when it is highlighted", "shop:true")
	l.AssertAsleep()
	l.Click(geom.V(60, 10))
	l.Click(geom.V(60, 10))
	l.want("after it has gone", "world")
	if task.Active() {
		t.Error("the callback outlives its label")
	}
}
