//go:build !js

package web_test

import (
	"image"
	"testing"
)

func TestPicturesAndPickingAreExactAtEveryRatio(t *testing.T) {
	l := play(t, options{})
	for _, ratio := range []float64{1, 1.25, 1.5, 2, 3} {
		l.resize(320, 240, ratio) // in sleep, and with no input
		from, to := int(32*ratio), int(48*ratio)
		l.shows(red, image.Rect(from, from, to, to))
		for _, c := range []struct {
			x, y float64
			want string
		}{{32.25, 47.75, "32.25,47.75 true"}, {31.75, 40, "31.75,40 false"}, {40, 48.25, "40,48.25 false"}} {
			if got := l.clickAt(c.x, c.y); got != c.want {
				t.Errorf("at ratio %v a click gives %s, want %s", ratio, got, c.want)
			}
		}
	}
	l.resize(401, 203, 1)
	l.waitAnswer("screen", "0,0 401,203")
	if box, _ := extent(l.picture(), blue); box != image.Rect(0, 0, 401, 203) {
		t.Errorf("after a resize the game covers %v", box)
	}
}

func TestScalings(t *testing.T) {
	l := blank(t)
	l.resize(400, 250, 1)
	for _, c := range []struct {
		name, screen string
		game, hero   image.Rectangle
	}{
		{"fit", "0,0 100,100", image.Rect(75, 0, 325, 250), image.Rect(155, 80, 195, 120)},
		{"fill", "0,18.75 100,81.25", image.Rect(0, 0, 400, 250), image.Rect(128, 53, 192, 117)},
		{"expand", "0,0 160,100", image.Rect(0, 0, 400, 250), image.Rect(80, 80, 120, 120)},
		{"integer", "0,0 100,100", image.Rect(100, 25, 300, 225), image.Rect(164, 89, 196, 121)},
	} {
		l.do(`window.game?.destroy(); history.replaceState(null, "", "?scaling=` + c.name + `"); window.game = start(document.body)`)
		l.expect(`game.ask("screen")`, c.screen)
		l.shows(red, c.hero)
		if box, _ := extent(l.Screenshot(), blue); box != c.game {
			t.Errorf("%s covers %v, want %v", c.name, box, c.game)
		}
		if got := l.clickAt(float64(c.hero.Min.X+c.hero.Dx()/2), float64(c.hero.Min.Y+c.hero.Dy()/2)); got != "40,40 true" {
			t.Errorf("under %s a click on the hero gives %s", c.name, got)
		}
	}
	if corner := l.Screenshot().RGBAAt(0, 0); corner != black {
		t.Errorf("the bars are %v", corner)
	}
	// The browser's zoom changes the ratio and keeps the device pixels.
	l.resize(200, 125, 2)
	l.shows(red, image.Rect(164, 89, 196, 121))
}

func TestThePageShowsThroughATransparentGame(t *testing.T) {
	l := play(t, options{Query: "transparent"})
	l.ask("move", "")
	l.shows(red, hero(32))
	if _, count := extent(l.Screenshot(), yellow); count != 320*240-16*16 {
		t.Errorf("the page shows in %d pixels", count)
	}
}

func TestAGameInAShadowRootHearsKeysAndFillsTheScreen(t *testing.T) {
	l := blank(t)
	l.do(`window.game = start(box(undefined, box().attachShadow({ mode: "closed" }))); await game.ready`)
	l.shows(red, hero(0))
	l.Click(5, 5)
	l.logged("+MouseLeft", "-MouseLeft")
	l.Press("KeyW")
	l.logged("+KeyW", "-KeyW")
	l.Press("KeyF")
	l.waitAnswer("status", "Fullscreen:true")
	l.WaitFor(`await game.ask("screen") === "0,0 " + innerWidth + "," + innerHeight`)
	l.Press("KeyF")
	l.waitAnswer("status", "Fullscreen:false")
	l.waitAnswer("screen", "0,0 160,120")
}

func TestAGameThatCannotBeSeenDrawsNothing(t *testing.T) {
	l := blank(t)
	l.do(`window.home = box("display:none;width:160px;height:120px"); box("height:3000px"); window.game = start(home); await game.ready`)
	l.waitAnswer("status", "Visible:false")
	l.do(`home.style.display = ""`)
	l.WaitFirstFrame()
	l.shows(red, hero(0))
	l.expect(`game.ask("screen")`, "0,0 160,120")

	l.ask("spin", "")
	l.do("scrollTo(0, 500)")
	l.waitAnswer("status", "Visible:false")
	l.AssertAsleep()
	l.WaitFrames(3, func() { l.do("scrollTo(0, 0)") })
}
