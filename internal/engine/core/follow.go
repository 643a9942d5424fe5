package core

import (
	"math"
	"slices"
	"time"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/loop"
	"github.com/drowse-engine/drowse/internal/engine/scene"
)

// A followed node stands still on the screen only if three things hold. At a steady speed the
// camera trails by the same distance whatever the frames' lengths. That distance is rounded to
// pixels, and not the camera and the node each on their own. And the node is drawn on a whole pixel.

// point is a position in float64, in which a camera and its target round alike.
type point [2]float64

func pointOf(v geom.Vec) point { return point{float64(v.X), float64(v.Y)} }

func (p point) vec() geom.Vec { return geom.Vec{X: float32(p[0]), Y: float32(p[1])} }

func snap(pixels float64) float64 { return math.Floor(pixels + frame.SnapBias) }

// follower is the state of a camera that follows a node. Its points are along the screen's axes.
type follower struct {
	rotation frame.Rotation // that takes the world to those axes
	pos      geom.Vec       // at, in the world

	at    point   // the camera's position
	goal  point   // where it would be without lag
	scale float64 // pixels per unit, for the next two
	pixel point   // the whole pixel that is shown for at
	trail point   // the whole pixels from there to the goal
	held  point   // the seconds for which the trail has kept its length
}

// following is the code that only a game which calls Follow links and runs.
type following struct {
	move func(st *stage, dt float32, steps int)
	pin  func(*App)
}

func (st *stage) follow(dt float32, steps int) {
	if move := st.scene.app.following.move; move != nil {
		move(st, dt, steps)
	}
}

// pinTargets tells the store where to draw the nodes that cameras follow.
func (a *App) pinTargets() {
	if a.following.pin != nil {
		a.following.pin(a)
	}
}

// Follow keeps a record in the dead zone, catching up within about lag.
func (c *Camera) Follow(target scene.Ref, lag time.Duration) {
	if c.target == target && c.lag == lag {
		return
	}
	c.stage.scene.app.following = following{(*stage).moveCameras, (*App).updatePins}
	c.target, c.lag, c.cause = target, lag, loop.CauseHere("camera's Follow started")
	if !target.Alive() {
		return
	}
	if !c.placed {
		c.SetPos(target.Matrix().T)
	}
	if lag <= 0 {
		c.follow(0)
	}
}

// SetDeadZone sets the size of the area in which the target moves without the camera.
func (c *Camera) SetDeadZone(size geom.Vec) {
	if finite(size) {
		c.deadZone = geom.Vec{X: max(size.X, 0), Y: max(size.Y, 0)}
	}
}

func (c *Camera) scale() float64 { return float64(c.stage.screen.projection.Scale * c.zoom) }

func (st *stage) moveCameras(dt float32, steps int) {
	for _, c := range st.cameras {
		if c.target.Alive() && (c.lag <= 0 || st.scene.clock.Running()) {
			passed := float32(steps)
			if hooks := st.scene.app.stepHooks; hooks != nil {
				passed = hooks.followed(c.target, passed)
			}
			c.follow(float64(dt*passed) * st.scene.clock.Speed)
		}
	}
}

func (c *Camera) follow(seconds float64) {
	where := c.target.InterpolatedMatrix().T
	if !finite(where) {
		return
	}
	c.pivotAbout(where)
	rotation := c.layerRotation(geom.Vec{X: 1, Y: 1})
	f, scale, target := &c.follower, c.scale(), pointOf(where).rotated(rotation)
	if f.scale == 0 { // the game has placed the camera
		f.at = pointOf(c.Pos()).rotated(rotation)
		f.goal = f.at
	} else if f.rotation != rotation {
		f.at, f.goal = f.at.unrotated(f.rotation).rotated(rotation), f.goal.unrotated(f.rotation).rotated(rotation)
		f.scale = -1 // the pixels that it has chosen mean nothing now
	}
	f.rotation = rotation
	// A target that moves in jumps makes the distance swing by one jump.
	var jump float64
	if where == where.Round() {
		jump = scale
	}
	if finest := c.pinScale(); finest > scale {
		target, jump = point{snap(target[0]*finest) / finest, snap(target[1]*finest) / finest}, max(jump, 1)
	}
	goal := f.goal
	for axis, size := range pointOf(geom.Rect{Max: c.Viewport().Size()}.Clamp(c.deadZone)) {
		reach := math.Floor(size/2*scale/float64(c.zoom)) / scale // whole pixels, so that the goal rounds as the target does
		goal[axis] = min(max(goal[axis], target[axis]-reach), target[axis]+reach)
	}
	free := goal
	pos := goal.unrotated(rotation).vec() // without lag it stays outside the bounds, which may change before the next tick
	from, goal := c.confine(f.at), c.confine(goal)
	at := goal
	if c.lag > 0 {
		if f.scale == 0 { // nothing is known of the target's speed
			f.goal = goal
		}
		at = c.ease(from, c.confine(f.goal), goal, seconds)
		pos = at.unrotated(rotation).vec()
	}
	f.round(at, goal, scale, jump, seconds)
	f.pos = at.unrotated(rotation).vec()
	if rotation.Slanted() { // a slanted dead zone would push a confined goal along the bounds, tick after tick
		f.goal = free
	}
	c.pos, c.placed, c.lagging = pos, true, c.lagging&^partPos
	if at != goal {
		c.stage.scene.app.KeepAwake(c.cause)
	}
}

// confine is clampToBounds that keeps the precision of a follower's point within them.
func (c *Camera) confine(p point) point {
	world := p.unrotated(c.follower.rotation)
	rough, inside := pointOf(world.vec()), pointOf(c.clampToBounds(world.vec()))
	if rough == inside {
		return p
	}
	for axis := range world {
		if inside[axis] != rough[axis] {
			world[axis] = inside[axis]
		}
	}
	return world.rotated(c.follower.rotation)
}

