//go:build !js

package main

import (
	"testing"
	"time"

	"github.com/drowse-engine/drowse/examples/gallery/internal/gallerytest"
	"github.com/drowse-engine/drowse/text"
)

func TestText(t *testing.T) {
	g := gallerytest.Run(t, config, setup)
	g.AssertPicture("picture") // the first page needs only the Go fonts, so it is the same on every machine
	greeting := text.Labels(g.App)[0]
	g.Click(g.Controls()[0].Rect.Center())
	g.Advance(200 * time.Millisecond)
	if n := greeting.VisibleLetters(); greeting.Text() != pages[1][0] || n < 1 || n >= greeting.Letters() {
		t.Errorf("after a click on the link, %d letters of %q are visible", n, greeting.Text())
	}
	g.Advance(time.Second)
	if greeting.VisibleLetters() >= 0 {
		t.Error("the typewriter has not finished")
	}
	g.AssertIdleBehavior()
}
