// Stamps leaves paw prints in one render texture, and erases the fog in another.
// Walk with the arrows or press where to go.
package main

import (
	"math"
	"math/rand/v2"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
)

var config = drowse.Config{Title: "Stamping", Size: geom.V(640, 360), Background: 0x1f1d3d, Filter: drowse.FilterNearest}

func main() { drowse.Run(config, setup) }

func setup(app *drowse.App) error {
	images, err := app.LoadImages("meadow.png", "tree.png", "mouse.png", "paw.png", "glow.png")
	if err != nil {
		return err
	}
	prints, err := app.NewTexture(640, 360)
	if err != nil {
		return err
	}
	fog, err := app.NewTexture(640, 360)
	if err != nil {
		return err
	}
	fog.Clear(drowse.Color(0x1f1d3d).WithAlpha(0.94))

	screen := app.Screen()
	ground, wood, sky, brushes := app.NewLayer(), app.NewLayer(), app.NewLayer(), app.NewLayer()
	ground.NewSprite(images[0]).SetRepeat(true, true)
	ground.NewSprite(prints.Image()).SetPos(screen.Center())
	sky.NewSprite(fog.Image()).SetPos(screen.Center())
	wood.SetSort(drowse.SortByY)
	trees, random := images[1].Sheet(72, 96), rand.New(rand.NewPCG(5, 8))
	for i := range 16 {
		x := float32(20 + 40*i)
		wood.NewSprite(trees[i%len(trees)]).SetPos(trail(x).Add(geom.V(0, float32(i%2*190-125+random.IntN(40)))))
	}
	mouse := wood.NewSprite(images[2].Sheet(48, 48)[0])
	mouse.SetZ(-24)

	// A node is stamped even if it is hidden.
	brushes.SetVisible(false)
	paw, light := brushes.NewSprite(images[3]), brushes.NewSprite(images[4])
	images[4].SetFilter(drowse.FilterLinear)
	light.SetScale(geom.V(1.7, 1.7))
	light.SetAlpha(0.4)

	last, foot := trail(20), float32(5)
	walk := func(to geom.Vec) {
		mouse.SetPos(to)
		if stride := to.Sub(last); stride.Len() > 13 {
			last, foot = to, -foot
			paw.SetPos(to.Add(geom.V(0, 18)).Add(geom.Polar(stride.Angle()+math.Pi/2, foot)))
			paw.SetRotation(stride.Angle())
			prints.Stamp(paw)
			light.SetPos(to)
			fog.Erase(light)
		}
	}
	for x := float32(20); x < 520; x++ {
		walk(trail(x))
	}

	app.OnUpdate(func(t drowse.Tick) {
		goal := mouse.Pos().Add(t.Input.Arrows().Scale(100))
		if p := t.Input.Pointer(); p.Down {
			goal = p.World
		}
		walk(screen.Clamp(mouse.Pos().Toward(goal, 200*t.Dt)))
	})
	return nil
}

// trail is the way that the dormouse has come.
func trail(x float32) geom.Vec { return geom.V(x, 180+float32(70*math.Sin(float64(x)/75))) }
