// Lights shows a dungeon by torches, crystals and a flashlight, with shadows from its walls and crates.
// Point to aim, press or use the arrows to walk, and drag the crates.
package main

import (
	"strings"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/light"
	"github.com/drowse-engine/drowse/tilemap/tilegrid"
)

var config = drowse.Config{Title: "Lights", Size: geom.V(640, 360), Background: 0x1f1d3d, Filter: drowse.FilterNearest}

// The frames of the sheet. The three before wallTop are floors.
const (
	wallTop = 3 + iota
	wallFace
	torch
	crystal
)

var plan = strings.Fields(`
	####################
	###T####T###########
	#...........##.....#
	#...........##..b..#
	#..#....#...##.....#
	#.................c#
	#...........##.....#
	#.....c.....###.####
	#..#....#...##.....#
	#.........c.##.#.p.#
	#g..........##.....#
	####################`)

func main() { drowse.Run(config, setup) }

func setup(app *drowse.App) error {
	images, err := app.LoadImages("dungeon.png", "crate.png", "mouse.png")
	if err != nil {
		return err
	}
	sheet := images[0].Sheet(32, 32)
	tiles := tilegrid.New(app.Scene, sheet, len(plan[0]), cells())
	tiles.SetPos(geom.V(0, -12))
	things, dark := app.NewLayer(), light.New(app.NewLayer(), 0x2a2848)
	dark.AddTiles(tiles, func(x, y int) bool { return tiles.Cell(x, y) >= wallTop })

	for y, row := range plan {
		for x, letter := range row {
			put := func(img *drowse.Image) drowse.Sprite {
				sprite := things.NewSprite(img)
				sprite.SetPos(tiles.ToWorld(tiles.CellRect(x, y).Center()))
				return sprite
			}
			switch letter {
			case 'T':
				flame := dark.NewLight(0xffa550, light.Config{Radius: 230, Intensity: 1.2, Falloff: 3, Depth: 60})
				flame.Follow(put(sheet[torch]))
				flame.SetPos(geom.V(0, 22))
			case 'b', 'g', 'p':
				color := map[rune]drowse.Color{'b': 0x50b4ff, 'g': 0x50e090, 'p': 0xff60c0}[letter]
				dark.NewLight(color, light.Config{Radius: 150, Intensity: 1.2, Depth: 48}).Follow(put(sheet[crystal]))
			case 'c':
				crate := put(images[1])
				crate.OnDrag(crate.Move)
				dark.NewBox(geom.Around(geom.Vec{}, crate.Size())).Follow(crate)
			}
		}
	}

	mouse := things.NewSprite(images[2].Sheet(48, 48)[0])
	mouse.SetPos(geom.V(150, 215))
	dark.NewLight(0xb0a8a0, light.Config{Radius: 50, NoShadows: true}).Follow(mouse)
	flashlight := dark.NewLight(0xfff4dc, light.Config{Radius: 340, Intensity: 1.3, Cone: 1, Depth: 48})
	flashlight.Follow(mouse)
	app.OnUpdate(func(t drowse.Tick) {
		from, pointer := mouse.Pos(), t.Input.Pointer()
		goal := from.Add(t.Input.Arrows().Scale(100))
		if goal == from && pointer.Down {
			goal = pointer.World
		}
		next := from.Toward(goal, 130*t.Dt)
		if tiles.Cell(tiles.CellAt(tiles.FromWorld(next))) < wallTop {
			mouse.SetPos(next)
		}
		if goal == from && pointer.Delta != (geom.Vec{}) {
			goal = pointer.World
		}
		if goal != from {
			flashlight.SetRotation(goal.Sub(from).Angle())
			mouse.SetFlip(goal.X < from.X, false)
		}
	})
	return nil
}

// cells turns the plan into frames. A wall shows its face where there is floor below it.
func cells() (frames []int) {
	isWall := func(x, y int) bool { return y >= len(plan) || plan[y][x] == '#' || plan[y][x] == 'T' }
	for y, row := range plan {
		for x := range row {
			switch {
			case !isWall(x, y):
				frames = append(frames, (x*x+y*7+x*y)%wallTop)
			case isWall(x, y+1):
				frames = append(frames, wallTop)
			default:
				frames = append(frames, wallFace)
			}
		}
	}
	return frames
}
