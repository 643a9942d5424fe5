package drowse

import (
	"iter"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/input"
)

// Input is the state of the keys and pointers, as one step of one scene sees them.
type Input core.Input

func (in *Input) inner() *core.Input { return (*core.Input)(in) }

func (in *Input) button(key Key) input.Button { return in.inner().State().Button(string(key)) }

// Down reports whether a key is held. A tap between two ticks counts as held for one step.
func (in *Input) Down(key Key) bool { return in.button(key).Down() }

// Pressed reports whether a key went down since the last step. Auto-repeat does not count.
func (in *Input) Pressed(key Key) bool { return in.button(key).Pressed }

// Released reports whether a key came up since the last step.
func (in *Input) Released(key Key) bool { return in.button(key).Released }

// AnyPressed reports whether any key, the left button or a finger went down since the last step.
func (in *Input) AnyPressed() bool { return in.inner().State().AnyPressed() || in.Pointer().Pressed }

// PressedKeys yields the keys that went down since the last step, in order, and then the mouse buttons.
// Package keyboard has their names on the player's layout.
func (in *Input) PressedKeys() iter.Seq[Key] {
	return func(yield func(Key) bool) {
		if !in.inner().State().PressedKeys(func(code string) bool { return yield(Key(code)) }) {
			return
		}
		for _, button := range [...]Key{MouseLeft, MouseMiddle, MouseRight} {
			if in.Pressed(button) && !yield(button) {
				return
			}
		}
	}
}

// Consume hides a key's press or release from later callbacks and from the scenes below.
func (in *Input) Consume(key Key) {
	state := in.inner().State()
	if i := input.MouseButton(string(key)); i >= 0 {
		state.Mouse.Buttons[i].Consume()
	}
	state.Consume(string(key))
}

// Axis returns -1 while only the first key is down, 1 while only the second is, and 0 otherwise.
func (in *Input) Axis(negative, positive Key) (direction float32) {
	if in.Down(negative) {
		direction--
	}
	if in.Down(positive) {
		direction++
	}
	return direction
}

// Arrows returns the direction of the arrow keys and of WASD, with length 1 or 0.
func (in *Input) Arrows() geom.Vec {
	either := func(a, b Key) float32 {
		if in.Down(a) || in.Down(b) {
			return 1
		}
		return 0
	}
	return geom.Vec{X: either(KeyRight, KeyD) - either(KeyLeft, KeyA), Y: either(KeyDown, KeyS) - either(KeyUp, KeyW)}.Unit()
}

// Wheel returns how far the wheel scrolled since the last step, in CSS pixels; y is positive towards the
// user. Once a game has called Wheel, the wheel over the game no longer scrolls the page.
func (in *Input) Wheel() geom.Vec { return in.inner().Wheel() }

// Pointer is the mouse with its left button, or a finger.
type Pointer struct {
	// ID is 0 for the mouse. A finger keeps its ID until it lifts.
	ID int
	// Screen is the pointer's position. World is that position converted by the scene's main camera.
	Screen, World geom.Vec
	// Delta is how far the pointer moved on the screen since the last step.
	Delta geom.Vec
	// Down, Pressed and Released are as for keys. They are false if a node's handler captured the press.
	Down, Pressed, Released bool
	// Inside is whether the pointer is over the canvas. A locked mouse is not.
	Inside bool
}

func (in *Input) pointer(p *input.Pointer) Pointer {
	out := Pointer{ID: p.ID, Screen: p.Pos, World: in.inner().Scene().Camera().ToWorld(p.Pos), Delta: p.Delta, Inside: p.Inside}
	if left := p.Buttons[0]; !p.Taken {
		out.Down, out.Pressed, out.Released = left.Down(), left.Pressed, left.Released
	}
	return out
}

// Pointer returns the first finger or the mouse, whichever was used last.
func (in *Input) Pointer() Pointer { return in.pointer(in.inner().State().Primary()) }

// Touches yields the fingers in the order in which they touched down, including those that just
// lifted. It leaves out fingers that a node's handler captured.
func (in *Input) Touches() iter.Seq[Pointer] {
	return func(yield func(Pointer) bool) {
		fingers := in.inner().State().Pointers
		for i := range fingers {
			if !fingers[i].Taken && !yield(in.pointer(&fingers[i])) {
				return
			}
		}
	}
}
