//go:build !js

package ui

import (
	"time"

	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/internal/engine/platform"
)

const (
	// blinkTime is how long the caret is lit or dark. After blinks such times without input it stays lit, so the game can sleep.
	blinkTime = 500 * time.Millisecond
	blinks    = 10
	// pullTime is the time between two steps of a selection that is dragged out of its box.
	pullTime = 50 * time.Millisecond
)

// blink keeps time on the game's clock, which only View is told.
type blink struct {
	restart bool
	since   time.Duration
}

func (c *controls) View(id int, now time.Duration) *device.TextView {
	e, b := c.elements[id], &c.blink
	if e == nil {
		return &device.TextView{}
	}
	if !b.restart && now >= b.since+pullTime && e.editor.Pulling() {
		e.editor.Pull()
		b.restart = true
	}
	if b.restart {
		b.restart, b.since = false, now
	}
	view := e.editor.View()
	view.Active, view.Until = c.window&(platform.Unfocused|platform.Hidden) == 0, 0
	view.Lit = view.Caret.Size().Y > 0
	switch phase := (now - b.since) / blinkTime; {
	case e.editor.Pulling():
		view.Until = b.since + pullTime
	case view.Lit && view.Active && phase < blinks && c.window&platform.ReducedMotion == 0:
		view.Lit, view.Until = phase%2 == 0, b.since+(phase+1)*blinkTime
	}
	return view
}
