package light_test

import (
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/light"
	"github.com/drowse-engine/drowse/tween"
)

func Example() {
	drowse.Run(drowse.Config{}, func(app *drowse.App) error {
		img, err := app.LoadImage("hero.png")
		if err != nil {
			return err
		}
		hero := app.NewLayer().NewSprite(img)

		dark := light.New(app.NewLayer(), 0x202030)
		dark.NewBox(geom.XYWH(120, -20, 40, 40))
		flashlight := dark.NewLight(0xfff4dc, light.Config{Radius: 300, Cone: 1})
		flashlight.Follow(hero)
		tween.Start(app.Scene, tween.Rotation(flashlight, 1, time.Second).Yoyo())
		return nil
	})
}
