package ui

import (
	"slices"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/gamepad"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/internal/engine/ext/inputs"
	"github.com/drowse-engine/drowse/internal/engine/loop"
	"github.com/drowse-engine/drowse/ui/internal/overlay"
)

// Navigate lets the arrow keys, a gamepad's D-pad and its left stick move the focus between a scene's
// controls, until the task is stopped. The gamepad's South button activates the focused control, and its
// right stick scrolls. If no control has the focus, the first of these inputs gives it to one. When the focused
// control is removed or hidden, the nearest one gets the focus. The inputs that are used do not reach the game as presses.
func Navigate(scene *drowse.Scene) *drowse.Task {
	n := navigatorOf(scene)
	if n.pads == nil {
		n.pads = gamepad.New(scene)
		n.page.Lost, n.page.Leave = refocus, leaveField
	}
	return (*drowse.Task)(n.navigating.Add(loop.Cause{}, struct{}{}))
}

// navigatingIn returns the navigator of a scene while Navigate is in force there, or nil.
func navigatingIn(scene *drowse.Scene) *navigator {
	if n := navigatorsOf(scene)[scene]; n != nil && n.navigating.Active() {
		return n
	}
	return nil
}

// refocus gives the focus to a neighbor of the control that has gone with it.
func refocus(scene *drowse.Scene) {
	if n := navigatingIn(scene); n != nil {
		scene.Post(func() {
			if n.page.Current() == nil {
				n.enter(false)
			}
		})
	}
}

// leaveField moves the focus for an arrow key that a text field has no use for.
func leaveField(field drowse.Node, key drowse.Key) {
	if n := navigatingIn(field.Scene()); n != nil {
		d := direction{vertical, 1}
		if key == drowse.KeyUp {
			d.sign = -1
		}
		n.move(n.focused(), d, true)
	}
}

// navigator reads the keys and gamepads for one scene's controls.
type navigator struct {
	scene      *drowse.Scene
	page       *overlay.Overlay
	scrollers  []*scroller
	pads       *gamepad.Pads // nil until Navigate is called
	navigating loop.List[struct{}]
	// cancels are what Escape and the gamepad's East button undo. The last that is active goes first.
	cancels loop.List[func()]
	arrows  repeater
	paging  repeater

	tooltip openTooltip // the last that was open, or nil
	entered drowse.Node // got the focus as its dialog opened, which is no call for a tooltip
	carrier *carrier    // nil until something can be dragged or dropped on
}

// openTooltip is an interface, so that a game without tooltips does not link them.
type openTooltip interface {
	node() drowse.Node
	rebuild()
	close()
}

func (n *navigator) closeTooltip() {
	if n.tooltip != nil {
		n.tooltip.close()
	}
}

func (n *navigator) tooltipIn(group drowse.Node) bool {
	return n.tooltip != nil && isWithin(n.tooltip.node(), group)
}

type navigators map[*drowse.Scene]*navigator

func navigatorsOf(scene *drowse.Scene) navigators {
	return *ext.PerApp(scene.App(), func() *navigators { return &navigators{} })
}

func navigatorOf(scene *drowse.Scene) *navigator {
	all := navigatorsOf(scene)
	if all[scene] == nil {
		n := &navigator{scene: scene, page: overlay.Of(scene.App())}
		all[scene] = n
		inputs.ReadFirst(scene, n.update)
		scene.OnClose(func() {
			n.navigating.StopAll()
			delete(all, scene)
		})
	}
	return all[scene]
}

// direction is one step along an axis, or none.
type direction struct {
	axis axis
	sign float32
}

var arrowKeys = [...]struct {
	key    drowse.Key
	button gamepad.Button
	direction
}{
	{drowse.KeyLeft, gamepad.Left, direction{horizontal, -1}},
	{drowse.KeyRight, gamepad.Right, direction{horizontal, 1}},
	{drowse.KeyUp, gamepad.Up, direction{vertical, -1}},
	{drowse.KeyDown, gamepad.Down, direction{vertical, 1}},
}

// repeater turns a held direction into steps, as a keyboard does.
type repeater struct {
	held direction
	next time.Duration
}

func (r *repeater) fires(held direction, pressed bool, now time.Duration) bool {
	const delay, period = 400 * time.Millisecond, 80 * time.Millisecond
	switch {
	case held.sign == 0:
		r.held = held
		return false
	case pressed || held != r.held:
		r.held, r.next = held, now+delay
	case now >= r.next:
		r.next = now + period
	default:
		return false
	}
	return true
}

// focused returns the control of the scene that has the focus or is about to get it, or nil.
func (n *navigator) focused() *control {
	if e := n.page.Current(); e != nil && e.Node().Scene() == n.scene {
		c, _ := e.Owner.(*control)
		return c
	}
	return nil
}

