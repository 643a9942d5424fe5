package action

import (
	"slices"
	"strconv"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/gamepad"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/internal/engine/ext/inputs"
	"github.com/drowse-engine/drowse/internal/engine/loop"
)

// Action is something that a player can do with any of its bindings. Read it in OnUpdate, with the tick's Input.
type Action struct {
	set                *Set
	name               string
	defaults, bindings [kinds][]Binding

	// What SetValue holds. The engine tracks its presses and releases under a key of its own.
	value  float32
	pushed bool
	key    drowse.Key
}

// Name returns the name that the action was added with.
func (a *Action) Name() string { return a.name }

// Down reports whether any binding is held. A tap between two ticks counts as held for one step.
func (a *Action) Down(in *drowse.Input) bool { return a.read(in).down }

// Pressed reports whether the action went down since the last step. A second binding does not press it again.
func (a *Action) Pressed(in *drowse.Input) bool { return a.read(in).wentDown() }

// Released reports whether the last held binding came up since the last step.
func (a *Action) Released(in *drowse.Input) bool {
	r := a.read(in)
	return r.released && !r.heldAfter
}

// Value returns how far the action is pushed: 0 or 1 for a key, and anything between for a trigger or a stick.
func (a *Action) Value(in *drowse.Input) float32 { return a.read(in).value }

// Consume hides the action's press or release from later callbacks and from the scenes below.
func (a *Action) Consume(in *drowse.Input) {
	pads := a.set.padsOf(in)
	if pads == nil {
		return
	}
	in.Consume(a.key)
	for _, b := range a.bindings[keys] {
		in.Consume(b.key)
	}
	for _, b := range a.bindings[pad] {
		pads.Consume(b.button)
	}
}

// SetValue pushes the action from code, as one more binding would, until it is set to 0. It is for
// controls on a touch screen. From 0.5 on, the action is down.
func (a *Action) SetValue(value float32) {
	a.value = 0
	if value > 0 {
		a.value = min(value, 1)
	}
	down, app := inputs.Pushed(a.value, a.pushed), a.set.app
	if down == a.pushed {
		return
	}
	a.pushed = down
	if a.key == "" {
		count := ext.PerApp(app, func() *keyCount { return new(keyCount) })
		*count++
		a.key = drowse.Key("Action" + strconv.Itoa(int(*count)))
	}
	// Posts run after the pointer handlers and before the updates, so every update sees the press.
	app.Post(func() { inputs.SetDerivedKey(app, a.key, down) })
}

// keyCount is the number of keys that an app's actions have made up.
type keyCount int

// reading combines the states of an action's bindings.
type reading struct {
	down, pressed, released bool
	heldBefore              bool // by a binding that was not pressed in this step
	heldAfter               bool // by one that was not released
	held                    bool // by any, now
	value                   float32
}

func (r reading) wentDown() bool { return r.pressed && !r.heldBefore }

// add takes in one binding. Only held tells a tap from a release that was followed by a press.
func (r *reading) add(down, pressed, released, held bool, value float32) {
	r.down, r.pressed, r.released = r.down || down, r.pressed || pressed, r.released || released
	r.heldBefore = r.heldBefore || (down || released) && !pressed
	r.heldAfter = r.heldAfter || down && !released
	r.held = r.held || down && (held || !released)
	if pressed && value == 0 { // a tap that is already over
		value = 1
	}
	r.value = max(r.value, value)
}

func (a *Action) read(in *drowse.Input) (r reading) {
	pads := a.set.padsOf(in)
	if pads == nil {
		return r
	}
	for _, b := range a.bindings[keys] {
		r.add(in.Down(b.key), in.Pressed(b.key), in.Released(b.key), inputs.Held(in, b.key), in.Axis("", b.key))
	}
	for _, b := range a.bindings[pad] {
		value := pads.Value(b.button)
		r.add(pads.Down(b.button), pads.Pressed(b.button), pads.Released(b.button), inputs.Pushed(value, false), value)
	}
	r.add(in.Down(a.key), in.Pressed(a.key), in.Released(a.key), inputs.Held(in, a.key), a.value)
	return r
}

// padsOf returns the gamepads as the input's scene sees them, or nil if that scene gets no input.
func (s *Set) padsOf(in *drowse.Input) *gamepad.Controls {
	scene, blocked := inputs.SceneOf(in)
	if blocked || s.views[scene] == nil && ext.StateOf(scene).Closed {
		return nil
	}
	return s.own(s.viewOf(scene).pads)
}

// Label names the action's bindings for the player: its first key and, while a gamepad is connected,
// its first button, as in "Space / A". It is empty if there is neither.
func (a *Action) Label() (label string) {
	s := a.set
	if list := a.bindings[keys]; len(list) > 0 {
		label = s.BindingName(list[0])
	}
	if list := a.bindings[pad]; len(list) > 0 && s.own(s.pads).Connected() {
		if label != "" {
			label += " / "
		}
		label += s.BindingName(list[0])
	}
	return label
}

// OnLabel calls fn with the [Action.Label] now, and whenever it changes, until the scene closes.
// It changes with the bindings, the keyboard's layout and the connected gamepad.
func (a *Action) OnLabel(scene *drowse.Scene, fn func(label string)) *drowse.Task {
	mustHaveCallback(fn != nil)
	v, shown := a.set.viewOf(scene), a.Label()
	task := (*drowse.Task)(a.set.onLabels.Add(loop.Cause{}, func() {
		if label := a.Label(); label != shown {
			shown = label
			fn(label)
		}
	}))
	v.tasks = append(slices.DeleteFunc(v.tasks, func(old *drowse.Task) bool { return !old.Active() }), task)
	fn(shown)
	return task
}
