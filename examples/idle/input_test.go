package main

import (
	"strings"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/examples/idle/internal/rules"
	"github.com/drowse-engine/drowse/gamepad"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/sound"
)

func (p player) focused() string {
	for _, c := range p.Controls() {
		if c.Focused {
			return c.Name
		}
	}
	return ""
}

// moveTo repeats a move until the focus is on a control.
func (p player) moveTo(prefix string, move func()) {
	p.t.Helper()
	var way []string
	for !strings.HasPrefix(p.focused(), prefix) {
		if way = append(way, p.focused()); len(way) > 20 {
			p.t.Fatalf("the focus went by %q, and never to %q", way, prefix)
		}
		move()
		p.Step()
	}
}

func TestKeysAndAGamepadReachTheEndOfTheShop(t *testing.T) {
	buttons := map[drowse.Key]gamepad.Button{
		drowse.KeyF: gamepad.West, drowse.KeyDown: gamepad.Down, drowse.KeyRight: gamepad.Right, drowse.KeyEnter: gamepad.South,
		drowse.KeyE: gamepad.RightBumper, drowse.KeyEscape: gamepad.Start,
	}
	for _, device := range []string{"keys", "gamepad"} {
		t.Run(device, func(t *testing.T) {
			p := open(t, nil, drowsetest.Options{URL: lateDemo, Size: sideways})
			press := p.Tap
			if device == "gamepad" {
				pad := p.ConnectGamepad("pad")
				press = func(key drowse.Key) {
					pad.Press(buttons[key])
					p.Advance(50 * time.Millisecond)
					pad.Release(buttons[key])
					p.Advance(50 * time.Millisecond)
				}
			}
			p.Advance(20 * time.Second)
			before := p.state.harbor
			press(drowse.KeyF)
			p.moveTo("Harbor", func() { press(drowse.KeyRight) })
			p.moveTo("Buy Sun forge", func() { press(drowse.KeyDown) })
			press(drowse.KeyEnter)
			if h := p.state.harbor; h.Taps != before.Taps+1 || h.Owned[rules.Forge] != before.Owned[rules.Forge]+1 {
				t.Errorf("from %+v to %+v", before, h)
			}
			press(drowse.KeyE)
			if !p.control("Ideas").Checked {
				t.Error("the next tab did not open")
			}
			press(drowse.KeyEscape)
			p.Step()
			press(drowse.KeyRight)
			if v := sound.Music(p.App).Volume(); v < 0.64 || v > 0.66 {
				t.Errorf("the music's volume is %v, with the focus on %q", v, p.focused())
			}
		})
	}
}

func TestATapBuysAndASwipeScrolls(t *testing.T) {
	p := open(t, nil, drowsetest.Options{URL: lateDemo, Size: upright})
	at, jars := p.control("Buy Firefly jar").Rect.Center(), p.state.harbor.Owned[rules.Jar]
	for _, swipe := range []int{0, 8} {
		for i := range swipe + 1 {
			p.Touch(1, at.Sub(geom.V(0, 15*i)))
			p.Step()
		}
		p.Lift(1)
		p.Advance(time.Second)
	}
	if bought := p.state.harbor.Owned[rules.Jar] - jars; bought != 1 || p.sees("Buy Firefly jar") {
		t.Errorf("bought %d jars, and sees %+v", bought, p.Controls())
	}
}

func TestSettingsAreKept(t *testing.T) {
	var storage drowsetest.Storage
	p := open(t, &storage, drowsetest.Options{})
	p.click("Settings")
	p.SetValue("Music", 0.25)
	p.SetValue("Effects", 0.5)
	p.SetValue("Buy at once", 1)
	p.click("Type out the story")
	p.click("Tend the lamp: F")
	p.Tap(drowse.KeyL)
	p.Step()

	p = open(t, &storage, drowsetest.Options{})
	p.Tap(drowse.KeyF)
	p.Tap(drowse.KeyL)
	music, effects := sound.Music(p.App).Volume(), sound.Effects(p.App).Volume()
	if p.state.harbor.Taps != 1 || music != 0.25 || effects != 0.5 || !p.sees("Buy 5 Firefly jars") || p.state.screen.caption.VisibleLetters() != -1 {
		t.Errorf("%d taps, volumes of %v and %v, and %+v", p.state.harbor.Taps, music, effects, p.state.settings)
	}
}

func TestTheStoryIsTypedAndLinksToTheIdeas(t *testing.T) {
	p := open(t, nil, drowsetest.Options{})
	for range 12 {
		p.click("Tend the lamp")
	}
	p.click("Buy Firefly jar")
	p.Advance(300 * time.Millisecond)
	caption := p.state.screen.caption
	if shown := caption.VisibleLetters(); shown < 5 || shown > caption.Letters()/2 || !p.heard("The jar hums") {
		t.Errorf("%d letters of %q show", shown, caption.Text())
	}
	p.Advance(2 * time.Second)
	p.click("an idea")
	p.control("Buy Trimmed wick, 60 light, too expensive")
}

func TestVisitorsWaitUntilTheTappingStops(t *testing.T) {
	h := rules.Harbor{Light: 5000}
	p := open(t, holding(t, h.Encode(noon)), drowsetest.Options{WallTime: noon})
	p.Tap(drowse.KeyG)
	for range 20 {
		p.Advance(300 * time.Millisecond)
		p.click("Tend the lamp")
	}
	p.Advance(time.Second)
	p.click("Mabel")
}
