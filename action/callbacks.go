package action

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/internal/engine/ext/inputs"
	"github.com/drowse-engine/drowse/internal/engine/loop"
)

// OnPress calls fn in each step of a scene in which the action is Pressed.
func (a *Action) OnPress(scene *drowse.Scene, fn func()) *drowse.Task {
	c := a.callbacksIn(scene)
	return c.add(&c.onPress, fn)
}

// OnRelease calls fn once after each press that the scene saw, when the action comes up. A modal scene or a new
// binding ends the press too. If it came up while the scene was paused, fn is called when the scene goes on.
func (a *Action) OnRelease(scene *drowse.Scene, fn func()) *drowse.Task {
	c := a.callbacksIn(scene)
	return c.add(&c.onRelease, fn)
}

// callbacks is those of one action in one scene. One task calls them all, so that presses and releases alternate.
type callbacks struct {
	action             *Action
	scene              *drowse.Scene
	onPress, onRelease loop.List[callback]
	started, down      bool
}

type callback struct {
	fn      func()
	addedAt int // the tick, whose input came too early for it
}

func (a *Action) callbacksIn(scene *drowse.Scene) *callbacks {
	v := a.set.viewOf(scene)
	c := v.callbacks[a]
	if c == nil {
		c = &callbacks{action: a, scene: scene}
		v.callbacks[a] = c
		ext.ReadInput(scene, loop.CauseHere("an action's callback"), c.step)
		scene.OnClose(func() {
			c.onPress.StopAll()
			c.onRelease.StopAll()
		})
	}
	return c
}

func (c *callbacks) add(list *loop.List[callback], fn func()) *drowse.Task {
	mustHaveCallback(fn != nil)
	return (*drowse.Task)(list.Add(loop.Cause{}, callback{fn, inputs.Ticks(c.scene.App())}))
}

func (c *callbacks) step(t drowse.Tick) {
	r := c.action.read(t.Input)
	if !c.started {
		c.started, c.down = true, r.heldBefore
	}
	if r.wentDown() {
		c.set(false)
		c.set(true)
	}
	if !r.held {
		c.set(false)
	}
}

func (c *callbacks) set(down bool) {
	if down == c.down || c.scene.Paused() {
		return
	}
	c.down = down
	list := &c.onRelease
	if down {
		list = &c.onPress
	}
	list.Each(func(_ *loop.Task, cb callback) {
		if cb.addedAt != inputs.Ticks(c.scene.App()) {
			cb.fn()
		}
	})
}
