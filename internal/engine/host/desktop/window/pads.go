//go:build drowse_desktop && !js

package window

import (
	"os"

	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/internal/engine/host/desktop"
)

// standardButtons has the index in the browser's standard mapping of each of GLFW's buttons.
var standardButtons = [...]int{
	glfw.ButtonA: 0, glfw.ButtonB: 1, glfw.ButtonX: 2, glfw.ButtonY: 3, glfw.ButtonLeftBumper: 4, glfw.ButtonRightBumper: 5,
	glfw.ButtonBack: 8, glfw.ButtonStart: 9, glfw.ButtonLeftThumb: 10, glfw.ButtonRightThumb: 11,
	glfw.ButtonDpadUp: 12, glfw.ButtonDpadDown: 13, glfw.ButtonDpadLeft: 14, glfw.ButtonDpadRight: 15, glfw.ButtonGuide: 16,
}

const leftTrigger, rightTrigger = 6, 7

// pads knows which joysticks are there, so that a game without any asks the system nothing.
type pads struct {
	watching bool
	present  [glfw.JoystickLast + 1]bool
	names    [glfw.JoystickLast + 1]string
}

func (p *pads) watch() {
	p.watching = true
	// Steam describes its virtual pads here.
	if mappings := os.Getenv("SDL_GAMECONTROLLERCONFIG"); mappings != "" {
		_ = attempt(func() error { // a mapping that GLFW cannot read is left out
			glfw.UpdateGamepadMappings(mappings)
			glfw.GetTime() // this takes the error, which the next call would panic for
			return nil
		})
	}
	glfw.SetJoystickCallback(func(joystick glfw.Joystick, event glfw.PeripheralEvent) {
		p.present[joystick], p.names[joystick] = event == glfw.Connected, ""
		glfw.PostEmptyEvent() // on a Mac this is no event
	})
	for i := range p.present {
		p.present[i] = glfw.Joystick(i).Present()
	}
}

func (w *window) Pads(to []desktop.Pad) []desktop.Pad {
	p := &w.pads
	if !p.watching {
		p.watch()
	}
	for i, present := range p.present {
		if !present {
			continue
		}
		joystick, pad := glfw.Joystick(i), desktop.Pad{PadReport: device.PadReport{Index: int32(i), Connected: 1}}
		if p.names[i] == "" {
			p.names[i] = joystick.GetName()
		}
		pad.Name = p.names[i]
		if state := joystick.GetGamepadState(); state != nil {
			readMapped(state, &pad.PadReport)
		} else {
			readUnknown(joystick, &pad.PadReport)
		}
		to = append(to, pad)
	}
	return to
}

func readMapped(state *glfw.GamepadState, report *device.PadReport) {
	copy(report.Axes[:], state.Axes[:glfw.AxisLeftTrigger])
	for button, action := range state.Buttons {
		report.Values[standardButtons[button]] = float32(action)
	}
	report.Values[leftTrigger] = (state.Axes[glfw.AxisLeftTrigger] + 1) / 2
	report.Values[rightTrigger] = (state.Axes[glfw.AxisRightTrigger] + 1) / 2
}

// readUnknown takes only the first stick, since the further axes may be pedals, which rest at -1.
func readUnknown(joystick glfw.Joystick, report *device.PadReport) {
	copy(report.Axes[:2], joystick.GetAxes())
	actions := joystick.GetButtons()
	for button, action := range actions[:min(len(actions), device.PadButtons)] {
		report.Values[button] = float32(action)
	}
}
