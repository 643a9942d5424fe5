package gamepad_test

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/gamepad"
)

func Example() {
	drowse.Run(drowse.Config{}, func(app *drowse.App) error {
		img, err := app.LoadImage("hero.png")
		if err != nil {
			return err
		}
		hero, pads := app.NewLayer().NewSprite(img), gamepad.New(app.Scene)
		app.OnUpdate(func(t drowse.Tick) {
			hero.Move(pads.LeftStick().Scale(120 * t.Dt))
			if pads.Pressed(gamepad.South) {
				hero.SetVisible(!hero.Visible())
			}
		})
		return nil
	})
}
