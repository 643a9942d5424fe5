//go:build !js

package filter_test

import (
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/filter"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/tween"
)

func TestASwitchCrossesFromOneSceneToAnother(t *testing.T) {
	for name, c := range map[string]struct {
		how     filter.Transition
		halfway []pixel
	}{
		"fade":     {filter.Fade{}, []pixel{{10, 10, 0x800080}, {10, 90, 0x800000}}},
		"wipe":     {filter.Wipe{}, []pixel{{47, 10, blue}, {47, 90, 0}, {53, 10, red}}},
		"dissolve": {filter.Dissolve{}, nil},
	} {
		t.Run(name, func(t *testing.T) {
			g := start(t)
			g.group.Remove()
			from, to := g.App.NewScene(), g.App.NewScene()
			box(from.NewLayer(), red, 0, 0, 100, 100)
			box(to.NewLayer(), blue, 0, 0, 100, 50)
			to.SetVisible(false)
			from.Raise()
			g.Settle()
			memory := g.TextureBytes()
			tween.Start(to, filter.Switch(from, to, c.how, 20*time.Second))
			g.expect("at first", 10, 10, red)
			to.SetSpeed(60)
			g.Advance(time.Second / 6)
			to.SetSpeed(0)
			for _, p := range c.halfway {
				g.expect("halfway", p.x, p.y, p.want)
			}
			var reds int
			for i, pix := 0, g.Picture().Pix; i < len(pix); i += 4 {
				reds += int(pix[i])
			}
			if reds /= 10_000; reds < 100 || reds > 156 {
				t.Errorf("halfway, the mean red is %d", reds)
			}
			to.SetSpeed(60)
			g.Settle()
			g.expect("at the end", 10, 10, blue)
			g.expect("at the end", 10, 90, 0)
			if g.TextureBytes() != memory {
				t.Errorf("textures take %d bytes against %d", g.TextureBytes(), memory)
			}
			g.AssertAsleep()
		})
	}
}

func TestAMenuAppearsOverTheGameAndKeepsItsFilters(t *testing.T) {
	g := start(t)
	box(g.layer, red, 0, 0, 100, 100)
	menu := g.App.NewScene()
	box(menu.NewLayer(), drowse.White, 0, 0, 50, 50)
	filter.OfScene(menu).Set(filter.Brightness(0.5))
	tween.Start(g.App.Scene, filter.Show(menu, filter.Fade{}, time.Second))
	if _, visible := menu.Pick(geom.V(10, 10)); !visible {
		t.Error("the menu begins hidden")
	}
	g.Advance(time.Second / 2)
	g.expect("beside the menu", 70, 70, red)
	if got := g.at(10, 10) & 255; got < 0x38 || got > 0x48 {
		t.Errorf("halfway, its blue is %x", got)
	}
	g.Settle()
	g.expect("shown", 10, 10, 0x808080)
	tween.Start(g.App.Scene, filter.Hide(menu, filter.Wipe{}, time.Second))
	g.Settle()
	g.expect("hidden", 10, 10, red)
}

func TestASceneMayCloseDuringATransition(t *testing.T) {
	for closed := range 2 {
		g := start(t)
		scenes := []*drowse.Scene{g.App.NewScene(), g.App.NewScene()}
		box(scenes[0].NewLayer(), red, 0, 0, 100, 100)
		box(scenes[1].NewLayer(), blue, 0, 0, 100, 100)
		tween.Start(g.App.Scene, filter.Switch(scenes[0], scenes[1], filter.Fade{}, time.Second))
		g.Advance(time.Second / 2)
		scenes[closed].Close()
		g.Settle()
		g.expect("the other", 10, 10, []drowse.Color{blue, red}[closed])
	}
}

func TestASwitchStaysUnderTheHUD(t *testing.T) {
	g := start(t)
	to, from := g.App.NewScene(), g.App.NewScene()
	box(to.NewLayer(), blue, 0, 0, 100, 100)
	box(from.NewLayer(), red, 0, 0, 100, 100)
	box(g.App.NewScene().NewLayer(), green, 0, 0, 10, 10)
	tween.Start(to, filter.Switch(from, to, filter.Wipe{}, time.Second))
	g.Advance(time.Second / 2)
	g.expect("the HUD", 5, 5, green)
	g.expect("the new scene", 20, 50, blue)
}

