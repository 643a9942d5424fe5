// Package gamepad reads game controllers in the standard mapping.
//
// Buttons behave like keys: their edges last for one step, a modal scene keeps them from
// those below, they count for Input.AnyPressed, and a held button or stick keeps the game awake.
// Browsers have no events for them, so the page polls, but only while a gamepad is connected
// and the tab is visible, and it wakes the game only for a change. A browser shows a
// gamepad to a page once one of its buttons has been pressed.
//
// Under go test the test holds the gamepads: see drowsetest.Game.ConnectGamepad.
package gamepad

import (
	"iter"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/internal/engine/loop"
)

// Pads is the gamepads, as one scene sees them. Its Controls are those of all of them
// together, which suits a game for one player.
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

// New starts to watch for gamepads, until the scene closes.
func New(scene *drowse.Scene) *Pads {
	p := &Pads{Controls: Controls{scene, hubOf(scene.App()), everyPad}, pads: map[int]*Pad{}}
	leave := p.hub.join(p.announce)
	scene.OnClose(func() {
		leave()
		p.onConnect.StopAll()
		p.onDisconnect.StopAll()
	})
	return p
}

// Pad returns the gamepad at an index, from 0. While none is connected there, it is at rest.
func (p *Pads) Pad(index int) *Pad {
	if index < 0 {
		panic("gamepad: an index counts from 0")
	}
	if p.pads[index] == nil {
		p.pads[index] = &Pad{Controls: Controls{p.scene, p.hub, index}}
	}
	return p.pads[index]
}

// All yields the connected gamepads, by index.
func (p *Pads) All() iter.Seq[*Pad] {
	return func(yield func(*Pad) bool) {
		for index := range p.hub.slots {
			if pad := p.Pad(index); pad.Connected() && !yield(pad) {
				return
			}
		}
	}
}

// OnConnect calls fn for each gamepad that connects. Those that were there before New count as connecting in the next tick.
func (p *Pads) OnConnect(fn func(*Pad)) *drowse.Task {
	return (*drowse.Task)(p.onConnect.Add(loop.Cause{}, fn))
}

// OnDisconnect calls fn for each gamepad that has gone. Its buttons are released first.
func (p *Pads) OnDisconnect(fn func(*Pad)) *drowse.Task {
	return (*drowse.Task)(p.onDisconnect.Add(loop.Cause{}, fn))
}

// SetDeadZone sets how far a stick must be pushed to count, from 0 to 0.9, for the whole game.
// It is 0.2 at first. A stick that drifts beyond it keeps the game awake.
func (p *Pads) SetDeadZone(radius float32) {
	if radius >= 0 {
		p.hub.setDeadZone(min(radius, 0.9))
	}
}

func (p *Pads) announce() {
	for index := range p.hub.slots {
		pad, listeners := p.Pad(index), &p.onDisconnect
		if pad.announced == pad.Connected() {
			continue
		}
		if pad.announced = !pad.announced; pad.announced {
			listeners = &p.onConnect
		}
		listeners.Each(func(_ *loop.Task, fn func(*Pad)) { fn(pad) })
	}
}

// Index returns the gamepad's number, which it keeps while it is connected.
func (p *Pad) Index() int { return p.index }

// Name returns what the browser calls the gamepad that is, or last was, at this index.
func (p *Pad) Name() string {
	for _, s := range p.slots() {
		return s.name
	}
	return ""
}
