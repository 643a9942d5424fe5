// Play runs the law's changes in a browser, a frame for each message.
package main

import (
	"errors"
	"strconv"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/internal/testrig/law"
)

func main() {
	drowse.Run(law.Config, func(app *drowse.App) error {
		seed, err := strconv.ParseUint(app.Param("seed"), 10, 64)
		if err != nil {
			return err
		}
		for _, theme := range law.Themes {
			if theme.Name == app.Param("theme") {
				law.Serve(app, theme, seed, app.Param("upright") != "")
				return nil
			}
		}
		return errors.New("there is no theme \"" + app.Param("theme") + "\"")
	})
}
