package core

import (
	"slices"
	"time"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/loop"
	"github.com/drowse-engine/drowse/internal/engine/scene"
)

type movingBatch struct {
	batch scene.Ref
	cause loop.Cause
}

// SetMotion has the GPU move an item of a batch, as if it had begun ago.
func SetMotion(batch scene.Ref, i int, motion scene.Motion, animation *Animation, ago time.Duration) {
	s, container := LayerOf(batch).Scene(), batch.Container()
	if !finite(motion.Velocity) || !finite(geom.Vec{X: motion.Spin}) {
		motion.Velocity, motion.Spin = geom.Vec{}, 0
	}
	const century = 100 * 365 * 24 * time.Hour // so that no sum overflows
	ago, motion.Period = min(max(ago, -century), century), min(max(motion.Period, 0), century)
	if motion.Period > 0 {
		ago = (ago%motion.Period + motion.Period) % motion.Period
	}
	motion.Start = s.clock.Now() - ago
	if animation != nil {
		if animation.strip == nil {
			animation.strip = scene.NewStrip(animation.frames)
		}
		motion.Frames, motion.Loop = uint32(len(animation.frames)), animation.Duration()
		container.SetStrip(i, animation.strip)
	}
	container.SetMotionEpoch(scene.MotionEpoch(s.clock.Now()))
	container.SetMotion(i, motion)
	if container.Moving() && !slices.ContainsFunc(s.movingBatches, func(m movingBatch) bool { return m.batch == batch }) {
		s.movingBatches = append(s.movingBatches, movingBatch{batch, loop.CauseHere("GPU motion started")})
	}
}

// motionTime returns the time for the GPU, and has the motions count from the same epoch.
func (s *Scene) motionTime() float32 {
	if len(s.movingBatches) == 0 {
		return 0
	}
	epoch := scene.MotionEpoch(s.clock.Now())
	for _, m := range s.movingBatches {
		if m.batch.Alive() {
			m.batch.Container().SetMotionEpoch(epoch)
		}
	}
	return float32((s.clock.Now() - epoch).Seconds())
}

// damageMotion repaints what the GPU has moved. With keepAwake it also asks for the next frame of what the user sees.
func (s *Scene) damageMotion(keepAwake bool) {
	s.movingBatches = slices.DeleteFunc(s.movingBatches, func(m movingBatch) bool { return !m.batch.Alive() || !m.batch.Container().Moving() })
	now := s.clock.Now()
	for _, m := range s.movingBatches {
		if (s.clock.Running() || now != s.movedAt) && m.batch.Container().DamageMotion() && s.clock.Running() && keepAwake {
			s.app.KeepAwake(m.cause)
		}
	}
	s.movedAt = now
}
