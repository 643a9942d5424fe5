//go:build !js

package main

import (
	"testing"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/examples/gallery/internal/gallerytest"
)

func TestText(t *testing.T) {
	g := gallerytest.Run(t, config, setup)
	g.AssertPicture("picture") // the first page needs only the Go fonts, so it is the same on every machine
	if g.Count(func() { g.Tap(drowse.KeySpace) }).Frames == 0 {
		t.Error("a key did not turn the page")
	}
	g.AssertIdleBehavior()
}
