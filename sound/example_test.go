package sound_test

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/sound"
)

func Example() {
	drowse.Run(drowse.Config{}, func(app *drowse.App) error {
		theme, err := sound.Stream(app.Scene, "theme.mp3")
		if err != nil {
			return err
		}
		jump, err := sound.Load(app.Scene, "jump.wav")
		if err != nil {
			return err
		}
		theme.Loop().SetVolume(0.4)
		app.OnUpdate(func(t drowse.Tick) {
			if t.Input.Pressed(drowse.KeySpace) {
				jump.Play()
			}
		})
		return nil
	})
}
