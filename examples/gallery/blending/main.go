// Blending overlaps the same three discs in eight of the thirteen blend modes.
package main

import (
	"math"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/shape"
	"github.com/drowse-engine/drowse/text"
)

var config = drowse.Config{Title: "Blend modes", Size: geom.V(640, 360), Background: 0x1f1d3d}

func main() { drowse.Run(config, setup) }

var modes = []struct {
	name  string
	blend drowse.Blend
	paper drowse.Color
}{
	{"Normal", drowse.BlendNormal, 0x35315e},
	{"Add", drowse.BlendAdd, 0x35315e},
	{"Screen", drowse.BlendScreen, 0x35315e},
	{"Lighten", drowse.BlendLighten, 0x35315e},
	{"Multiply", drowse.BlendMultiply, 0xfff4dc},
	{"Darken", drowse.BlendDarken, 0xfff4dc},
	{"HardLight", drowse.BlendHardLight, 0xb9aef0},
	{"Difference", drowse.BlendDifference, 0xb9aef0},
}

func setup(app *drowse.App) error {
	layer := app.NewLayer()
	for i, mode := range modes {
		middle := geom.V(95+150*(i%4), 84+166*(i/4))
		shape.New(layer, shape.RoundedRect(geom.Around(middle, geom.V(134, 124)), 14).Fill(mode.paper))
		text.New(layer, mode.name, text.Style{Color: 0xb9aef0}).SetPos(middle.Add(geom.V(0, 79)))

		discs := layer.NewGroup()
		discs.SetPos(middle.Add(geom.V(0, 5)))
		discs.SetBlend(mode.blend) // the group's children inherit the blend mode
		for j, color := range []drowse.Color{0xff7f73, 0x3f9c7c, 0x6fc3f7} {
			angle := 2*math.Pi*float32(j)/3 - math.Pi/2
			shape.New(discs, shape.Circle(32).At(geom.Polar(angle, 21)).Fill(color))
		}
	}
	return nil
}
