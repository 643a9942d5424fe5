// Filters shows one picture through each of the twelve filters, and through two chains of them.
// Click a card to see it on the whole screen, and click again to go back.
package main

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/filter"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/shape"
	"github.com/drowse-engine/drowse/text"
)

var config = drowse.Config{Title: "Filters", Size: geom.V(640, 360), Background: 0x1f1d3d, Filter: drowse.FilterNearest}

type chain []filter.Filter

// A look has filters for the dormouse's group, and for all that the camera draws.
type look struct {
	name          string
	group, camera chain
}

func looks(s *drowse.Scene) []look {
	// The colors are those of the fur, the tail, the ear and the nightcap.
	palette := filter.NewPalette(s,
		[]drowse.Color{0xe8a358, 0xc68a51, 0xd59654, 0x5872c4},
		[]drowse.Color{0x9fc4f0, 0x7a98d0, 0x8ab0e4, 0xe8504c})
	outline := filter.Outline{Color: drowse.White, Width: 6}
	shadow := filter.DropShadow{Color: drowse.Black.WithAlpha(0.8), Offset: geom.V(16, 10), Blur: 8}
	vignette := filter.Vignette{Amount: 1, Clear: 0.25}
	return []look{
		{name: "no filter"},
		{name: "Blur", camera: chain{filter.Blur{Radius: 6}}},
		{name: "Bloom", camera: chain{filter.Bloom{Radius: 24, Threshold: 0.6, Boost: 1}}},
		{name: "Glow", group: chain{filter.Glow{Color: 0xffe070, Radius: 36, Boost: 0.2}}},
		{name: "Outline", group: chain{outline}},
		{name: "DropShadow", group: chain{shadow}},
		{name: "ColorMatrix", camera: chain{filter.Hue(-1).Then(filter.Saturation(1.4))}},
		{name: "PaletteSwap", group: chain{filter.PaletteSwap{Palette: palette, Row: 1}}},
		{name: "Pixelate", camera: chain{filter.Pixelate{Size: 6}}},
		{name: "Vignette", camera: chain{vignette}},
		{name: "Displacement", camera: chain{filter.Displacement{Distance: 5, Size: geom.V(28, 9)}}},
		{name: "Dissolve", group: chain{filter.Dissolve{Amount: 0.45, Size: 18, Edge: 0.12, EdgeColor: 0xfff080}}},
		{name: "CRT", camera: chain{filter.CRT{Bend: 6, Scanlines: 0.4, Fringe: 1}}},
		{name: "Outline + shadow", group: chain{outline, shadow}},
		{name: "Sepia + Vignette", camera: chain{filter.Sepia(1), vignette}},
	}
}

func main() { drowse.Run(config, setup) }

func setup(app *drowse.App) error {
	images, err := app.LoadImages("landscape.png", "mouse.png")
	if err != nil {
		return err
	}
	// Vignette and CRT fit a camera's viewport, so each card is a scene with a camera of its own.
	show := func(l look, viewport geom.Rect) *drowse.Scene {
		scene := app.NewScene()
		layer := scene.NewLayer()
		landscape := layer.NewSprite(images[0])
		landscape.SetPos(geom.V(320, 180))
		landscape.SetRepeat(true, false)
		group := layer.NewGroup()
		mouse := group.NewSprite(images[1].Sheet(48, 48)[0])
		mouse.SetPos(geom.V(320, 230))
		mouse.SetScale(geom.V(3, 3))
		scene.Camera().SetViewport(viewport)
		scene.Camera().SetBackground(drowse.Black)

		filter.Of(group).Set(l.group...)
		filter.OfCamera(scene.Camera()).Set(l.camera...)
		return scene
	}

	cards := app.NewLayer()
	for i, l := range looks(app.Scene) {
		viewport := geom.XYWH(8+i%5*126, 7+i/5*117, 120, 92)
		camera := show(l, viewport).Camera()
		camera.SetPos(geom.V(320, 224))
		camera.SetZoom(0.5)

		card := cards.NewGroup()
		shape.New(card, shape.Rect(geom.Rect{Min: viewport.Min, Max: viewport.Max.Add(geom.V(0, 20))}).Fill(0x35315e))
		text.New(card, l.name, text.Style{Size: 13, Color: 0xfff4dc}).SetPos(viewport.At(geom.V(0.5, 1)).Add(geom.V(0, 10)))
		card.OnClick(func() {
			large := show(l, geom.Rect{})
			large.SetModal(true)
			large.OnUpdate(func(t drowse.Tick) {
				if t.Input.AnyPressed() {
					large.Close()
				}
			})
		})
	}
	return nil
}
