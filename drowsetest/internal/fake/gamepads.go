package fake

import (
	"math"
	"slices"

	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/internal/engine/platform"
)

// Gamepads is a device.Gamepads that a test operates.
type Gamepads struct {
	app      *core.App
	watching bool // whether Poll is registered for changes of the app's state
	pads     []*Pad
	changed  func()
	deadZone float32
	reports  []device.PadReport
}

// Pad is one gamepad. Call Gamepads.Poll after changing its State.
type Pad struct {
	State    device.PadReport
	name     string
	reported device.PadReport
}

// Connect adds a gamepad at the first free index.
func (g *Gamepads) Connect(name string) *Pad {
	index := slices.IndexFunc(g.pads, func(p *Pad) bool { return p.State.Connected == 0 })
	if index < 0 {
		index, g.pads = len(g.pads), append(g.pads, nil)
	}
	g.pads[index] = &Pad{State: device.PadReport{Index: int32(index), Connected: 1}, name: name}
	g.Poll()
	return g.pads[index]
}

// Poll reports what has changed. As in a browser, a hidden tab sees every gamepad at rest.
func (g *Gamepads) Poll() {
	if g.changed == nil {
		return
	}
	for _, p := range g.pads {
		report := p.State
		if report.Connected == 0 || g.app.State()&platform.Hidden != 0 {
			report = device.PadReport{Index: report.Index, Connected: report.Connected}
		}
		for stick := range slices.Chunk(report.Axes[:], 2) {
			if math.Hypot(float64(stick[0]), float64(stick[1])) <= float64(g.deadZone) {
				clear(stick)
			}
		}
		if report != p.reported {
			p.reported, g.reports = report, append(g.reports, report)
			g.changed()
		}
	}
}

// Watch implements device.Gamepads.
func (g *Gamepads) Watch(changed func()) {
	if !g.watching {
		g.watching = true
		g.app.RealTime().OnState(g.Poll)
	}
	g.changed = changed
	if changed == nil {
		g.reports = nil
		for _, p := range g.pads {
			p.reported = device.PadReport{Index: p.State.Index}
		}
	}
	g.Poll()
}

// SetDeadZone implements device.Gamepads.
func (g *Gamepads) SetDeadZone(radius float32) {
	g.deadZone = radius
	g.Poll()
}

// Next implements device.Gamepads.
func (g *Gamepads) Next(report *device.PadReport) bool {
	if len(g.reports) == 0 {
		return false
	}
	*report = g.reports[0]
	g.reports = slices.Delete(g.reports, 0, 1)
	return true
}

// Name implements device.Gamepads.
func (g *Gamepads) Name(index int) string { return g.pads[index].name }