func (n *navigator) update(t drowse.Tick) {
	if t.Input.Pressed(drowse.KeyEscape) {
		n.closeTooltip()
	}
	if n.cancel(t.Input) {
		return
	}
	navigating, current := n.navigating.Active(), n.focused()
	if e := n.page.Current(); current == nil && e != nil {
		return // another scene has the focus
	}
	now := ext.RealTime(n.scene.App()).Now()
	n.readPageKeys(t.Input, now)
	if !navigating && (current == nil || current.scroller == nil) {
		return
	}
	if held, pressed := n.readArrows(t.Input, navigating); n.arrows.fires(held, pressed, now) {
		n.move(current, held, navigating)
	}
	if navigating {
		n.readPad(t.Dt)
	}
}

func (n *navigator) cancel(in *drowse.Input) (canceled bool) {
	if !n.cancels.Active() || !in.Pressed(drowse.KeyEscape) && (n.pads == nil || !n.pads.Pressed(gamepad.East)) {
		return false
	}
	var last func()
	n.cancels.Each(func(_ *loop.Task, fn func()) { last = fn })
	in.Consume(drowse.KeyEscape)
	if n.pads != nil {
		n.pads.Consume(gamepad.East)
	}
	last()
	return true
}

// readArrows returns the direction that is held, and whether it has just been pressed.
func (n *navigator) readArrows(in *drowse.Input, withPads bool) (held direction, pressed bool) {
	var stick geom.Vec
	if withPads {
		stick = n.pads.LeftStick()
	}
	for _, arrow := range arrowKeys {
		if in.Pressed(arrow.key) || withPads && n.pads.Pressed(arrow.button) {
			in.Consume(arrow.key)
			if withPads {
				n.pads.Consume(arrow.button)
			}
			return arrow.direction, true
		}
		// A stick holds its direction with less than it takes to choose one, so that a wobble is no second step.
		push, across := arrow.axis.of(stick)*arrow.sign, (1 - arrow.axis).of(stick)
		again := arrow.direction == n.arrows.held
		pushed := push > 0.5 && push*push >= across*across || again && push > 0.3
		if pushed && (again || held.sign == 0) || again && (in.Down(arrow.key) || withPads && n.pads.Down(arrow.button)) {
			held = arrow.direction
		}
	}
	return held, false
}

func (n *navigator) readPad(dt float32) {
	if push := n.pads.RightStick(); push != (geom.Vec{}) {
		if s := n.scrollerForKeys(geom.Vec{}, false); s != nil {
			const viewsASecond = 2
			s.scrollBy(push.Mul(s.size).Scale(viewsASecond * dt * push.Len()))
		}
	}
	if !n.pads.Pressed(gamepad.South) {
		return
	}
	if current := n.focused(); current == nil {
		n.enter(true)
	} else if current.scroller == nil && !current.Disabled {
		n.pads.Consume(gamepad.South)
		current.activate()
	}
}

const keyPageUp, keyPageDown, keyEnd drowse.Key = "PageUp", "PageDown", "End"

func (n *navigator) readPageKeys(in *drowse.Input, now time.Duration) {
	pages := direction{vertical, in.Axis(keyPageUp, keyPageDown)}
	fires := n.paging.fires(pages, in.Pressed(keyPageUp) || in.Pressed(keyPageDown), now)
	if !fires && !in.Pressed(keyHome) && !in.Pressed(keyEnd) {
		return
	}
	pointer := in.Pointer()
	s := n.scrollerForKeys(pointer.Screen, pointer.Inside)
	if s == nil {
		return
	}
	a := s.mainAxis()
	offset, _ := s.content.extent(a)
	switch {
	case in.Pressed(keyHome):
		s.scrollTo(a, 0)
	case in.Pressed(keyEnd):
		s.scrollTo(a, farthest)
	default:
		const page = 0.875 // of the view, so that the eye finds its place again
		s.scrollTo(a, offset+float64(pages.sign*a.of(s.size)*page))
	}
	for _, key := range [...]drowse.Key{keyPageUp, keyPageDown, keyHome, keyEnd} {
		in.Consume(key)
	}
}

// scrollerForKeys returns the scroller with the focus, or else the one under the mouse, or else, if the scene
// is navigated, its first. It passes by those that have nothing to scroll.
func (n *navigator) scrollerForKeys(mouse geom.Vec, inside bool) *scroller {
	if current := n.focused(); current != nil {
		for s := current.innermostScroller(); s != nil; s = s.outer() {
			if s.takes != 0 {
				return s
			}
		}
	}
	var first *scroller
	at := ext.ToElement(n.scene.App(), mouse)
	for _, s := range slices.Backward(n.scrollers) {
		switch r := ext.ReachableRect(s.hit.Node); {
		case s.takes == 0 || r.Empty():
		case inside && r.Contains(at):
			return s
		case n.navigating.Active():
			first = s
		}
	}
	return first
}
