//go:build !js

package web_test

import (
	"io"
	"net/http"
	"testing"

	"github.com/drowse-engine/drowse/internal/testrig/browsertest"
	"github.com/drowse-engine/drowse/internal/tools/site"
)

// scrollsBy fails the test unless each key moves an element, or the window, further down.
func (l lab) scrollsBy(position string, keys ...string) {
	l.t.Helper()
	for _, key := range keys {
		l.WaitPainted()
		l.do(`window.before = ` + position + `; window.ended = false;
			addEventListener("scrollend", () => { ended = true }, { capture: true, once: true })`)
		l.Press(key)
		l.WaitFor("ended && " + position + " > before")
	}
}

func TestAnUnfocusedGameLeavesKeysToAnElementThatScrolls(t *testing.T) {
	const text = `box("height:3000px", scroller)`
	for name, layout := range map[string]string{
		"around the game": `window.scroller = box("height:100vh;overflow:auto");
			window.game = start(box("height:90vh", scroller));` + text,
		"around its shadow root": `window.scroller = box("height:100vh;overflow:auto");
			window.game = start(box("height:90vh", box("", scroller).attachShadow({ mode: "open" })));` + text,
		"beside the game": `window.game = start(box("height:80vh"));
			window.scroller = box("height:20vh;overflow:auto");` + text,
	} {
		t.Run(name, func(t *testing.T) {
			l := blank(t)
			l.do(layout + `; scroller.appendChild(document.createElement("button")); await game.ready`)
			l.Click(200, 230) // with a button inside, the scroller does not take the focus
			l.expect("document.activeElement.tagName", "BODY")
			l.scrollsBy("scroller.scrollTop", "ArrowDown", "Space", "PageDown")
			l.logged()
		})
	}
}

func TestAFocusedGameOutOfViewLeavesKeysToThePage(t *testing.T) {
	l := blank(t)
	l.do(`window.game = start(box()); box("height:3000px"); await game.ready`)
	l.Click(5, 5)
	l.logged("+MouseLeft", "-MouseLeft")
	l.do("scrollTo(0, 120)") // it still touches the edge
	l.WaitQuiet()
	l.scrollsBy("scrollY", "ArrowDown", "Space", "PageDown")

	l.do(`const canvas = document.activeElement; canvas.blur(); canvas.focus({ preventScroll: true })`) // as on a return to the window
	l.scrollsBy("scrollY", "ArrowDown")
	l.do("scrollTo(0, 0)")
	l.WaitQuiet()
	l.do("scrollTo(0, 500)")
	l.WaitQuiet()

	// A reader who scrolls back by keys is not stopped by the first sliver of it.
	l.do("scrollTo(0, 115)")
	l.WaitQuiet()
	l.WaitPainted()
	l.Press("ArrowUp")
	l.WaitFor("scrollY === 75")
	l.logged()

	l.do("scrollTo(0, 0)")
	l.WaitQuiet()
	l.Press("ArrowDown")
	l.logged("+ArrowDown", "-ArrowDown")
	l.expect("scrollY", "0")
}

func TestATallGameTakesKeysAgainWhenItFillsTheView(t *testing.T) {
	l := visit(t, browsertest.Serve(t, labSite(t)), options{Query: "manual", Height: 400})
	l.do(`window.game = start(box("height:1200px")); box("height:3000px"); await game.ready`)
	l.Click(5, 5)
	l.logged("+MouseLeft", "-MouseLeft")
	for _, y := range []string{"2000", "500"} {
		l.do("scrollTo(0, " + y + ")")
		l.WaitQuiet()
	}
	l.Press("ArrowDown")
	l.logged("+ArrowDown", "-ArrowDown")
}

func TestThePageAroundAnIframeScrolls(t *testing.T) {
	for name, pkg := range map[string]string{"the default page": "../../../../examples/hello", "the office's": "../../../../examples/office"} {
		t.Run(name, func(t *testing.T) {
			mux := http.NewServeMux()
			mux.Handle("/game/", http.StripPrefix("/game", browsertest.Build(t, site.Options{Package: pkg})))
			mux.HandleFunc("/{$}", func(w http.ResponseWriter, _ *http.Request) {
				_, _ = io.WriteString(w, `<!doctype html><body style="margin:0;height:3000px"><script>window.start = true</script>
					<iframe src="game/" style="border:0;width:300px;height:200px"></iframe>`)
			})
			url := browsertest.Serve(t, mux)
			l := visit(t, url, options{})
			l.WaitFor("frames[0].probe.counts.frames > 0")
			if pkg == "../../../../examples/hello" { // the office zooms by the wheel
				l.Wheel(150, 60, 0, 60)
				l.WaitFor("scrollY === 60")
			}
			l.do("frames[0].focus(); scrollTo(0, 300)")
			l.WaitQuiet()
			l.scrollsBy("scrollY", "ArrowDown", "PageDown") // Chromium keeps Space within any iframe

			l.Navigate(url + "game/?touchAction=pan-y")
			l.WaitFor(`window.game && getComputedStyle(document.documentElement).overscrollBehavior === "none"`)
			l.expect(`document.querySelector("canvas").style.touchAction`, "pan-y")
		})
	}
}

func TestTouchActionLetsFingersScrollThePage(t *testing.T) {
	l := visit(t, browsertest.Serve(t, labSite(t)), options{Query: "manual", Touch: true})
	swipe := func() {
		l.WaitPainted()
		l.TouchStart(browsertest.Finger{X: 100, Y: 200})
		l.logged("touch 100,200")
		for y := 180.0; y >= 100; y -= 20 {
			l.TouchMove(browsertest.Finger{X: 100, Y: y})
		}
		l.TouchEnd()
	}
	l.do(`window.home = box("height:100vh"); box("height:3000px"); window.game = start(home); await game.ready`)
	swipe()
	l.logged("lift 100,100")
	l.expect("scrollY", "0")

	l.do(`game.destroy(); window.game = start(home, { touchAction: "pan-y" }); await game.ready`)
	l.TouchStart(browsertest.Finger{X: 50, Y: 50})
	l.TouchEnd()
	l.logged("touch 50,50", "lift 50,50")
	swipe()
	l.WaitFor("scrollY > 0")
	l.AssertAsleep() // no finger is left down

	l.expect(`(() => { try { start(home, { touchAction: "scroll" }) } catch (error) { return error.message } })()`,
		`drowse: touchAction is a CSS value such as "pan-y", not "scroll"`)
}
