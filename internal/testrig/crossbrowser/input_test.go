//go:build !js

package crossbrowser

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"testing"
)

// logged checks what the game has logged since the last call.
func logged(t *testing.T, p tab, want ...string) {
	t.Helper()
	p.WaitFor(fmt.Sprint("lines.length >= ", len(want)))
	var got []string
	p.Eval("lines.splice(0)", &got)
	if fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("the game logged %q, want %q", got, want)
	}
}

func TestKeysClicksAndTheWheelInAPage(t *testing.T) {
	in(t, others, func(t *testing.T, p tab) {
		p.Navigate(serveLab(t) + "?manual")
		p.WaitFor("window.start")
		do(p, `window.game = start(box()); box("height:3000px"); await game.ready`)
		press(p, "KeyZ") // it does not have the focus
		p.Click(5, 5)
		logged(t, p, "+MouseLeft", "-MouseLeft")
		p.WaitQuiet()
		expect(t, p, `game.ask("inside")`, "true")
		p.MouseMove(300, 200)
		p.WaitFor(`await game.ask("inside") === "false"`)
		for _, key := range []string{"KeyW", "ArrowDown", "Space"} {
			press(p, key)
			logged(t, p, "+"+key, "-"+key)
		}
		p.AssertAsleep()
		expect(t, p, "scrollY", "0")

		do(p, `await game.ask("read wheel")`)
		p.WaitQuiet()
		p.Wheel(50, 50, 0, 120)
		p.WaitFor(`lines.splice(0).some((line) => /^wheel 0,[1-9]/.test(line))`)
		p.AssertAsleep()
		expect(t, p, "scrollY", "0")

		do(p, "lines.length = 0; scrollTo(0, 300)")
		p.WaitQuiet()
		press(p, "ArrowDown")
		p.WaitFor("scrollY > 300")
		logged(t, p)
	})
}

// middleOf returns the middle of the pixels of one color, and their number.
func middleOf(img *image.RGBA, c color.RGBA) (x, y float64, count int) {
	for row := range img.Rect.Dy() {
		for column := range img.Rect.Dx() {
			if img.RGBAAt(column, row) == c {
				x, y, count = x+float64(column)+0.5, y+float64(row)+0.5, count+1
			}
		}
	}
	return x / float64(count), y / float64(count), count
}

func TestPointersAndPagePlacesUnderZoomsAndTransforms(t *testing.T) {
	red, green := color.RGBA{255, 0, 0, 255}, color.RGBA{0, 255, 0, 255}
	in(t, everyBrowser, func(t *testing.T, p tab) {
		p.Navigate(serveLab(t) + "?manual")
		p.WaitFor("window.start")
		for _, c := range []struct{ body, outer, inner string }{
			{outer: "zoom:1.5"},
			{outer: "zoom:2", inner: "zoom:0.75"},
			{body: "zoom:1.25"},
			{outer: "transform:rotate(30deg)"},
			{outer: "transform:scale(-1,1.5)"},
			{outer: "zoom:1.5;transform:skewX(20deg)", inner: "rotate:180deg"},
		} {
			do(p, fmt.Sprintf(`window.game?.destroy(); document.body.replaceChildren(); document.body.style.cssText = %q;
				const outer = box("width:120px;height:90px;margin:300px 60px 900px;" + %q);
				window.tag = box("position:absolute;width:4px;height:4px;margin:-2px;background:#0f0;pointer-events:none;display:none");
				outer.scrollIntoView({ block: "center" });
				window.game = start(box("height:90px;" + %q, outer));
				game.on("hero", (at) => { [tag.style.left, tag.style.top] = JSON.parse(at).map((v) => v + "px") });
				game.on("press", (at) => { window.pressed = at });
				window.pressed = "";
				await game.ready`, c.body, c.outer, c.inner))
			expect(t, p, `game.ask("follow")`, "72,40") // to the page and back
			p.WaitQuiet()
			x, y, count := middleOf(p.Screenshot(), red)
			if c.outer == "zoom:1.5" && count != 24*24 {
				t.Errorf("%+v: the hero is blurred, and has %d pure pixels", c, count)
			}

			p.Click(math.Round(x), math.Round(y))
			p.WaitFor("pressed")
			var gotX, gotY float64
			if _, err := fmt.Sscanf(get(p, "pressed"), "%g,%g true", &gotX, &gotY); err != nil || math.Hypot(gotX-72, gotY-40) > 1.5 {
				t.Errorf("%+v: a click on the hero at 72,40 gives %s", c, get(p, "pressed"))
			}
			do(p, `tag.style.display = ""`)
			p.WaitQuiet()
			if tagX, tagY, _ := middleOf(p.Screenshot(), green); !(math.Hypot(tagX-x, tagY-y) <= 1.5) {
				t.Errorf("%+v: the tag is at %.1f,%.1f, and the hero at %.1f,%.1f", c, tagX, tagY, x, y)
			}
		}

		// A zoom that comes while the game sleeps, and keeps the device pixels.
		do(p, `game.destroy(); document.body.replaceChildren(); window.home = box(); window.game = start(home); await game.ready`)
		p.AssertAsleep()
		do(p, `home.style.cssText = "zoom:2;width:80px;height:60px"`)
		p.WaitFor(`await game.ask("screen") === "0,0 80,60"`)
		p.WaitQuiet()
		if x, y, count := middleOf(p.Screenshot(), red); x != 80 || y != 80 || count != 32*32 {
			t.Errorf("after a zoom the hero has %d pixels around %v,%v", count, x, y)
		}
	})
}
