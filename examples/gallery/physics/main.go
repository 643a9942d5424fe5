// Physics stacks crates that bounce, settle and fall asleep. Click to drop another. Sleeping crates
// are shown darker. When all are asleep, the world costs nothing.
package main

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/physics"
)

var config = drowse.Config{Title: "Physics", Size: geom.V(640, 360), Background: 0x1f1d3d, Filter: drowse.FilterNearest}

func main() { drowse.Run(config, setup) }

func setup(app *drowse.App) error {
	images, err := app.LoadImages("landscape.png", "crate.png")
	if err != nil {
		return err
	}
	app.NewLayer().NewSprite(images[0]).SetPos(geom.V(320, 180))
	layer := app.NewLayer()

	world := physics.NewWorld(physics.Config{Gravity: geom.V(0, 900), Bounds: geom.XYWH(0, -2000, 640, 2296)})
	app.Simulate("crates", world)

	crates := map[physics.Body]drowse.Sprite{}
	drop := func(at geom.Vec) {
		body := world.Add(physics.Def{Pos: at, Size: images[1].Size(), Bounce: 0.25, Friction: 6})
		crates[body] = layer.NewSprite(images[1])
	}
	for row := range 5 {
		for i := range 5 - row {
			drop(geom.V(248+18*row+36*i, 240-60*row))
		}
	}

	app.OnUpdate(func(t drowse.Tick) {
		if pointer := t.Input.Pointer(); pointer.Pressed {
			drop(pointer.World)
		}
		for body, sprite := range crates { // with thousands of bodies, use world.Moved, which skips sleeping ones
			sprite.SetPos(body.DrawPos())
			if body.Awake() {
				sprite.SetTint(drowse.White)
			} else {
				sprite.SetTint(0xb9aef0)
			}
		}
	})
	return nil
}
