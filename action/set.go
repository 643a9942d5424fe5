// Package action gives names to a game's controls, so that one test covers a key, a mouse button and a
// gamepad, and players can choose their own.
//
//	actions := action.New(app)
//	jump := actions.Add("Jump", action.Key(drowse.KeySpace), action.Pad(gamepad.South))
//	jump.OnPress(scene, hero.jump)
//
// Actions belong to the app, and any scene can read them. A modal scene blocks them for the scenes
// below it. No action keeps a game awake unless it is held.
package action

import (
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/gamepad"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/internal/engine/loop"
	"github.com/drowse-engine/drowse/keyboard"
)

// Set is actions that are used at the same time, and that are saved together. When a player gives one of
// them the binding of another, the two swap. Use a set for each player, and for each mode that reuses keys.
type Set struct {
	app      *drowse.App
	actions  []*Action
	chosen   map[slot][]Binding // what differs from the defaults, also for actions that have not been added
	padIndex int                // negative for all gamepads
	pads     *gamepad.Pads      // for names; each scene reads its own
	views    map[*drowse.Scene]*view
	onChange loop.List[func()]
	onLabels loop.List[func()]
}

// slot is one action's bindings of one kind.
type slot struct {
	action string
	kind   kind
}

// view is what a set keeps for an open scene.
type view struct {
	pads      *gamepad.Pads
	tasks     []*drowse.Task
	callbacks map[*Action]*callbacks
}

// New returns an empty set, which lasts as long as the game.
func New(app *drowse.App) *Set {
	always := ext.RealTime(app)
	s := &Set{app: app, chosen: map[slot][]Binding{}, padIndex: -1, pads: gamepad.New(always), views: map[*drowse.Scene]*view{}}
	s.pads.OnConnect(func(*gamepad.Pad) { call(&s.onLabels) })
	s.pads.OnDisconnect(func(*gamepad.Pad) { call(&s.onLabels) })
	keyboard.OnLayout(always, func() { call(&s.onLabels) })
	return s
}

// Add adds an action with its default bindings. The name is shown to players and identifies the action
// in saves. Add panics if it is empty, has a line break, or is taken.
func (s *Set) Add(name string, defaults ...Binding) *Action {
	if name == "" || strings.ContainsAny(name, "\r\n") || s.Find(name) != nil {
		panic("action: the name " + strconv.Quote(name) + " is empty, has a line break, or is already in this set")
	}
	a := &Action{set: s, name: name, defaults: byKind(defaults)}
	s.actions = append(s.actions, a)
	s.applyChoices()
	return a
}

// Find returns the action with a name, or nil.
func (s *Set) Find(name string) *Action {
	if i := slices.IndexFunc(s.actions, func(a *Action) bool { return a.name == name }); i >= 0 {
		return s.actions[i]
	}
	return nil
}

// All yields the actions in the order in which they were added.
func (s *Set) All() iter.Seq[*Action] { return slices.Values(s.actions) }

// SetPad makes the set read only the gamepad at an index. A negative index means all gamepads, as at first.
func (s *Set) SetPad(index int) {
	s.padIndex = index
	call(&s.onLabels)
}

// BindingName returns what is printed on the player's key or button, such as "Z" or "Cross".
func (s *Set) BindingName(b Binding) string {
	if b.kind == keys {
		return keyboard.Name(s.app, b.key)
	}
	return s.own(s.pads).ButtonName(b.button)
}

// OnChange calls fn after bindings were changed or reset, which is the moment to save them. Loading does not call it.
func (s *Set) OnChange(fn func()) *drowse.Task {
	mustHaveCallback(fn != nil)
	return (*drowse.Task)(s.onChange.Add(loop.Cause{}, fn))
}

// own returns the controls of the set's gamepads.
func (s *Set) own(pads *gamepad.Pads) *gamepad.Controls {
	if s.padIndex < 0 {
		return &pads.Controls
	}
	return &pads.Pad(s.padIndex).Controls
}

// viewOf panics for a closed scene.
func (s *Set) viewOf(scene *drowse.Scene) *view {
	if v := s.views[scene]; v != nil {
		return v
	}
	v := &view{callbacks: map[*Action]*callbacks{}}
	scene.OnClose(func() {
		delete(s.views, scene)
		for _, task := range v.tasks {
			task.Stop()
		}
	})
	v.pads, s.views[scene] = gamepad.New(scene), v
	return v
}

func call(list *loop.List[func()]) { list.Each(func(_ *loop.Task, fn func()) { fn() }) }

func mustHaveCallback(has bool) {
	if !has {
		panic("action: the callback is nil")
	}
}
