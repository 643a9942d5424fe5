package shaded

import (
	"image"
	"image/color"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/material"
	"github.com/drowse-engine/drowse/shader"
	"github.com/drowse-engine/drowse/shape"
	"github.com/drowse-engine/drowse/tilemap/tilegrid"
)

// Config is that of the scenes.
var Config = drowse.Config{Background: 0x203040, Filter: drowse.FilterNearest}

// Scenes builds each scene by its name, for a canvas of 320x240.
var Scenes = map[string]func(*drowse.App) error{
	"materials": materials, "many": many, "lights": lights, "crowded": crowded,
	"filters": filters, "masks": masks, "cameras": cameras, "transitions": transitions,
}

// Blotches returns a picture with opaque, translucent and clear pixels.
func Blotches(width, height int) *image.NRGBA {
	palette := []color.NRGBA{{255, 60, 0, 255}, {0, 200, 90, 255}, {40, 40, 255, 140}, {}, {250, 250, 250, 255}}
	img := image.NewNRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			img.SetNRGBA(x, y, palette[(x/3+y/4*2)%len(palette)])
		}
	}
	return img
}

// setters gives a node each kind of material in turn.
func setters(stamp *drowse.Image) []func(drowse.Node) {
	return []func(drowse.Node){
		func(drowse.Node) {},
		func(n drowse.Node) { material.Fill(n, 0xffff00, 0.7) },
		func(n drowse.Node) { material.Set(n, Gradient, 0.5) },
		func(n drowse.Node) { material.Set(n, Waves, struct{}{}) },
		func(n drowse.Node) { material.Set(n, Shift, geom.V(2, -3)) },
		func(n drowse.Node) {
			material.Set(n, Stamp, Overlay{shader.RGB(1, 1, 0.5).Scale(0.6), shader.ImageOf(stamp)})
		},
		func(n drowse.Node) {
			material.Set(n, Outline, Ring{0xff00ff, 2})
			material.SetMargin(n, 2)
			material.Fill(n, drowse.White, 0.3)
		},
	}
}

// materials has a row for each material, and a column for each kind of node.
func materials(app *drowse.App) error {
	img, smooth := app.NewImage(Blotches(12, 10)), app.NewImage(Blotches(12, 10))
	smooth.SetFilter(drowse.FilterLinear)
	huge, sheet := app.NewImage(Blotches(2100, 10)), app.NewImage(Blotches(24, 12)).Sheet(12, 12)
	texture, err := app.NewTexture(16, 16)
	if err != nil {
		return err
	}
	inTexture := texture.NewLayer().NewSprite(img)
	inTexture.SetPos(geom.V(8, 8))
	material.Set(inTexture, Waves, struct{}{})
	sprite := func(img *drowse.Image, change func(drowse.Sprite)) func(drowse.Group) drowse.Node {
		return func(parent drowse.Group) drowse.Node {
			s := parent.NewSprite(img)
			s.SetScale(geom.V(2, 2))
			change(s)
			return s.Node
		}
	}
	clipped := func(change func(drowse.Sprite), img *drowse.Image) func(drowse.Group) drowse.Node {
		return func(parent drowse.Group) drowse.Node {
			window := parent.NewGroup()
			window.SetClip(geom.Around(geom.Vec{}, geom.V(22, 28)))
			change(window.NewSprite(img))
			return window.Node
		}
	}
	kinds := []func(drowse.Group) drowse.Node{
		sprite(img, func(s drowse.Sprite) { s.SetFlip(true, false); s.SetTint(0x80ffff); s.SetAlpha(0.8) }),
		sprite(smooth, func(s drowse.Sprite) { s.SetScale(geom.V(1.7, 2.2)) }),
		sprite(img.Sub(4, -3, 12, 12), func(s drowse.Sprite) { s.SetBlend(drowse.BlendAdd) }),
		sprite(img, func(s drowse.Sprite) { s.SetRotation(1.5707964); s.SetBlend(drowse.BlendOverlay) }),
		sprite(texture.Image(), func(s drowse.Sprite) { s.SetScale(geom.V(1, 1)) }),
		clipped(func(s drowse.Sprite) { s.SetRepeat(true, false) }, img),
		clipped(func(s drowse.Sprite) { s.SetPos(geom.V(-996, 0)) }, huge),
		func(parent drowse.Group) drowse.Node { return shape.New(parent, shape.Circle(9).Fill(0x40c0ff)).Node },
		func(parent drowse.Group) drowse.Node {
			outer := parent.NewGroup()
			outer.SetScale(geom.V(2, 1))
			inner := outer.NewGroup()
			inner.SetPos(geom.V(1, 3))
			inner.SetScale(geom.V(0.5, 2))
			inner.NewSprite(img)
			return outer.Node
		},
		func(parent drowse.Group) drowse.Node {
			batch := parent.NewBatch(img, 2)
			batch.Edit(func(poses []drowse.Pose) { poses[0].Pos, poses[1].Pos = geom.V(0, -7), geom.V(0, 7) })
			batch.SetMotion(0, drowse.Motion{Velocity: geom.V(4, 0), Elapsed: time.Second, Period: 2 * time.Second})
			material.SetItem(batch, 1, Gradient, 1)
			return batch.Node
		},
	}
	app.SetPaused(true)
	layer := app.NewLayer()
	for row, set := range setters(smooth) {
		for column, kind := range kinds {
			node := kind(layer.Group)
			node.SetPos(geom.V(16+28*column, 18+33*row))
			set(node)
		}
		tiles := tilegrid.New(app.Scene, sheet, 2, []int{0, 1, 1 | tilegrid.FlipDiagonal, 0})
		tiles.SetPos(geom.V(290, 6+33*row))
		set(tiles.Node)
	}
	return nil
}
