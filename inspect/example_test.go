package inspect_test

import (
	"fmt"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/inspect"
)

// Open the page with ?off=caches,partial to see what those two save.
func ExampleOff() {
	drowse.Run(drowse.Config{}, func(app *drowse.App) error {
		return inspect.Off(app, app.Param("off"))
	})
}

// Log each frame that repaints more than a million pixels, with its causes.
func ExampleWatch() {
	drowse.Run(drowse.Config{}, func(app *drowse.App) error {
		inspect.Watch(app, func(r *inspect.Report) {
			if r.Pixels > 1e6 {
				fmt.Println(r.Pixels, "pixels for", r.Causes)
			}
		})
		return nil
	})
}

func ExampleCause() {
	fmt.Println(inspect.Cause{What: "tween started", File: "hud.go", Line: 41})
	// Output: tween started at hud.go:41
}
