//go:build !(goexperiment.simd && wasm && go1.27 && !go1.28)

package vector

import (
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// Accelerate multiplies each velocity by keep, and then adds gain.
func Accelerate(velocities []Velocity, keep float32, gain geom.Vec) {
	acceleratePlain(velocities, keep, gain)
}

// Move advances each pose by its velocity.
func Move(poses []frame.Pose, velocities []Velocity, dt float32) { movePlain(poses, velocities, dt) }

// Bounce is Move, and then reverses what leads a pose outside the area farther away.
func Bounce(poses []frame.Pose, velocities []Velocity, dt float32, area geom.Rect) {
	bouncePlain(poses, velocities, dt, area)
}

// Stop is Move, and then holds a pose that has left the area at its edge.
func Stop(poses []frame.Pose, velocities []Velocity, dt float32, area geom.Rect) {
	stopPlain(poses, velocities, dt, area)
}

// Confine moves each pose that is outside the area to its edge.
func Confine(poses []frame.Pose, area geom.Rect) { confinePlain(poses, area) }

// Wrap is Move, and then brings a pose that has left the area in from the other side.
func Wrap(poses []frame.Pose, velocities []Velocity, dt float32, area geom.Rect) {
	wrapPlain(poses, velocities, dt, area)
}

// Differing returns a bit for each pose whose bytes differ.
func Differing(a, b *Chunk) uint64 { return differingPlain(a, b) }

// Within returns a bit for each pose whose position is in the area or on its edge.
func Within(poses *Chunk, area geom.Rect) uint64 { return withinPlain(poses, area) }

// Heights copies the y of each pose, if the addresses are those of a whole chunk in order. It reports whether they are.
func Heights(ys *[64]float32, poses *Chunk, addresses *[64]uint32) bool {
	return heightsPlain(ys, poses, addresses)
}

// SortKeys gives each depth its SortKey, and one of the bands from 0 to last, which start at low. NaN is in band 0.
func SortKeys(keys, bands []uint32, depths []float32, low, bandsPerUnit float32, last uint32) {
	sortKeysPlain(keys, bands, depths, low, bandsPerUnit, last)
}

// Spread copies each item's pose to that many records, and multiplies its tint by theirs.
func Spread(records, items []frame.Pose, tints []frame.Color, parts int) {
	spreadPlain(records, items, tints, parts)
}

// AdvanceParticles moves the particles, and returns those that are still alive, in their order.
func AdvanceParticles(particles []Particle, step *Step) []Particle {
	return advanceParticlesPlain(particles, step)
}
