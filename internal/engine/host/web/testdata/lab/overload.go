//go:build js

package main

import (
	"fmt"
	"time"
)

// hog is a simulation that takes three times as long as the time that it simulates.
type hog struct {
	lab      *lab
	frames   int
	began    time.Duration
	advanced float32
}

func (*hog) OnWake(func()) {}

func (h *hog) Advance(dt float32) bool {
	for start := time.Now(); time.Since(start).Seconds() < 3*float64(dt); {
		continue
	}
	switch h.frames++; h.frames {
	case 20:
		h.began, h.advanced = h.lab.Now(), 0
	case 30:
		// Both in sixtieths of a second.
		h.lab.Send("answer", fmt.Sprintf("%.0f %.0f", 60*(h.advanced+dt), 60*(h.lab.Now()-h.began).Seconds()))
		return false
	default:
		h.advanced += dt
	}
	return true
}

func (l *lab) serveOverload() {
	l.OnMessage("overload", func(string) { l.Simulate("hog", &hog{lab: l}) })
}
