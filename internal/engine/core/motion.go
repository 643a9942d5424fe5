package core

import (
	"slices"
	"time"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/loop"
	"github.com/drowse-engine/drowse/internal/engine/scene"
)

type movingBatch struct {
	batch scene.Ref
	cause loop.Cause
}

// SetMotion has the GPU move an item of a batch, as if it had begun ago.
func SetMotion(batch scene.Ref, i int, motion frame.Motion, animation *Animation, ago time.Duration) {
	s, container := LayerOf(batch).Scene(), batch.Container()
	if !finite(motion.Velocity) || !finite(geom.Vec{X: motion.Spin}) {
		motion.Velocity, motion.Spin = geom.Vec{}, 0
	}
	if len(s.movingBatches) == 0 {
		s.epoch = s.clock.Now()
	}
	motion.Start = float32((s.clock.Now() - s.epoch - ago).Seconds())
	if animation != nil {
		if animation.strip == nil {
			animation.strip = scene.NewStrip(animation.frames)
		}
		motion.Frames = uint32(len(animation.frames))
		motion.FPS = float32(float64(motion.Frames) / animation.Duration().Seconds())
		container.SetStrip(i, animation.strip)
	}
	container.SetMotion(i, motion)
	if container.Moving() && !slices.ContainsFunc(s.movingBatches, func(m movingBatch) bool { return m.batch == batch }) {
		s.movingBatches = append(s.movingBatches, movingBatch{batch, loop.CauseHere("GPU motion started")})
	}
}

func (s *Scene) motionTime() float32 {
	if len(s.movingBatches) == 0 {
		return 0
	}
	return float32((s.clock.Now() - s.epoch).Seconds())
}

func (s *Scene) damageMotion() {
	s.movingBatches = slices.DeleteFunc(s.movingBatches, func(m movingBatch) bool { return !m.batch.Alive() || !m.batch.Container().Moving() })
	now := s.clock.Now()
	for _, m := range s.movingBatches {
		if (s.clock.Running() || now != s.movedAt) && m.batch.Container().DamageMotion() && s.clock.Running() {
			s.app.KeepAwake(m.cause)
		}
	}
	s.movedAt = now
}
