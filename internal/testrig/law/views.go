package law

import (
	"image"
	"slices"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/scene"
)

func (w *World) onCanvas(l drowse.Layer) bool { return core.LayerOf(scene.Ref(l.Node)).OnCanvas() }

// addGround adds layers that never change by themselves, and are dense enough to be cached.
func (w *World) addGround() {
	for range 2 {
		ground := w.app.NewLayer()
		for i := range 24 * 20 {
			tile := ground.NewSprite(w.image())
			tile.SetPos(geom.V(i%24*24-150, i/24*24-150))
			if i%120 == 0 {
				w.sprites = append(w.sprites, tile)
			}
		}
	}
}

func (w *World) cameraChanges() map[string]func() {
	camera := func(fn func(*drowse.Camera)) func() { return func() { fn(pick(w, w.cameras)) } }
	return map[string]func(){
		"scroll":               func() { w.app.Camera().SetPos(w.app.Camera().Pos().Add(w.vec(-9, 13))) },
		"Camera.SetPos":        camera(func(c *drowse.Camera) { c.SetPos(w.point()) }),
		"Camera.SetOffset":     camera(func(c *drowse.Camera) { c.SetOffset(w.vec(-5, 5)) }),
		"Camera.SetDeadZone":   camera(func(c *drowse.Camera) { c.SetDeadZone(w.vec(-10, 40)) }),
		"Camera.SetZoom":       camera(func(c *drowse.Camera) { c.SetZoom(pick(w, []float32{1, 1, 2, w.number(0.5, 2)})) }),
		"Camera.SetBounds":     camera(func(c *drowse.Camera) { c.SetBounds(pick(w, []geom.Rect{{}, {}, w.rect().Grow(100)})) }),
		"Camera.SetViewport":   camera(func(c *drowse.Camera) { c.SetViewport(pick(w, []geom.Rect{{}, {}, w.rect()})) }),
		"Camera.SetBackground": camera(func(c *drowse.Camera) { c.SetBackground(pick(w, []drowse.Color{drowse.Transparent, w.color()})) }),
		"Camera.SetShows":      camera(func(c *drowse.Camera) { w.layer(func(l drowse.Layer) { c.SetShows(l, w.flip()) }) }),
		"Camera.Follow": camera(func(c *drowse.Camera) {
			c.Follow(drowse.Node{}, 0)
			if w.IntN(3) == 0 {
				w.sprite(func(s drowse.Sprite) { c.Follow(s, time.Duration(w.IntN(2))*time.Second/5) })
			}
		}),
		"Scene.NewCamera": func() { w.cameras = append(w.cameras, w.app.NewCamera(w.rect())) },
		"Camera.Remove": func() {
			if last := len(w.cameras) - 1; last > 0 {
				w.cameras[last].Remove()
				w.cameras = w.cameras[:last]
			}
		},
	}
}

func (w *World) imageChanges() map[string]func() {
	texture := func(fn func(*drowse.Texture)) func() {
		return func() {
			if len(w.textures) > 0 {
				fn(pick(w, w.textures))
			}
		}
	}
	return map[string]func(){
		"Scene.NewImage": func() { w.addImage(w.app.NewImage(w.picture(1+w.IntN(60), 1+w.IntN(60)))) },
		"split image":    func() { w.addImage(w.app.NewImage(w.picture(2100, 6))) },
		"Scene.Async": func() { // a late asset
			var late *drowse.Image
			picture := w.picture(30, 20)
			w.sprite(func(s drowse.Sprite) {
				w.app.Async(func() error { late = w.app.NewImage(picture); return nil }, func(error) {
					if s.Alive() {
						s.SetImage(late)
					}
				})
			})
		},
		"Image.Sub":       func() { w.images = append(w.images, w.image().Sub(w.IntN(12)-4, w.IntN(12)-4, w.IntN(30), w.IntN(30))) },
		"Image.SetFilter": func() { w.image().SetFilter(drowse.Filter(w.IntN(2))) },
		"Image.SetPixels": func() {
			img := pick(w, w.wholes)
			size := image.Pt(int(img.Size().X), int(img.Size().Y))
			img.SetPixels(w.picture(size.X, size.Y))
		},
		"Image.Free": func() {
			if last := len(w.wholes) - 1; last >= 4 {
				w.wholes[last].Free()
				w.wholes = w.wholes[:last]
			}
		},
		"Scene.NewTexture": func() {
			if t, err := w.app.NewTexture(20+w.IntN(60), 20+w.IntN(60)); err == nil {
				w.textures, w.images = append(w.textures, t), append(w.images, t.Image())
				w.sprite(func(s drowse.Sprite) { s.SetImage(t.Image()) })
				w.Apply("Texture.NewLayer")
			}
		},
		// What a texture shows is changed apart from the rest, so that none comes to show itself.
		"Texture.NewLayer": texture(func(t *drowse.Texture) {
			s := t.NewLayer().NewSprite(pick(w, w.wholes))
			s.SetPos(w.vec(0, 40))
			s.Play(w.animation())
		}),
		"Texture.Camera": texture(func(t *drowse.Texture) { t.Camera().SetPos(w.vec(0, 40)) }),
		"Texture.Free": texture(func(t *drowse.Texture) {
			t.Free()
			w.textures = slices.DeleteFunc(w.textures, func(other *drowse.Texture) bool { return other == t })
		}),
	}
}

func (w *World) sceneChanges() map[string]func() {
	upper := func(fn func(*drowse.Scene)) func() {
		return func() {
			if len(w.scenes) > 1 {
				fn(pick(w, w.scenes[1:]))
			}
		}
	}
	return map[string]func(){
		"App.SetBackground": func() { w.app.SetBackground(w.color()) },
		"App.SetPower": func() {
			w.app.SetPower(drowse.Power{Always: pick(w, []drowse.Limits{{}, {}, {}, {RenderScale: 0.75}, {PixelArt: true}})})
		},
		"App.NewScene": func() { w.scenes = append(w.scenes, w.app.NewScene()) },
		"Scene.NewLayer": func() {
			l := pick(w, w.scenes).NewLayer()
			w.layers = append(w.layers, l)
			w.addSprite(l.Group, w.point())
		},
		"Scene.SetPaused":  func() { pick(w, w.scenes).SetPaused(w.IntN(3) == 0) },
		"Scene.Raise":      func() { pick(w, w.scenes).Raise() },
		"Scene.SetSpeed":   func() { pick(w, w.scenes).SetSpeed(w.number(0, 3)) },
		"Scene.SetVisible": upper(func(s *drowse.Scene) { s.SetVisible(w.flip()) }),
		"Scene.Close": upper(func(s *drowse.Scene) {
			s.Close()
			w.scenes = slices.DeleteFunc(w.scenes, func(other *drowse.Scene) bool { return other == s })
		}),
	}
}
