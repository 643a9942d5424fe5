//go:build !js

package drowse_test

import (
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/inspect"
)

// stage is a game with one of each thing that has settings.
type stage struct {
	game
	hud     *drowse.Scene
	top     drowse.Layer
	minimap *drowse.Camera
	texture *drowse.Texture
	sprite  drowse.Sprite
}

func newStage(t *testing.T) stage {
	s := stage{game: start(t)}
	s.hud, s.top, s.minimap = s.app.NewScene(), s.app.NewLayer(), s.app.NewCamera(geom.XYWH(0, 0, 20, 20))
	s.sprite = box(s.layer, 4, red, 10, 10)
	var err error
	if s.texture, err = s.app.NewTexture(8, 8); err != nil {
		t.Fatal(err)
	}
	s.minimap.SetPos(geom.V(10, 10))
	s.AssertAsleep()
	return s
}

// settings changes something that no record shows, and then sets it back, where that is possible.
var settings = map[string]func(s stage) (undo func()){
	"background": func(s stage) func() { s.app.SetBackground(blue); return func() { s.app.SetBackground(drowse.Black) } },
	"power": func(s stage) func() {
		s.app.SetPower(drowse.PowerSaver())
		return func() { s.app.SetPower(drowse.Power{}) }
	},
	"pause":          func(s stage) func() { s.hud.SetPaused(true); return func() { s.hud.SetPaused(false) } },
	"speed":          func(s stage) func() { s.hud.SetSpeed(2); return func() { s.hud.SetSpeed(1) } },
	"modal":          func(s stage) func() { s.hud.SetModal(true); return func() { s.hud.SetModal(false) } },
	"visible":        func(s stage) func() { s.hud.SetVisible(false); return func() { s.hud.SetVisible(true) } },
	"scene order":    func(s stage) func() { s.app.Raise(); return s.hud.Raise },
	"new scene":      func(s stage) func() { return s.app.NewScene().Close },
	"closed scene":   func(s stage) func() { s.hud.Close(); return nil },
	"layer order":    func(s stage) func() { s.layer.Raise(); return s.top.Raise },
	"parallax":       func(s stage) func() { s.top.SetParallax(geom.V(2, 2)); return nil },
	"fixed":          func(s stage) func() { s.top.SetFixed(true); return nil },
	"new camera":     func(s stage) func() { return s.app.NewCamera(geom.XYWH(0, 0, 5, 5)).Remove },
	"removed camera": func(s stage) func() { s.minimap.Remove(); return nil },
	"position": func(s stage) func() {
		s.minimap.SetPos(geom.V(1, 1))
		return func() { s.minimap.SetPos(geom.V(10, 10)) }
	},
	"offset": func(s stage) func() {
		s.minimap.SetOffset(geom.V(1, 1))
		return func() { s.minimap.SetOffset(geom.Vec{}) }
	},
	"zoom": func(s stage) func() { s.minimap.SetZoom(2); return func() { s.minimap.SetZoom(1) } },
	"bounds": func(s stage) func() {
		s.minimap.SetBounds(geom.XYWH(0, 0, 9, 9))
		return func() { s.minimap.SetBounds(geom.Rect{}) }
	},
	"viewport":       func(s stage) func() { s.minimap.SetViewport(geom.XYWH(0, 0, 9, 9)); return nil },
	"camera's color": func(s stage) func() { s.minimap.SetBackground(blue); return nil },
	"shown layers": func(s stage) func() {
		s.minimap.SetShows(s.top, false)
		return func() { s.minimap.SetShows(s.top, true) }
	},
	"follow":         func(s stage) func() { s.minimap.Follow(s.sprite.Node, time.Second); return nil },
	"texture camera": func(s stage) func() { s.texture.Camera().SetZoom(2); return func() { s.texture.Camera().SetZoom(1) } },
	"new update":     func(s stage) func() { s.app.OnUpdate(func(drowse.Tick) {}); return nil },
	"new BeforeDraw": func(s stage) func() { s.app.BeforeDraw(func() {}); return nil },
	"switch":         func(s stage) func() { s.off("caches"); return func() { s.off("") } },
}

func TestAChangedSettingIsNoticedInAndOutOfATick(t *testing.T) {
	for name, change := range settings {
		t.Run(name, func(t *testing.T) {
			s := newStage(t)
			change(s)
			equal(t, "asleep after a change between ticks", s.Asleep(), false)

			s = newStage(t)
			s.app.Post(func() { change(s) })
			s.Step()
			equal(t, "asleep after a tick that made the change", s.Asleep(), false)
			s.AssertAsleep()
			s.wantFresh()
		})
	}
}

func TestASettingThatIsSetBackIsNoChange(t *testing.T) {
	for name, change := range settings {
		for _, inspected := range []bool{false, true} {
			if change(newStage(t)) == nil {
				continue
			}
			t.Run(name, func(t *testing.T) {
				s := newStage(t)
				if inspected {
					inspect.Watch(s.app, func(*inspect.Report) {})
				}
				var undo func()
				s.app.BeforeDraw(func() { undo = change(s) })
				s.app.BeforeDraw(func() { undo() })
				s.AssertAsleep()
			})
		}
	}
}
