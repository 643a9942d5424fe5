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

func TestTheAtlasShrinksOnceItsImagesAreFreed(t *testing.T) {
	g := start(t)
	texture, _ := g.app.NewTexture(10, 10)
	box(texture.NewLayer(), 10, green, 5, 5)
	level := g.app.NewScene()
	for range 3 {
		box(level.NewLayer(), 2048, red, 0, 0)
	}
	g.Settle()
	box(g.layer, 10, blue, 150, 50)
	g.layer.NewSprite(texture.Image()).SetPos(geom.V(50, 50))
	g.Settle()
	const page = 2048 * 2048 * 4
	equal(t, "pages in use", g.TextureBytes()/page, 4)
	level.Close()
	g.wantPixel(150, 50, blue)
	g.wantPixel(50, 50, green)
	equal(t, "pages left", g.TextureBytes()/page, 1)
}

func TestAnImageTakesMemoryOnlyOnceItIsInView(t *testing.T) {
	g := start(t)
	box(g.layer, 10, blue, 150, 50)
	g.Settle()
	before := g.TextureBytes()
	for i := range 40 {
		box(g.layer, 1000, drowse.Color(i), float32(5000+2000*i), 0)
	}
	within(t, "bytes uploaded", g.after(func() { box(g.layer, 10, red, 50, 50) }).Bytes, 400, 20_000)
	equal(t, "texture bytes", g.TextureBytes(), before)
	g.app.Camera().SetPos(geom.V(5000+2000*30, 0))
	g.wantPixel(0, 0, 30)
}

func TestSubInEveryFrameNeverRunsOutOfEntries(t *testing.T) {
	g := startLarge(t)
	sheet, sprites := g.app.NewImage(plain(64, 64, red)), scatter(g.layer, 1000)
	g.app.OnUpdate(func(drowse.Tick) {
		for _, s := range sprites {
			s.SetImage(sheet.Sub(0, 0, 1, 1))
		}
	})
	equal(t, "frames", g.over(600*refresh).Frames, 600)
}

// nest returns the outermost of textures that each show a later one, and a layer of the innermost.
func nest(g game, depth int) (outer *drowse.Texture, inner drowse.Layer) {
	inner = g.layer
	for i := range depth {
		texture, _ := g.app.NewTexture(100, 100)
		inner.NewSprite(texture.Image()).SetPos(geom.V(50, 50))
		inner = texture.NewLayer()
		if i == 0 {
			outer = texture
		}
	}
	return outer, inner
}

func TestNestedTexturesAreDrawnFromTheInsideOut(t *testing.T) {
	g := start(t)
	outer, inner := nest(g, 4)
	s := box(inner, 10, red, 50, 50)
	equal(t, "frames", g.after(func() {}).Frames, 1)
	g.wantPixel(50, 50, red)
	s.Play(traffic(g.app.Scene).Animation(1))
	g.Advance(1500 * time.Millisecond)
	g.wantPixel(50, 50, green)
	s.SetImage(g.app.NewImage(plain(10, 10, blue)))
	shot, _ := outer.Snapshot()
	equal(t, "the snapshot", colorAt(shot, 50, 50), blue)
	g.wantPixel(50, 50, blue)
}

func TestAChangeInsideATextureIsAPatchOfEachSpriteThatShowsIt(t *testing.T) {
	for name, place := range map[string]func(drowse.Sprite){
		"upright": func(drowse.Sprite) {},
		"flipped": func(s drowse.Sprite) { s.SetFlip(true, true) },
		"rotated": func(s drowse.Sprite) { s.SetRotation(2) },
		"smooth":  func(s drowse.Sprite) { s.Image().SetFilter(drowse.FilterLinear); s.SetScale(geom.V(1.7, -0.9)) },
		"a part":  func(s drowse.Sprite) { s.SetImage(s.Image().Sub(-7, 13, 80, 80)) },
	} {
		t.Run(name, func(t *testing.T) {
			g := start(t)
			texture, _ := g.app.NewTexture(90, 90)
			mover, s := box(texture.NewLayer(), 6, red, 30, 25), g.layer.NewSprite(texture.Image())
			s.SetPos(geom.V(100, 50))
			place(s)
			g.Settle()
			within(t, "pixels", g.after(func() { mover.Move(geom.V(2, 1)) }).Pixels, 36, 400)
			g.wantFresh()
		})
	}
}

func TestATextureThatNothingShowsCostsNothing(t *testing.T) {
	g := start(t)
	before := g.TextureBytes()
	texture, _ := g.app.NewTexture(500, 500)
	box(texture.NewLayer(), 10, red, 5, 5).Play(traffic(g.app.Scene).Animation(1))
	s := g.layer.NewSprite(texture.Image().Sub(0, 0, 10, 10))
	s.SetPos(geom.V(900, 50))
	g.AssertAsleep()
	equal(t, "texture bytes", g.TextureBytes(), before)
	g.Advance(time.Hour + 1200*time.Millisecond)
	shot, _ := texture.Snapshot()
	equal(t, "the snapshot", colorAt(shot, 5, 5), green)
	g.Advance(time.Second)
	s.SetPos(geom.V(50, 50))
	g.wantPixel(50, 50, blue)
	g.Advance(time.Second)
	g.wantPixel(50, 50, drowse.White)
	s.SetVisible(false)
	g.AssertAsleep()
}
