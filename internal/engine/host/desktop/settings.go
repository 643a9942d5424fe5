//go:build !js

package desktop

import (
	"time"

	"github.com/drowse-engine/drowse/internal/engine/host/desktop/system"
	"github.com/drowse-engine/drowse/internal/engine/platform"
)

// batteryInterval is how stale the power source may be. It is read only in ticks that run anyway.
const batteryInterval = 20 * time.Second

// state is what the game knows of the window and the machine.
type state struct {
	window, machine platform.State
	usesWheel       bool
	watchesBattery  bool
	nextBattery     time.Duration
}

func (s *state) hidden() bool { return s.window&platform.Hidden != 0 }

func (h *Host) setState(window platform.State) {
	if window&^h.state.window&(platform.Hidden|platform.Unfocused) != 0 {
		h.ReleaseKeys()
	}
	h.state.window = window
	h.state.machine &^= platform.ReducedMotion
	if system.ReducedMotion() { // a player who changes that leaves the window and comes back
		h.state.machine |= platform.ReducedMotion
	}
	h.handle(platform.Event{Kind: platform.StateChange, State: window | h.state.machine})
}

func (h *Host) watchBattery(now time.Duration) {
	s := &h.state
	if !s.watchesBattery || now < s.nextBattery {
		return
	}
	s.nextBattery = now + batteryInterval
	if system.OnBattery() != (s.machine&platform.OnBattery != 0) {
		s.machine ^= platform.OnBattery
		h.setState(s.window)
	}
}

// settings is a Host as a platform.Window.
type settings Host

func (s *settings) Set(setting platform.Setting, value string) {
	h := (*Host)(s)
	switch setting {
	case platform.SetTitle:
		h.Window.SetTitle(value)
	case platform.SetCursor:
		h.cursor.game = value
		h.showCursor()
	case platform.SetFullscreen:
		h.Window.SetFullscreen(value != "")
	case platform.SetQuit:
		h.over.Store(true)
	case platform.SetWheel:
		h.state.usesWheel = true
	case platform.SetBattery:
		h.state.watchesBattery = true
	}
}
