// Physics stacks crates and rolls balls down ramps, until they settle and fall asleep. Click to drop
// more. Sleeping bodies are shown darker. When all are asleep, the world costs nothing.
package main

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/physics"
)

var config = drowse.Config{Title: "Physics", Size: geom.V(640, 360), Background: 0x1f1d3d, Filter: drowse.FilterNearest}

func main() { drowse.Run(config, setup) }

func setup(app *drowse.App) error {
	images, err := app.LoadImages("landscape.png", "crate.png", "ball.png", "ramp.png")
	if err != nil {
		return err
	}
	app.NewLayer().NewSprite(images[0]).SetPos(geom.V(320, 180))
	layer := app.NewLayer()

	world := physics.NewWorld(physics.Config{Gravity: geom.V(0, 900), Bounds: geom.XYWH(0, -2000, 640, 2296)})
	app.Simulate("physics", world)

	crate, ball, ramp := images[1], images[2], images[3]
	for i, slope := range []physics.Shape{physics.Slope(1, 0), physics.Slope(0, 1)} {
		sprite := layer.NewSprite(ramp)
		sprite.SetPos(geom.V(88+464*i, 252))
		sprite.SetFlip(i == 1, false)
		world.Add(physics.Def{Kind: physics.Solid, Pos: sprite.Pos(), Size: ramp.Size(), Shape: slope})
	}

	sprites := map[physics.Body]drowse.Sprite{}
	drop := func(img *drowse.Image, at geom.Vec) {
		def := physics.Def{Pos: at, Size: img.Size(), Bounce: 0.25, Friction: 6}
		if img == ball {
			def.Shape, def.Bounce, def.Friction = physics.Circle(), 0.5, 2
		}
		sprites[world.Add(def)] = layer.NewSprite(img)
	}
	for i := range 8 {
		drop(ball, geom.V(30+i%2*570+3*i, 100-70*i))
	}
	for row := range 5 {
		for i := range 5 - row {
			drop(crate, geom.V(248+18*row+36*i, 240-60*row))
		}
	}

	app.OnUpdate(func(t drowse.Tick) {
		if pointer := t.Input.Pointer(); pointer.Pressed {
			drop([]*drowse.Image{ball, crate}[len(sprites)%2], pointer.World)
		}
		for body, sprite := range sprites { // with thousands, use world.Moved, which skips sleeping ones
			sprite.SetPos(body.DrawPos())
			if sprite.Image() == ball { // bodies do not rotate, but their pictures can
				sprite.SetRotation(body.DrawPos().X / (ball.Size().X / 2))
			}
			if body.Awake() {
				sprite.SetTint(drowse.White)
			} else {
				sprite.SetTint(0xb9aef0)
			}
		}
	})
	return nil
}
