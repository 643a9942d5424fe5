//go:build !js

package main

import (
	"net/http"
	"path"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/internal/testrig/browsertest"
	"github.com/drowse-engine/drowse/internal/tools/site"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

func TestMenusSleepInABrowser(t *testing.T) {
	page := browsertest.Play(t, ".", browsertest.Options{})
	page.AssertAsleep()

	page.WaitFrames(5, func() { page.Press("Enter") }) // Play has the keyboard
	page.Press("Escape")
	page.AssertAsleep()
}

func TestABrowserPlaysWithoutSoundsAndRemembersTheMute(t *testing.T) {
	built := browsertest.Build(t, site.Options{Package: "."})
	url := browsertest.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch path.Base(r.URL.Path) {
		case "music.wav", "card.wav":
			http.NotFound(w, r)
		case "heave.wav":
			_, _ = w.Write([]byte("not a sound"))
		default:
			built.ServeHTTP(w, r)
		}
	}))
	page := browsertest.Open(t, url, browsertest.Options{})
	waitForFocus := func(name string) { page.WaitFor(`document.activeElement?.ariaLabel === "` + name + `"`) }
	waitForFocus("Play")
	page.Press("ArrowRight")
	waitForFocus("Sound: on")
	page.Press("Space")
	waitForFocus("Sound: off")

	page.Reload()
	waitForFocus("Play")
	page.WaitFor(`document.querySelector('[aria-label="Sound: off"]')`)
	page.Press("Enter")
	page.WaitFor(`document.querySelector('[aria-label="Heave"]')`)
	page.Press("Space")
	page.Press("Escape")
	waitForFocus("Resume")
	for _, line := range page.Errors() {
		if !strings.Contains(line, "status of 404") {
			t.Errorf("error in the page: %s", line)
		}
	}
}

// How many rectangles a frame repaints depends on when it falls, so draw calls are not counted by the frame.
func TestARepaintedRectangleIsOneDrawCall(t *testing.T) {
	// A cache is a draw call of its own. So is the transition from the title, which a preset crowd skips.
	page := browsertest.Play(t, ".", browsertest.Options{Query: "n=50&off=caches"})
	before := page.Counts()
	page.WaitFrames(20, func() { page.Press("Space") })
	if c := page.Counts().Since(before); c.Draws != c.Clears {
		t.Errorf("%d draw calls for %d rectangles", c.Draws, c.Clears)
	}
}

func TestABrowserOpensTheIrisAndBlursThePause(t *testing.T) {
	page := browsertest.Play(t, ".", browsertest.Options{Width: int(smallScreen.X), Height: int(smallScreen.Y)})
	page.AssertAsleep()
	page.WaitFrames(5, func() { page.Press("Enter") })
	page.Press("Escape")
	page.AssertAsleep()
	picture := page.Screenshot()
	if corner := drowse.ColorOf(picture.At(picture.Rect.Max.X-4, picture.Rect.Max.Y-4)); corner == night {
		t.Error("the iris has stayed shut")
	}
	if step := sharpest(picture, besideTheMenu); step > 12 {
		t.Errorf("neighboring pixels beside the menu differ by %d", step)
	}
}
