package main

import (
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/ui"
)

// heaveRest is how long Space, the mouse or the screen must have been left alone before it can choose anything.
const heaveRest = 800 * time.Millisecond

var directionKeys = []struct {
	arrow, letter drowse.Key
	direction     geom.Vec
}{
	{drowse.KeyLeft, drowse.KeyA, geom.V(-1, 0)},
	{drowse.KeyRight, drowse.KeyD, geom.V(1, 0)},
	{drowse.KeyUp, drowse.KeyW, geom.V(0, -1)},
	{drowse.KeyDown, drowse.KeyS, geom.V(0, 1)},
}

// focus moves the keyboard focus among a menu's controls with the arrows and WASD. Package ui does the
// rest: Enter and Space activate the control that has it.
type focus struct {
	controls []ui.Control
	current  int
}

// newFocus gives the focus to the first control.
func newFocus(controls []ui.Control) *focus {
	f := &focus{controls: controls}
	for i, c := range controls {
		c.OnState(func(s ui.State) {
			if s.Focused {
				f.current = i
			}
		})
		c.OnPointer(func(e drowse.PointerEvent) {
			if e.Gesture == drowse.GestureRelease {
				f.moveTo(i)
			}
		})
	}
	controls[0].Scene().OnUpdate(f.update)
	f.restore()
	return f
}

// enableWhenCalm is newFocus for a menu that opens by itself, while the player may still be heaving. The
// keys work after a delay, once Space is at rest. Clicks and taps work once they are at rest.
func (p *play) enableWhenCalm(controls []ui.Control, delay time.Duration) {
	scene := controls[0].Scene()
	var keys *focus
	ignoreMashing(scene, func() {
		if keys != nil {
			keys.restore() // the clicks have taken the focus away
		}
	})
	scene.While("the wait for Space to rest", func(t drowse.Tick) bool {
		p.noteSpace(t.Input)
		waiting := scene.Now() < delay || p.app.Now() < p.spaceBusyUntil
		if !waiting {
			keys = newFocus(controls)
		}
		return waiting
	})
}

func (p *play) noteSpace(in *drowse.Input) {
	if in.Down(drowse.KeySpace) {
		p.spaceBusyUntil = p.app.Now() + heaveRest
	}
}

func (f *focus) update(t drowse.Tick) {
	// A click takes the focus away. Enter and Space get here only while no control has it.
	if t.Input.Pointer().Released || t.Input.Pressed(drowse.KeyEnter) || t.Input.Pressed(drowse.KeySpace) {
		f.restore()
	}
	for _, k := range directionKeys {
		if t.Input.Pressed(k.arrow) || t.Input.Pressed(k.letter) {
			f.moveTo(f.neighbor(k.direction))
		}
	}
}

func (f *focus) restore() { f.moveTo(f.current) }

func (f *focus) moveTo(i int) {
	f.current = i
	f.controls[i].Focus()
}

// neighbor returns the nearest control in a direction. If none lies there, it returns the next or the
// previous one, so that every arrow works in a row and in a column.
func (f *focus) neighbor(direction geom.Vec) int {
	n, from := len(f.controls), f.controls[f.current].Bounds().Center()
	best, nearest := (f.current+n+int(direction.X+direction.Y))%n, float32(0)
	for i, c := range f.controls {
		way := c.Bounds().Center().Sub(from)
		if way.Unit().Dot(direction) > 0.99 && (nearest == 0 || way.Len() < nearest) {
			best, nearest = i, way.Len()
		}
	}
	return best
}
