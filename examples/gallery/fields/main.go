// Fields winds a lullaby into a spiral of labels in a distance-field font, which stay sharp at any zoom.
// Drag sideways or use the wheel to dive in.
package main

import (
	"math"
	"strings"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/text"
)

var config = drowse.Config{Title: "Distance-field fonts", Size: geom.V(640, 360), Background: 0x1f1d3d}

func main() { drowse.Run(config, setup) }

const lullaby = "Hush, little dormouse, the moon is up and the wood is still, so curl your tail and close your eyes; " +
	"the deeper you sleep, the smaller the words, and the smaller the words, the deeper you sleep, " +
	"down and down and round and round, past the acorns, under the roots, until the morning finds you. Good night! "

var colors = []drowse.Color{0xffcb57, 0xff7f73, 0xf5a3c7, 0xb9aef0, 0x6fc3f7, 0x7fdca4}

// The spiral shrinks by this rate for each radian.
const taper = 0.062

func setup(app *drowse.App) error {
	style := text.Style{
		Font: text.DistanceField(nil), Size: 100, Bold: true,
		Outline: 4, OutlineColor: 0x35315e, Shadow: geom.V(0, 8), ShadowColor: 0x100e24,
	}
	layer, angle := app.NewLayer(), -2.9
	for i, word := range strings.Fields(strings.Repeat(lullaby, 2)) {
		style.Color = colors[i%len(colors)]
		for _, letter := range word + " " {
			const radius = 330
			label := text.New(layer, string(letter), style)
			half := float64(label.Size().X / 2 / (radius - 25))
			angle += half
			scale := float32(math.Exp(-taper * (angle + 2.9)))
			label.SetPos(geom.Polar(angle, radius*scale))
			label.SetScale(geom.V(scale, scale))
			label.SetRotation(float32(angle + math.Pi/2))
			angle += half
		}
	}

	camera, depth := app.Camera(), float32(0) // in radians of the spiral
	camera.SetPos(geom.Vec{})
	app.OnUpdate(func(t drowse.Tick) {
		depth -= t.Input.Wheel().Y / 200
		if p := t.Input.Pointer(); p.Down && !p.Pressed {
			depth += p.Delta.X / 30
		}
		depth = geom.Clamp(depth, -8, 90)
		camera.SetZoom(float32(math.Exp(taper * float64(depth))))
		camera.SetRotation(depth / 4)
	})
	return nil
}
