// Cameras follows the dormouse through a wood, while a second camera draws a minimap.
// Walk with the arrows or press where to go. Zoom with the wheel, or pinch.
package main

import (
	"math/rand/v2"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/pinch"
	"github.com/drowse-engine/drowse/shape"
)

var config = drowse.Config{Title: "Cameras", Size: geom.V(640, 360), Background: 0x1f1d3d, Filter: drowse.FilterNearest}

func main() { drowse.Run(config, setup) }

func setup(app *drowse.App) error {
	images, err := app.LoadImages("meadow.png", "tree.png", "mouse.png")
	if err != nil {
		return err
	}
	world := geom.XYWH(0, 0, 1600, 1000)
	ground, wood, marks, hud := app.NewLayer(), app.NewLayer(), app.NewLayer(), app.NewLayer()
	ground.NewSprite(images[0]).SetRepeat(true, true)
	wood.SetSort(drowse.SortByY)
	trees, random := images[1].Sheet(72, 96), rand.New(rand.NewPCG(3, 4))
	for i := range 90 {
		wood.NewSprite(trees[i%len(trees)]).SetPos(world.At(geom.V(random.Float32(), random.Float32())))
	}
	mouse := wood.NewSprite(images[2].Sheet(48, 48)[0])
	mouse.SetPos(world.Center())
	mouse.SetZ(-24) // sort by the feet, which are 24 pixels nearer to the center than a tree's

	camera := app.Camera()
	camera.SetBounds(world)
	camera.SetPos(mouse.Pos())
	camera.Follow(mouse, time.Second/2)
	camera.SetShows(marks, false)

	minimap := app.NewCamera(geom.XYWH(464, 16, 160, 100))
	minimap.SetPos(world.Center())
	minimap.SetZoom(0.1)
	minimap.SetShows(ground, false)
	minimap.SetBackground(0x35315e)
	hud.SetFixed(true)
	shape.New(hud, shape.RoundedRect(minimap.Viewport().Grow(4), 5).Fill(0xfff4dc))

	view := shape.New(marks, shape.Figure{})
	app.BeforeDraw(func() { view.SetFigure(shape.Rect(camera.View()).Stroke(0xffcb57, 20)) })
	app.OnUpdate(func(t drowse.Tick) {
		goal := mouse.Pos().Add(t.Input.Arrows().Scale(100))
		gesture := pinch.Read(t.Input)
		if p := t.Input.Pointer(); p.Down && gesture.Fingers < 2 { // a pinch zooms, and does not walk
			goal = p.World
		}
		mouse.SetPos(world.Clamp(mouse.Pos().Toward(goal, 240*t.Dt)))
		camera.SetZoom(geom.Clamp(camera.Zoom()*gesture.Scale, 0.5, 2))
	})
	return nil
}
