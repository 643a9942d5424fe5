package gamepad

import (
	"slices"
	"strconv"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/internal/engine/loop"
)

// hub is the state of an app's gamepads. It presses their buttons as keys of the engine,
// which gives them its edges and its waking.
type hub struct {
	app      *drowse.App
	device   device.Gamepads
	slots    []*slot
	deadZone float32
	users    loop.List[func()]
	holding  *drowse.Task
	report   device.PadReport
}

type slot struct {
	name  string
	state device.PadReport
	keys  [device.PadButtons]drowse.Key
}

// noGamepads stands in on a host without the device.
type noGamepads struct{}

func (noGamepads) Watch(func())                {}
func (noGamepads) SetDeadZone(float32)         {}
func (noGamepads) Next(*device.PadReport) bool { return false }
func (noGamepads) Name(int) string             { return "" }

func hubOf(app *drowse.App) *hub {
	return ext.PerApp(app, func() *hub {
		h := &hub{app: app, device: ext.Devices(app).Gamepads}
		if h.device == nil {
			h.device = noGamepads{}
		}
		h.setDeadZone(0.2)
		return h
	})
}

// join has announce called when a gamepad may have come or gone. Polling ends with the last user.
func (h *hub) join(announce func()) (leave func()) {
	read := h.read
	if !h.users.Active() {
		h.device.Watch(func() { h.app.Post(read) })
	}
	user := h.users.Add(loop.Cause{}, announce)
	h.app.Post(h.announce)
	return func() {
		user.Stop()
		// One scene often follows another, and must not see a held button as a new press.
		h.app.Post(func() {
			if !h.users.Active() {
				h.device.Watch(nil)
				for index := range h.slots {
					h.apply(&device.PadReport{Index: int32(index)})
				}
			}
		})
	}
}

func (h *hub) announce() { h.users.Each(func(_ *loop.Task, fn func()) { fn() }) }

func (h *hub) setDeadZone(radius float32) {
	h.deadZone = radius
	h.device.SetDeadZone(radius)
	h.holdAwake()
}

func (h *hub) read() {
	for h.device.Next(&h.report) {
		h.apply(&h.report)
	}
	h.holdAwake()
}

func (h *hub) apply(report *device.PadReport) {
	for len(h.slots) <= int(report.Index) {
		s := &slot{}
		for b := range s.keys {
			s.keys[b] = drowse.Key("Gamepad" + strconv.Itoa(len(h.slots)) + "Button" + strconv.Itoa(b))
		}
		h.slots = append(h.slots, s)
	}
	s := h.slots[report.Index]
	was := s.state
	s.state = *report
	for b, key := range s.keys {
		if bit := uint32(1) << b; (was.Held^report.Held)&bit != 0 {
			ext.SetKey(h.app, key, report.Held&bit != 0)
		}
	}
	if was.Connected != report.Connected {
		if report.Connected != 0 {
			s.name = h.device.Name(int(report.Index))
		}
		h.announce()
	}
}

// holdAwake ticks while a stick or a trigger is pushed, though it may be held still.
func (h *hub) holdAwake() {
	if !h.holding.Active() && h.pushed() {
		h.holding = ext.While(ext.RealTime(h.app), loop.CauseHere("holding a gamepad started"), func(float32) bool { return h.pushed() })
	}
}

func (h *hub) pushed() bool {
	return slices.ContainsFunc(h.slots, func(s *slot) bool {
		return s.stick(0, h.deadZone) != geom.Vec{} || s.stick(1, h.deadZone) != geom.Vec{} || s.state.Values != [device.PadButtons]float32{}
	})
}

// stick cuts out a round dead zone, which keeps the direction, and stretches the rest.
func (s *slot) stick(which int, deadZone float32) geom.Vec {
	v := geom.Vec{X: s.state.Axes[2*which], Y: s.state.Axes[2*which+1]}
	length := v.Len()
	if !(length > deadZone) {
		return geom.Vec{}
	}
	return v.Scale((min(length, 1) - deadZone) / (1 - deadZone) / length)
}
