package drowse

import (
	"math"
	"math/bits"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/vector"
)

// Velocity is how fast an item of a batch moves and rotates.
type Velocity struct {
	// Linear is in units per second.
	Linear geom.Vec
	// Spin is in radians per second.
	Spin float32

	_ uint32 // fills a vector
}

// Space is what the items of a batch move through. In the zero value they move freely.
type Space struct {
	// Gravity is in units per second squared.
	Gravity geom.Vec
	// Drag is the rate at which movement and spin slow down, per second: with 1, about a third of the speed is left
	// after a second. An item that is very slow stops, so that the game can sleep.
	Drag float32
	// Edge says what happens to an item whose position leaves Area.
	Edge Edge
	// Area is in the batch's own coordinates. For edges on one axis only, let the other go from -Inf to +Inf.
	Area geom.Rect
}

func (s Space) check() {
	must(s.Drag >= 0 && finite(s.Gravity.X) && finite(s.Gravity.Y), "a Space needs a finite Gravity, and a Drag of zero or more")
	must(s.Edge <= EdgeStop, "there is no such Edge")
	low, high := s.Area.Min, s.Area.Max
	must(s.Edge == EdgeOpen || low.X < high.X && low.Y < high.Y, "a Space with an Edge needs an Area whose Min is below its Max on both axes")
	must(s.Edge != EdgeWrap || finite(low.X) == finite(high.X) && finite(low.Y) == finite(high.Y), "EdgeWrap needs both ends of an axis, or neither")
}

func finite(v float32) bool { return math.Abs(float64(v)) <= math.MaxFloat32 }

// Edge is what happens at the edge of a [Space].
type Edge uint8

// The edges.
const (
	// EdgeOpen lets an item pass.
	EdgeOpen Edge = iota
	// EdgeBounce reverses the part of an item's velocity that leads it farther out. Under gravity it also
	// puts the item back on the edge.
	EdgeBounce
	// EdgeWrap brings an item back in from the opposite edge.
	EdgeWrap
	// EdgeStop holds an item at the edge, and takes away its velocity across the edge.
	EdgeStop
)

// MoveItems advances item i by velocities[i] for dt seconds, with vector instructions if the build
// has them. It first applies the space's drag and gravity to the velocities, and afterward its edge.
// Items beyond the velocities stay where they are. Every build gives the same result.
func (b Batch) MoveItems(velocities []Velocity, dt float32, space Space) {
	must(len(velocities) <= b.Len(), "there are more velocities than the batch has items")
	must(dt >= 0 && finite(dt), "MoveItems needs a dt of zero or more")
	space.check()
	keep, gain := float32(1), space.Gravity.Scale(dt)
	if space.Drag > 0 && dt > 0 {
		keep = decay(space.Drag * dt)
	}
	b.EditRange(0, len(velocities), func(all []Pose) {
		// A stretch that fits the CPU's cache is fetched once for all the loops.
		const stretch = 512
		for from := 0; from < len(all); from += stretch {
			to := min(from+stretch, len(all))
			poses, velocities := frame.Cast[frame.Pose](all[from:to]), frame.Cast[vector.Velocity](velocities[from:to])
			if keep < 1 || gain != (geom.Vec{}) {
				vector.Accelerate(velocities, keep, gain)
			}
			switch space.Edge {
			case EdgeOpen:
				vector.Move(poses, velocities, dt)
			case EdgeBounce:
				vector.Bounce(poses, velocities, dt, space.Area)
				if space.Gravity != (geom.Vec{}) { // which could outweigh a bounce, and pull an item farther out each time
					vector.Confine(poses, space.Area)
				}
			case EdgeWrap:
				vector.Wrap(poses, velocities, dt, space.Area)
			case EdgeStop:
				vector.Stop(poses, velocities, dt, space.Area)
			}
		}
	})
}

// decay returns e to the power of -x. Unlike math.Exp it rounds alike on every CPU.
func decay(x float32) float32 {
	const squarings = 30
	y := 1 / (1 + float64(float64(x)/(1<<squarings)))
	for range squarings {
		y *= y
	}
	return float32(y)
}

// SetPositions moves item from+i to positions[i].
func (b Batch) SetPositions(from int, positions []geom.Vec) {
	must(from >= 0 && from <= b.Len()-len(positions), "some of the positions are for items outside the batch")
	b.EditRange(from, from+len(positions), func(poses []Pose) {
		for i, p := range positions[:len(poses)] {
			poses[i].Pos = p
		}
	})
}

// ItemsIn appends the indexes of the items whose positions are in area or on its edge, in ascending order. The area is
// in the batch's own coordinates. It looks at every item, with vector instructions if the build has them.
func (b Batch) ItemsIn(found []int, area geom.Rect) []int {
	poses := b.container().ItemPoses()
	var last vector.Chunk
	for from := 0; from < len(poses); from += len(last) {
		chunk, n := &last, min(len(poses)-from, len(last))
		if n == len(last) {
			chunk = (*vector.Chunk)(poses[from:])
		} else {
			copy(last[:], poses[from:])
		}
		for which := vector.Within(chunk, area) & (1<<n - 1); which != 0; which &= which - 1 {
			found = append(found, from+bits.TrailingZeros64(which))
		}
	}
	return found
}
