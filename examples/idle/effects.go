package main

import (
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/examples/idle/internal/rules"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/particle"
	"github.com/drowse-engine/drowse/text"
	"github.com/drowse-engine/drowse/tween"
	"github.com/drowse-engine/drowse/ui"
)

// starSpots are clear of the counter, the lighthouse and the settings button.
var starSpots = []geom.Vec{{X: 590, Y: 215}, {X: 190, Y: 225}, {X: 690, Y: 265}, {X: 100, Y: 270}, {X: 520, Y: 235}}

// effects answers the player in the scene. Each effect ends, so that the game can sleep again.
type effects struct {
	*scenery
	scene             *drowse.Scene
	sparks, fireworks *particle.Emitter
	fallingStar       drowse.Sprite
	taps              int
}

func newEffects(s *scenery, catch func()) *effects {
	e := &effects{scenery: s, scene: s.root.Scene()}
	config := particle.Config{
		Life: 400 * time.Millisecond, MaxLife: 800 * time.Millisecond, Speed: particle.Between(70, 230), Gravity: geom.V(0, 160), Drag: 2,
		Size: particle.Between(0.1, 0.22), Palette: []drowse.Color{gold, cream}, Alphas: []float32{1, 1, 0}, Blend: drowse.BlendAdd,
	}
	e.sparks = particle.New(s.root, s.glow, config)
	config.Life, config.MaxLife, config.Gravity = time.Second, 1800*time.Millisecond, geom.V(0, 60)
	config.Size, config.Palette = particle.Between(0.15, 0.3), []drowse.Color{gold, mint, 0xff6b8a, cream}
	e.fireworks = particle.New(s.root, s.glow, config)
	e.fallingStar = add(s.root, s.props[propStar].Sub(60, 44, 160, 128), geom.V(60.0/160, 68.0/128), geom.Vec{}, 0.8)
	e.fallingStar.SetVisible(false)
	ui.NewControl(e.fallingStar, "Catch the falling star", catch)
	return e
}

func (e *effects) calm() bool { return e.scene.App().Status().ReducedMotion }

func (e *effects) burst(emitter *particle.Emitter, at geom.Vec, n int) {
	if !e.calm() {
		emitter.Burst(at, n)
	}
}

// float shows a text that drifts off and fades.
func (e *effects) float(s string, from, drift geom.Vec, d time.Duration) {
	label := text.New(e.root, s, text.Style{Size: 30, Bold: true, Color: cream, Outline: 3, OutlineColor: cocoa})
	label.SetPos(from)
	if e.calm() {
		drift = geom.Vec{}
	}
	tween.Start(e.scene,
		tween.Parallel(tween.Pos(label, from.Add(drift), d).Ease(tween.Out(tween.Quad)), tween.Alpha(label, 0, d).Ease(tween.Expo)),
		tween.Call(label.Remove),
	)
}

// flash answers a tap.
func (e *effects) flash(light float64) {
	e.taps++
	drift := geom.V(float32(1-e.taps%2*2)*60, -10-e.taps%5*12)
	e.float("+"+rules.Short(light), lampPos.Add(drift), drift, 700*time.Millisecond)
	e.burst(e.sparks, lampPos, 8)
	if !e.calm() {
		e.halo.SetScale(uniform(1.6 * haloScale))
		e.lighthouse.SetScale(geom.V(1.05, 0.96))
		const d = 250 * time.Millisecond
		tween.Start(e.scene, tween.Parallel(tween.Scale(e.halo, uniform(haloScale), d), tween.Scale(e.lighthouse, uniform(1), d)).Ease(tween.Out(tween.Quad)))
	}
}

// showStar reports whether the star has just appeared. The star stands still, since it also comes while nobody plays.
func (e *effects) showStar(number int, falling bool) (appeared bool) {
	appeared = falling && !e.fallingStar.Visible()
	e.fallingStar.SetVisible(falling)
	if appeared {
		e.fallingStar.SetPos(starSpots[number%len(starSpots)])
	}
	return appeared
}

func (e *effects) burstStar(prize string) {
	e.burst(e.sparks, e.fallingStar.Pos(), 50)
	e.float(prize, e.fallingStar.Pos(), geom.V(0, -40), 1600*time.Millisecond)
}

func (e *effects) launchFlare(done func()) {
	top := geom.V(520, 110)
	rocket := add(e.root, e.glow, center, lampPos, 0.5)
	rocket.SetTint(0xff6b8a)
	tween.Start(e.scene,
		tween.Pos(rocket, top, 800*time.Millisecond).Ease(tween.Out(tween.Quad)),
		tween.Call(func() {
			rocket.Remove()
			e.burst(e.fireworks, top, 140)
		}),
		tween.Wait(1300*time.Millisecond),
		tween.Call(done),
	)
}

// celebrate sets off fireworks while the sun rises.
func (e *effects) celebrate(done func()) {
	var steps []tween.Step
	for _, at := range starSpots {
		steps = append(steps, tween.Call(func() { e.burst(e.fireworks, at.Sub(geom.V(0, 80)), 120) }), tween.Wait(700*time.Millisecond))
	}
	tween.Start(e.scene, append(steps, tween.Wait(3*time.Second), tween.Call(done))...)
}
