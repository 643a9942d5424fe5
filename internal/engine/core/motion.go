package core

import (
	"slices"
	"time"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/loop"
	"github.com/drowse-engine/drowse/internal/engine/scene"
)

// gpuMotion is the batches of a scene that the GPU moves.
type gpuMotion struct {
	batches []movingBatch
	movedAt time.Duration // the scene's time when their paths were last repainted

	// The first batch sets these, so that a game without one does not link them.
	time   func(*Scene) float32
	damage func(s *Scene, keepAwake bool)
}

type movingBatch struct {
	batch scene.Ref
	cause loop.Cause
}

// SetMotion has the GPU move an item of a batch, as if it had begun ago.
func SetMotion(batch scene.Ref, i int, motion scene.Motion, animation *Animation, ago time.Duration) {
	s, container := LayerOf(batch).Scene(), batch.Container()
	parts := container.Parts()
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
		container.SetItemImage(i*parts, animation.strip)
	}
	container.SetMotionEpoch(scene.MotionEpoch(s.clock.Now()))
	for part := range parts {
		container.SetMotion(i*parts+part, motion)
		motion.Frames, motion.Loop = 0, 0 // only the first part is animated
	}
	m := &s.motion
	if container.Moving() && !slices.ContainsFunc(m.batches, func(b movingBatch) bool { return b.batch == batch }) {
		m.batches = append(m.batches, movingBatch{batch, loop.CauseHere("GPU motion started")})
		m.time, m.damage = (*Scene).timeOfBatches, (*Scene).damageBatches
	}
}

// motionTime returns the time for the GPU, and has the motions count from the same epoch.
func (s *Scene) motionTime() float32 {
	if len(s.motion.batches) == 0 {
		return 0
	}
	return s.motion.time(s)
}

func (s *Scene) timeOfBatches() float32 {
	epoch := scene.MotionEpoch(s.clock.Now())
	for _, b := range s.motion.batches {
		if b.batch.Alive() {
			b.batch.Container().SetMotionEpoch(epoch)
		}
	}
	return float32((s.clock.Now() - epoch).Seconds())
}

// damageMotion repaints what the GPU has moved. With keepAwake it also asks for the next frame of what the user sees.
func (s *Scene) damageMotion(keepAwake bool) {
	if len(s.motion.batches) > 0 {
		s.motion.damage(s, keepAwake)
	}
	s.motion.movedAt = s.clock.Now()
}

func (s *Scene) damageBatches(keepAwake bool) {
	m := &s.motion
	m.batches = slices.DeleteFunc(m.batches, func(b movingBatch) bool { return !b.batch.Alive() || !b.batch.Container().Moving() })
	for _, b := range m.batches {
		if (s.clock.Running() || s.clock.Now() != m.movedAt) && b.batch.Container().DamageMotion() && s.clock.Running() && keepAwake {
			s.app.KeepAwake(b.cause)
		}
	}
}
