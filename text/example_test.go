package text_test

import (
	"strconv"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/text"
)

func Example() {
	drowse.Run(drowse.Config{Title: "Clicks"}, func(app *drowse.App) error {
		label := text.New(app.NewLayer(), "Click!", text.Style{Size: 32, Color: drowse.White})
		label.SetPos(app.Screen().Center())
		clicks := 0
		app.OnUpdate(func(t drowse.Tick) {
			if t.Input.Pressed(drowse.MouseLeft) {
				clicks++
				label.SetText(strconv.Itoa(clicks))
			}
		})
		return nil
	})
}

func ExampleLoadFont() {
	drowse.Run(drowse.Config{Background: 0x203040}, func(app *drowse.App) error {
		font, err := text.LoadFont(app.Scene, "fonts/story.woff2")
		if err != nil {
			return err
		}
		story := text.New(app.NewLayer(), "It was a quiet night, and nothing was drawn twice.", text.Style{
			Font: font, Size: 24, Color: 0xffe9b0, Wrap: 300, Align: text.Center, Outline: 2,
		})
		story.SetOrigin(geom.V(0.5, 0))
		story.SetPos(app.Screen().At(geom.V(0.5, 0.1)))
		return nil
	})
}

func ExampleDistanceField() {
	drowse.Run(drowse.Config{}, func(app *drowse.App) error {
		style := text.Style{Font: text.DistanceField(text.Family("Georgia", "serif")), Color: drowse.White, Outline: 1}
		text.New(app.NewLayer(), "Here be dragons", style).SetPos(app.Screen().Center())
		app.Camera().SetZoom(12) // it stays sharp, and is not rasterized again
		return nil
	})
}
