// Package textures has scenes with mipmaps, stamps and distance fields, so that the software renderer and a browser draw the same.
package textures

import (
	"image"
	"image/color"
	"math/rand/v2"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/material"
	"github.com/drowse-engine/drowse/text"
	"github.com/drowse-engine/drowse/tilemap/tilegrid"
)

// Config is that of a served game.
var Config = drowse.Config{Background: 0x203040, Filter: drowse.FilterNearest}

// A scene fills s, and returns what each later step changes.
type scene func(s *drowse.Scene, r *rand.Rand) (step func())

// Serve shows the scene that the message "scene" names, and changes it at each message "step". Both are answered with "done".
func Serve(app *drowse.App) error {
	ring, err := text.LoadFont(app.Scene, "ring.fnt")
	if err != nil {
		return err
	}
	scenes := map[string]scene{"mipmaps": mipmaps, "rotated tiles": rotatedTiles, "stamps": stamps, "loaded fields": loadedFields(ring), "made fields": madeFields}
	s, step := app.NewScene(), func() {}
	app.OnMessage("scene", func(name string) {
		s.Close()
		s = app.NewScene()
		step = scenes[name](s, rand.New(rand.NewPCG(1, 2)))
		app.Send("done", "")
	})
	app.OnMessage("step", func(string) {
		step()
		app.Send("done", "")
	})
	return nil
}

// noise returns blotches of two pixels. Some are translucent or clear, unless opaque is set.
func noise(s *drowse.Scene, r *rand.Rand, width, height int, opaque bool) *drowse.Image {
	pixels := image.NewNRGBA(image.Rect(0, 0, width, height))
	for y := 0; y < height; y += 2 {
		for x := 0; x < width; x += 2 {
			c := color.NRGBA{uint8(r.IntN(128) + x), uint8(r.IntN(128) + y), uint8(r.Uint32()), 255}
			if !opaque {
				c.A = []uint8{255, 140, 0}[r.IntN(3)]
			}
			for i := range 4 {
				pixels.SetNRGBA(x+i%2, y+i/2, c)
			}
		}
	}
	return s.NewImage(pixels)
}

func newTexture(s *drowse.Scene, width, height int) *drowse.Texture {
	texture, err := s.NewTexture(width, height)
	if err != nil {
		panic(err)
	}
	return texture
}

// mipmaps has two layers of tiles, and sprites of an odd image, a split one and a render texture. Each step zooms out.
func mipmaps(s *drowse.Scene, r *rand.Rand) func() {
	const side = 120
	for _, opaque := range []bool{true, false} {
		sheet, cells := noise(s, r, 64, 64, opaque), make([]int, side*side)
		for i := range cells {
			cells[i] = r.IntN(17) - 1
		}
		sheet.SetMipmaps(true)
		tilegrid.New(s, sheet.Sheet(16, 16), side, cells).SetPos(geom.V(-800, -800))
	}
	texture, layer := newTexture(s, 101, 70), s.NewLayer()
	inside := texture.NewLayer().NewSprite(noise(s, r, 90, 60, false))
	for i, img := range []*drowse.Image{noise(s, r, 75, 51, false).Sub(-3, -2, 81, 55), noise(s, r, 2100, 30, true), texture.Image()} {
		img.SetMipmaps(true)
		layer.NewSprite(img).SetPos(geom.V(160, 50+70*i))
	}
	return func() {
		s.Camera().SetZoom(s.Camera().Zoom() * 0.37)
		inside.Move(geom.V(15, 10))
	}
}

// rotatedTiles has shrunk tiles with a material, under a camera that each step rotates.
func rotatedTiles(s *drowse.Scene, r *rand.Rand) func() {
	const side = 120
	sheet, cells := noise(s, r, 64, 64, true), make([]int, side*side)
	for i := range cells {
		cells[i] = r.IntN(16)
	}
	sheet.SetMipmaps(true)
	material.Fill(tilegrid.New(s, sheet.Sheet(16, 16), side, cells), 0x00ff00, 0.3)
	s.Camera().SetPos(geom.V(side*8, side*8))
	s.Camera().SetZoom(0.13)
	return func() { s.Camera().SetRotation(s.Camera().Rotation() + 0.6) }
}

// stamps paints and erases at each step with a brush that it then frees. Every second step begins with a checkpoint.
func stamps(s *drowse.Scene, r *rand.Rand) func() {
	texture, layer, steps := newTexture(s, 300, 170), s.NewLayer(), 0
	layer.NewSprite(texture.Image()).SetPos(geom.V(128, 96))
	texture.NewLayer().NewSprite(noise(s, r, 40, 40, false)).SetPos(geom.V(100, 100))
	texture.Clear(drowse.Color(0xff8800).WithAlpha(0.5))
	return func() {
		steps++
		if steps%2 == 0 {
			core.Checkpoint((*core.Texture)(texture))
		}
		brush := layer.NewSprite(noise(s, r, 20, 20, false))
		for range 40 {
			brush.SetPos(geom.V(r.IntN(300), r.IntN(170)))
			brush.SetBlend([]drowse.Blend{drowse.BlendNormal, drowse.BlendAdd, drowse.BlendMultiply}[r.IntN(3)])
			[]func(drowse.AnyNode){texture.Stamp, texture.Stamp, texture.Erase}[r.IntN(3)](brush)
		}
		brush.SetRotation(0.3)
		texture.Stamp(brush)
		brush.Image().Free()
		brush.Remove()
	}
}

// loadedFields has a label with every effect. Each step zooms in.
func loadedFields(font *text.Font) scene {
	return func(s *drowse.Scene, _ *rand.Rand) func() {
		s.Camera().SetZoom(0.07)
		style := text.Style{Font: font, Color: 0xffcc33, Outline: 2, Shadow: geom.V(3, 3), ShadowBlur: 4, ShadowColor: 0x4080ff}
		text.New(s.NewLayer(), "OO O\nOOO", style).SetPos(geom.V(140.3, 105.6))
		return func() { s.Camera().SetZoom(s.Camera().Zoom() * 4.3) }
	}
}

// madeFields has a large label in the host's own font. A step makes that a distance field.
func madeFields(s *drowse.Scene, _ *rand.Rand) func() {
	style := text.Style{Size: 150, Color: drowse.White}
	label := text.New(s.NewLayer(), "Rg", style)
	label.SetPos(geom.V(128, 90))
	return func() {
		style.Font = text.DistanceField(nil)
		label.SetStyle(style)
	}
}
