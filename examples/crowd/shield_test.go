package main

import (
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
)

var pointers = map[string]func(player, geom.Vec){
	"the mouse": player.Click,
	"a finger": func(p player, at geom.Vec) {
		p.Touch(1, at)
		p.Step()
		p.Lift(1)
		p.Step()
	},
}

// place returns the middle of the control with a name.
func (p player) place(name string) geom.Vec {
	p.t.Helper()
	for _, c := range p.Controls() {
		if c.Name == name {
			return c.Rect.Center()
		}
	}
	p.t.Fatalf("there is no %q among %v", name, p.Controls())
	return geom.Vec{}
}

func TestMashedClicksChooseNothing(t *testing.T) {
	for name, click := range pointers {
		p := open(t, drowsetest.Options{Size: geom.V(360, 560), RefreshRate: 30})
		p.Activate("Play")
		round, heave := p.game.play, p.place("Heave")
		mash := func(at geom.Vec) {
			for range 10 {
				click(p, at)
				p.Advance(250 * time.Millisecond)
			}
			p.AssertAsleep()
		}
		round.rules.Picks++
		mash(heave)
		if len(round.rules.Hand()) > 0 {
			t.Fatalf("%s picked a card", name)
		}
		p.assertFocus(p.Controls()[0].Name)
		click(p, heave)
		if len(round.rules.Hand()) != 1 {
			t.Fatalf("%s picked no card after a rest", name)
		}

		round.showEnd()
		title := p.place("Title")
		mash(title)
		p.assertControls("Play again", "Title")
		click(p, title)
		p.assertControls("Play", "Sound: on")
	}
}

func TestASecondFingerCountsAsMashing(t *testing.T) {
	p := open(t, drowsetest.Options{Size: geom.V(360, 560), RefreshRate: 30})
	p.Activate("Play")
	heave := p.place("Heave")
	p.deal()
	p.Touch(2, geom.V(100, 200))
	for range 8 {
		pointers["a finger"](p, heave)
		p.Advance(250 * time.Millisecond)
	}
	if hand := p.rules().Hand(); len(hand) > 0 {
		t.Errorf("it picked %v", hand)
	}
}

func TestADoubleClickActsOnOneScreen(t *testing.T) {
	for name, click := range pointers {
		for _, size := range []geom.Vec{{X: 360, Y: 560}, {X: 390, Y: 664}} {
			p := open(t, drowsetest.Options{Size: size, RefreshRate: 30})
			doubleClick := func(control string, want ...string) {
				t.Helper()
				p.Advance(time.Second)
				at := p.place(control)
				click(p, at)
				p.Advance(200 * time.Millisecond)
				click(p, at.Add(geom.V(3, 3)))
				p.assertControls(want...)
				if p.rules().Breath() < 1 {
					t.Errorf("%s at %v: a double click on %q heaved", name, size, control)
				}
			}
			hud, paused := []string{"The moon's way home", "Pause", "Heave"}, []string{"Resume", "Sound: on", "Restart", "Quit"}
			doubleClick("Play", hud...)
			doubleClick("Pause", paused...)
			doubleClick("Sound: on", paused...) // its screen stays, so both clicks count
			for _, exit := range []string{"Restart", "Quit"} {
				doubleClick(exit, "Cancel", exit)
				doubleClick("Cancel", paused...)
			}
			doubleClick("Resume", hud...)
			p.deal()
			p.Settle()
			doubleClick(p.Controls()[2].Name, hud...)
			p.game.play.showEnd()
			doubleClick("Title", "Play", "Sound: on")
			p.AssertAsleep()
		}
	}
}

func TestOnlyTheClickedPlaceIsShielded(t *testing.T) {
	p := open(t, drowsetest.Options{})
	p.Click(p.place("Play"))
	p.Click(p.place("Pause"))
	p.Advance(100 * time.Millisecond)
	resume := p.place("Resume")
	p.Tap(drowse.KeyEnter)
	p.Click(resume)
	if !p.rules().Heaving() {
		t.Error("a click after Enter did not heave")
	}
}

func TestADoubleClickDoesNotQuit(t *testing.T) {
	p := open(t, drowsetest.Options{})
	p.Activate("Play")
	p.takeAll(1)
	p.Activate("Pause")
	p.Settle()
	quit := p.Controls()[3].Rect
	p.Click(quit.Center())
	both := quit.Intersect(p.Controls()[1].Rect)
	if both.Empty() {
		t.Fatal("the two Quit buttons do not overlap at this size, so the test needs another")
	}
	p.Advance(200 * time.Millisecond)
	p.Click(both.Center())
	p.assertControls("Cancel", "Quit")
	p.Settle()
	p.Click(both.Center())
	p.assertControls("Play", "Sound: on")
}