func TestTheLatestTransitionGoesOnFromTheLast(t *testing.T) {
	g := start(t)
	box(g.layer, blue, 0, 0, 100, 100)
	tween.Start(g.App.Scene, filter.Show(g.App.Scene, filter.Fade{}, 2*time.Second))
	g.Advance(time.Second / 2)
	last := g.at(5, 5)
	tween.Start(g.App.Scene, filter.Hide(g.App.Scene, filter.Fade{}, time.Second/4))
	for range 30 {
		now := g.at(5, 5)
		if now > last+5 || now+6 < last {
			t.Fatalf("the blue goes from %d to %d", last, now)
		}
		last = now
	}
	g.Settle()
	g.expect("at the end", 5, 5, 0)
}

// scenes adds a scene for each color, which fills half the screen. Only the first is visible.
func (g game) scenes(colors ...drowse.Color) (all []*drowse.Scene) {
	g.group.Remove()
	for i, c := range colors {
		all = append(all, g.App.NewScene())
		box(all[i].NewLayer(), c, 0, 0, 100, 50)
		all[i].SetVisible(i == 0)
	}
	return all
}

// expectSmooth plays until the game sleeps, and fails if a pixel jumps.
func (g game) expectSmooth(what string, x, y int, last drowse.Color) {
	g.t.Helper()
	for range 70 {
		now := g.at(x, y)
		for shift := 0; shift < 24; shift += 8 {
			if d := int(now>>shift&255) - int(last>>shift&255); d < -12 || d > 12 {
				g.t.Fatalf("%s: (%d, %d) goes from %06x to %06x", what, x, y, uint32(last), uint32(now))
			}
		}
		last = now
	}
}

func TestASwitchBetweenMenusLeavesTheGameBelow(t *testing.T) {
	g := start(t)
	box(g.layer, green, 0, 0, 100, 100)
	menus := g.scenes(red)
	options := g.App.NewScene()
	box(options.NewLayer(), blue, 0, 0, 100, 20)
	tween.Start(options, filter.Switch(menus[0], options, filter.Wipe{}, time.Second))
	g.Advance(time.Second / 2)
	for _, p := range []pixel{{20, 10, blue}, {20, 40, green}, {20, 70, green}, {80, 10, red}, {80, 40, red}, {80, 70, green}} {
		g.expect("halfway", p.x, p.y, p.want)
	}
}

func TestASwitchMayInterruptAnother(t *testing.T) {
	for _, back := range []bool{true, false} {
		g := start(t)
		s := g.scenes(red, blue, drowse.Transparent)
		tween.Start(g.App.Scene, filter.Switch(s[0], s[1], filter.Fade{}, time.Second))
		g.Advance(time.Second / 4)
		if last := g.at(5, 5); back {
			tween.Start(g.App.Scene, filter.Switch(s[1], s[0], filter.Fade{}, time.Second))
			g.expectSmooth("on the way back", 5, 5, last)
			g.expect("back", 5, 5, red)
			continue
		}
		tween.Start(g.App.Scene, filter.Switch(s[1], s[2], filter.Fade{}, time.Second))
		g.Settle()
		g.expect("in the third, empty scene", 5, 5, 0)
	}
}

func TestACamerasFilterHasTheBackgroundThroughoutASwitch(t *testing.T) {
	g := start(t)
	s := g.scenes(red, blue)
	filter.OfCamera(s[1].Camera()).Set(filter.Contrast(-1))
	tween.Start(g.App.Scene, filter.Switch(s[0], s[1], filter.Fade{}, time.Second))
	g.expectSmooth("the background", 5, 70, 0)
	g.expect("at the end, over an empty layer", 5, 70, drowse.White)
}

func TestHidingAHiddenSceneShowsNothing(t *testing.T) {
	g := start(t)
	tween.Start(g.App.Scene, filter.Hide(g.scenes(red, blue)[1], filter.Fade{}, time.Second))
	g.expectSmooth("the scene below", 5, 5, red)
}
