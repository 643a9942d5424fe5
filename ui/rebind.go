package ui

import (
	"cmp"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
)

// Rebindable is an action whose binding a player can choose. An *action.Action is one, and explains the methods.
type Rebindable interface {
	Name() string
	OnLabel(scene *drowse.Scene, fn func(label string)) *drowse.Task
	Listen(button drowse.Node, done func()) (cancel func())
}

// RebindOptions adjust a rebinding button. The zero value gives the defaults.
type RebindOptions struct {
	// Size is the width and height. A zero width or height fits the text.
	Size geom.Vec
	// Name is shown in place of the action's name, as for a translation.
	Name string
	// Prompt is shown while the button listens. The default is "press a key…".
	Prompt string
	// Unbound is shown for an action without a binding. The default is "none".
	Unbound string
	// Theme is nil for the default.
	Theme *Theme
}

// Rebind is a button that shows an action's binding, and lets the player choose another.
type Rebind struct {
	Button
	r *rebind
}

type rebind struct {
	button  Button
	action  Rebindable
	options RebindOptions
	label   string
	cancel  func() // nil unless it listens
}

// NewRebind adds a button that reads "Jump: Space", centered on the parent's (0, 0). When it is activated, the
// next key, mouse button or gamepad input becomes the action's binding, and reaches nothing else. Escape,
// a gamepad's Start, a tap or a click elsewhere cancels.
func NewRebind(parent drowse.Parent, action Rebindable, options RebindOptions) Rebind {
	if action == nil {
		panic("drowse: ui.NewRebind needs an action")
	}
	r := &rebind{action: action, options: options}
	r.button = NewButton(parent, "", r.listen, ButtonOptions{Size: options.Size, Theme: options.Theme})
	labels := action.OnLabel(parent.Scene(), func(label string) {
		r.label = label
		r.show()
	})
	r.button.OnRemove(func() {
		labels.Stop()
		if cancel := r.cancel; cancel != nil {
			r.cancel = nil
			cancel()
		}
	})
	return Rebind{r.button, r}
}

// Listening reports whether the button waits for a new binding.
func (r Rebind) Listening() bool {
	mustBeAlive(r.Node)
	return r.r.cancel != nil
}

func (r *rebind) listen() {
	if r.cancel != nil {
		return
	}
	focused := r.button.State().Focused
	r.cancel = r.action.Listen(r.button.Node, func() {
		if r.cancel == nil { // the button was removed
			return
		}
		r.cancel = nil
		r.show()
		if focused {
			r.button.Focus()
		} else {
			r.announce()
		}
	})
	r.show()
	r.announce()
}

// announce is for the times at which the button has no focus, so that a screen reader would miss its text.
func (r *rebind) announce() { Announce(r.button.Scene().App(), r.button.Text()) }

func (r *rebind) show() {
	binding := cmp.Or(r.label, r.options.Unbound, "none")
	if r.cancel != nil {
		binding = cmp.Or(r.options.Prompt, "press a key…")
	}
	r.button.SetText(cmp.Or(r.options.Name, r.action.Name()) + ": " + binding)
}
