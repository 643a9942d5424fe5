package shape_test

import (
	"math"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/shape"
)

func Example() {
	drowse.Run(drowse.Config{}, func(app *drowse.App) error {
		layer := app.NewLayer()
		shape.New(layer, shape.RoundedRect(geom.XYWH(20, 20, 160, 90), 12).Fill(0x223355).Stroke(drowse.White, 2))
		shape.New(layer, shape.Line(4, geom.V(40, 90), geom.V(80, 50), geom.V(160, 80)).Fill(0x66ddaa))

		// An outline that follows the pointer.
		ring := shape.New(layer, shape.Circle(24).Stroke(0xffcc00, 3))
		app.OnUpdate(func(t drowse.Tick) { ring.SetPos(t.Input.Pointer().World) })
		return nil
	})
}

// A cooldown that empties in two seconds, after which the game sleeps.
func ExampleShape_SetFigure() {
	drowse.Run(drowse.Config{}, func(app *drowse.App) error {
		dial, left := shape.New(app.NewLayer(), shape.Figure{}), float32(1)
		dial.SetPos(geom.V(60, 60))
		app.While("cooldown", func(t drowse.Tick) bool {
			left = max(left-t.Dt/2, 0)
			dial.SetFigure(shape.Pie(40, -math.Pi/2, 2*math.Pi*left))
			return left > 0
		})
		return nil
	})
}

// A thousand dots share one figure.
func ExampleFigure_Image() {
	drowse.Run(drowse.Config{}, func(app *drowse.App) error {
		app.NewLayer().NewBatch(shape.Circle(3).Image(), 1000).Edit(func(dots []drowse.Pose) {
			for i := range dots {
				dots[i].Pos = geom.V(10+i%40*10, 10+i/40*10)
			}
		})
		return nil
	})
}
