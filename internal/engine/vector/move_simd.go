//go:build goexperiment.simd && wasm && go1.27 && !go1.28

package vector

import (
	"math"
	"simd/archsimd"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

var infinity = float32(math.Inf(1))

// notTint selects the floats of a pose. A tint that is added to as a float could change, if it looks like NaN.
func notTint() words { return archsimd.BroadcastUint32x4(math.MaxUint32).SetElem(3, 0) }

// Accelerate multiplies each velocity by keep, and then adds gain.
func Accelerate(velocities []Velocity, keep float32, gain geom.Vec) {
	kept, gained, rest := archsimd.BroadcastFloat32x4(keep), lanes(gain, 0), lanes(restSpeeds(keep, gain))
	for i := range velocities {
		v := loadFloats(&velocities[i]).Mul(kept)
		v = v.ToBits().AndNot(v.Abs().Less(rest).ToInt32x4().ToBits()).BitsToFloat32()
		store(&velocities[i], v.Add(gained).ToBits())
	}
}

// Move advances each pose by its velocity.
func Move(poses []frame.Pose, velocities []Velocity, dt float32) {
	velocities = velocities[:len(poses)]
	time, mask := archsimd.BroadcastFloat32x4(dt), notTint()
	for i := range poses {
		pose := loadFloats(&poses[i])
		store(&poses[i], pose.Add(loadFloats(&velocities[i]).Mul(time)).ToBits().BitSelect(pose.ToBits(), mask))
	}
}

// Bounce is Move, and then reverses what leads a pose outside the area farther away.
func Bounce(poses []frame.Pose, velocities []Velocity, dt float32, area geom.Rect) {
	velocities = velocities[:len(poses)]
	time, mask, low, high := archsimd.BroadcastFloat32x4(dt), notTint(), lanes(area.Min, -infinity), lanes(area.Max, infinity)
	var zero floats
	for i := range poses {
		pose, v := loadFloats(&poses[i]), loadFloats(&velocities[i])
		moved := pose.Add(v.Mul(time))
		store(&poses[i], moved.ToBits().BitSelect(pose.ToBits(), mask))
		// Few bounce, and a velocity that is not written need not go back to memory.
		if below, above := moved.Less(low), moved.Greater(high); anyPosition(below.Or(above)) {
			store(&velocities[i], v.Neg().IfElse(below.And(v.Less(zero)).Or(above.And(v.Greater(zero))), v).ToBits())
		}
	}
}

// Stop is Move, and then holds a pose that has left the area at its edge.
func Stop(poses []frame.Pose, velocities []Velocity, dt float32, area geom.Rect) {
	velocities = velocities[:len(poses)]
	time, mask, low, high := archsimd.BroadcastFloat32x4(dt), notTint(), lanes(area.Min, -infinity), lanes(area.Max, infinity)
	var zero floats
	for i := range poses {
		pose, v := loadFloats(&poses[i]), loadFloats(&velocities[i])
		moved := pose.Add(v.Mul(time))
		below, above := moved.Less(low), moved.Greater(high)
		store(&poses[i], low.IfElse(below, high.IfElse(above, moved)).ToBits().BitSelect(pose.ToBits(), mask))
		store(&velocities[i], zero.IfElse(below.Or(above), v).ToBits())
	}
}

// Confine moves each pose that is outside the area to its edge.
func Confine(poses []frame.Pose, area geom.Rect) {
	low, high := lanes(area.Min, -infinity), lanes(area.Max, infinity)
	for i := range poses {
		pose := loadFloats(&poses[i])
		store(&poses[i], low.IfElse(pose.Less(low), high.IfElse(pose.Greater(high), pose)).ToBits())
	}
}

// Wrap is Move, and then brings a pose that has left the area in from the other side.
func Wrap(poses []frame.Pose, velocities []Velocity, dt float32, area geom.Rect) {
	velocities = velocities[:len(poses)]
	time, mask, low, high := archsimd.BroadcastFloat32x4(dt), notTint(), lanes(area.Min, -infinity), lanes(area.Max, infinity)
	size := high.Sub(low)
	for i := range poses {
		pose := loadFloats(&poses[i])
		moved := pose.Add(loadFloats(&velocities[i]).Mul(time))
		if outside := moved.Less(low).Or(moved.Greater(high)); anyPosition(outside) {
			moved = moved.Sub(moved.Sub(low).Div(size).Floor().Mul(size)).IfElse(outside, moved)
		}
		store(&poses[i], moved.ToBits().BitSelect(pose.ToBits(), mask))
	}
}
