//go:build !js

// Package phone_test plays the examples with a finger, on a phone's screen in Chromium.
package phone_test

import (
	"testing"

	"github.com/drowse-engine/drowse/internal/engine/format/picture"
	"github.com/drowse-engine/drowse/internal/testrig/browsertest"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

const width, height = 360, 640

func open(t *testing.T, pkg string) *browsertest.Page {
	page := browsertest.Play(t, pkg, browsertest.Options{Width: width, Height: height, Ratio: 2, Touch: true})
	page.AssertAsleep()
	page.WaitFor(`(({ scrollWidth, scrollHeight }) => scrollWidth === 360 && scrollHeight === 640)(document.documentElement) && visualViewport.scale === 1`)
	return page
}

// assertChanges fails the test unless the page, once asleep again, looks different.
func assertChanges(t *testing.T, page *browsertest.Page, input func()) {
	t.Helper()
	before := page.Screenshot()
	input()
	page.AssertAsleep()
	if picture.Compare(page.Screenshot(), before, 2).Off == 0 {
		t.Error("the input changed nothing")
	}
}

func tap(page *browsertest.Page, x, y float64) {
	page.TouchStart(browsertest.Finger{X: x, Y: y})
	page.TouchEnd()
}

// tapButton taps the middle of a control of package ui.
func tapButton(page *browsertest.Page, name string) {
	button := `[...document.querySelectorAll("button")].find((b) => (b.ariaLabel ?? b.textContent) === "` + name + `")`
	page.WaitFor(button)
	var box struct{ X, Y, Width, Height float64 }
	page.Eval(button+".getBoundingClientRect().toJSON()", &box)
	tap(page, box.X+box.Width/2, box.Y+box.Height/2)
}

// Hello listens to keys alone.
func TestHello(t *testing.T) {
	page := open(t, "../../../examples/hello")
	assertChanges(t, page, func() {
		tap(page, 100, 100)
		page.Hold("ArrowRight", 3)
	})
}

func TestOffice(t *testing.T) {
	page := open(t, "../../../examples/office")
	assertChanges(t, page, func() { tap(page, width/2-64, height/2) })
}

func TestCrowd(t *testing.T) {
	page := open(t, "../../../examples/crowd")
	assertChanges(t, page, func() {
		page.WaitFrames(2, func() { tapButton(page, "Play") })
		page.TouchStart(browsertest.Finger{X: width / 2, Y: height / 2})
		page.WaitFrames(5, func() { page.TouchMove(browsertest.Finger{X: width/2 + 60, Y: height / 2}) })
		page.TouchEnd()
		tapButton(page, "Pause")
	})
}

func TestStarter(t *testing.T) {
	page := open(t, "../../tools/starter/game")
	assertChanges(t, page, func() {
		page.WaitFrames(5, func() { page.TouchStart(browsertest.Finger{X: width - 20, Y: height / 2}) })
		page.TouchEnd()
	})
}
