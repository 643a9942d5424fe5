package main

import (
	"io/fs"
	"os"
	"path"
	"testing"
	"testing/fstest"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/sound"
)

// deal earns a card, and waits until the offer opens.
func (p player) deal() {
	p.rules().Picks++
	for range 60 {
		p.Step()
		if p.game.play.scene.Paused() {
			return
		}
	}
	p.t.Fatal("no cards were offered")
}

// assertFocus taps some keys, and checks which control has the focus afterwards.
func (p player) assertFocus(want string, keys ...drowse.Key) {
	p.t.Helper()
	for _, key := range keys {
		p.Tap(key)
		p.Settle()
	}
	if got := p.focused(); got != want {
		p.t.Errorf("after %v the focus is on %q, want %q", keys, got, want)
	}
}

func TestKeysWorkInEveryMenu(t *testing.T) {
	const left, right, up, down = drowse.KeyLeft, drowse.KeyRight, drowse.KeyUp, drowse.KeyDown
	p := open(t, drowsetest.Options{})
	p.assertFocus("Sound: on", right)
	p.assertFocus("Sound: off", drowse.KeySpace)
	p.assertFocus("Play", drowse.KeyW)
	p.Tap(drowse.KeyEnter)

	p.assertFocus("Resume", drowse.KeyP)
	p.assertFocus("Restart", down, drowse.KeyS)
	p.assertFocus("Resume", down, down)
	p.assertFocus("Quit", up)
	p.assertFocus("Cancel", drowse.KeyEnter)
	p.assertFocus("Quit", drowse.KeyEscape)
	p.assertControls("Resume", "Sound: off", "Restart", "Quit")
	p.Resize(geom.V(568, 260), 1) // two rows of two
	p.assertFocus("Sound: off", up)
	p.assertFocus("Restart", left, down)
	p.Tap(drowse.KeyEscape)

	for picks, key := range []drowse.Key{drowse.KeyEnter, drowse.KeySpace} {
		p.deal()
		p.Settle()
		cards := p.Controls()
		p.assertFocus(cards[0].Name)
		p.assertFocus(cards[2].Name, right, drowse.KeyD)
		p.assertFocus(cards[1].Name, drowse.KeyA)
		p.Tap(key)
		p.Step()
		if r := p.rules(); r.Picks != 0 || r.Breath() < 1 || r.Level(cardNamed(cards[1].Name)) == 0 {
			t.Errorf("%s at deal %d left %d picks, the cards %v and a breath of %v", key, picks, r.Picks, r.Hand(), r.Breath())
		}
	}

	p.game.play.showEnd()
	p.Settle()
	p.assertFocus("Title", down)
	p.assertFocus("Play", drowse.KeyEnter)
}

func TestAClickLeavesTheKeysWorking(t *testing.T) {
	p := open(t, drowsetest.Options{})
	p.Click(geom.V(5, 5))
	p.assertFocus("Play")
	p.Click(p.Controls()[1].Rect.Center())
	p.assertFocus("Sound: off")
	p.Tab()
	p.assertFocus("Sound: off", drowse.KeyEnter) // Tab had left the menu
}

func TestHeavingChoosesNothing(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays three rounds")
	}
	heaves := map[string]func(player){
		"held": func(p player) { p.Hold(drowse.KeySpace, 2*time.Second) },
		"mashed": func(p player) {
			p.Tap(drowse.KeyRight)
			p.Tap(drowse.KeySpace)
			p.Advance(120 * time.Millisecond)
		},
		"tapped slowly": func(p player) {
			p.Tap(drowse.KeySpace)
			p.Advance(690 * time.Millisecond)
		},
	}
	for name, heave := range heaves {
		p := open(t, drowsetest.Options{RefreshRate: 30})
		p.Activate("Play")
		round := p.game.play
		heaveOn := func() {
			for until := p.App.Now() + 5*time.Second; p.App.Now() < until; {
				heave(p)
			}
			p.AssertAsleep()
		}
		round.rules.Picks++
		heaveOn()
		if len(round.rules.Hand()) > 0 {
			t.Fatalf("%s: Space picked a card", name)
		}
		p.Tap(drowse.KeySpace)
		if len(round.rules.Hand()) != 1 {
			t.Fatalf("%s: Space picked no card after a rest", name)
		}

		round.launchMoon()
		heaveOn()
		p.assertFocus("Play again")
	}
}

func TestRestartAndQuitAskFirst(t *testing.T) {
	p := open(t, drowsetest.Options{URL: "?n=50"})
	p.takeAll(1)
	round := p.game.play
	p.Activate("Pause")
	p.Settle()
	for _, exit := range []string{"Restart", "Quit"} {
		p.Activate(exit)
		p.AssertAsleep()
		p.assertControls("Cancel", exit)
		p.Tap(drowse.KeyEnter)
		p.assertControls("Resume", "Sound: on", "Restart", "Quit")
		if p.game.screen != round.scene || !round.scene.Paused() {
			t.Fatalf("%s went on after Cancel", exit)
		}
	}

	p.Activate("Restart")
	p.Activate("Restart")
	p.assertControls("The moon's way home", "Pause", "Heave")
	if r := p.rules(); r == round.rules || len(r.Hand()) > 0 || r.Awake != 50 {
		t.Errorf("after Restart %d are awake, with the cards %v", r.Awake, r.Hand())
	}
	p.Activate("Pause")
	p.Settle()
	p.Activate("Quit")
	p.Activate("Quit")
	p.assertControls("Play", "Sound: on")
	p.AssertAsleep()
	for _, s := range p.Sounds() {
		if s.Loop && s.Active {
			t.Errorf("%s plays on", s.Name)
		}
	}
}

func TestSoundOffSurvivesAReload(t *testing.T) {
	p := open(t, drowsetest.Options{})
	p.game.recordTime(200)
	for _, visit := range []struct {
		press, next string
		volume      float32
	}{{"Sound: on", "Sound: off", 0}, {"Sound: off", "Sound: on", 1}} {
		p.Activate(visit.press)
		p = p.reload()
		p.assertControls("Play", visit.next)
		if got := sound.Volume(p.App); got != visit.volume {
			t.Errorf("the volume is %v with %q", got, visit.next)
		}
	}
	if got := p.Storage().Items()["drowse/Moon Movers/best-seconds"]; got != "s:200" {
		t.Errorf("the best time is stored as %q", got)
	}
	p.Storage().SetDenied(true)
	p = p.reload()
	p.Activate("Sound: on")
	p.assertControls("Play", "Sound: off")
}

func TestSoundsThatFailToLoadAreSilent(t *testing.T) {
	folder := os.DirFS("assets")
	names, err := fs.Glob(folder, "*")
	if err != nil {
		t.Fatal(err)
	}
	for _, broken := range []*fstest.MapFile{nil, {Data: []byte("not a sound")}} {
		files := fstest.MapFS{}
		for _, name := range names {
			data, err := fs.ReadFile(folder, name)
			switch {
			case err != nil:
				t.Fatal(err)
			case path.Ext(name) != ".wav" || name == "card.wav":
				files[name] = &fstest.MapFile{Data: data}
			case broken != nil:
				files[name] = broken
			}
		}
		p := open(t, drowsetest.Options{Assets: files})
		p.Activate("Play")
		p.Tap(drowse.KeySpace)
		p.Tap(drowse.KeyEscape)
		p.Tap(drowse.KeyEscape)
		p.deal()
		p.clickFirstCard()
		if got := p.Sounds(); len(got) != 1 || got[0].Name != "card.wav" {
			t.Errorf("the game played %+v, want only the sound that loaded", got)
		}
	}
}
