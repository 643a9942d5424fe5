package main

import (
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/filter"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/tween"
)

// openOver opens a modal scene whose page takes the place of another until the scene closes.
func openOver(covered page) (*drowse.Scene, page) {
	scene := covered.Scene().App().NewScene()
	scene.SetModal(true)
	covered.SetVisible(false)
	scene.OnClose(func() { covered.SetVisible(true) })
	return scene, newPage(scene)
}

// openMenu pauses the round, and blurs and dims it under a new scene. Closing the scene resumes the round.
func (p *play) openMenu(dim float32) (*drowse.Scene, page) {
	const lasts = 200 * time.Millisecond
	menu, page := openOver(p.hud.page)
	round := filter.OfScene(p.scene)
	p.scene.SetPaused(true)
	menu.OnClose(func() {
		p.scene.SetPaused(false)
		round.Set()
	})
	page.SetAlpha(0)
	tween.Start(menu, tween.Value(0, 1, lasts, func(shown float32) {
		page.SetAlpha(shown)
		round.Set(filter.Blur{Radius: 18 * shown}, filter.Veil(night, dim*shown))
	}))
	return menu, page
}

// closeOn closes a scene when one of the keys is pressed.
func closeOn(scene *drowse.Scene, keys ...drowse.Key) {
	scene.OnUpdate(func(t drowse.Tick) {
		for _, key := range keys {
			if t.Input.Pressed(key) {
				t.Input.Consume(key)
				scene.Close()
			}
		}
	})
}

// confirm asks before an action. Cancel has the focus, so a double Enter does not answer yes.
func confirm(over page, action, question string, do func()) *drowse.Scene {
	scene, page := openOver(over)
	heading := label(page, question, geom.Vec{}, outlined(40))
	warning := label(page, "Your folk and your cards will be lost.", geom.Vec{}, outlined(18))
	buttons := newButtons(page)
	buttons.add("Cancel", scene.Close)
	buttons.add(action, func() {
		scene.Close()
		do()
	})
	page.onLayout(func(r room) {
		reflow(heading, r.largeOrPhone(40, 28), r.Size().X)
		reflow(warning, r.largeOrPhone(18, 16), r.Size().X)
		buttons.arrange(2, r.Size().X, r)
		stack(geom.Vec{}, 18, heading, warning, buttons)
	})
	newFocus(buttons.controls())
	closeOn(scene, drowse.KeyEscape)
	return scene
}
