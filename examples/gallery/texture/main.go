// Texture makes a kaleidoscope of one render texture. Twelve sprites show it, rotated and mirrored,
// and are redrawn when it changes. Press and drag to draw.
package main

import (
	"math"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/shape"
)

var config = drowse.Config{Title: "Render texture", Size: geom.V(640, 360), Background: 0x1f1d3d}

func main() { drowse.Run(config, setup) }

var colors = []drowse.Color{0xffcb57, 0xff7f73, 0xf5a3c7, 0xb9aef0, 0x6fc3f7, 0x7fdca4}

func setup(app *drowse.App) error {
	const size = 736 // the screen's diagonal, so that the texture reaches the corners at any angle
	texture, err := app.NewTexture(size, size)
	if err != nil {
		return err
	}
	paper, dabs := texture.NewLayer(), 0
	dab := func(at geom.Vec, radius float32) {
		shape.New(paper, shape.Circle(radius).At(at.Add(geom.V(size/2, size/2))).Fill(colors[dabs/12%len(colors)]))
		dabs++
	}
	for i := range 72 {
		dab(geom.Polar(0.55*math.Sin(float64(i)/10), 12+2.15*float32(i)), 1.5+float32(i%12)/3)
	}

	layer := app.NewLayer()
	var view drowse.Sprite
	for i := range 12 {
		view = layer.NewSprite(texture.Image())
		view.SetPos(geom.V(320, 180))
		view.SetRotation(float32(i/2) * math.Pi / 3)
		view.SetFlip(false, i%2 == 0)
	}

	app.OnUpdate(func(t drowse.Tick) {
		if p := t.Input.Pointer(); p.Pressed || p.Down && p.Delta.Len() > 0 {
			dab(view.FromScreen(p.Screen), 3)
		}
	})
	return nil
}
