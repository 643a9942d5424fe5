// Package input keeps the state of keys and pointers between ticks.
package input

import (
	"slices"

	"github.com/drowse-engine/drowse/geom"
)

// Button is a key's or a button's state. Its edges last until a step has seen them,
// so a press and release inside one frame counts once.
type Button struct {
	Held, Pressed, Released bool
}

// Down reports whether the button is held, or was tapped since the last step.
func (b Button) Down() bool { return b.Held || b.Pressed }

// Set presses or releases the button.
func (b *Button) Set(held bool) {
	if held != b.Held {
		b.Held, b.Pressed, b.Released = held, b.Pressed || held, b.Released || !held
	}
}

// Source is what a key belongs to.
type Source uint8

// The sources.
const (
	Keyboard Source = iota
	// Device is for a button of another device, such as a gamepad.
	Device
	// Derived is for what only behaves like a key, such as a stick's direction. It is not "any key".
	Derived
)

type key struct {
	code   string
	source Source
	Button
}

// MouseID is the ID of the mouse. Fingers and pens have others.
const MouseID = 0

// Pointer is the mouse or a finger.
type Pointer struct {
	ID      int
	Pos     geom.Vec // on the screen
	Delta   geom.Vec
	Dragged geom.Vec  // the part of Delta during which the left or the middle button was held
	Buttons [3]Button // left, middle, right
	Inside  bool
	// Taken means that a sprite's handler took the press, so polling does not see it.
	Taken bool
}

// State is everything that is held, and what happened since the last step.
type State struct {
	Pointers []Pointer // fingers, in the order in which they landed
	Mouse    Pointer
	// Last is the pointer that was used last, if it is a finger that has gone.
	Last  Pointer
	Touch bool // a finger was used after the mouse
	Wheel geom.Vec
	Pinch float32 // the logarithm of a trackpad's scale

	keys []key
}

// Key returns the state of a key.
func (s *State) Key(code string) Button {
	for i := range s.keys {
		if s.keys[i].code == code {
			return s.keys[i].Button
		}
	}
	return Button{}
}

// MouseButton returns the index in Pointer.Buttons of a key's code, or -1 if that is no mouse button.
func MouseButton(code string) int {
	return slices.Index([]string{"MouseLeft", "MouseMiddle", "MouseRight"}, code)
}

// Button returns the state of a key or a mouse button, as polling sees it.
func (s *State) Button(code string) Button {
	if i := MouseButton(code); i > 0 || i == 0 && !s.Mouse.Taken {
		return s.Mouse.Buttons[i]
	}
	return s.Key(code)
}

// SetKey presses or releases a key.
func (s *State) SetKey(code string, source Source, held bool) {
	at := slices.IndexFunc(s.keys, func(k key) bool { return k.code == code })
	if at < 0 {
		at, s.keys = len(s.keys), append(s.keys, key{code: code, source: source})
	}
	s.keys[at].Set(held)
}

// Consume hides a key's edges from whoever asks later in this step.
func (s *State) Consume(code string) {
	for i := range s.keys {
		if k := &s.keys[i]; k.code == code {
			k.Consume()
		}
	}
}

// Consume hides the button's edges from whoever asks later in this step.
func (b *Button) Consume() { b.Pressed, b.Released = false, false }

// AnyPressed reports whether a key went down.
func (s *State) AnyPressed() bool {
	return slices.ContainsFunc(s.keys, func(k key) bool { return k.Pressed && k.source != Derived })
}

// PressedKeys yields the codes of the keyboard's keys that went down, and reports whether it got to the end.
func (s *State) PressedKeys(yield func(code string) bool) bool {
	for i := range s.keys {
		if k := s.keys[i]; k.Pressed && k.source == Keyboard && !yield(k.code) {
			return false
		}
	}
	return true
}

// Pointer returns the pointer with an ID, adding a finger that is new.
func (s *State) Pointer(id int, pos geom.Vec) *Pointer {
	s.Touch = id != MouseID
	if !s.Touch {
		return &s.Mouse
	}
	at := slices.IndexFunc(s.Pointers, func(p Pointer) bool { return p.ID == id })
	if at < 0 {
		at, s.Pointers = len(s.Pointers), append(s.Pointers, Pointer{ID: id, Pos: pos, Inside: true})
	}
	return &s.Pointers[at]
}

// Primary returns the first finger that no sprite took, or else what was used last.
func (s *State) Primary() *Pointer {
	for i := range s.Pointers {
		if !s.Pointers[i].Taken {
			return &s.Pointers[i]
		}
	}
	if s.Touch {
		return &s.Last
	}
	return &s.Mouse
}

// Held reports whether any key or button is held.
func (s *State) Held() bool {
	return s.Mouse.held() || slices.ContainsFunc(s.Pointers, Pointer.held) ||
		slices.ContainsFunc(s.keys, func(k key) bool { return k.Held })
}

func (p Pointer) held() bool { return p.Buttons[0].Held || p.Buttons[1].Held || p.Buttons[2].Held }

// ReleaseKeys releases every key, as when the focus is lost.
func (s *State) ReleaseKeys() {
	for i := range s.keys {
		s.keys[i].Set(false)
	}
}

// EndStep forgets the edges.
func (s *State) EndStep() {
	s.keys = slices.DeleteFunc(s.keys, func(k key) bool { return !k.Held })
	for i := range s.keys {
		s.keys[i].Button = Button{Held: true}
	}
	s.Mouse.endStep()
	for i := range s.Pointers {
		s.Pointers[i].endStep()
		s.Last = Pointer{ID: s.Pointers[i].ID, Pos: s.Pointers[i].Pos}
	}
	s.Pointers = slices.DeleteFunc(s.Pointers, func(p Pointer) bool { return !p.held() })
	s.Wheel, s.Pinch = geom.Vec{}, 0
}

func (p *Pointer) endStep() {
	for i := range p.Buttons {
		p.Buttons[i] = Button{Held: p.Buttons[i].Held}
	}
	p.Delta, p.Dragged, p.Taken = geom.Vec{}, geom.Vec{}, p.Taken && p.held()
}

// Travel adds to the pointer's movement in this step.
func (p *Pointer) Travel(by geom.Vec) {
	p.Delta = p.Delta.Add(by)
	if p.Buttons[0].Held || p.Buttons[1].Held {
		p.Dragged = p.Dragged.Add(by)
	}
}
