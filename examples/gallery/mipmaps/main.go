// Mipmaps shows one map twice from far away: on the left as it is, and on the right with mipmaps.
// Drag sideways or use the wheel to zoom.
package main

import (
	"math"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/shape"
	"github.com/drowse-engine/drowse/text"
	"github.com/drowse-engine/drowse/tilemap/tilegrid"
)

var config = drowse.Config{Title: "Mipmaps", Size: geom.V(640, 360), Background: 0x1f1d3d, Filter: drowse.FilterNearest}

func main() { drowse.Run(config, setup) }

const side, tile = 228, 32

func setup(app *drowse.App) error {
	images, err := app.LoadImages("country.png", "country.png")
	if err != nil {
		return err
	}
	images[1].SetMipmaps(true)

	cells := make([]int, side*side)
	for i := range cells {
		cells[i] = terrain(i%side-side/2, i/side-side/2)
	}
	cameras := []*drowse.Camera{app.Camera(), app.NewCamera(geom.XYWH(322, 0, 318, 360))}
	cameras[0].SetViewport(geom.XYWH(0, 0, 318, 360))
	for i, camera := range cameras {
		land, hud := tilegrid.New(app.Scene, images[i].Sheet(tile, tile), side, cells), app.NewLayer()
		hud.SetFixed(true)
		at := camera.Viewport().At(geom.V(0.5, 0.93))
		shape.New(hud, shape.RoundedRect(geom.Around(at, geom.V(150, 26)), 13).Fill(0x1f1d3d))
		text.New(hud, []string{"without mipmaps", "with mipmaps"}[i], text.Style{Color: 0xfff4dc}).SetPos(at)
		camera.SetShows(hud, true)
		cameras[1-i].SetShows(land.Layer, false)
		camera.SetPos(geom.V(side*tile/2, side*tile/2))
		camera.SetZoom(0.107)
	}

	app.OnUpdate(func(t drowse.Tick) {
		change := -t.Input.Wheel().Y / 600
		if p := t.Input.Pointer(); p.Down && !p.Pressed {
			change += p.Delta.X / 100
		}
		for _, camera := range cameras {
			camera.SetZoom(geom.Clamp(camera.Zoom()*float32(math.Exp(float64(change))), 0.05, 3))
		}
	})
	return nil
}

// terrain returns the tile at a cell, counted from the middle of the island.
func terrain(column, row int) int {
	const deep, shallow, sand, grass, wood, wheat, lavender, house = 0, 1, 2, 3, 4, 5, 6, 7
	x, y := float64(column), float64(row)
	bumps := 5*math.Sin(x/7+1) + 4*math.Cos(y/6+x/13) + 1.5*math.Sin(x/2.6-y/3.1)
	switch inland := 36 - math.Hypot(x, y*0.9) + bumps; {
	case inland < -5:
		return deep
	case inland < 0:
		return shallow
	case inland < 3:
		return sand
	case inland > 6 && math.Sin(x/6-1)+math.Cos(y/8+2)+bumps/9 > 0.5:
		return wood
	case column*column+row*row < 30 && column%2 == 0 && row%2 == 0:
		return house
	case inland > 10 && column*column+row*row > 50 && (column+side)%7 != 0 && (row+side)%6 != 0:
		return []int{wheat, lavender, wheat, grass}[((column+side)/7+(row+side)/6*3)%4]
	}
	return grass
}
