// Command town shows map.tmj, and loads the file that a message names without minding an error.
package main

import (
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/tilemap"
)

func main() {
	drowse.Run(drowse.Config{}, func(app *drowse.App) error {
		app.OnMessage("load", func(name string) { go func() { _, _ = app.LoadFile(name) }() })
		app.OnMessage("block", func(string) { time.Sleep(time.Hour) })
		_, err := tilemap.Load(app.Scene, "map.tmj", tilemap.Options{})
		return err
	})
}
