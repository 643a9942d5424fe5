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
	// presetCrowd is the number of folk that the page's query asked for, or 0.
	presetCrowd int

	stage   *stage
	lights  *lights
	effects *effects
	hud     *hud
	tune    *sound.Voice
	// subject is what the camera follows.
	subject drowse.Group
	// zoom is the camera's zoom on a screen of the full size.
	zoom float32

	// unattended is true until the player of a preset crowd first steers it.
	unattended bool
	mouse      bool // whether the lantern sticks to the mouse
	// owed is the seconds for which the player has been owed a card.
	owed float32
	// spaceBusyUntil is the app's time until which a press of Space counts as one more heave.
	spaceBusyUntil time.Duration
}

// start begins a night, with a preset crowd of that size if crowd is above zero.
func (g *game) start(crowd int) {
	scene := g.revealScreen()
	r := rules.New(rules.Options{Crowd: crowd, Seed: uint64(g.app.Now()), NoSleep: inspect.IsOff(g.app, "physics-sleep")})
	p := &play{game: g, scene: scene, rules: r, presetCrowd: crowd, unattended: crowd > 0}
	g.play = p

	g.addSky(scene)
	ground, figures, air := scene.NewLayer(), scene.NewLayer(), scene.NewLayer()
	g.addGround(ground, &r.Island)
	p.lights, p.stage, p.effects = newLights(ground, air, g.assets, r), newStage(figures, g.assets, r), newEffects(air, g.assets)
	p.hud = newHUD(p)

	p.subject = air.NewGroup()
	p.subject.SetPos(r.Center)
	camera := scene.Camera()
	camera.SetPos(r.Center)
	p.zoom = p.fittingZoom()
	scene.OnResize(p.zoomCamera)
	camera.Follow(p.subject, 900*time.Millisecond)

	p.tune = g.music.Loop()
	p.tune.SetVolume(0.6)
	scene.OnClose(p.tune.Stop)

	r.OnEvent = p.handleEvent
	scene.OnUpdate(p.steer)
	scene.Simulate("the crowd", r.World)
	scene.OnUpdate(func(t drowse.Tick) { p.show(t.Dt) })
	scene.OnUpdate(p.payCards)
	scene.Every(150*time.Millisecond, p.snore)
	p.show(0)
}

// ranked reports whether the night's time can be the best. A preset crowd has a head start.
func (p *play) ranked() bool { return p.presetCrowd == 0 }

func (p *play) steer(t drowse.Tick) {
	p.noteSpace(t.Input)
	if p.rules.Won() {
		return
	}
	r, pointer, arrows := p.rules, t.Input.Pointer(), t.Input.Arrows()
	isMouse := pointer.ID == 0
	p.fingerUsedLast = !isMouse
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
	r := p.rules
	if !r.Won() {
		// The view shifts toward the moon while the crowd is near it.
		moon := r.Moon.Body.DrawPos()
		gap := r.Center.Dist(moon) - r.Spread() - r.Moon.Radius
		p.subject.SetPos(r.Center.Lerp(moon, 0.7*geom.Clamp(1-gap/200, 0, 1)))
		// The camera only zooms out, or it would zoom in and out with every nap.
		p.zoom = geom.Clamp(p.fittingZoom(), p.zoom*(1-0.1*dt), p.zoom)
		p.zoomCamera()
	}
	p.stage.show(dt)
	p.lights.show(p.zoom)
	p.hud.show()
}

// payCards offers a card a moment after it is earned. A timer would open the offer before the tick's
// updates, and then no scene would see a press of Space in that tick.
func (p *play) payCards(t drowse.Tick) {
	if p.rules.Picks == 0 || p.rules.Won() || p.unattended {
		return
	}
	p.owed += t.Dt
	if p.owed > 0.7 {
		p.owed = 0
		p.offerCards()
	}
}

// fittingZoom returns the zoom at which the crowd and its light fit the screen.
func (p *play) fittingZoom() float32 { return 1.12 / (1 + p.rules.Spread()/510) }

func (p *play) zoomCamera() { p.scene.Camera().SetZoom(p.zoom * fit(fullSize, p.scene)) }

func (p *play) handleEvent(e rules.Event) {
	p.effects.show(e)
	switch e.What {
	case rules.Heaved:
		p.effects.ripple(e.Pos, max(p.rules.BellReach(), 1.3*p.rules.Light()))
	case rules.HouseBurst:
		p.hud.pop("+"+commas(e.Folk), e.Pos)
	case rules.GateBroke:
		p.hud.guide.giveTip()
		p.stage.flashMoon()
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
	p.tune.Stop()
	p.stage.flashMoon()
	rise := func(height float32) {
		p.stage.moonRise = height
		p.subject.SetPos(p.rules.Moon.Body.Pos().Sub(geom.V(0, 0.8*height)))
	}
	hop := func(height float32, d time.Duration) tween.Step {
		return tween.Value(0, height, d, rise).Ease(tween.Out(tween.Quad))
	}
	tween.Start(p.scene,
		tween.Alpha(p.hud.page, 0, 300*time.Millisecond),
		hop(90, 250*time.Millisecond).Yoyo(),
		hop(240, 400*time.Millisecond).Yoyo(),
		tween.Call(func() { p.lights.trailMoon(p.stage.moonMiddle) }),
		hop(1100, 1500*time.Millisecond),
		tween.FadeOut(p.scene.Camera(), cream, 250*time.Millisecond),
		tween.Call(p.showEnd))
}
