// Meshes waves a flag made of triangles, and draws comets with trails.
// Press anywhere to send the comets there and raise the wind.
package main

import (
	"math"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/mesh"
	"github.com/drowse-engine/drowse/shape"
)

var config = drowse.Config{Title: "Meshes", Size: geom.V(640, 360), Background: 0x1f1d3d, Filter: drowse.FilterNearest}

func main() { drowse.Run(config, setup) }

func setup(app *drowse.App) error {
	images, err := app.LoadImages("landscape.png", "dormouse.png", "spark.png")
	if err != nil {
		return err
	}
	app.NewLayer().NewSprite(images[0]).SetPos(geom.V(320, 180))
	layer := app.NewLayer()

	cloth, err := app.NewTexture(190, 124)
	if err != nil {
		return err
	}
	design := cloth.NewLayer()
	shape.New(design, shape.Rect(geom.XYWH(0, 0, 190, 124)).Fill(0xfff4dc).Stroke(0xff7f73, 8))
	design.NewSprite(images[1]).SetPos(geom.V(100, 62))
	cloth.Image().SetFilter(drowse.FilterLinear)
	flat, indexes := mesh.Grid(geom.XYWH(64, 74, 190, 124), 32, 8)
	flag := mesh.New(layer, cloth.Image(), flat, indexes)
	shape.New(layer, shape.Line(6, geom.V(62, 70), geom.V(62, 296)).Fill(0xb57a55))
	shape.New(layer, shape.Circle(7).At(geom.V(62, 66)).Fill(0xffcb57))

	var comets []drowse.Sprite
	for _, color := range []drowse.Color{0xffcb57, 0x7fdca4, 0x6fc3f7} {
		comet := layer.NewSprite(images[2])
		comet.SetPos(geom.V(680, 40))
		comets = append(comets, comet)
		mesh.NewTrail(layer, comet, 700*time.Millisecond, mesh.RopeStyle{
			Width: 14, Colors: []drowse.Color{drowse.White, color, color, 0xf5a3c7}, Alphas: []float32{1, 0.8, 0}, Scales: []float32{0.4, 1, 0.8, 0.6, 0.4, 0.2, 0},
		})
		comet.Raise()
	}

	goal, wind, phase := geom.V(440, 140), float32(1), float32(0)
	app.OnUpdate(func(t drowse.Tick) {
		if pointer := t.Input.Pointer(); pointer.Down {
			goal, wind = pointer.World, 1
		}
		// Once the wind has died down nothing moves, and the game sleeps.
		wind = max(wind-t.Dt/4, 0)
		phase += 9 * wind * t.Dt
		flag.Edit(func(vertices []mesh.Vertex) {
			for i, v := range flat {
				wave := geom.Polar(10*v.UV.X+2*v.UV.Y-phase, 1)
				vertices[i].Pos = v.Pos.Add(geom.V(3*wave.X, 8+12*wave.Y).Scale(v.UV.X))
				vertices[i].Color = drowse.White.Lerp(0x8f86c8, (1+wave.X)/2*min(0.2+v.UV.X, 0.8))
			}
		})
		for i, comet := range comets {
			orbit := geom.Polar(0.7*phase+2*math.Pi*float32(i)/3, 40+100*wind).Mul(geom.V(1.2, 0.7)).Rotate(-0.4)
			comet.SetPos(comet.Pos().Toward(goal.Add(orbit), 1000*t.Dt))
		}
	})
	return nil
}
