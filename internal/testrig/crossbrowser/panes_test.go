//go:build !js

package crossbrowser

import (
	_ "embed" // for the script
	"fmt"
	"image"
	"math"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse/internal/engine/format/picture"
	"github.com/drowse-engine/drowse/internal/testrig/browsertest"
)

//go:embed testdata/panes.js
var paneScript string

// A small canvas is cheaper to present whole. These sizes are whole in CSS pixels at every ratio tested.
const largeWidth, largeHeight = 1200, 780

// This compositor is the one that gains most from panes. It is also the faster of Chromium's two here.
var softwareChromium = browser{"Chromium compositing in software", func(t testing.TB) tab {
	return browsertest.Open(t, "about:blank", browsertest.Options{SoftwareCompositor: true})
}}

// withPanes is the browsers that get panes. Chromium's slower compositor is tested at two ratios only.
var withPanes = []browser{softwareChromium, plainFirefox}

// playLarge opens the lab on a large screen.
func playLarge(t *testing.T, p tab, query string, ratio float64) {
	p.Resize(int(math.Round(largeWidth/ratio)), int(math.Round(largeHeight/ratio)), ratio)
	play(p, serveLab(t, paneScript)+"?"+query)
	p.WaitQuiet()
}

func same(t *testing.T, what string, got, want *image.RGBA) {
	t.Helper()
	if d := picture.Compare(got, want, 0); d.Off > 0 {
		t.Errorf("%s, the picture differs from a full redraw: %v", what, d)
		check(t, picture.Save("testdata/"+t.Name()+".got.png", got))
		check(t, picture.Save("testdata/"+t.Name()+".redrawn.got.png", want))
	}
}

// isExact compares the picture of a game that is held in mid-walk, and then at rest, with a full redraw.
// WebKit gets whole frames only.
func isExact(t *testing.T, p tab, inPanes bool) {
	t.Helper()
	expect(t, p, "panes() > 0", fmt.Sprint(inPanes && !strings.Contains(t.Name(), "WebKit")))
	expect(t, p, `document.querySelectorAll("canvas").length`, "1")
	do(p, "await presented()")
	walking := p.Screenshot()
	do(p, "release()")
	resting := atRest(p)
	expect(t, p, "panes()", "0")
	p.WaitFrames(1, func() { do(p, `await game.ask("redraw")`) })
	p.WaitQuiet()
	want := p.Screenshot()
	same(t, "in mid-walk", walking, want)
	same(t, "at rest", resting, want)
}

func TestPanesAreExactAtEveryRatio(t *testing.T) {
	for _, ratio := range []float64{1, 1.25, 1.5, 2, 3} {
		t.Run(fmt.Sprint(ratio), func(t *testing.T) {
			browsers := withPanes
			switch ratio {
			case 1: // WebKit's driver cannot set another
				browsers = append([]browser{softwareChromium}, everyBrowser...)
			case 1.25:
				browsers = append([]browser{chromium}, withPanes...)
			}
			in(t, browsers, func(t *testing.T, p tab) {
				playLarge(t, p, "picture=walker", ratio)
				do(p, "await stroll()")
				isExact(t, p, true)
			})
		})
	}
}

// Unlike an emulated ratio, a zoom is laid out in device pixels, as the ratio of a real screen is.
func TestPanesAreExactUnderAZoomAndBetweenPixels(t *testing.T) {
	in(t, withPanes, func(t *testing.T, p tab) {
		p.Resize(largeWidth, largeHeight, 1)
		p.Navigate(serveLab(t, paneScript) + "?manual&picture=walker")
		p.WaitFor("window.start")
		for _, zoom := range []float64{1.25, 1.5} {
			do(p, fmt.Sprintf(`window.game?.destroy();
				window.game = start(box("position:absolute;zoom:%v;left:%vpx;top:%vpx;width:%vpx;height:%vpx"));
				await game.ready; await stroll()`, zoom, 10.4/zoom, 7.6/zoom, 1170/zoom, 750/zoom))
			isExact(t, p, true)
		}
	})
}

func TestPanesAreExactInEveryMode(t *testing.T) {
	for _, c := range []struct {
		name, query, before string
		whole               bool
	}{
		{name: "transparent", query: "picture=walker&transparent"},
		{name: "letterbox", query: "picture=walker&scaling=fit&size=large"},
		{name: "PixelArt", query: "picture=walker&limit=pixelart", before: `await stroll(); await askAndHold("label"); await askAndHold("stroll", "16 -4.5 -0.25")`},
		{name: "MotionScale", query: "picture=walker&limit=motion", before: `await game.ask("pan", "8 1 0")`},
		{name: "RenderScale", query: "picture=walker&limit=render", whole: true},
		{name: "caches and textures", query: "picture=rich", before: `await game.ask("walk")`},
		{name: "sliding", query: "picture=walker", before: `await stroll(); await askAndHold("pan", "7 3 2");
			if (!document.querySelector("canvas").style.transform) throw new Error("the canvas did not slide")`},
	} {
		t.Run(c.name, func(t *testing.T) {
			in(t, []browser{softwareChromium, plainFirefox}, func(t *testing.T, p tab) {
				playLarge(t, p, c.query, 1)
				do(p, c.before+"; await stroll()")
				isExact(t, p, !c.whole)
			})
		})
	}
}

