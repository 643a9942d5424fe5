package main

import (
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/shape"
	"github.com/drowse-engine/drowse/sound"
	"github.com/drowse-engine/drowse/tween"
	"github.com/drowse-engine/drowse/ui"
)

// openMenu pauses the round and dims it under a new scene. It returns a group in the middle of that
// scene's screen. Closing the scene resumes the round.
func (p *play) openMenu(dim float32) (*drowse.Scene, drowse.Group) {
	menu := p.app.NewScene()
	menu.SetModal(true)
	p.scene.SetPaused(true)
	p.hud.guide.words.SetVisible(false)
	menu.OnClose(func() {
		p.scene.SetPaused(false)
		p.hud.guide.words.SetVisible(true)
	})

	layer := fixedLayer(menu)
	dimmer := shape.New(layer, shape.Figure{})
	cover := func() { dimmer.SetFigure(shape.Rect(menu.Screen().Grow(2)).Fill(night.WithAlpha(dim))) }
	cover()
	menu.OnResize(cover)
	layer.SetAlpha(0)
	tween.Start(menu, tween.Alpha(layer, 1, 200*time.Millisecond))
	return menu, anchored(layer, uniform(0.5), geom.Vec{})
}

func (p *play) pause() {
	menu, page := p.openMenu(0.75)
	p.tune.SetPaused(true)
	menu.OnClose(func() { p.tune.SetPaused(false) })

	p.addDoll(page, geom.V(-52, -196), 0.62, pajamas[4], frameAsleep).SetRotation(1.45)
	label(page, "Paused", geom.V(0, -116), outlined(48))
	button(page, "Resume", geom.V(0, -30), menu.Close).Focus()
	muteButton(p.app, page, geom.V(0, 42))
	quietButton(page, "Quit", geom.V(0, 110), func() {
		menu.Close()
		p.showTitle()
	})
	help := outlined(17)
	help.Color = lilac
	label(page, "Lead with the mouse, a finger or the arrow keys.\nClick or press Space to heave, which also scatters clouds.\nEvery star and every gate earns a card.", geom.V(0, 200), help)
	menu.OnUpdate(func(t drowse.Tick) {
		for _, key := range []drowse.Key{drowse.KeyEscape, drowse.KeyP} {
			if t.Input.Pressed(key) {
				t.Input.Consume(key)
				menu.Close()
			}
		}
	})
}

func muteButton(app *drowse.App, parent drowse.Parent, pos geom.Vec) {
	caption := func() string {
		if sound.Volume(app) == 0 {
			return "Sound: off"
		}
		return "Sound: on"
	}
	var b ui.Button
	b = quietButton(parent, caption(), pos, func() {
		sound.SetVolume(app, 1-sound.Volume(app))
		b.SetText(caption())
	})
}
