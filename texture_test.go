//go:build !js

package drowse_test

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"strings"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
)

func TestATextureRepaintsTheSpritesThatShowIt(t *testing.T) {
	g := start(t)
	texture, err := g.app.NewTexture(20, 20)
	equal(t, "error", err, nil)
	inner := box(texture.NewLayer(), 10, red, 5, 5)
	g.layer.NewSprite(texture.Image()).SetPos(geom.V(50, 50))
	g.layer.NewSprite(texture.Image().Sub(10, 10, 10, 10)).SetPos(geom.V(150, 50))
	g.app.SetBackground(blue)
	g.wantPixel(45, 45, red)
	g.wantPixel(150, 50, blue)
	g.AssertAsleep()
	within(t, "pixels", g.after(func() { inner.Move(geom.V(10, 10)) }).Pixels, 400, 3000)
	g.wantPixel(45, 45, blue)
	g.wantPixel(150, 50, red)
	texture.Camera().SetPos(geom.V(20, 20))
	g.wantPixel(45, 45, red)

	before := g.TextureBytes()
	inner.OnRemove(texture.Free)
	texture.Free()
	g.wantPixel(45, 45, blue)
	equal(t, "bytes freed", before-g.TextureBytes(), 20*20*4)
	if _, err := texture.PNG(); err == nil || inner.Alive() {
		t.Error("the texture outlived Free")
	}
}

func TestATextureExportsAsItStandsNow(t *testing.T) {
	g := start(t)
	texture, _ := g.app.NewTexture(3, 2)
	box(texture.NewLayer(), 2, red, 1, 1).SetAlpha(0.2)
	data, err := texture.PNG()
	equal(t, "error", err, nil)
	img, err := png.Decode(bytes.NewReader(data))
	equal(t, "error", err, nil)
	equal(t, "size", img.Bounds(), image.Rect(0, 0, 3, 2))
	equal(t, "pixels", []color.Color{img.At(1, 1), img.At(2, 1)}, []color.Color{color.NRGBA{R: 255, A: 51}, color.NRGBA{}})
}

func TestTexturesMayShowEachOtherAndThemselves(t *testing.T) {
	g := start(t)
	first, _ := g.app.NewTexture(20, 20)
	second, _ := g.app.NewTexture(20, 20)
	third, _ := g.app.NewTexture(20, 20)
	source := box(second.NewLayer(), 20, drowse.White, 10, 10)
	first.NewLayer().NewSprite(second.Image()).SetPos(geom.V(10, 10))
	third.NewLayer().NewSprite(first.Image()).SetPos(geom.V(10, 10))
	g.layer.NewSprite(third.Image()).SetPos(geom.V(50, 50))
	g.AssertAsleep()
	g.wantPixel(50, 50, drowse.White)
	g.app.BeforeDraw(func() { source.SetTint(green) })
	g.AssertAsleep()
	g.wantPixel(50, 50, green)
	second.NewLayer().NewSprite(second.Image())
	g.AssertAsleep()
	g.AssertNotStalled(time.Second)
}

func TestAnImpossibleTextureIsRefused(t *testing.T) {
	g := start(t)
	for _, side := range []int{0, -1, 8193} {
		if _, err := g.app.NewTexture(side, 1); err == nil || !strings.Contains(err.Error(), "from 1 to 8192") {
			t.Errorf("side %d: %v", side, err)
		}
	}
}

func TestAtlasSpaceIsReused(t *testing.T) {
	g := start(t)
	survivor, s := box(g.layer, 10, blue, 150, 50), g.layer.NewSprite(nil)
	g.Settle()
	onePage := g.TextureBytes()
	for i := range 60 { // many pages' worth
		img := g.app.NewImage(plain(500+i, 400-i, drowse.Color(i)))
		s.SetImage(img)
		s.SetPos(geom.V(-200, 0))
		g.wantPixel(0, 0, drowse.Color(i))
		if i%2 == 0 { // the others are merely no longer shown
			img.Free()
		}
	}
	equal(t, "texture bytes", g.TextureBytes(), onePage)
	g.wantPixel(int(survivor.Pos().X), 50, blue)
}
