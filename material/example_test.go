package material_test

import (
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/material"
	"github.com/drowse-engine/drowse/shader"
	"github.com/drowse-engine/drowse/tween"
)

//drowse:shader
func Petrify(in shader.Pixel, amount float32) shader.Color {
	c := in.Color()
	gray := c.Luminance()
	return c.Lerp(shader.Color{R: gray, G: gray, B: gray, A: c.A}, amount)
}

func Example() {
	drowse.Run(drowse.Config{}, func(app *drowse.App) error {
		img, err := app.LoadImage("troll.png")
		if err != nil {
			return err
		}
		troll := app.NewLayer().NewSprite(img)
		troll.OnClick(func() {
			tween.Start(app.Scene, material.Flash(troll, drowse.White, 150*time.Millisecond), material.Tween(troll, Petrify, 1, time.Second))
		})
		return nil
	})
}
