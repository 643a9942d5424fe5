package action

import (
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/gamepad"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext"
)

// doubleClick is how long a left click may still belong to the click that began the listening.
const doubleClick = 500 * time.Millisecond

// listener is a modal scene that waits for an action's new binding.
type listener struct {
	action *Action
	scene  *drowse.Scene
	pads   *gamepad.Pads
	button geom.Rect // in CSS pixels
	done   func()    // nil once it was called
	// released is set once the player has pressed something. The scene stays until that is released, so that
	// the game sees no part of the press.
	released func(*drowse.Input) bool
}

// Listen waits for the next key, mouse button or gamepad input, and passes it to [Action.Bind].
// Meanwhile no scene gets any input. Escape, a gamepad's Start, a tap or a left click cancels, as does the returned
// function. Either way, done is called once; it may be nil.
//
// A left click on the node button binds the left mouse button instead. Pass drowse.Node{} if there is no such node.
// For a ready-made button, see ui.NewRebind.
func (a *Action) Listen(button drowse.Node, done func()) (cancel func()) {
	l := &listener{action: a, done: done}
	if button.Alive() {
		l.button = ext.ReachableRect(button)
	}
	l.scene = a.set.app.NewScene()
	l.scene.SetModal(true)
	l.pads = gamepad.New(l.scene)
	l.scene.OnUpdate(l.update)
	l.scene.OnClose(l.finish)
	return l.scene.Close
}

func (l *listener) finish() {
	if done := l.done; done != nil {
		l.done = nil
		done()
	}
}

func (l *listener) update(t drowse.Tick) {
	if l.released == nil {
		b, pressed := l.capture(t.Input)
		if !pressed {
			return
		}
		l.action.Bind(b)
		l.finish()
	}
	if l.released(t.Input) {
		l.scene.Close()
	}
}

// capture looks for a press, and sets released for it. The binding is zero if the press cancels.
func (l *listener) capture(in *drowse.Input) (b Binding, pressed bool) {
	if p := in.Pointer(); p.Pressed {
		onButton := p.ID == 0 && l.button.Contains(ext.ToElement(l.action.set.app, p.Screen))
		if onButton && l.scene.Now() < doubleClick {
			return b, false
		}
		if onButton {
			b = Key(drowse.MouseLeft)
		}
		l.released = func(in *drowse.Input) bool { return in.Pointer().Released || !in.Pointer().Down }
		return b, true
	}
	for key := range in.PressedKeys() {
		if key == drowse.MouseLeft || !Key(key).exists() {
			continue
		}
		if key != drowse.KeyEscape {
			b = Key(key)
		}
		l.released = func(in *drowse.Input) bool { return in.Released(key) || !in.Down(key) }
		return b, true
	}
	return l.capturePad()
}

func (l *listener) capturePad() (b Binding, pressed bool) {
	pads, best := l.action.set.own(l.pads), gamepad.Start
	if l.pads.Pressed(gamepad.Start) { // any gamepad may cancel
		pads, pressed = &l.pads.Controls, true
	} else {
		for button := range gamepad.Button(len(padCodes)) {
			// A slanted stick presses two directions.
			if pads.Pressed(button) && (!pressed || pads.Value(button) > pads.Value(best)) {
				b, best, pressed = Pad(button), button, true
			}
		}
	}
	if pressed {
		l.released = func(*drowse.Input) bool { return pads.Released(best) || !pads.Down(best) }
	}
	return b, pressed
}
