package mesh

import (
	"math"
	"slices"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/internal/engine/ext/meshes"
	"github.com/drowse-engine/drowse/internal/engine/loop"
)

const (
	// leastMove is the distance below which a target counts as still. Converting between nodes rounds a little.
	leastMove = 0.02
	// maxMarks bounds the work of a trail that lasts very long. The oldest part goes first.
	maxMarks = 4096
)

// Trail is a rope along the path that a node has just taken. Once the node stops, the trail
// shrinks to nothing, and then costs nothing and lets the game sleep.
type Trail struct {
	drowse.Node
	strip  strip
	target drowse.Node
	lasts  time.Duration
	marks  []mark // the oldest first; the last is where the target is
	all    *trails
	active bool
	cause  loop.Cause
}

// mark is a place where the target has been.
type mark struct {
	pos      geom.Vec
	time     time.Duration
	traveled float64
}

// trails holds an app's trails that may have to change. Those at rest are not listed.
type trails struct {
	active   []*Trail
	updating bool
}

// NewTrail adds a trail to parent, which should not move with the target. Its head is at the target's position,
// and each part lasts for a time on its scene's clock. Add it before the target, or give it a lower Z, to have it drawn underneath.
//
// The image faces the way that the target moves: its right edge is at the head.
// After the target is removed, the trail shrinks and then removes itself.
func NewTrail(parent drowse.Parent, target drowse.AnyNode, lasts time.Duration, style RopeStyle) *Trail {
	if lasts <= 0 {
		panic("drowse: a trail must last for a time above zero")
	}
	mustBeAlive(target.AsNode())
	t := &Trail{target: target.AsNode(), lasts: lasts, cause: loop.CauseHere("trail made")}
	t.strip.facesHead = true
	t.Node = t.strip.init(parent, style)
	app := t.Scene().App()
	t.all = ext.PerApp(app, func() *trails {
		all := &trails{}
		meshes.SetReaction(app, func() bool { return all.update(app) })
		return all
	})
	t.OnRemove(meshes.Observe(t.target, observer{t}))
	t.activate()
	return t
}

// SetStyle changes how the trail looks. An equal style causes no redraw.
func (t *Trail) SetStyle(style RopeStyle) {
	mustBeAlive(t.Node)
	t.strip.setStyle(style)
}

// Clear forgets the path so far. Call it in the tick in which the target jumps, so that no line leads there.
func (t *Trail) Clear() {
	mustBeAlive(t.Node)
	t.marks = t.marks[:0]
	t.show(0)
	t.activate()
}

// observer keeps the method Changed out of Trail's API.
type observer struct{ trail *Trail }

func (o observer) Changed() { o.trail.activate() }

func (t *Trail) activate() {
	if !t.active {
		t.active, t.all.active = true, append(t.all.active, t)
	}
}

// update reports whether it may have changed a trail. Removing one runs the game's hooks, which may add more, or lead back here.
func (all *trails) update(app *drowse.App) bool {
	if len(all.active) == 0 || all.updating {
		return false
	}
	all.updating = true
	ext.CountVisited(app, len(all.active))
	for i := 0; i < len(all.active); i++ {
		t := all.active[i]
		t.active = t.Alive() && t.update()
	}
	all.active = slices.DeleteFunc(all.active, func(t *Trail) bool { return !t.active })
	all.updating = false
	return true
}

// update follows the target, and reports whether the next tick should too.
func (t *Trail) update() bool {
	scene := t.Scene()
	now := scene.Now()
	if t.target.Alive() {
		t.extend(t.FromWorld(meshes.DrawnPos(t.target)), now)
	}
	end := now - t.lasts
	expired := max(len(t.marks)-maxMarks, 0)
	for expired+1 < len(t.marks) && t.marks[expired+1].time <= end {
		expired++
	}
	t.marks = slices.Delete(t.marks, 0, expired)
	t.show(end)
	switch {
	case len(t.marks) > 1:
		if !scene.Paused() && scene.Speed() > 0 {
			ext.KeepAwake(scene.App(), t.cause)
		}
		return true
	case !t.target.Alive():
		t.Remove()
	}
	return false
}

// extend moves the head. It leaves a mark behind only now and then, as joins that are closer than the width overlap.
func (t *Trail) extend(to geom.Vec, now time.Duration) {
	n := len(t.marks)
	if !finite(to) || n > 0 && to.Dist(t.marks[n-1].pos) < leastMove {
		return
	}
	next := mark{pos: to, time: now}
	switch {
	case n == 1: // it has set off within about the last frame
		t.marks[0].time = max(t.marks[0].time, now-min(time.Second/60, t.lasts/2))
	case n > 1 && (t.marks[n-1].time == now || t.marks[n-1].pos.Dist(t.marks[n-2].pos) < t.strip.style.Width/2 && now-t.marks[n-2].time < t.lasts/4):
		n--
	}
	if n > 0 {
		next.traveled = t.marks[n-1].traveled + float64(to.Dist(t.marks[n-1].pos))
	}
	t.marks = append(t.marks[:n], next)
}

// show lays the strip along the marks, back to where the target was at a time.
func (t *Trail) show(end time.Duration) {
	s := &t.strip
	s.path = s.path[:0]
	for i, m := range slices.Backward(t.marks) {
		if m.time < end && i+1 < len(t.marks) {
			newer := t.marks[i+1]
			m.pos = m.pos.Lerp(newer.pos, float32(end-m.time)/float32(newer.time-m.time))
		}
		s.addPoint(m.pos)
	}
	if period := s.style.period(); period > 0 && len(t.marks) > 0 { // the image stays where it was laid, as a track does
		s.phase = float32(math.Mod(t.marks[len(t.marks)-1].traveled/float64(period), 1))
	}
	s.build()
}
