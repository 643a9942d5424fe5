//go:build !js

package drowse_test

import (
	"image"
	"math"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/shape"
)

// stairs returns a white triangle with a hole, which no flip or rotation maps onto itself.
func stairs(w, h int) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, w, h))
	for y := range h {
		for x := range w * y / h {
			if x/4 != 1 || y/4 != h/6 {
				img.Set(x, y, drowse.White)
			}
		}
	}
	return img
}

func TestHitsByPixelMatchThePicture(t *testing.T) {
	for name, arrange := range map[string]func(g game, s drowse.Sprite){
		"plain":     func(game, drowse.Sprite) {},
		"flipped":   func(_ game, s drowse.Sprite) { s.SetFlip(true, false); s.SetOrigin(geom.V(0.25, 0.8)) },
		"both ways": func(_ game, s drowse.Sprite) { s.SetFlip(true, true); s.SetScale(geom.V(-2, 1)) },
		"rotated":   func(_ game, s drowse.Sprite) { s.SetRotation(0.7); s.SetFlip(false, true) },
		"repeated":  func(_ game, s drowse.Sprite) { s.SetRepeat(true, false); s.SetFlip(true, false) },
		"a part":    func(_ game, s drowse.Sprite) { s.SetImage(s.Image().Sub(30, 20, 50, 50).Sub(10, 0, 40, 50)) },
		"trimmed": func(_ game, s drowse.Sprite) {
			s.SetImage(s.Image().Sub(10, 30, 40, 30).Sub(-12, -6, 60, 50))
			s.SetFlip(true, false)
		},
		"new pixels": func(g game, s drowse.Sprite) {
			g.app.Pick(s.Pos())
			s.Image().SetPixels(plain(80, 70, drowse.White))
		},
		"animated": func(g game, s drowse.Sprite) {
			s.PlayOnce(s.Image().Sheet(40, 70).Animation(10), nil)
			g.Advance(150 * time.Millisecond)
		},
		"in a group": func(g game, s drowse.Sprite) {
			outer := g.layer.NewGroup()
			s.SetParent(outer.NewGroup())
			s.SetHitAlpha(0)
			outer.SetHitAlpha(1)
		},
		"a pie":  func(_ game, s drowse.Sprite) { shape.Shape(s).SetFigure(shape.Pie(40, 1, 4)) },
		"a ring": func(_ game, s drowse.Sprite) { shape.Shape(s).SetFigure(shape.Arc(40, 15, 0, 2*math.Pi)) },
		"a polygon": func(_ game, s drowse.Sprite) {
			shape.Shape(s).SetFigure(shape.Polygon(geom.V(0, -40), geom.V(60, 30), geom.V(-20, 10)))
		},
	} {
		t.Run(name, func(t *testing.T) {
			g := start(t)
			s := g.layer.NewSprite(g.app.NewImage(stairs(80, 70)))
			s.SetPos(geom.V(100, 50))
			s.SetHitAlpha(0.5)
			arrange(g, s)
			g.Step()
			picture, hits, wrong := g.Picture(), 0, 0
			for i := range 200 * 100 {
				x, y := i%200, i/200
				_, hit := g.app.Pick(geom.V(x, y).Add(geom.V(0.5, 0.5)))
				if hit {
					hits++
				}
				if hit != (picture.RGBAAt(x, y).R >= 128) {
					wrong++
				}
			}
			within(t, "pixels that are hit", hits, 300, 9000)
			within(t, "pixels that differ from the picture", wrong, 0, 2) // rounding on a slanted edge
		})
	}
}

func TestAClickPassesThroughTransparentPixels(t *testing.T) {
	g := start(t)
	clicks := ""
	box(g.layer, 100, blue, 100, 50).OnClick(func() { clicks += "below " })
	top := box(g.layer, 20, red.WithAlpha(0.4), 100, 50)
	top.OnClick(func() { clicks += "top " })
	for _, threshold := range []float32{0.5, 0.3, inf, nan, 0.5} {
		top.SetHitAlpha(threshold)
		g.Click(geom.V(100, 50))
	}
	top.Remove()
	g.Step()
	box(g.layer, 20, red.WithAlpha(0.4), 100, 50).OnClick(func() { clicks += "next" })
	g.Click(geom.V(100, 50))
	equal(t, "clicks", clicks, "below top below top below next")
	g.AssertAsleep()
}
