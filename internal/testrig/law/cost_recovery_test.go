//go:build !js

package law_test

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/filter"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/testrig/law"
	"github.com/drowse-engine/drowse/internal/testrig/shaded"
	"github.com/drowse-engine/drowse/light"
	"github.com/drowse-engine/drowse/material"
	"github.com/drowse-engine/drowse/mesh"
	"github.com/drowse-engine/drowse/text"
)

// An episode makes a level expensive while it scrolls, perhaps by a change in each frame, until end is called.
type episode func(l *level) (c change, end func())

func still(int) {}

// withSprite is an episode with one more sprite in the world, which is removed or else set right again.
func withSprite(spoil, mend func(drowse.Sprite)) episode {
	return func(l *level) (change, func()) {
		sprite := l.props[0]
		if mend == nil {
			sprite = put(l.world, l.img, l.props[1].Pos())
		}
		spoil(sprite)
		return still, func() {
			if mend == nil {
				sprite.Remove()
			} else {
				mend(sprite)
			}
		}
	}
}

var episodes = map[string]episode{
	"a rotated sprite":               withSprite(func(s drowse.Sprite) { s.SetRotation(1) }, nil),
	"a sprite rotated back":          withSprite(func(s drowse.Sprite) { s.SetRotation(1) }, func(s drowse.Sprite) { s.SetRotation(0) }),
	"a blend mode":                   withSprite(func(s drowse.Sprite) { s.SetBlend(drowse.BlendAdd) }, func(s drowse.Sprite) { s.SetBlend(drowse.BlendNormal) }),
	"a repeating sprite":             withSprite(func(s drowse.Sprite) { s.SetRepeat(true, true) }, nil),
	"a huge sprite":                  withSprite(func(s drowse.Sprite) { s.SetScale(geom.V(900, 900)) }, nil),
	"a huge sprite that shrank":      withSprite(func(s drowse.Sprite) { s.SetScale(geom.V(900, 900)) }, func(s drowse.Sprite) { s.SetScale(geom.V(1, 1)) }),
	"a material that reads the time": withSprite(func(s drowse.Sprite) { material.Set(s, shaded.Pulse, 1) }, material.Clear[drowse.Sprite]),
	"a lighting": func(l *level) (change, func()) {
		dark := light.New(l.world, 0x404040)
		dark.NewLight(drowse.White, light.Config{}).Follow(l.hero)
		dark.NewBox(geom.XYWH(0, 0, 9, 9)).Follow(l.props[0])
		return still, dark.Remove
	},
	"filters": func(l *level) (change, func()) {
		targets := []filter.Target{filter.Of(l.world), filter.OfCamera(l.App.Camera()), filter.OfScene(l.App.Scene)}
		for _, target := range targets {
			target.Set(filter.Blur{Radius: 40}, filter.CRT{Flicker: 1}, filter.Shader(shaded.Shift, geom.V(1, 1), filter.Anywhere))
		}
		return still, func() {
			for _, target := range targets {
				target.Set()
			}
		}
	},
	"a mask": func(l *level) (change, func()) {
		mask := put(l.world, l.img, field.Center())
		filter.Of(l.party).SetMask(mask)
		return still, func() {
			filter.Of(l.party).SetMask(nil)
			mask.Remove()
		}
	},
	"a huge margin": func(l *level) (change, func()) {
		material.Set(l.world, shaded.Gradient, 0)
		material.SetMargin(l.world, 2000)
		return still, func() { material.Clear(l.world) }
	},
	"a rotated layer": func(l *level) (change, func()) {
		return func(frame int) { l.world.SetRotation(float32(frame) / 100) }, func() { l.world.SetRotation(0) }
	},
	"a moving crowd": func(l *level) (change, func()) {
		var crowd []drowse.Sprite
		for _, at := range l.scatter(3000) {
			crowd = append(crowd, put(l.world, l.img, at))
		}
		return func(int) {
				for _, sprite := range crowd {
					sprite.Move(geom.V(1, 0))
				}
			}, func() {
				for _, sprite := range crowd {
					sprite.Remove()
				}
			}
	},
	"a crowd that stopped": func(l *level) (change, func()) {
		return func(frame int) {
			for _, node := range l.world.Children() {
				node.Move(geom.V(sway(frame)-sway(frame-1), 0))
			}
		}, func() {}
	},
	"GPU motion": func(l *level) (change, func()) {
		batch := l.world.NewBatch(l.img, 10)
		batch.SetMotion(0, drowse.Motion{Velocity: geom.V(50, 50)})
		return still, batch.Remove
	},
	"a trail with a repeated image": func(l *level) (change, func()) {
		comet := l.world.NewGroup()
		mesh.NewTrail(l.world, comet, time.Second/4, mesh.RopeStyle{Image: l.img, Repeat: true})
		return func(frame int) { comet.SetPos(geom.V(40*frame, 300)) }, func() {}
	},
	"a zoom": func(l *level) (change, func()) {
		camera := l.App.Camera()
		return func(frame int) { camera.SetZoom(1 / (1 + sway(frame))) }, func() { camera.SetZoom(1) }
	},
	"a rotated camera": func(l *level) (change, func()) {
		camera := l.App.Camera()
		return func(frame int) { camera.SetRotation(float32(frame) / 10) }, func() { camera.SetRotation(0) }
	},
	"a zoom out with mipmaps": func(l *level) (change, func()) {
		l.App.SetMipmaps(true)
		l.App.Camera().SetZoom(0.2)
		return still, func() {
			l.App.Camera().SetZoom(1)
			l.App.SetMipmaps(false)
		}
	},
	"stamping": func(l *level) (change, func()) {
		texture := l.newTexture(geom.V(512, 512))
		view := put(l.world, texture.Image(), field.Center())
		return func(int) { texture.Stamp(l.world) }, func() {
			view.Remove()
			texture.Free()
		}
	},
	"a zoom into labels": func(l *level) (change, func()) {
		camera, labels := l.App.Camera(), l.world.NewGroup()
		for i := range 8 {
			text.New(labels, "WMQ"+strconv.Itoa(i), text.Style{Size: float32(20 + i)}).SetPos(canvas.Center().Add(geom.V(20, 0)))
		}
		camera.SetZoom(100)
		return still, func() {
			camera.SetZoom(1)
			labels.Remove()
		}
	},
	"huge images": func(l *level) (change, func()) {
		images := []*drowse.Image{l.square(1500), l.square(1500)}
		group := l.world.NewGroup()
		for _, img := range images {
			put(group, img, canvas.Center())
		}
		return still, func() {
			group.Remove()
			for _, img := range images {
				img.Free()
			}
		}
	},
}

