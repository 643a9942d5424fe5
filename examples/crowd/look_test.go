package main

import (
	"image"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/examples/crowd/internal/rules"
	"github.com/drowse-engine/drowse/geom"
)

var (
	smallScreen = geom.V(800, 360)
	// besideTheMenu is a part of the small screen that shows the first meadow, and that no menu covers.
	besideTheMenu = image.Rect(700, 0, 800, 130)
)

// startRound opens a small screen, and waits until the first round is in full view.
func startRound(t *testing.T) player {
	t.Helper()
	p := open(t, drowsetest.Options{Size: smallScreen})
	p.Activate("Play")
	p.Advance(time.Second)
	return p
}

// colorAt returns the color of the picture at a point of the screen.
func (p player) colorAt(screen geom.Vec) drowse.Color {
	return drowse.ColorOf(p.Picture().At(int(screen.X), int(screen.Y)))
}

// colorOn is colorAt for a point of the world.
func (p player) colorOn(world geom.Vec) drowse.Color {
	return p.colorAt(p.game.play.scene.Camera().ToScreen(world))
}

func channels(c drowse.Color) (r, g, b int) {
	return int(c >> 16 & 0xff), int(c >> 8 & 0xff), int(c & 0xff)
}

func brightness(c drowse.Color) int {
	r, g, b := channels(c)
	return (r + g + b) / 3
}

// sharpest returns the largest difference in brightness between two neighbors in a row.
func sharpest(picture *image.RGBA, area image.Rectangle) (step int) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X + 1; x < area.Max.X; x++ {
			d := brightness(drowse.ColorOf(picture.At(x, y))) - brightness(drowse.ColorOf(picture.At(x-1, y)))
			step = max(step, d, -d)
		}
	}
	return step
}

func TestTheLanternLightsTheNight(t *testing.T) {
	p := startRound(t)
	r, stage := p.rules(), p.game.play.stage
	p.game.play.scene.SetSpeed(0)
	p.game.play.hud.page.SetVisible(false)
	spot := r.Center.Add(geom.V(0, -200))
	if got := p.colorOn(spot); brightness(got) >= brightness(grass) {
		t.Errorf("the grass far from the lantern is %06x", got)
	}
	tree := prop{foot: spot}
	if got := stage.lightOn(prop{foot: r.Lantern.Add(geom.V(2*r.Light(), 0))}); got != unlit {
		t.Errorf("a prop far from the lantern has the tint %06x", got)
	}

	r.Lantern = spot.Add(geom.V(70, 0))
	p.game.play.show(0)
	if got := p.colorOn(spot); brightness(got) <= brightness(grass) || stage.lightOn(tree) != drowse.White {
		t.Errorf("beside the lantern the grass is %06x, and a prop has the tint %06x", got, stage.lightOn(tree))
	}

	r.Stars[0].Found = true
	p.game.play.show(0)
	if glows := p.game.play.lights.starGlows; glows[0].Visible() || !glows[1].Visible() {
		t.Error("only the stars that are still there should glow")
	}
}

func TestMenusBlurTheRoundUntilTheyClose(t *testing.T) {
	p := startRound(t)
	for name, openMenu := range map[string]func(){"the pause": p.game.play.pause, "the cards": p.deal} {
		openMenu()
		p.AssertAsleep()
		if step := sharpest(p.Picture(), besideTheMenu); step > 12 {
			t.Errorf("under %s, neighboring pixels differ by %d", name, step)
		}
		p.Tap(drowse.KeyEnter)
		p.game.play.hud.page.SetAlpha(0)
		if step := sharpest(p.Picture(), besideTheMenu); step < 40 {
			t.Errorf("after %s, neighboring pixels differ by only %d", name, step)
		}
		p.game.play.hud.page.SetAlpha(1)
	}
}

