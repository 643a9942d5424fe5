package law

import (
	"image"
	"slices"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

const year = 365 * 24 * time.Hour

// addGround adds layers that never change by themselves, and are dense enough to be cached.
func (w *World) addGround() {
	for range 2 {
		ground := w.app.NewLayer()
		w.stages[ground] = w.main
		sheet := w.app.NewImage(w.picture(72, 24))
		w.addImage(sheet)
		frames := sheet.Sheet(24, 24)
		for i := range 24 * 20 {
			tile := ground.NewSprite(pick(w, frames))
			tile.SetPos(geom.V(i%24*24-150, i/24*24-150))
			if i%120 == 0 {
				w.sprites = append(w.sprites, tile)
			}
		}
		w.lower(ground)
	}
}

// lower puts a new layer of the main scene under those that hold the sprites.
func (w *World) lower(l drowse.Layer) {
	if first := w.layers[0]; first.Alive() && w.stages[first] == w.main {
		l.PlaceBelow(first)
	}
}

// addHUD adds a fixed layer with a few things in its corners, one of them a group of many.
func (w *World) addHUD() {
	l := w.addLayer(w.main)
	l.SetFixed(true)
	for range 1 + w.IntN(3) {
		w.addSprite(l.Group, w.Size.Mul(geom.V(w.IntN(2), w.IntN(2)))).SetScale(geom.V(0.5, 0.5))
	}
	bar := l.NewGroup()
	bar.SetPos(geom.V(10, w.Size.Y-6))
	for i := range w.IntN(150) {
		bar.NewSprite(pick(w, w.dots)).SetPos(geom.V(i/2, 0))
	}
	w.groups = append(w.groups, bar)
}

func (w *World) cameraChanges() map[string]func() {
	view := func(fn func(camera)) func() { return func() { fn(pick(w, w.cameras)) } }
	scroll := func(by func() geom.Vec) func() {
		return func() { w.app.Camera().SetPos(w.app.Camera().Pos().Add(by())) }
	}
	return map[string]func(){
		"ground":               w.addGround,
		"HUD":                  w.addHUD,
		"scroll":               scroll(func() geom.Vec { return w.vec(-9, 13) }),
		"scroll back":          scroll(func() geom.Vec { return w.vec(-5, 1) }),
		"scroll home":          func() { w.app.Camera().SetPos(w.Size.Scale(0.5)) },
		"scroll away":          scroll(func() geom.Vec { return w.vec(-2, 2).Mul(w.Size) }),
		"Camera.SetPos":        view(func(c camera) { c.SetPos(w.pointIn(c.stage)) }),
		"Camera.SetOffset":     view(func(c camera) { c.SetOffset(w.vec(-5, 5)) }),
		"Camera.SetZoom":       view(func(c camera) { c.SetZoom(pick(w, []float32{1, 1, 2, w.number(0.5, 2)})) }),
		"Camera.SetDeadZone":   view(func(c camera) { c.SetDeadZone(pick(w, []geom.Vec{{}, w.vec(0, 90)})) }),
		"Camera.SetBounds":     view(func(c camera) { c.SetBounds(pick(w, []geom.Rect{{}, {}, w.rect().Grow(100)})) }),
		"Camera.SetViewport":   view(func(c camera) { c.SetViewport(pick(w, []geom.Rect{{}, {}, w.rect()})) }),
		"Camera.SetBackground": view(func(c camera) { c.SetBackground(pick(w, []drowse.Color{drowse.Transparent, w.color()})) }),
		"Camera.SetShows": view(func(c camera) {
			w.anyLayer(func(l drowse.Layer) {
				if w.stages[l] == c.stage {
					c.SetShows(l, w.flip())
				}
			})
		}),
		"Camera.Follow": view(func(c camera) {
			c.Follow(drowse.Node{}, 0)
			if w.IntN(3) == 0 {
				w.sprite(func(s drowse.Sprite) { c.Follow(s, time.Duration(w.IntN(2))*time.Second/5) })
			}
		}),
		"Scene.NewCamera": func() { w.cameras = append(w.cameras, camera{w.app.NewCamera(w.rect()), w.main}) },
		"Camera.Remove": view(func(c camera) {
			if c.stage == w.main && c.Camera != w.app.Camera() {
				c.Remove()
				w.cameras = slices.DeleteFunc(w.cameras, func(other camera) bool { return other == c })
			}
		}),
	}
}

func (w *World) imageChanges() map[string]func() {
	return map[string]func(){
		"Scene.NewImage": func() { w.addImage(w.app.NewImage(w.picture(1+w.IntN(60), 1+w.IntN(60)))) },
		"split image":    func() { w.addImage(w.app.NewImage(w.picture(2100, 6))) },
		"fill the atlas": func() { // so that what no sprite shows is evicted
			img := w.app.NewImage(image.NewRGBA(image.Rect(0, 0, frame.PageSize, frame.PageSize-w.IntN(2)*frame.PageSize/3)))
			l := w.app.NewLayer()
			l.SetFixed(true)
			l.NewSprite(img).SetScale(geom.V(0.01, 0.01))
			w.app.After(w.duration(time.Second), func() {
				l.Remove()
				img.Free()
			})
		},
		"Scene.Async": func() { // a late asset
			var late *drowse.Image
			picture := w.picture(30, 20)
			w.sprite(func(s drowse.Sprite) {
				if w.loading[s] { // two would end in either order
					return
				}
				w.loading[s] = true
				w.app.Async(func() error { late = w.app.NewImage(picture); return nil }, func(error) {
					delete(w.loading, s)
					if s.Alive() {
						w.setImage(s, late)
					}
				})
			})
		},
		"Image.Sub":       func() { w.images = append(w.images, w.sub(pick(w, w.images))) },
		"Image.SetFilter": func() { w.imageFor(w.main).SetFilter(drowse.Filter(w.IntN(2))) },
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
	}
}

func (w *World) sub(img *drowse.Image) *drowse.Image {
	return img.Sub(w.IntN(12)-4, w.IntN(12)-4, w.IntN(30), w.IntN(30))
}

func (w *World) limits() drowse.Limits {
	l := pick(w, []drowse.Limits{
		{}, {}, {}, {RenderScale: 0.75}, {PixelArt: true}, {MaxFPS: 20}, {MaxPixelRatio: 1}, {MotionScale: 0.5},
		{AnimationSpeed: 0.25}, {HoldAnimations: true},
	})
	if w.Reference {
		l.MotionScale = 0
	}
	return l
}

func (w *World) sceneChanges() map[string]func() {
	upper := func(fn func(*drowse.Scene)) func() {
		return func() {
			if len(w.scenes) > 1 {
				fn(pick(w, w.scenes[1:]).scene)
			}
		}
	}
	return map[string]func(){
		"App.SetBackground": func() { w.app.SetBackground(w.color()) },
		"App.SetPower": func() {
			away := w.limits()
			w.shrinksAway = w.shrinksAway || away.RenderScale > 0 || away.MaxPixelRatio > 0 || away.PixelArt
			w.app.SetPower(drowse.Power{Always: w.limits(), Unfocused: w.limits(), OnBattery: w.limits(), Away: away, AwayAfter: w.duration(3 * time.Second)})
		},
		"App.SetPauseWhileHidden": func() { w.app.SetPauseWhileHidden(w.flip()) },
		"App.NewScene":            func() { w.scenes = append(w.scenes, &stage{scene: w.app.NewScene(), rank: 1, size: w.Size}) },
		"Scene.NewLayer":          func() { w.addSprite(w.addLayer(pick(w, w.scenes)).Group, w.point()) },
		"Scene.SetPaused":         func() { pick(w, w.scenes).scene.SetPaused(w.IntN(3) == 0) },
		"Scene.Raise":             func() { pick(w, w.scenes).scene.Raise() },
		"Scene.SetSpeed":          func() { pick(w, w.scenes).scene.SetSpeed(w.number(0, 3)) },
		"Scene.SetVisible":        upper(func(s *drowse.Scene) { s.SetVisible(w.flip()) }),
		"Scene.Close": upper(func(s *drowse.Scene) {
			s.Close()
			w.scenes = slices.DeleteFunc(w.scenes, func(other *stage) bool { return other.scene == s })
		}),
	}
}
