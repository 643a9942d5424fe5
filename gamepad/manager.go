package gamepad

import (
	"slices"
	"strconv"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/internal/engine/ext/inputs"
	"github.com/drowse-engine/drowse/internal/engine/loop"
)

// manager is the state of an app's gamepads. It reports their buttons to the engine as keys, so that
// the engine tracks their presses and releases and wakes the game.
type manager struct {
	app         *drowse.App
	device      device.Gamepads
	slots       []*slot
	deadZone    float32
	subscribers loop.List[func()]
	awakeTask   *drowse.Task
	report      device.PadReport
}

type slot struct {
	name   string
	state  device.PadReport
	keys   [buttonCount]drowse.Key
	tilted [buttonCount - LeftStickUp]bool // which of the sticks' directions are down
}

// noGamepads stands in on a host without the device.
type noGamepads struct{}

func (noGamepads) Watch(func())                {}
func (noGamepads) SetDeadZone(float32)         {}
func (noGamepads) Next(*device.PadReport) bool { return false }
func (noGamepads) Name(int) string             { return "" }

func managerOf(app *drowse.App) *manager {
	return ext.PerApp(app, func() *manager {
		h := &manager{app: app, device: ext.Devices(app).Gamepads}
		if h.device == nil {
			h.device = noGamepads{}
		}
		h.setDeadZone(0.2)
		return h
	})
}

// subscribe registers announce, which is called when a gamepad may have connected or disconnected.
// Polling ends with the last subscriber.
func (h *manager) subscribe(announce func()) (unsubscribe func()) {
	read := h.read
	if !h.subscribers.Active() {
		h.device.Watch(func() { h.app.Post(read) })
	}
	user := h.subscribers.Add(loop.Cause{}, announce)
	h.app.Post(h.announce)
	return func() {
		user.Stop()
		// One scene often follows another, and must not see a held button as a new press.
		h.app.Post(func() {
			if !h.subscribers.Active() {
				h.device.Watch(nil)
				for index := range h.slots {
					h.apply(&device.PadReport{Index: int32(index)})
				}
			}
		})
	}
}

func (h *manager) announce() { h.subscribers.Each(func(_ *loop.Task, fn func()) { fn() }) }

func (h *manager) setDeadZone(radius float32) {
	h.deadZone = radius
	h.device.SetDeadZone(radius)
	h.keepAwake()
}

func (h *manager) read() {
	for h.device.Next(&h.report) {
		h.apply(&h.report)
	}
	h.keepAwake()
}

func (h *manager) apply(report *device.PadReport) {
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
	for b, key := range s.keys[:device.PadButtons] {
		if bit := uint32(1) << b; (was.Held^report.Held)&bit != 0 {
			inputs.SetKey(h.app, key, report.Held&bit != 0)
		}
	}
	h.pressDirections(s)
	if was.Connected != report.Connected {
		if report.Connected != 0 {
			s.name = h.device.Name(int(report.Index))
		}
		h.announce()
	}
}

// pressDirections reports the sticks' directions as keys.
func (h *manager) pressDirections(s *slot) {
	for i, was := range s.tilted {
		b := LeftStickUp + Button(i)
		if down := inputs.Pushed(s.value(b, h.deadZone), was); down != was {
			s.tilted[i] = down
			inputs.SetDerivedKey(h.app, s.keys[b], down)
		}
	}
}

// keepAwake keeps the game awake while a stick or a trigger is pushed, even if it does not move.
func (h *manager) keepAwake() {
	if !h.awakeTask.Active() && h.pushed() {
		h.awakeTask = ext.While(ext.RealTime(h.app), loop.CauseHere("holding a gamepad started"), func(float32) bool {
			ext.NoteInput(h.app)
			return h.pushed()
		})
	}
}

func (h *manager) pushed() bool {
	return slices.ContainsFunc(h.slots, func(s *slot) bool {
		return s.stick(0, h.deadZone) != geom.Vec{} || s.stick(1, h.deadZone) != geom.Vec{} || s.state.Values != [device.PadButtons]float32{}
	})
}

func (s *slot) value(b Button, deadZone float32) float32 {
	if b < LeftStickUp {
		return s.state.Values[b]
	}
	i := int(b - LeftStickUp)
	v := s.stick(i/4, deadZone)
	return max([...]float32{-v.Y, v.Y, -v.X, v.X}[i%4], 0)
}

// stick applies a radial dead zone, which keeps the direction, and rescales the rest to the full range.
func (s *slot) stick(which int, deadZone float32) geom.Vec {
	v := geom.Vec{X: s.state.Axes[2*which], Y: s.state.Axes[2*which+1]}
	length := v.Len()
	if !(length > deadZone) {
		return geom.Vec{}
	}
	return v.Scale((min(length, 1) - deadZone) / (1 - deadZone) / length)
}
