// Sorting draws sprites that are lower on the screen in front of the others, as a top-down game
// needs. Walk around the trees with the arrows, or press where to go.
package main

import (
	"math/rand/v2"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
)

var config = drowse.Config{Title: "Sorting by y", Size: geom.V(640, 360), Background: 0x1f1d3d, Filter: drowse.FilterNearest}

func main() { drowse.Run(config, setup) }

func setup(app *drowse.App) error {
	images, err := app.LoadImages("meadow.png", "tree.png", "mouse.png")
	if err != nil {
		return err
	}
	app.NewLayer().NewSprite(images[0]).SetRepeat(true, true)

	wood := app.NewLayer()
	wood.SetSort(drowse.SortByY)
	stand := func(img *drowse.Image, pos geom.Vec) drowse.Sprite {
		sprite := wood.NewSprite(img)
		sprite.SetOrigin(geom.V(0.5, 0.95)) // sprites are sorted by position, so put the origin at the feet
		sprite.SetPos(pos)
		return sprite
	}
	trees, random := images[1].Sheet(72, 96), rand.New(rand.NewPCG(1, 2))
	for i := range 30 {
		ring := geom.Polar(float32(i)*2.4, 130+random.IntN(90)).Mul(geom.V(1.45, 0.8))
		stand(trees[i%len(trees)], geom.V(320, 215).Add(ring))
	}
	stand(trees[0], geom.V(350, 215))
	mouse := stand(images[2].Sheet(48, 48)[0], geom.V(272, 204))

	app.OnUpdate(func(t drowse.Tick) {
		from := mouse.Pos()
		goal := from.Add(t.Input.Arrows().Scale(100))
		if pointer := t.Input.Pointer(); pointer.Down {
			goal = pointer.World
		}
		mouse.SetPos(app.Screen().Clamp(from.Toward(goal, 150*t.Dt)))
		if goal.X != from.X {
			mouse.SetFlip(goal.X < from.X, false)
		}
	})
	return nil
}