func TestPanesSurviveAResizeAndLostContexts(t *testing.T) {
	in(t, withPanes, func(t *testing.T, p tab) {
		playLarge(t, p, "picture=walker", 1)
		const back = `await askAndHold("stroll", "16 -4.5 -0.25");`
		do(p, "await stroll()")
		p.Resize(largeWidth-30, largeHeight-7, 1)
		do(p, back+"await stroll()")
		isExact(t, p, true)

		do(p, back+`await stroll();
			const loser = contexts[0].getExtension("WEBGL_lose_context"), { canvas } = contexts[0];
			canvas.addEventListener("webglcontextlost", () => setTimeout(() => loser.restoreContext()));
			await new Promise((restored) => { canvas.addEventListener("webglcontextrestored", restored); loser.loseContext() });
			await askAndHold("stroll", "2 0 0")`)
		isExact(t, p, false)

		// The wait for a second context has doubled.
		do(p, back+`await stroll();`+back+`await stroll()`)
		expect(t, p, "panes() > 0", "true")
		do(p, `contexts.at(-1).getExtension("WEBGL_lose_context").loseContext()`)
		p.WaitFor("panes() === 0")
		do(p, `await askAndHold("stroll", "3 1 0")`)
		isExact(t, p, false)
	})
}

// With this setting, a script that reads a canvas gets noise.
func TestPanesWhileResistingFingerprinting(t *testing.T) {
	in(t, []browser{resistingFirefox}, func(t *testing.T, p tab) {
		playLarge(t, p, "picture=walker", 2) // the ratio that it reports on any screen
		do(p, "await stroll()")
		isExact(t, p, true)
	})
}

func TestAStyledCanvasKeepsItsLook(t *testing.T) {
	in(t, []browser{softwareChromium}, func(t *testing.T, p tab) {
		playLarge(t, p, "picture=walker", 1)
		do(p, `window.sheet = document.head.appendChild(document.createElement("style")); await stroll();
			await askAndHold("stroll", "16 -4.5 -0.25")`)
		for rule, inPanes := range map[string]bool{
			"canvas { border: 9px solid red; margin: 20px; display: block; cursor: help; image-rendering: pixelated }": true,
			"div div { margin: 30px !important; opacity: 0.5 !important }":                                             true,
			"body > div { filter: invert(1); opacity: 0.8 }":                                                           true,
			"canvas { border-radius: 190px }":                                                                          false,
			"canvas { filter: invert(1) }":                                                                             false,
			"canvas { opacity: 0.5 }":                                                                                  false,
			"canvas { border: 9px solid red !important }":                                                              false,
			"canvas { width: 90% !important }":                                                                         false,
			"canvas { transform: scaleX(-1) }":                                                                         false,
			"canvas { display: none }":                                                                                 false,
			"body > div { transform: scale(0.9) }":                                                                     false,
			"body > div { transform: translate(0.5px) }":                                                               false,
		} {
			t.Log(rule)
			// The rule comes while there are panes.
			do(p, fmt.Sprintf(`sheet.textContent = ""; await askAndHold("stroll", "8 3 0");
				if (!panes()) throw new Error("no panes");
				sheet.textContent = %q; await askAndHold("stroll", "8 -3 0")`, rule))
			isExact(t, p, inPanes)
		}
	})
}

func TestThePageUsesTheCanvasUnderPanes(t *testing.T) {
	in(t, withPanes, func(t *testing.T, p tab) {
		playLarge(t, p, "picture=walker", 1)
		do(p, `window.canvas = document.querySelector("canvas"); await stroll()`)
		expect(t, p, "panes() > 0 && document.elementFromPoint(180, 150) === canvas", "true")
		p.Click(180, 150)
		expect(t, p, "document.activeElement === canvas", "true")
		do(p, `window.walking = canvas.toDataURL(); release(); await game.ask("redraw")`)
		expect(t, p, "walking === canvas.toDataURL()", "true")
	})
}

func TestAStreamOfEventsGetsPanesAndThenSleeps(t *testing.T) {
	in(t, []browser{softwareChromium}, func(t *testing.T, p tab) {
		playLarge(t, p, "picture=walker", 1)
		// The page's clock is set by hand, so that a slow machine does not lengthen the gaps.
		do(p, `await stroll(); release();
			const frame = () => new Promise(requestAnimationFrame);
			window.steps = async (gap) => {
				const before = transfers;
				for (let i = 0; i < 12; i++) {
					const now = performance.now() + gap;
					performance.now = () => now;
					await game.ask("stroll", "1 -1 0");
					await frame();
					await frame();
				}
				return transfers - before;
			}`)
		expect(t, p, "await steps(50) >= 8", "true")
		isExactAtRest := func() {
			resting := atRest(p)
			expect(t, p, "panes()", "0")
			do(p, `await game.ask("redraw")`)
			same(t, "at rest", resting, atRest(p))
		}
		isExactAtRest()
		expect(t, p, "await steps(5000)", "0")
		isExactAtRest()
	})
}
