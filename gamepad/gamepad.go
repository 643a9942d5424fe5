// Package gamepad reads game controllers in the standard mapping.
//
// Buttons behave like keys: a press or release is reported for one step, a modal scene blocks them
// from the scenes below, they count for Input.AnyPressed, and a held button or stick keeps the game
// awake. Browsers have no events for buttons, so the page polls. It polls only while a gamepad is
// connected and the tab is visible, and wakes the game only for a change. A browser reveals a
// gamepad to a page only after one of its buttons has been pressed.
//
// Under go test the test operates the gamepads: see drowsetest.Game.ConnectGamepad.
package gamepad

import (
	"iter"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/internal/engine/loop"
)

// Pads is the gamepads, as one scene sees them. Its Controls combine all gamepads, which suits a
// single-player game.
type Pads struct {
	Controls
	pads                    map[int]*Pad
	onConnect, onDisconnect loop.List[func(*Pad)]
}

// Pad is the gamepad at one index, whenever one is connected there.
type Pad struct {
	Controls
	announced bool
}

// New starts watching for gamepads, until the scene closes.
func New(scene *drowse.Scene) *Pads {
	p := &Pads{Controls: Controls{scene, managerOf(scene.App()), allPads}, pads: map[int]*Pad{}}
	unsubscribe := p.manager.subscribe(p.announce)
	scene.OnClose(func() {
		unsubscribe()
		p.onConnect.StopAll()
		p.onDisconnect.StopAll()
	})
	return p
}

// Pad returns the gamepad at an index, from 0. While no gamepad is connected there, its buttons are
// up and its sticks are centered.
func (p *Pads) Pad(index int) *Pad {
	if index < 0 {
		panic("gamepad: an index counts from 0")
	}
	if p.pads[index] == nil {
		p.pads[index] = &Pad{Controls: Controls{p.scene, p.manager, index}}
	}
	return p.pads[index]
}

// All yields the connected gamepads, by index.
func (p *Pads) All() iter.Seq[*Pad] {
	return func(yield func(*Pad) bool) {
		for index := range p.manager.slots {
			if pad := p.Pad(index); pad.Connected() && !yield(pad) {
				return
			}
		}
	}
}

// OnConnect calls fn for each gamepad that connects. Gamepads that were connected before New count
// as connecting in the next tick.
func (p *Pads) OnConnect(fn func(*Pad)) *drowse.Task {
	return (*drowse.Task)(p.onConnect.Add(loop.Cause{}, fn))
}

// OnDisconnect calls fn for each gamepad that disconnects. Its buttons are released first.
func (p *Pads) OnDisconnect(fn func(*Pad)) *drowse.Task {
	return (*drowse.Task)(p.onDisconnect.Add(loop.Cause{}, fn))
}

// SetDeadZone sets how far a stick must be pushed to count, from 0 to 0.9, for the whole game. The
// default is 0.2. A stick that drifts beyond the dead zone keeps the game awake.
func (p *Pads) SetDeadZone(radius float32) {
	if radius >= 0 {
		p.manager.setDeadZone(min(radius, 0.9))
	}
}

func (p *Pads) announce() {
	for index := range p.manager.slots {
		pad, listeners := p.Pad(index), &p.onDisconnect
		if pad.announced == pad.Connected() {
			continue
		}
		pad.announced = !pad.announced
		if pad.announced {
			listeners = &p.onConnect
		}
		listeners.Each(func(_ *loop.Task, fn func(*Pad)) { fn(pad) })
	}
}

// Index returns the gamepad's number, which it keeps while it is connected.
func (p *Pad) Index() int { return p.index }

// Name returns the browser's name for the gamepad that is, or last was, at this index.
func (p *Pad) Name() string {
	for _, s := range p.slots() {
		return s.name
	}
	return ""
}
