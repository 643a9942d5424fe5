package main

import (
	"math/rand/v2"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/examples/crowd/internal/rules"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/particle"
	"github.com/drowse-engine/drowse/shape"
	"github.com/drowse-engine/drowse/sound"
	"github.com/drowse-engine/drowse/tween"
)

// effects turns game events into particles, shakes and sounds.
type effects struct {
	*assets
	air drowse.Layer

	sparks, snores, confetti, leaves, splinters *particle.Emitter
	lastPlayed                                  map[*sound.Sound]time.Duration
}

func newEffects(air drowse.Layer, a *assets) *effects {
	debris := func(figure shape.Figure, area geom.Vec, colors ...drowse.Color) *particle.Emitter {
		return particle.New(air, figure.Image(), particle.Config{
			Life: 600 * time.Millisecond, MaxLife: 1300 * time.Millisecond, Area: geom.Around(geom.V(0, -50), area),
			Speed: particle.Between(80, 520), Drag: 2.5, Gravity: geom.V(0, 380), Spin: particle.Between(-9, 9),
			Size: particle.Between(0.6, 1.4), Palette: colors, Scales: []float32{1, 1, 1, 0},
		})
	}
	zed := shape.Line(2.4, geom.V(-4, -5), geom.V(4, -5), geom.V(-4, 5), geom.V(4, 5))
	return &effects{
		assets: a, air: air, lastPlayed: map[*sound.Sound]time.Duration{},
		sparks: particle.New(air, a.star, particle.Config{
			Life: 550 * time.Millisecond, Speed: particle.Between(10, 90), Gravity: geom.V(0, -260),
			Spin: particle.Between(-5, 5), Scales: []float32{0.1, 0.2, 0},
		}),
		snores: particle.New(air, zed.Image(), particle.Config{
			Life: 1600 * time.Millisecond, Gravity: geom.V(14, -44), Area: geom.XYWH(-6, -20, 12, 6), Max: 200,
			Alphas: []float32{0, 1, 1, 0}, Scales: []float32{0.6, 1.7},
		}),
		confetti:  debris(shape.RoundedRect(geom.XYWH(0, 0, 15, 9), 3), uniform(70), pajamas...),
		leaves:    debris(shape.Circle(8), uniform(80), 0x8f7be0, 0xb3a2ec),
		splinters: debris(shape.RoundedRect(geom.XYWH(0, 0, 34, 11), 4), geom.V(20, 460), 0xc08a5e, 0xd9b08a, coral),
	}
}

func (fx *effects) show(e rules.Event) {
	switch e.What {
	case rules.Woke:
		fx.sparks.Burst(e.Pos, 1)
		fx.play(fx.wake, e.Pos).SetRate(0.8 + 0.7*rand.Float32())
	case rules.Dozed:
		if rand.IntN(8) == 0 {
			fx.snores.Burst(e.Pos, 1)
		}
		fx.play(fx.doze, e.Pos).SetVolume(0.4)
	case rules.HouseBurst:
		fx.confetti.Burst(e.Pos, 90)
		fx.play(fx.burst, e.Pos)
		fx.shake(6)
	case rules.TreeFell:
		fx.leaves.Burst(e.Pos, 50)
		fx.play(fx.crash, e.Pos).SetRate(1.6)
		fx.shake(4)
	case rules.Bleated:
		fx.play(fx.bleat, e.Pos).SetRate(0.85 + 0.4*rand.Float32())
	case rules.StarFound:
		fx.sparks.Burst(e.Pos, 40)
		fx.ripple(e.Pos, 200)
		fx.twinkle.Play()
	case rules.Heaved:
		fx.heave.Play()
		fx.shake(5)
	case rules.GateBroke:
		fx.splinters.Burst(e.Pos, 90)
		fx.crash.Play()
		fx.shake(14)
	case rules.Won:
		fx.confetti.Burst(e.Pos, 400)
		fx.ripple(e.Pos, 900)
		fx.win.Play()
		fx.shake(14)
	}
}

// play plays a sound from where it happens. Hundreds of folk can wake at once, so it skips a sound that is
// out of sight or was only just played. It then returns a nil Voice, whose methods do nothing.
func (fx *effects) play(s *sound.Sound, at geom.Vec) *sound.Voice {
	scene := fx.air.Scene()
	view := scene.Camera().View()
	if scene.Now()-fx.lastPlayed[s] < 70*time.Millisecond || !view.Grow(100).Contains(at) {
		return nil
	}
	fx.lastPlayed[s] = scene.Now()
	voice := s.Play()
	voice.SetPan(geom.Clamp((at.X-view.Center().X)/view.Size().X, -1, 1))
	return voice
}

func (fx *effects) shake(strength float32) {
	scene := fx.air.Scene()
	tween.Start(scene, tween.Shake(scene.Camera(), strength*fit(fullSize, scene), 400*time.Millisecond))
}

// ripple sends out a ring that fades as it reaches a radius.
func (fx *effects) ripple(at geom.Vec, radius float32) {
	const lasts = 600 * time.Millisecond
	ring := shape.New(fx.air, shape.Circle(radius).Stroke(cream, 10))
	ring.SetPos(at)
	ring.SetScale(uniform(0.1))
	tween.Start(ring.Scene(),
		tween.Parallel(tween.Scale(ring, uniform(1), lasts).Ease(tween.Out(tween.Cubic)), tween.Alpha(ring, 0, lasts)),
		tween.Call(ring.Remove))
}
