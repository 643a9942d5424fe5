package drowsetest

import (
	"github.com/drowse-engine/drowse/drowsetest/internal/fake"
	"github.com/drowse-engine/drowse/gamepad"
	"github.com/drowse-engine/drowse/geom"
)

// Gamepad is a controller that the test operates. Its actions take effect in the next tick.
type Gamepad struct {
	all *fake.Gamepads
	pad *fake.Pad
}

// ConnectGamepad plugs in a gamepad, at the first free index.
func (g *Game) ConnectGamepad(name string) *Gamepad {
	all := &g.devices.Gamepads
	return &Gamepad{all, all.Connect(name)}
}

// Press holds a button down.
func (p *Gamepad) Press(b gamepad.Button) { p.SetValue(b, 1) }

// Release releases a button.
func (p *Gamepad) Release(b gamepad.Button) { p.SetValue(b, 0) }

// SetValue pushes a trigger part of the way, from 0 to 1. At 0.5 or more, the button counts as down.
// For a stick's direction, it moves the stick along that axis.
func (p *Gamepad) SetValue(b gamepad.Button, value float32) {
	state := &p.pad.State
	if b >= gamepad.LeftStickUp {
		i := b - gamepad.LeftStickUp // up, down, left and right of each stick
		state.Axes[i/4*2+1-i%4/2] = value * float32(int(i%2)*2-1)
		p.all.Poll()
		return
	}
	state.Values[b] = value
	state.Held &^= 1 << b
	if value >= 0.5 {
		state.Held |= 1 << b
	}
	p.all.Poll()
}

// SetLeftStick holds the left stick at a point, before the dead zone is applied.
func (p *Gamepad) SetLeftStick(v geom.Vec) {
	p.pad.State.Axes[0], p.pad.State.Axes[1] = v.X, v.Y
	p.all.Poll()
}

// SetRightStick is SetLeftStick for the right stick.
func (p *Gamepad) SetRightStick(v geom.Vec) {
	p.pad.State.Axes[2], p.pad.State.Axes[3] = v.X, v.Y
	p.all.Poll()
}

// Disconnect unplugs the gamepad.
func (p *Gamepad) Disconnect() {
	p.pad.State.Connected = 0
	p.all.Poll()
}
