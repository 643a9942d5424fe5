// Shapes draws boxes, circles, arcs, lines and polygons without images.
// The edges are smooth at any size: zoom with the wheel or a pinch, and drag to pan.
package main

import (
	"math"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/pinch"
	"github.com/drowse-engine/drowse/shape"
)

var config = drowse.Config{Title: "Shapes", Size: geom.V(640, 360), Background: 0x1f1d3d}

func main() { drowse.Run(config, setup) }

func setup(app *drowse.App) error {
	var star, wave []geom.Vec
	for i := range 10 {
		star = append(star, geom.Polar(float32(i)*math.Pi/5-math.Pi/2, 56-30*(i%2)))
	}
	for x := -48.0; x <= 48; x += 2 {
		wave = append(wave, geom.V(x, 30*math.Sin(x/10)))
	}
	box := geom.Around(geom.Vec{}, geom.V(96, 96))

	layer := app.NewLayer()
	for i, figure := range []shape.Figure{
		shape.Rect(box).Fill(0xff7f73),
		shape.RoundedRect(box, 24).Fill(0x35315e).Stroke(0x6fc3f7, 6),
		shape.Circle(50).Fill(0x7fdca4),
		shape.Polygon(star...).Fill(0xffcb57),
		shape.Arc(50, 16, -math.Pi/2, 1.5*math.Pi).Fill(0xb9aef0),
		shape.Pie(50, 0.6, 2*math.Pi-1.2).Fill(0xffcb57),
		shape.Line(9, wave...).Fill(0xf5a3c7),
		shape.Circle(50).Stroke(0xfff4dc, 3),
	} {
		shape.New(layer, figure).SetPos(geom.V(95+150*(i%4), 105+150*(i/4)))
	}

	camera := app.Camera()
	camera.SetBounds(app.Screen())
	pinch.Control(camera, pinch.Options{MinZoom: 1, MaxZoom: 4}) // any closer, and the view would fit between the shapes
	return nil
}
