// Office is a Tiled map to walk through, which runs no code while nobody moves.
//
//	go run ./cmd/drowse serve ./examples/office    # alone
//	go run ./examples/office/server                # with others
//
// The canvas shows the map and the people. Chat, the list of who is here and websites are
// HTML, in index.html and the scripts in assets. docs/office.md describes the rest.
package main

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/inspect"
	"github.com/drowse-engine/drowse/inspect/overlay"
)

const (
	night drowse.Color = 0x26223a
	ink   drowse.Color = 0x3a3348
	paper drowse.Color = 0xfff8ea
	teal  drowse.Color = 0x2c7a75
	gold  drowse.Color = 0xf6c453
)

var config = drowse.Config{Title: "The drowse office", Background: night, Filter: drowse.FilterNearest}

func main() { drowse.Run(config, setup) }

func setup(app *drowse.App) error {
	if err := inspect.Off(app, app.Param("off")); err != nil {
		return err
	}
	if app.Param("inspect") != "" {
		overlay.Show(app)
	}
	_, err := openOffice(app)
	return err
}
