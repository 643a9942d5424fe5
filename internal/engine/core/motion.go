package core

import (
	"slices"
	"time"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/loop"
	"github.com/drowse-engine/drowse/internal/engine/scene"
)

type mover struct {
	batch scene.Ref
	cause loop.Cause
}

// SetMotion has the GPU move an item of a batch, as if it had begun ago.
func SetMotion(batch scene.Ref, i int, motion frame.Motion, animation *Animation, ago time.Duration) {
	s, space := LayerOf(batch).Scene(), batch.Space()
	if !finite(motion.Velocity) || !finite(geom.Vec{X: motion.Spin}) {
		motion.Velocity, motion.Spin = geom.Vec{}, 0
	}
	if len(s.movers) == 0 {
		s.epoch = s.clock.Now()
	}
	motion.Start = float32((s.clock.Now() - s.epoch - ago).Seconds())
	if animation != nil {
		if animation.strip == nil {
			animation.strip = scene.NewStrip(animation.frames)
		}
		motion.Frames = uint32(len(animation.frames))
		motion.FPS = float32(float64(motion.Frames) / animation.Duration().Seconds())
		space.SetStrip(i, animation.strip)
	}
	space.SetMotion(i, motion)
	if space.Moving() && !slices.ContainsFunc(s.movers, func(m mover) bool { return m.batch == batch }) {
		s.movers = append(s.movers, mover{batch, causeHere("GPU motion started")})
	}
}

func (s *Scene) motionTime() float32 {
	if len(s.movers) == 0 {
		return 0
	}
	return float32((s.clock.Now() - s.epoch).Seconds())
}

func (s *Scene) damageMotion() {
	s.movers = slices.DeleteFunc(s.movers, func(m mover) bool { return !m.batch.Alive() || !m.batch.Space().Moving() })
	now := s.clock.Now()
	for _, m := range s.movers {
		if (s.clock.Running() || now != s.movedAt) && m.batch.Space().DamageMotion() && s.clock.Running() {
			s.app.keepAwake(m.cause)
		}
	}
	s.movedAt = now
}
