//go:build !js

package main

import (
	"testing"

	"github.com/drowse-engine/drowse/internal/testrig/browsertest"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

func TestMenusSleepInABrowser(t *testing.T) {
	page := browsertest.Play(t, ".", browsertest.Options{})
	page.AssertAsleep()

	page.WaitFrames(5, func() { page.Press("Enter") }) // Play has the keyboard
	page.Press("Escape")
	page.AssertAsleep()
}

// How many rectangles a frame repaints depends on when it falls, so draw calls are not counted by the frame.
func TestARepaintedRectangleIsOneDrawCall(t *testing.T) {
	page := browsertest.Play(t, ".", browsertest.Options{Query: "off=caches"}) // a cache is a draw call of its own
	page.AssertAsleep()
	before := page.Counts()
	page.WaitFrames(20, func() { page.Press("Enter") })
	if c := page.Counts().Since(before); c.Draws != c.Clears {
		t.Errorf("%d draw calls for %d rectangles", c.Draws, c.Clears)
	}
}
