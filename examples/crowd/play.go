package main

import (
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/examples/crowd/internal/rules"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/inspect"
	"github.com/drowse-engine/drowse/sound"
	"github.com/drowse-engine/drowse/tween"
)

// play is one night on the island: it passes input to the rules, and shows the result.
type play struct {
	*game
	scene *drowse.Scene
	rules *rules.Game
	// ranked is whether the night began in the usual way, so that its time can be the best.
	ranked bool

	stage   *stage
	lights  *lights
	effects *effects
	hud     *hud
	tune    *sound.Voice
	// focus is what the camera follows.
	focus drowse.Group

	// unattended is true until the player of a preset crowd first steers it.
	unattended bool
	mouse      bool // whether the lantern sticks to the mouse
	offer      *drowse.Task
}

// start begins a night, with a preset crowd of that size if crowd is above zero.
func (g *game) start(crowd int) {
	scene := g.newScreen()
	r := rules.New(rules.Options{Crowd: crowd, Seed: uint64(g.app.Now()), NoSleep: inspect.IsOff(g.app, "physics-sleep")})
	p := &play{game: g, scene: scene, rules: r, ranked: crowd == 0, unattended: crowd > 0}
	g.play = p

	g.addSky(scene)
	ground, figures, air := scene.NewLayer(), scene.NewLayer(), scene.NewLayer()
	g.addGround(ground, &r.Island)
	p.lights, p.stage, p.effects = newLights(ground, air, g.assets, r), newStage(figures, g.assets, r), newEffects(air, g.assets)
	p.hud = newHUD(p)

	p.focus = air.NewGroup()
	p.focus.SetPos(r.Center)
	camera := scene.Camera()
	camera.SetPos(r.Center)
	camera.SetZoom(p.zoom())
	camera.Follow(p.focus, 900*time.Millisecond)

	p.tune = g.music.Loop()
	p.tune.SetVolume(0.6)
	scene.OnClose(p.tune.Stop)

	r.OnEvent = p.handleEvent
	scene.OnUpdate(p.steer)
	scene.Simulate("the crowd", r.World)
	scene.OnUpdate(func(t drowse.Tick) { p.show(t.Dt) })
	scene.Every(150*time.Millisecond, p.snore)
	p.show(0)
}

func (p *play) steer(t drowse.Tick) {
	if p.rules.Won() {
		return
	}
	r, pointer, arrows := p.rules, t.Input.Pointer(), t.Input.Arrows()
	isMouse := pointer.ID == 0
	if pointer.Down || pointer.Delta != (geom.Vec{}) {
		p.mouse, p.unattended = isMouse, false
	}
	switch {
	case arrows != geom.Vec{}:
		p.mouse, p.unattended = false, false
		r.Steer(arrows, t.Dt)
	case pointer.Down || p.mouse && pointer.Inside:
		r.Lantern = pointer.World
	case p.unattended:
		r.Lantern = r.Island.Meadows[0].Area.Center().Add(geom.Polar(r.Now/3, 300))
	}
	if isMouse && pointer.Pressed || t.Input.Pressed(drowse.KeySpace) {
		r.Heave()
	}
	if t.Input.Pressed(drowse.KeyEscape) || t.Input.Pressed(drowse.KeyP) {
		p.pause()
	}
}

func (p *play) show(dt float32) {
	r, camera := p.rules, p.scene.Camera()
	if !r.Won() {
		// The view shifts toward the moon while the crowd is near it.
		moon := r.Moon.Body.DrawPos()
		gap := r.Center.Dist(moon) - r.Spread() - r.Moon.Radius
		p.focus.SetPos(r.Center.Lerp(moon, 0.7*geom.Clamp(1-gap/200, 0, 1)))
		// The camera only zooms out, or it would zoom in and out with every nap.
		camera.SetZoom(max(min(p.zoom(), camera.Zoom()), camera.Zoom()*(1-0.1*dt)))
	}
	p.stage.show(dt)
	p.lights.show(camera.Zoom())
	p.hud.show()
	if r.Picks > 0 && !r.Won() && !p.unattended && !p.offer.Active() {
		p.offer = p.scene.After(700*time.Millisecond, p.offerCards)
	}
}

// zoom returns the zoom at which the crowd and its light fit the screen.
func (p *play) zoom() float32 { return 1.12 / (1 + p.rules.Spread()/510) }

func (p *play) handleEvent(e rules.Event) {
	p.effects.show(e)
	switch e.What {
	case rules.Heaved:
		p.effects.ripple(e.Pos, max(p.rules.BellReach(), 1.3*p.rules.Light()))
	case rules.HouseBurst:
		p.hud.pop("+"+commas(e.Folk), e.Pos)
	case rules.GateBroke:
		p.hud.guide.giveTip()
	case rules.Won:
		p.launchMoon()
	}
}

// snore lets a z rise from a few sleepers in sight.
func (p *play) snore() {
	view, folk := p.scene.Camera().View(), p.stage.folk
	const oneIn = 97
	for i := int(p.scene.Now()/(150*time.Millisecond)) * 31 % oneIn; i < len(folk); i += oneIn {
		if folk[i].frame == frameAsleep && view.Contains(folk[i].pos) {
			p.effects.snores.Burst(folk[i].pos, 1)
		}
	}
}

// launchMoon bounces the moon off the springboard into the sky, and then ends the night.
func (p *play) launchMoon() {
	p.offer.Stop()
	p.tune.Stop()
	rise := func(height float32) {
		p.stage.moonRise = height
		p.focus.SetPos(p.rules.Moon.Body.Pos().Sub(geom.V(0, 0.8*height)))
	}
	hop := func(height float32, d time.Duration) tween.Step {
		return tween.Value(0, height, d, rise).Ease(tween.Out(tween.Quad))
	}
	tween.Start(p.scene,
		tween.Alpha(p.hud.layer, 0, 300*time.Millisecond),
		hop(90, 250*time.Millisecond).Yoyo(),
		hop(240, 400*time.Millisecond).Yoyo(),
		hop(1100, 1500*time.Millisecond),
		tween.FadeOut(p.scene.Camera(), cream, 250*time.Millisecond),
		tween.Call(p.showEnd))
}
