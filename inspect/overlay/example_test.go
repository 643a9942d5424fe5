package overlay_test

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/inspect/overlay"
)

// Open the page with ?inspect=1 to see why the game is awake.
func Example() {
	drowse.Run(drowse.Config{}, func(app *drowse.App) error {
		if app.Param("inspect") != "" {
			overlay.Show(app)
		}
		return nil
	})
}
