package maptext_test

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/tilemap"
	"github.com/drowse-engine/drowse/tilemap/maptext"
)

func Example() {
	drowse.Run(drowse.Config{}, func(app *drowse.App) error {
		_, err := tilemap.Load(app.Scene, "office.tmj", tilemap.Options{Text: maptext.Draw})
		return err
	})
}
