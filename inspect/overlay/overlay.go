// Package overlay shows the inspector on the page: a panel that says why the game is awake, or what
// will wake it, and a flash over each area that is repainted.
//
// The overlay is HTML over the canvas, so it adds nothing to the counts that it shows. It takes no
// input, and is updated only in the game's own ticks, so an idle game stays idle. Outside a browser
// it does nothing.
package overlay

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/inspect"
	"github.com/drowse-engine/drowse/internal/engine/ext"
)

type overlay struct {
	panel
	watch *drowse.Task
}

func of(app *drowse.App) *overlay {
	return ext.PerApp(app, func() *overlay { return &overlay{panel: panel{app: app}} })
}

// Show puts the overlay on the page, from the end of this tick on.
func Show(app *drowse.App) {
	if o := of(app); !o.watch.Active() {
		o.watch = inspect.Watch(app, o.write)
	}
}

// Hide removes the overlay from the page.
func Hide(app *drowse.App) {
	if o := of(app); o.watch.Active() {
		o.watch.Stop()
		o.remove()
	}
}
