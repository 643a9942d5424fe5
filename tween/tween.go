package tween

import (
	"math"
	"slices"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/internal/engine/loop"
)

// Tween is a sequence of steps that is playing.
type Tween struct {
	scene    *drowse.Scene
	registry *registry
	cause    loop.Cause // recorded in Start, because no game code is on the stack when a later step begins
	number   uint64     // a later tween has a higher one
	root     clip
	claims   []*claim
	task     *drowse.Task // the update that moves it, or the timer that it sleeps on
	active   bool
	calling  bool // one of its own calls is running
}

// maxLateness limits how much of a timer's lateness is carried into the next step, so that a move is
// still seen if its delay ran out in a stalled or hidden tab.
const maxLateness = 100 * time.Millisecond

// Start plays steps one after another on the scene's clock. The first begins at once, at its time
// zero. Each step starts from the value that the property has when the step begins.
func Start(scene *drowse.Scene, steps ...Step) *Tween {
	r := ext.PerApp(scene.App(), newRegistry)
	r.started++
	t := &Tween{scene: scene, registry: r, cause: r.cause(loop.Here()), number: r.started, active: true}
	r.watchScene(t, scene)
	t.root = Sequence(steps...).newClip(t, nil)
	if !t.active { // one of its nodes is gone already
		t.release()
	} else if t.seek(0) {
		t.tick()
	}
	return t
}

// Stop leaves all values as they are and runs no more Call steps; only a shake is undone. It does
// nothing for nil, or for a tween that has ended.
func (t *Tween) Stop() {
	if t.Active() {
		t.active = false
		t.task.Stop()
		t.release()
	}
}

// Stop stops every tween that changes a node, now or in a later step, and those tied to the node by
// [Tween.StopWith]. Each tween stops entirely, also for its other nodes. The tweens of a group's
// children continue. It does nothing for a removed node.
func Stop(target drowse.AnyNode) {
	node := target.AsNode()
	if !node.Alive() {
		return
	}
	if g := ext.PerApp(node.Scene().App(), newRegistry).targets[node]; g != nil {
		for _, c := range slices.Clone(g.claims) {
			if !c.overridden {
				c.tween.Stop()
			}
		}
	}
}

// Active reports whether the tween has more to do.
func (t *Tween) Active() bool { return t != nil && t.active }

// StopWith stops the tween when node is removed, and returns the tween. It is for a node
// that only a [Value] or a [Call] touches.
func (t *Tween) StopWith(node drowse.AnyNode) *Tween {
	if t.Active() {
		t.registry.watchNode(t, node.AsNode())
	}
	return t
}

// seek moves to a position, and reports whether the next frame has something to move.
// If not, the tween has ended or sleeps.
func (t *Tween) seek(to time.Duration) (moving bool) {
	t.root.seek(to, true)
	if t.root.at == t.root.length {
		t.Stop()
	}
	if !t.active {
		return false
	}
	idle := t.root.idle(true)
	if idle > 0 {
		t.sleep(idle)
	}
	return idle == 0
}

func (t *Tween) tick() {
	t.task = ext.While(t.scene, t.cause, func(dt float32) bool {
		return t.seek(t.root.at + time.Duration(math.Ceil(float64(dt)*float64(time.Second))))
	})
}

func (t *Tween) sleep(d time.Duration) {
	due := t.scene.Now() + d
	t.task = ext.After(t.scene, t.cause, d, func() {
		if t.seek(t.root.at + d + min(t.scene.Now()-due, maxLateness)) {
			t.tick()
		}
	})
}
