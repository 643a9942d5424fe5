// Isometric shows an isometric map from Tiled. Click a cell, and the dormouse finds its way
// there, around the water and behind the trees.
package main

import (
	"image"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/shape"
	"github.com/drowse-engine/drowse/tilemap"
)

var config = drowse.Config{Title: "Isometric map", Size: geom.V(640, 360), Background: 0x1f1d3d, Filter: drowse.FilterNearest}

func main() { drowse.Run(config, setup) }

func setup(app *drowse.App) error {
	img, err := app.LoadImage("mouse.png")
	if err != nil {
		return err
	}
	island, err := tilemap.Load(app.Scene, "island.tmj", tilemap.Options{})
	if err != nil {
		return err
	}
	app.Camera().SetPos(island.Bounds().Center())
	cellAt := func(p geom.Vec) image.Point { return image.Pt(island.Data.CellAt(p)) }
	centerOf := func(c image.Point) geom.Vec { return island.Data.CellCenter(c.X, c.Y) }

	open := map[image.Point]bool{}
	for cell, gid := range island.Data.Layer("ground").Cells(island.Data.Area()) {
		tile, _ := island.Data.Tile(gid)
		open[cell] = tile.Class != "water"
	}
	for _, tree := range island.Data.ObjectsOfClass("tree") {
		open[cellAt(island.Data.ToWorld(tree.Pos))] = false
	}

	marks := app.NewLayer()
	marks.PlaceAbove(island.Layer("ground").Layer)
	diamond := shape.Polygon(geom.V(0, -16), geom.V(32, 0), geom.V(0, 16), geom.V(-32, 0))
	cursor := shape.New(marks, diamond.Fill(drowse.White.WithAlpha(0.3)).Stroke(0xfff4dc, 2))

	things := island.Layer("things")
	things.SetSort(drowse.SortByY)
	frames := img.Sheet(48, 48)
	run := frames.Animation(12, 1, 2, 3, 4)
	mouse := things.NewSprite(frames[0])
	mouse.SetOrigin(geom.V(0.5, 0.9))
	mouse.SetPos(island.Data.ToWorld(island.Data.Object("start").Pos))

	var next map[image.Point]image.Point
	heading := cellAt(mouse.Pos())
	app.OnUpdate(func(t drowse.Tick) {
		pointer := t.Input.Pointer()
		pointed := cellAt(pointer.World)
		cursor.SetPos(centerOf(pointed))
		cursor.SetVisible(pointer.Inside && open[pointed])
		if pointer.Pressed && open[pointed] {
			next = waysTo(pointed, open)
		}
		if step, ok := next[heading]; ok && mouse.Pos() == centerOf(heading) {
			heading = step
		}
		if goal := centerOf(heading); goal == mouse.Pos() {
			mouse.SetImage(frames[0])
		} else {
			mouse.Play(run)
			mouse.SetFlip(goal.X < mouse.Pos().X, false)
			mouse.SetPos(mouse.Pos().Toward(goal, 130*t.Dt))
		}
	})
	return nil
}

// waysTo returns the next step from every cell that leads to goal, by a breadth-first search.
func waysTo(goal image.Point, open map[image.Point]bool) map[image.Point]image.Point {
	next := map[image.Point]image.Point{goal: goal}
	for queue := []image.Point{goal}; len(queue) > 0; queue = queue[1:] {
		for _, side := range []image.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
			cell := queue[0].Add(side)
			if _, seen := next[cell]; open[cell] && !seen {
				next[cell] = queue[0]
				queue = append(queue, cell)
			}
		}
	}
	return next
}
