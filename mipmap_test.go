//go:build !js

package drowse_test

import (
	"image"
	"image/color"
	"math"
	"testing"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
)

// checkers alternates white with a color.
func checkers(w, h int, other color.NRGBA) image.Image {
	img := image.NewNRGBA(image.Rect(0, 0, w, h))
	for i := range w * h {
		img.SetNRGBA(i%w, i/w, []color.NRGBA{{255, 255, 255, 255}, other}[(i%w+i/w)%2])
	}
	return img
}

const gray drowse.Color = 0x808080

var black = color.NRGBA{A: 255}

func TestMipmapsAverageAnImageOfAnyKind(t *testing.T) {
	for name, create := range map[string]func(g game) *drowse.Image{
		"odd":     func(g game) *drowse.Image { return g.app.NewImage(checkers(201, 163, black)) },
		"trimmed": func(g game) *drowse.Image { return g.app.NewImage(checkers(200, 160, black)).Sub(-9, -9, 218, 178) },
		"split":   func(g game) *drowse.Image { return g.app.NewImage(checkers(4100, 160, black)) },
		// The color of a transparent pixel must not tint the average.
		"half transparent": func(g game) *drowse.Image { return g.app.NewImage(checkers(200, 160, color.NRGBA{R: 255})) },
		"edited": func(g game) *drowse.Image {
			img := g.app.NewImage(plain(200, 160, red))
			g.app.After(0, func() { img.SetPixels(checkers(200, 160, black)) })
			return img
		},
		"a render texture": func(g game) *drowse.Image {
			texture, _ := g.app.NewTexture(200, 160)
			g.app.After(0, func() { texture.NewLayer().NewSprite(g.app.NewImage(checkers(400, 320, black))) })
			return texture.Image()
		},
	} {
		t.Run(name, func(t *testing.T) {
			g := startWith(t, drowse.Config{Filter: drowse.FilterNearest}, drowsetest.Options{Size: geom.V(200, 100), PixelRatio: 1.5, DrawAll: true})
			g.app.SetMipmaps(true)
			sprite := g.layer.NewSprite(create(g))
			sprite.SetPos(geom.V(100, 50))
			g.Settle()
			for _, scale := range []float32{0.3, 0.11, 0.05} {
				sprite.SetScale(geom.V(scale, scale))
				sprite.SetRotation(scale - 0.3)
				for i := range 9 {
					g.wantPixel(149+i%3, 74+i/3, gray)
				}
				g.LoseContext()
			}
			g.AssertAsleep()
		})
	}
}

func TestMipmapsDoNotPopAsAnImageShrinks(t *testing.T) {
	g := start(t)
	img := g.app.NewImage(art("ww..ww..ww..ww..ww..ww..ww..ww..")).Sub(0, 0, 32, 1)
	img.SetMipmaps(true)
	sprite := g.layer.NewSprite(img)
	sprite.SetOrigin(geom.V(0.5/32, 0.5))
	sprite.SetPos(geom.V(10.5, 10.5)) // the middle of its first pixel stays on the middle of one of the canvas
	last := 255.0
	for scale := float32(1); scale > 0.1; scale *= 0.98 {
		sprite.SetScale(geom.V(scale, 1))
		now := float64(g.Picture().RGBAAt(10, 10).R)
		if math.Abs(now-last) > 6 {
			t.Errorf("at the scale %v the pixel jumps from %v to %v", scale, last, now)
		}
		last = now
	}
	within(t, "the pixel at last", last, 127, 128)
}

func TestMipmapsAreMadeOnlyForWhatIsDrawn(t *testing.T) {
	g := start(t)
	sheet := g.app.NewImage(checkers(512, 512, black))
	sprite := g.layer.NewSprite(sheet.Sub(32, 32, 32, 32))
	sprite.SetScale(geom.V(0.25, 0.25))
	g.Settle()
	within(t, "bytes", g.after(func() { sheet.SetMipmaps(true) }).Bytes, 4*32*32, 4*32*32*3/2)
	g.wantPixel(1, 1, gray)
	equal(t, "frames for the same setting", g.after(func() { sheet.SetMipmaps(true); g.app.SetMipmaps(true) }).Frames, 0)
	equal(t, "allocations a frame", testing.AllocsPerRun(20, func() { sprite.Move(geom.V(1, 0)); g.Step() }), 0)
	g.app.SetMipmaps(false)
	equal(t, "gray without mipmaps", g.Picture().RGBAAt(21, 1).R%255, 0)
}
