//go:build !js

package law_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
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
	"a rotated sprite":          withSprite(func(s drowse.Sprite) { s.SetRotation(1) }, nil),
	"a sprite rotated back":     withSprite(func(s drowse.Sprite) { s.SetRotation(1) }, func(s drowse.Sprite) { s.SetRotation(0) }),
	"a blend mode":              withSprite(func(s drowse.Sprite) { s.SetBlend(drowse.BlendAdd) }, func(s drowse.Sprite) { s.SetBlend(drowse.BlendNormal) }),
	"a repeating sprite":        withSprite(func(s drowse.Sprite) { s.SetRepeat(true, true) }, nil),
	"a huge sprite":             withSprite(func(s drowse.Sprite) { s.SetScale(geom.V(900, 900)) }, nil),
	"a huge sprite that shrank": withSprite(func(s drowse.Sprite) { s.SetScale(geom.V(900, 900)) }, func(s drowse.Sprite) { s.SetScale(geom.V(1, 1)) }),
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
	"a zoom": func(l *level) (change, func()) {
		camera := l.App.Camera()
		return func(frame int) { camera.SetZoom(1 / (1 + sway(frame))) }, func() { camera.SetZoom(1) }
	},
	"a zoom into labels": func(l *level) (change, func()) {
		camera, labels := l.App.Camera(), l.world.NewGroup()
		for i := range 3 {
			text.New(labels, "Zoom "+strconv.Itoa(i), text.Style{Size: float32(20 + i)}).SetPos(canvas.Center())
		}
		camera.SetZoom(12)
		return still, func() {
			camera.SetZoom(1)
			labels.Remove()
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

func TestASceneRecoversFromWhatMadeItExpensive(t *testing.T) {
	eachCase(t, episodes, func(t *testing.T, seed uint64, e episode) {
		twin, recovered := newLevel(t, seed), newLevel(t, seed)
		for _, l := range []*level{twin, recovered} {
			l.Step()
			l.ground.Remove()  // or its cache would hide that the world has none
			l.monitor.Remove() // a cache cannot hold it
			furniture := l.square(64)
			for range 2500 {
				put(l.world, furniture, l.pointIn(canvas.Grow(600)))
			}
		}
		uncached := twin.TextureBytes()
		c, end := e(recovered)
		recovered.play(func(frame int) { recovered.scroll(frame); c(frame) }, 20, 0)
		twin.play(twin.scroll, 20, 0)
		end()
		for _, probe := range probes {
			// It may take this long to try sliding again, or to choose the caches.
			const warmUp = 150
			var costs [2]cost
			for i, l := range []*level{twin, recovered} {
				l.scroll(0)
				costs[i] = l.costOf(probe.make(l), warmUp)
			}
			found := excess(costs[1], costs[0])
			if costs[1].textureBytes < costs[0].textureBytes {
				found = append(found, "no cache")
			}
			if found != nil {
				t.Errorf("%s: %s", probe.name, strings.Join(found, ", "))
			}
		}
		if twin.TextureBytes() <= uncached {
			t.Error("the twin has no cache either, so nothing was tested")
		}
	})
}
