//go:build !js

// Package gamepad is the desktop's driver for gamepads.
package gamepad

import (
	"math"
	"slices"
	"time"

	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/internal/engine/host/desktop"
	"github.com/drowse-engine/drowse/internal/engine/platform"
)

const (
	// A pad sends no events, so it is polled: only while one is connected, and the window has the focus.
	pollAtRest, pollInUse = 16 * time.Millisecond, 8 * time.Millisecond
	// A worn trigger does not quite return to zero.
	triggerDeadZone = 0.08
	// pressedFrom is where Chromium and XInput call a trigger pressed.
	pressedFrom = 30.0 / 255
)

func init() {
	desktop.Plug(func(h *desktop.Host) {
		g := &gamepads{host: h}
		h.Devices.Gamepads = g
		h.SetPoll(g.poll)
	})
}

type gamepads struct {
	host     *desktop.Host
	changed  func()
	deadZone float32
	known    []desktop.Pad // what was last reported, by index
	now      []desktop.Pad
	reports  []device.PadReport
}

func (g *gamepads) Watch(changed func()) {
	g.changed = changed
	if changed == nil {
		g.known, g.reports = nil, nil
	}
}

func (g *gamepads) SetDeadZone(radius float32) { g.deadZone = radius }

func (g *gamepads) Next(report *device.PadReport) bool {
	if len(g.reports) == 0 {
		return false
	}
	*report = g.reports[0]
	g.reports = slices.Delete(g.reports, 0, 1)
	return true
}

func (g *gamepads) Name(index int) string {
	if index >= len(g.known) {
		return ""
	}
	return g.known[index].Name
}

func (g *gamepads) poll() time.Duration {
	if g.changed == nil {
		return platform.Never
	}
	active, waiting := g.host.State()&(platform.Hidden|platform.Unfocused) == 0, len(g.reports)
	g.now = g.host.Window.Pads(g.now[:0])
	for index, last := range g.known {
		if !slices.ContainsFunc(g.now, func(pad desktop.Pad) bool { return pad.Index == int32(index) && pad.Name == last.Name }) {
			g.compare(desktop.Pad{PadReport: device.PadReport{Index: int32(index)}, Name: last.Name})
		}
	}
	again := platform.Never
	for _, pad := range g.now {
		rest := device.PadReport{Index: pad.Index, Connected: 1}
		g.filter(&pad.PadReport)
		switch {
		case !active:
			pad.PadReport = rest
		case pad.PadReport != rest:
			again = pollInUse
		case again == platform.Never:
			again = pollAtRest
		}
		g.compare(pad)
	}
	if waiting == 0 && len(g.reports) > 0 {
		g.changed()
	}
	return again
}

// filter zeroes what lies within the dead zones, so that noise wakes nothing.
func (g *gamepads) filter(r *device.PadReport) {
	for axis := 0; axis < len(r.Axes); axis += 2 {
		if !(math.Hypot(float64(r.Axes[axis]), float64(r.Axes[axis+1])) > float64(g.deadZone)) {
			r.Axes[axis], r.Axes[axis+1] = 0, 0
		}
	}
	for button, value := range r.Values {
		if value > pressedFrom {
			r.Held |= 1 << button
		} else if !(value > triggerDeadZone) {
			r.Values[button] = 0
		}
	}
}

// compare queues a report if a pad has changed.
func (g *gamepads) compare(pad desktop.Pad) {
	for int(pad.Index) >= len(g.known) {
		g.known = append(g.known, desktop.Pad{PadReport: device.PadReport{Index: int32(len(g.known))}})
	}
	if g.known[pad.Index].PadReport != pad.PadReport {
		g.reports = append(g.reports, pad.PadReport)
	}
	g.known[pad.Index] = pad
}
