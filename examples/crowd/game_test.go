package main

import (
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/examples/crowd/internal/rules"
	"github.com/drowse-engine/drowse/geom"
)

var desktop = geom.V(1280, 720)

func TestAScriptedPlayerFinishes(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays a whole game")
	}
	// The rules have a fixed step, so a slow screen plays the same game in fewer frames.
	p := open(t, drowsetest.Options{Size: desktop, RefreshRate: 15})
	p.Activate("Play")
	r := p.rules()
	p.win(p.steerByMouse, p.clickFirstCard)
	if r.Now < 150 || r.Awake < 2000 {
		t.Errorf("won after %.0f s with %d awake; it should take minutes and thousands", r.Now, r.Awake)
	}
	t.Logf("won after %.0f s with %d awake", r.Now, r.Awake)
	for _, name := range []string{"wake.wav", "heave.wav", "burst.wav", "crash.wav", "star.wav", "card.wav", "win.wav"} {
		if p.Played(name) == 0 {
			t.Errorf("%s was never played", name)
		}
	}

	p.Advance(5 * time.Second)
	p.AssertAsleep()
	p.assertControls("Play again", "Title")
	if best, _ := p.reload().game.bestTime(); best != int(r.Now) {
		t.Errorf("the next visit has a best time of %d s, want %d", best, int(r.Now))
	}
}

func TestAScriptedPlayerFinishesByKeys(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays a whole game")
	}
	p := open(t, drowsetest.Options{Size: desktop, RefreshRate: 15})
	p.Tap(drowse.KeyEnter)
	r := p.rules()
	p.win(p.steerByKeys, p.pickByKeys)
	t.Logf("won after %.0f s with Big Lantern at level %d", r.Now, r.Level(rules.Lantern))
	if r.Level(rules.Lantern) == 0 {
		t.Error("it never took Big Lantern")
	}
	p.holdArrows(geom.Vec{})
	p.Advance(5 * time.Second)
	p.assertFocus("Play again")
	p.assertFocus("Play", drowse.KeyRight, drowse.KeyEnter)
}

func (p player) assertControls(want ...string) {
	p.t.Helper()
	var got []string
	for _, c := range p.Controls() {
		got = append(got, c.Name)
		if !c.Rect.In(p.App.Screen()) {
			p.t.Errorf("%q at %v sticks out of the screen", c.Name, c.Rect)
		}
	}
	if !slices.Equal(got, want) {
		p.t.Errorf("the controls are %q, want %q", got, want)
	}
}

func TestMenusSleepAndStopThePlay(t *testing.T) {
	p := open(t, drowsetest.Options{})
	p.AssertAsleep()
	p.Activate("Play")
	p.Advance(time.Second)

	p.Tap(drowse.KeyEscape)
	p.AssertAsleep()
	p.assertControls("Resume", "Sound: on", "Restart", "Quit")
	paused := p.rules().Now
	p.Activate("Sound: on")
	p.Advance(time.Hour)
	p.assertControls("Resume", "Sound: off", "Restart", "Quit")
	p.Tap(drowse.KeyEscape)
	p.Advance(time.Second)
	if played := p.rules().Now - paused; played < 0.9 || played > 1.1 {
		t.Errorf("%.2f s were played in an hour's pause and one second", played)
	}

	p.rules().Picks = 2
	for range 2 {
		p.Advance(time.Second)
		p.AssertAsleep()
		p.Click(p.Controls()[1].Rect.Center())
	}
	if r := p.rules(); r.Picks != 0 || r.Breath() < 1 {
		t.Errorf("after two clicks on cards, %d picks are left and the breath is %v", r.Picks, r.Breath())
	}
	p.Advance(2 * time.Second)
	p.assertControls("The moon's way home", "Pause", "Heave")
}