// ease returns the camera's position after a time in which its goal has moved at a steady speed.
// The gap between them tends to the one that suits this speed. It gets 95% of the way in lag, and
// has a minimum speed so that it arrives.
func (c *Camera) ease(from, lastGoal, goal point, seconds float64) (at point) {
	if seconds <= 0 {
		return from
	}
	const minSpeed = 8 // screen units a second
	tau := c.lag.Seconds() / 3
	var steady, excess point
	for axis := range at {
		steady[axis] = (goal[axis] - lastGoal[axis]) / seconds * tau
		excess[axis] = lastGoal[axis] - from[axis] - steady[axis]
	}
	var kept float64
	if length := math.Sqrt(excess[0]*excess[0] + excess[1]*excess[1]); length > 0 {
		kept = max(min(math.Exp(-seconds/tau), 1-seconds*minSpeed/float64(c.zoom)/length), 0)
	}
	for axis := range at {
		next := goal[axis] - steady[axis] - excess[axis]*kept
		at[axis] = min(max(next, min(from[axis], goal[axis])), max(from[axis], goal[axis]))
	}
	return at
}

// round moves the follower, and chooses the pixel to show. The trail keeps its length for as long
// as that is near the exact one, which may swing by jump.
func (f *follower) round(at, goal point, scale, jump, seconds float64) {
	// The slack adds up to more than a pixel. Its parts are odd, so that round speeds do not end up on an edge.
	const shorter, longer = 1.37, 0.13
	for axis := range at {
		gap, end := (goal[axis]-at[axis])*scale, snap(goal[axis]*scale)
		// It grows toward two pixels more, or the easing's last pixel could come so late that it looks like a shake.
		var settled float64
		if gap != 0 {
			settled = 2 * f.held[axis] / (f.held[axis] + 1)
		}
		least, most := math.Ceil(max(math.Abs(gap)-shorter-jump-settled, 0)), math.Floor(math.Abs(gap)+longer+settled)
		if gap < 0 {
			least, most = -most, -least
		}
		pixel := end - min(max(f.trail[axis], least), most)
		if scale != f.scale {
			pixel = end - math.Trunc(gap)
		} else if gap != 0 && (pixel-f.pixel[axis])*(at[axis]-f.at[axis]) <= 0 {
			pixel = f.pixel[axis] // the view moves only the way that the camera does
		}
		f.held[axis] += seconds
		if end-pixel != f.trail[axis] || gap == 0 {
			f.held[axis] = 0
		}
		f.pixel[axis], f.trail[axis] = pixel, end-pixel
	}
	f.at, f.goal, f.scale = at, goal, scale
}

// followedPixel returns the pixel of the world in the middle of the view, if following has chosen it.
func (c *Camera) followedPixel(rotation frame.Rotation) (point, bool) {
	f, scale := &c.follower, c.scale()
	ok := f.scale != 0 && f.pos == c.Pos() && f.rotation == rotation
	if f.scale != scale {
		return point{snap(f.at[0] * scale), snap(f.at[1] * scale)}, ok
	}
	return f.pixel, ok
}

// pinScale returns the scale of the pixels that the target is drawn on, or 0. Only the camera that
// shows it largest may choose them, or a minimap would make it jump in the main view.
func (c *Camera) pinScale() float64 {
	layer := LayerOf(c.target)
	if layer.stage != c.stage || layer.fixed || layer.parallax != (geom.Vec{X: 1, Y: 1}) {
		return 0
	}
	var largest, following float64
	for _, other := range c.stage.cameras {
		if other.draws(layer) {
			largest = max(largest, other.scale())
			if other.target == c.target {
				following = max(following, other.scale())
			}
		}
	}
	if following < largest {
		return 0
	}
	return following
}

func (a *App) updatePins() {
	for _, s := range a.scenes {
		a.pins = s.appendPins(a.pins)
	}
	for _, t := range a.textures {
		a.pins = t.appendPins(a.pins)
	}
	a.Store.SetPins(a.pins)
	clear(a.pins)
	a.pins = a.pins[:0]
}

func (st *stage) appendPins(pins []scene.Pin) []scene.Pin {
	for _, c := range st.cameras {
		if !c.target.Alive() || c.target.Parent() == nil || c.pinScale() != c.scale() {
			continue
		}
		rotation := c.layerRotation(geom.Vec{X: 1, Y: 1})
		scale, exact := c.scale(), pointOf(c.target.InterpolatedMatrix().T).rotated(rotation)
		var shift point
		for axis, v := range exact {
			pixel := snap(v * scale)
			// Far from the origin a float32 is too coarse to round a corner on a half pixel the same way each time.
			margin := min(max(math.Abs(pixel)/(1<<22)-1.0/400, 0), 0.2)
			shift[axis] = (pixel+margin)/scale - v
		}
		parent, from := c.target.Parent().Ref().InterpolatedMatrix(), c.target.Pose().Pos
		if hooks := st.scene.app.stepHooks; hooks != nil {
			from = hooks.pos(c.target)
		}
		toParent, ok := parent.Inverse()
		to := from.Add(toParent.ApplyLinear(shift.unrotated(frame.Rotation{Axis: rotation.Axis}).vec()))
		if ok && finite(to) && !slices.ContainsFunc(pins, func(p scene.Pin) bool { return p.Record == c.target }) {
			pins = append(pins, scene.Pin{Record: c.target, From: from, To: to})
		}
	}
	return pins
}
