// Command shipped is the game that the tests ship twice. It shows the last frame of its sheet,
// which the second build has made longer.
package main

import (
	"errors"
	"fmt"
	"io/fs"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
)

func main() {
	drowse.Run(drowse.Config{}, func(app *drowse.App) error {
		app.Send("log", fmt.Sprint("started ", frames))
		sheet, err := app.LoadImage("art/the sheet é.png")
		if err != nil {
			return err
		}
		app.NewLayer().NewSprite(sheet.Sheet(16, 16)[frames-1]).SetPos(geom.V(8, 8))
		app.OnMessage("load", func(path string) {
			var data []byte
			app.Async(func() (err error) {
				data, err = app.LoadFile(path)
				return err
			}, func(err error) {
				if err != nil {
					data = fmt.Append(nil, errors.Is(err, fs.ErrNotExist), " ", err)
				}
				app.Send("log", string(data))
			})
		})
		return nil
	})
}
