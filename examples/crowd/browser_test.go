//go:build !js

package main

import (
	"testing"

	"github.com/drowse-engine/drowse/internal/browsertest"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

func TestMenusSleepInABrowser(t *testing.T) {
	page := browsertest.Play(t, ".", browsertest.Options{})
	page.AssertAsleep()

	page.Press("Enter") // Play has the keyboard
	page.WaitFrames(5)
	before := page.Counts()
	page.WaitFrames(5)
	if c := page.Counts().Since(before); c.Draws > 2*c.Frames {
		t.Errorf("%d draw calls in %d frames", c.Draws, c.Frames)
	}

	page.Press("Escape")
	page.AssertAsleep()
}
