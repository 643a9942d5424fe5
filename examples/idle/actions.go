package main

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/action"
	"github.com/drowse-engine/drowse/gamepad"
)

const bindingsKey = "bindings"

// actions are the shortcuts. Everything can also be reached by moving the focus.
type actions struct {
	*action.Set
	tend, catch, goal, previousTab, nextTab, settings *action.Action
}

func (g *game) bindActions() {
	set := action.New(g.app)
	g.actions = actions{
		Set:         set,
		tend:        set.Add("Tend the lamp", action.Key(drowse.KeyF), action.Pad(gamepad.West)),
		catch:       set.Add("Catch a star", action.Key(drowse.KeyS), action.Pad(gamepad.North)),
		goal:        set.Add("Send a flare", action.Key(drowse.KeyG), action.Pad(gamepad.RightTrigger)),
		previousTab: set.Add("Previous tab", action.Key(drowse.KeyQ), action.Pad(gamepad.LeftBumper)),
		nextTab:     set.Add("Next tab", action.Key(drowse.KeyE), action.Pad(gamepad.RightBumper)),
		settings:    set.Add("Settings", action.Key(drowse.KeyEscape), action.Pad(gamepad.Start)),
	}
	// Bindings that cannot be read keep their defaults, and those that cannot be saved last for this visit.
	_ = set.Load(g.store, bindingsKey)
	set.OnChange(func() { _ = set.Save(g.store, bindingsKey) })
}

func (s *screen) listen() {
	a := s.actions
	a.tend.OnPress(s.scene, s.tendLamp)
	a.catch.OnPress(s.scene, s.catchStar)
	a.goal.OnPress(s.scene, s.buyGoal)
	a.previousTab.OnPress(s.scene, func() { s.shop.turn(-1) })
	a.nextTab.OnPress(s.scene, func() { s.shop.turn(1) })
	a.settings.OnPress(s.scene, s.showSettings)
}
