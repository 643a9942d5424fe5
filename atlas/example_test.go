package atlas_test

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/atlas"
	"github.com/drowse-engine/drowse/geom"
)

// A hero from Aseprite walks while an arrow key is held.
func Example() {
	drowse.Run(drowse.Config{Filter: drowse.FilterNearest}, func(app *drowse.App) error {
		art, err := atlas.Load(app.Scene, "hero.json")
		if err != nil {
			return err
		}
		hero := app.NewLayer().NewSprite(nil)
		app.OnUpdate(func(t drowse.Tick) {
			way, tag := t.Input.Arrows(), "walk"
			if way == (geom.Vec{}) {
				tag = "stand"
			}
			art.Play(hero, tag)
			hero.Move(way.Scale(90 * t.Dt))
		})
		return nil
	})
}

// TexturePacker's plain formats have no tags, so frames are found by their names.
func ExampleAtlas_Sheet() {
	drowse.Run(drowse.Config{}, func(app *drowse.App) error {
		art, err := atlas.Load(app.Scene, "items.json")
		if err != nil {
			return err
		}
		coin := art.NewSprite(app.NewLayer(), "coin/1.png")
		coin.Play(art.Sheet("coin/").Animation(12))
		return nil
	})
}
