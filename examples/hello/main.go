// Hello is a sprite on the arrow keys.
package main

import "github.com/drowse-engine/drowse"

var config = drowse.Config{Title: "Hello", Background: 0x2b2d4a, Filter: drowse.FilterNearest}

func main() { drowse.Run(config, setup) }

func setup(app *drowse.App) error {
	img, err := app.LoadImage("hero.png")
	if err != nil {
		return err
	}
	hero := app.NewLayer().NewSprite(img)
	hero.SetPos(app.Screen().Center())
	app.OnUpdate(func(t drowse.Tick) {
		hero.Move(t.Input.Arrows().Scale(240 * t.Dt)) // no key, no change: the game sleeps
	})
	return nil
}