func TestAFingerPlaysOnAPhone(t *testing.T) {
	for _, size := range []geom.Vec{{X: 360, Y: 740}, {X: 740, Y: 360}} {
		p := open(t, drowsetest.Options{Size: size, PixelRatio: 3})
		p.assertControls("Play", "Sound: on")
		p.Activate("Play")
		p.assertControls("The moon's way home", "Pause", "Heave")
		r := p.rules()
		from := r.Center
		p.Touch(1, p.App.Screen().Center().Add(geom.V(0, -150)))
		p.Advance(time.Second)
		if r.Center.Y > from.Y-80 || r.Breath() < 1 {
			t.Errorf("%v: a finger above the crowd took it from %v to %v, with a breath of %v", size, from, r.Center, r.Breath())
		}
		p.Touch(2, p.Controls()[2].Rect.Center())
		p.Step()
		p.Lift(2)
		p.Advance(100 * time.Millisecond)
		if !r.Heaving() || r.Lantern.Y > r.Center.Y {
			t.Errorf("%v: a second finger on the button should heave, and leave the lantern alone", size)
		}
	}
}

func TestTwentyThousandMoveInTwoDrawCalls(t *testing.T) {
	p := open(t, drowsetest.Options{URL: "?n=20000", Size: geom.V(320, 180)})
	r := p.rules()
	if len(r.Folk) != 20000 || r.Awake != 20000 {
		t.Fatalf("%d of %d are awake", r.Awake, len(r.Folk))
	}
	p.assertControls("The moon's way home", "Pause", "Heave")
	for frame := range 75 { // long enough for the engine to consider caches
		if c := p.Count(p.Step); c.Frames != 1 || c.DrawCalls > 2 {
			t.Fatalf("frame %d: %+v", frame, c)
		}
	}
	if _, moving := r.World.Count(); moving < 20000 {
		t.Errorf("only %d bodies move", moving)
	}
}

func TestSceneChangesLevelOff(t *testing.T) {
	if testing.Short() {
		t.Skip("it changes the scene a thousand times")
	}
	p := open(t, drowsetest.Options{})
	// A round is four changes: to the play, the pause, the end and the title.
	rounds := func(n int) (heap uint64, textures int) {
		for range n {
			p.Activate("Play")
			p.Activate("Pause")
			p.Advance(50 * time.Millisecond) // the menu fades in
			p.Activate("Resume")
			p.game.play.showEnd()
			p.Activate("Title")
		}
		runtime.GC()
		var m runtime.MemStats
		runtime.ReadMemStats(&m)
		return m.HeapAlloc, p.TextureBytes()
	}
	heap, textures := rounds(50)
	laterHeap, laterTextures := rounds(200)
	t.Logf("heap %d to %d bytes, textures %d to %d", heap, laterHeap, textures, laterTextures)
	if laterHeap > heap+256<<10 || laterTextures > textures {
		t.Error("memory keeps growing")
	}
}

func TestOnlyABetterTimeIsKept(t *testing.T) {
	p := open(t, drowsetest.Options{})
	for _, night := range []struct{ seconds, best int }{{300, 300}, {310, 300}, {250, 250}} {
		p.game.recordTime(night.seconds)
		if best, _ := p.game.bestTime(); best != night.best {
			t.Errorf("after a night of %d s the best is %d, want %d", night.seconds, best, night.best)
		}
	}
	p.Storage().SetDenied(true)
	if verdict := p.game.recordTime(100); !strings.Contains(verdict, "would not save") {
		t.Errorf("without storage the player reads %q", verdict)
	}
}

func TestOffStopsBodiesFromSleeping(t *testing.T) {
	for query, sleepers := range map[string]bool{"": true, "?off=culling,physics-sleep": false} {
		p := open(t, drowsetest.Options{URL: query})
		p.Activate("Play")
		p.Advance(time.Second)
		if _, awake := p.rules().World.Count(); awake < len(p.rules().Folk) != sleepers {
			t.Errorf("%q: %d bodies are awake", query, awake)
		}
	}
}

func TestABadCrowdSizeIsRefused(t *testing.T) {
	for _, n := range []string{"0", "-5", "many", "1e3", "200001"} {
		if _, err := crowdSize(n); err == nil || !strings.Contains(err.Error(), "?n="+n) {
			t.Errorf("n=%s gives %v", n, err)
		}
	}
	if n, err := crowdSize("200000"); n != rules.MaxCrowd || err != nil {
		t.Errorf("the largest crowd gives %d, %v", n, err)
	}
}
