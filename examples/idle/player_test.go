package main

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/examples/idle/internal/rules"
	"github.com/drowse-engine/drowse/geom"
)

var (
	desktop  = geom.V(1280, 720)
	upright  = geom.V(360, 640)
	sideways = geom.V(640, 360)
)

// player is a running game. It may read the game's state, but changes it only through the controls.
type player struct {
	*drowsetest.Game
	t     *testing.T
	state *game
}

func open(t *testing.T, storage *drowsetest.Storage, options drowsetest.Options) player {
	t.Helper()
	if storage == nil {
		storage = new(drowsetest.Storage)
	}
	state := new(game)
	return player{drowsetest.Run(t, config, storage.With(state.setup), options), t, state}
}

// find returns the first control in view whose name starts with the prefix.
func (p player) find(prefix string) (drowsetest.Control, bool) {
	all := p.Controls()
	at := slices.IndexFunc(all, func(c drowsetest.Control) bool { return strings.HasPrefix(c.Name, prefix) && !c.Rect.Empty() })
	if at < 0 {
		return drowsetest.Control{}, false
	}
	return all[at], true
}

func (p player) sees(prefix string) bool {
	_, found := p.find(prefix)
	return found
}

func (p player) control(prefix string) drowsetest.Control {
	p.t.Helper()
	c, found := p.find(prefix)
	if !found {
		p.t.Fatalf("no control %q among %+v", prefix, p.Controls())
	}
	return c
}

func (p player) click(prefix string) {
	p.t.Helper()
	p.Click(p.control(prefix).Rect.Center())
}

func (p player) heard(part string) bool {
	return slices.ContainsFunc(p.Announcements(), func(s string) bool { return strings.Contains(s, part) })
}

// buy opens a tab, turns the wheel over its list until the item shows, and clicks it.
func (p player) buy(tab, list, item string) {
	p.t.Helper()
	if !p.control(tab).Checked {
		p.click(tab)
	}
	item = "Buy " + item + ","
	for turn := 0; ; turn++ {
		if c, found := p.find(item); found && c.Rect.Size().Y > 20 {
			p.Click(c.Rect.Center())
			return
		}
		if turn == 20 {
			p.t.Fatalf("%q is not in the list: %+v", item, p.Controls())
		}
		p.MoveMouse(p.control(list).Rect.Center())
		p.Wheel(geom.V(0, map[bool]float32{true: -2000, false: 300}[turn == 0]))
		p.Step()
	}
}

func TestAPlayerLightsTheSunInAboutTenMinutes(t *testing.T) {
	p := open(t, nil, drowsetest.Options{Size: desktop, RefreshRate: 20})
	h := &p.state.harbor
	const taps = 3
	for !h.Won() {
		if p.App.Now() > 13*time.Minute {
			t.Fatalf("no sunrise yet: %+v", *h)
		}
		next := p.App.Now() + time.Second
		for range taps {
			p.click("Tend the lamp")
		}
		if p.sees("Catch the falling star") {
			p.click("Catch the falling star")
		}
		switch advice := h.Advice(taps); {
		case advice.Cost > h.Light:
		case advice.Goal && h.Goals == rules.Flares:
			p.click("Light the sun")
		case advice.Goal:
			p.click("Send a flare")
			p.Advance(3 * time.Second)
			pair, _ := h.Visitors()
			p.click(rules.Guests[pair[h.Goals%2]].Name)
		case advice.Idea >= 0:
			p.buy("Ideas", "Ideas on offer", rules.Ideas[advice.Idea].Name)
		default:
			p.buy("Harbor", "Buildings", rules.Buildings[advice.Kind].Name)
		}
		p.Advance(max(0, next-p.App.Now()))
	}
	t.Logf("sunrise after %v", p.App.Now())
	if p.App.Now() < 8*time.Minute || h.Stars < 8 || h.Owned[rules.Forge] == 0 {
		t.Errorf("sunrise after %v, with %+v", p.App.Now(), *h)
	}
	p.Advance(8 * time.Second)
	if !p.heard("Good morning") || p.Played("sunrise.wav") != 1 {
		t.Error("the game had no ending")
	}
	p.click("Another night")
	if h.Gathered != 0 {
		t.Errorf("the next night starts with %+v", *h)
	}
	p.AssertAsleep()
}
