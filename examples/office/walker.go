package main

import (
	"math"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/examples/office/internal/floor"
	"github.com/drowse-engine/drowse/examples/office/internal/protocol"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/shape"
)

// walker is the visitor's own character.
type walker struct {
	protocol.Pose
	avatar *avatar
	path   []geom.Vec
	goal   shape.Shape

	held       geom.Vec // the arrows at the last step
	ignoreKeys bool     // the held keys led through an exit, and are ignored until they change
}

func newWalker(s *stage) *walker {
	w := &walker{avatar: s.newAvatar()}
	w.goal = shape.New(s.ground, shape.Circle(6).Fill(paper.WithAlpha(0.35)).Stroke(paper, 1.5))
	w.goal.SetScale(geom.V(1, 0.6))
	return w
}

// teleport places the walker at p.
func (w *walker) teleport(p geom.Vec) {
	w.Pos, w.Walking = p, false
	w.setPath(nil)
	w.avatar.pose(w.Pose)
}

// setPath sets the waypoints to follow.
func (w *walker) setPath(path []geom.Vec) {
	w.path = path
	w.goal.SetVisible(len(path) > 0)
	if len(path) > 0 {
		w.goal.SetPos(path[len(path)-1])
	}
}

func (w *walker) step(t drowse.Tick, f *floor.Floor) {
	distance := floor.WalkSpeed * t.Dt
	if t.Input.Down(drowse.KeyShiftLeft) || t.Input.Down(drowse.KeyShiftRight) {
		distance = floor.RunSpeed * t.Dt
	}
	from, way := w.Pos, t.Input.Arrows()
	w.ignoreKeys, w.held = w.ignoreKeys && way == w.held, way
	if w.ignoreKeys {
		way = geom.Vec{}
	}
	var rest []geom.Vec
	if way != (geom.Vec{}) {
		w.Pos = f.Slide(from, way.Scale(distance))
	} else if len(w.path) > 0 {
		w.Pos, rest = f.Follow(from, w.path, distance)
	}
	w.Walking = w.Pos != from
	if w.Walking {
		way = w.Pos.Sub(from)
	}
	w.setPath(rest)
	w.Facing = facingFor(w.Facing, way)
	w.avatar.pose(w.Pose)
}

// facingFor returns the facing for a direction. Near a diagonal it keeps the old facing if that fits, so
// a character does not dither.
func facingFor(old protocol.Facing, way geom.Vec) protocol.Facing {
	along := [...]float32{protocol.Down: way.Y, protocol.Left: -way.X, protocol.Right: way.X, protocol.Up: -way.Y}
	best, most := old, along[old]*math.Sqrt2
	for facing, component := range along {
		if component > most {
			best, most = protocol.Facing(facing), component
		}
	}
	return best
}
