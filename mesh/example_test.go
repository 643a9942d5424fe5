package mesh_test

import (
	"math"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/mesh"
)

// A triangle with a color at each corner.
func Example() {
	drowse.Run(drowse.Config{}, func(app *drowse.App) error {
		mesh.New(app.NewLayer(), nil, []mesh.Vertex{
			{Pos: geom.V(100, 20), Color: 0xff0000},
			{Pos: geom.V(180, 160), Color: 0x00ff00},
			{Pos: geom.V(20, 160), Color: 0x0000ff},
		}, nil)
		return nil
	})
}

// A flag that waves.
func ExampleMesh_Edit() {
	drowse.Run(drowse.Config{}, func(app *drowse.App) error {
		img, err := app.LoadImage("flag.png")
		if err != nil {
			return err
		}
		flat, indexes := mesh.Grid(geom.XYWH(40, 40, 160, 100), 16, 1)
		flag := mesh.New(app.NewLayer(), img, flat, indexes)
		app.OnUpdate(func(drowse.Tick) {
			flag.Edit(func(vertices []mesh.Vertex) {
				for i, v := range flat {
					wave := math.Sin(8*float64(v.UV.X) - 5*app.Now().Seconds())
					vertices[i].Pos.Y = v.Pos.Y + 10*v.UV.X*float32(wave)
				}
			})
		})
		return nil
	})
}

// A vine that tapers to a point.
func ExampleNewRope() {
	drowse.Run(drowse.Config{}, func(app *drowse.App) error {
		points := []geom.Vec{geom.V(40, 0), geom.V(60, 50), geom.V(30, 100), geom.V(50, 150)}
		mesh.NewRope(app.NewLayer(), points, mesh.RopeStyle{Width: 12, Colors: []drowse.Color{0x2f7d4f, 0x7fdca4}, Scales: []float32{1, 0}})
		return nil
	})
}

// A streak behind the pointer. The game sleeps once that has faded.
func ExampleNewTrail() {
	drowse.Run(drowse.Config{}, func(app *drowse.App) error {
		layer := app.NewLayer()
		tip := layer.NewGroup()
		mesh.NewTrail(layer, tip, time.Second/3, mesh.RopeStyle{Alphas: []float32{1, 0}, Scales: []float32{1, 0}})
		app.OnUpdate(func(t drowse.Tick) { tip.SetPos(t.Input.Pointer().World) })
		return nil
	})
}
