package tilemap_test

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/tiled"
	"github.com/drowse-engine/drowse/tiled/formats"
	"github.com/drowse-engine/drowse/tilemap"
)

func Example() {
	drowse.Run(drowse.Config{Filter: drowse.FilterNearest}, func(app *drowse.App) error {
		town, err := tilemap.Load(app.Scene, "town.tmj", tilemap.Options{})
		if err != nil {
			return err
		}
		img, err := app.LoadImage("hero.png")
		if err != nil {
			return err
		}
		people := town.Layer("people") // an object layer, under the roofs
		people.SetSort(drowse.SortByY)
		hero := people.NewSprite(img)
		app.Camera().SetBounds(town.Bounds())
		app.Camera().Follow(hero, 0)
		app.OnUpdate(func(t drowse.Tick) {
			hero.Move(t.Input.Arrows().Scale(120 * t.Dt))
			x, y := town.Data.CellAt(hero.Pos())
			town.Layer("coins").SetCell(x, y, 0)
			town.Layer("roofs").SetVisible(town.Layer("roofs").Cell(x, y) == 0)
		})
		return nil
	})
}

func ExampleLoadAsync() {
	drowse.Run(drowse.Config{}, func(app *drowse.App) error {
		options := tilemap.Options{File: tiled.Options{Formats: formats.All()}}
		var level *tilemap.Map
		app.OnMessage("level", func(name string) {
			tilemap.LoadAsync(app.Scene, name+".tmx", options, func(next *tilemap.Map, err error) {
				if err != nil {
					app.Send("error", err.Error())
					return
				}
				if level != nil {
					level.Remove()
				}
				level = next
			})
		})
		return nil
	})
}