func TestAScreenOpensAsAnIrisUnlessMotionIsReduced(t *testing.T) {
	for _, reduced := range []bool{false, true} {
		p := open(t, drowsetest.Options{Size: smallScreen})
		p.SetReducedMotion(reduced)
		p.Step()
		p.Activate("Play")
		p.assertControls("The moon's way home", "Pause", "Heave")
		p.Advance(revealTime / 3)
		middle, corner := p.colorAt(smallScreen.Scale(0.5)), p.colorAt(smallScreen.Sub(uniform(4)))
		if middle == night || (corner == night) == reduced {
			t.Errorf("with reduced motion %v, the middle is %06x and the corner %06x", reduced, middle, corner)
		}
	}
}

func TestAPauseDuringTheIrisShowsTheRound(t *testing.T) {
	p := open(t, drowsetest.Options{Size: smallScreen})
	p.Activate("Play")
	p.Tap(drowse.KeyEscape)
	p.AssertAsleep()
	if p.colorAt(smallScreen.Sub(uniform(4))) == night {
		t.Error("the iris has stayed shut")
	}
}

func TestTheMoonFlashesUnlessMotionIsReduced(t *testing.T) {
	for _, reduced := range []bool{false, true} {
		p := startRound(t)
		p.SetReducedMotion(reduced)
		p.Step()
		round := p.game.play
		blue := func() int {
			_, _, b := channels(p.colorOn(round.stage.moonMiddle.Pos().Sub(geom.V(0, 20))))
			return b
		}
		plain := blue()
		round.handleEvent(rules.Event{What: rules.GateBroke, Pos: round.rules.Meadow().Exit})
		p.Step()
		if flashed := blue() > 240; flashed == reduced {
			t.Errorf("with reduced motion %v, the moon's blue goes from %d to %d", reduced, plain, blue())
		}
		p.Advance(time.Second)
		if blue() > 240 {
			t.Error("the moon stays white")
		}
	}
}

func TestAToadstoolGlowsBeforeItBursts(t *testing.T) {
	p := startRound(t)
	round, house := p.game.play, &p.rules().Houses[0]
	round.scene.SetSpeed(0)
	round.hud.page.SetVisible(false)
	round.scene.Camera().Follow(nil, 0)
	round.scene.Camera().SetPos(house.Body.Pos())
	round.rules.Lantern = house.Body.Pos().Add(geom.V(100, 0))
	// The cap has white spots, so this is the least green along a line across it.
	greenOfCap := func(knocked float32) int {
		house.Knocked = knocked
		round.show(0)
		least := 255
		for x := -30; x <= 30; x += 10 {
			_, g, _ := channels(p.colorOn(house.Body.Pos().Add(geom.V(x, -85))))
			least = min(least, g)
		}
		return least
	}
	if calm, knocked := greenOfCap(0), greenOfCap(0.95); knocked < calm+30 {
		t.Errorf("the green of its red cap goes from %d to only %d", calm, knocked)
	}
}

func TestTheRisingMoonLeavesATrail(t *testing.T) {
	p := startRound(t)
	round := p.game.play
	round.rules.Stage = len(round.rules.Island.Meadows)
	round.launchMoon()
	p.Advance(2200 * time.Millisecond)
	below := round.stage.moonMiddle.Pos().Add(geom.V(0, 1.5*round.rules.Moon.Radius))
	if on, beside := p.colorOn(below), p.colorOn(below.Add(geom.V(120, 0))); brightness(on) < brightness(beside)+50 {
		t.Errorf("below the moon the picture is %06x, and beside that %06x", on, beside)
	}
}

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	p := open(t, drowsetest.Options{URL: "?n=500"})
	p.Advance(3 * time.Second)
	allocating := 0
	for range 30 {
		if testing.AllocsPerRun(1, p.Step) > 0 {
			allocating++
		}
	}
	if allocating > 3 { // a frame that changes a label, such as the clock, is not steady
		t.Errorf("%d of 30 frames allocate", allocating)
	}
}