// probes are changes that are cheap by patching, by sliding and by caching.
var probes = []namedChange{
	{name: "walking", make: func(l *level) change { return l.walk }},
	{name: "scrolling", make: func(l *level) change { return l.scroll }},
	{name: "scrolling behind fog", make: func(l *level) change {
		fog := l.App.NewLayer() // its parallax makes every frame a full one
		fog.SetParallax(geom.V(0.5, 0.5))
		fog.NewSprite(l.img).SetRepeat(true, true)
		return l.scroll
	}},
}

// newFurnishedLevel returns a level whose world is worth a cache.
func newFurnishedLevel(t *testing.T, seed uint64) *level {
	l := newLevel(t, seed)
	l.ground.Remove()  // or its cache would hide that the world has none
	l.monitor.Remove() // a cache cannot hold a render texture
	furniture := l.square(64)
	for range 2500 {
		put(l.world, furniture, l.pointIn(canvas.Grow(600)))
	}
	l.Step()
	return l
}

func TestASceneRecoversFromWhatMadeItExpensive(t *testing.T) {
	const episodeFrames = 20
	const warmUp = 150 // it may take this long to try sliding again, or to choose the caches
	twins := map[uint64][]cost{}
	for _, seed := range law.Seeds(t) {
		twin := newFurnishedLevel(t, seed)
		uncached := twin.TextureBytes()
		twin.play(twin.scroll, episodeFrames, 0)
		twins[seed] = twin.costsOf(probes, warmUp)
		if twin.TextureBytes() <= uncached {
			t.Fatalf("with seed %d the twin has no cache, so a lost one would not show", seed)
		}
	}
	eachCase(t, episodes, func(t *testing.T, seed uint64, e episode) {
		l := newFurnishedLevel(t, seed)
		c, end := e(l)
		l.play(func(frame int) { l.scroll(frame); c(frame) }, episodeFrames, 0)
		end()
		for i, got := range l.costsOf(probes, warmUp) {
			found := excess(got, twins[seed][i])
			if got.textureBytes < twins[seed][i].textureBytes {
				found = append(found, "no cache")
			}
			if found != nil {
				t.Errorf("%s: %s", probes[i].name, strings.Join(found, ", "))
			}
		}
	})
}
