package tween_test

import (
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/tween"
)

// A toast slides in, stays for three seconds while the game sleeps, and fades away.
func Example() {
	drowse.Run(drowse.Config{}, func(app *drowse.App) error {
		img, err := app.LoadImage("toast.png")
		if err != nil {
			return err
		}
		toast := app.NewLayer().NewSprite(img)
		tween.Start(app.Scene,
			tween.Pos(toast, geom.V(160, 40), 300*time.Millisecond).Ease(tween.Out(tween.Back)),
			tween.Wait(3*time.Second),
			tween.Alpha(toast, 0, time.Second),
			tween.Call(toast.Remove),
		)
		return nil
	})
}

func ExampleShake() {
	drowse.Run(drowse.Config{}, func(app *drowse.App) error {
		app.OnUpdate(func(t drowse.Tick) {
			if t.Input.Pressed(drowse.KeySpace) {
				tween.Start(app.Scene, tween.Parallel(
					tween.Shake(app.Camera(), 8, 400*time.Millisecond),
					tween.FadeIn(app.Camera(), drowse.White, 150*time.Millisecond), // a flash
				))
			}
		})
		return nil
	})
}
