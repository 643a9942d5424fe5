// Rotation walks the dormouse around a small planet, with a camera that rotates to keep it upright.
// Walk with the arrows, or press on either side.
package main

import (
	"math"
	"math/rand/v2"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/shape"
)

var config = drowse.Config{Title: "Camera rotation", Size: geom.V(640, 360), Background: 0x1f1d3d, Filter: drowse.FilterNearest}

const radius = 170

func main() { drowse.Run(config, setup) }

func setup(app *drowse.App) error {
	images, err := app.LoadImages("tree.png", "mouse.png", "spark.png", "crate.png")
	if err != nil {
		return err
	}
	sky, planet, random := app.NewLayer(), app.NewLayer(), rand.New(rand.NewPCG(1, 2))
	sky.SetParallax(geom.V(0.2, 0.2))
	for range 160 {
		star := sky.NewSprite(images[2])
		star.SetPos(geom.Polar(2*math.Pi*random.Float32(), 440*math.Sqrt(random.Float64())))
		star.SetScale(geom.V(1, 1).Scale(0.2 + 0.4*random.Float32()))
		star.SetTint([]drowse.Color{0xfff4dc, 0xb9aef0, 0x5a5490}[random.IntN(3)])
	}
	shape.New(sky, shape.Circle(26).At(geom.V(-150, -240)).Fill(0xfff4dc))
	for air := range 4 {
		shape.New(planet, shape.Circle(radius+30*float32(air+1)).Fill(drowse.Color(0x8f86c8).WithAlpha(0.16)))
	}

	// stand puts a sprite on the ground, at an angle from the top of the planet.
	stand := func(sprite drowse.Sprite, angle float32) {
		sprite.SetOrigin(geom.V(0.5, 0.9))
		sprite.SetPos(geom.V(0, -radius).Rotate(angle))
		sprite.SetRotation(angle)
	}
	props := append(images[0].Sheet(72, 96), images[3])
	for i := range 12 {
		stand(planet.NewSprite(props[i%len(props)]), 2*math.Pi*(float32(i)+0.4*random.Float32())/12)
	}
	shape.New(planet, shape.Circle(radius).Fill(0x6b4f5e).Stroke(0x3f9c7c, 14))
	shape.New(planet, shape.Circle(radius).Stroke(0x7fdca4, 5))
	for i := range 40 { // pebbles
		at := geom.Polar(2.4*float32(i), (radius-28)*math.Sqrt(float64(i+1)/40))
		shape.New(planet, shape.Circle(3+6*random.Float32()).At(at).Fill(0x574055))
	}

	mouse, camera, angle := planet.NewSprite(images[1].Sheet(48, 48)[0]), app.Camera(), float32(0)
	app.OnUpdate(func(t drowse.Tick) {
		direction := t.Input.Arrows().X
		if pointer := t.Input.Pointer(); pointer.Down {
			direction = geom.Clamp((pointer.Screen.X-320)/40, -1, 1)
		}
		if direction != 0 {
			angle += direction * t.Dt
			mouse.SetFlip(direction < 0, false)
		}
		stand(mouse, angle)
		camera.SetPos(mouse.Pos())
		camera.SetRotation(angle)
	})
	return nil
}
