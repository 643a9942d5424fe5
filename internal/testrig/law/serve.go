package law

import (
	"strconv"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/internal/engine/core"
)

// Config is that of a served world.
var Config = drowse.Config{Background: 0x203040}

// Serve makes a world whose clocks stand still, so that any host shows the same. The message
// "step" makes a frame's changes, and "redraw" draws afresh. Both are answered with "done".
func Serve(app *drowse.App, seed uint64, upright bool) {
	w, inner := New(app, seed, upright), (*core.Scene)(app.Scene).App()
	freeze := func() {
		for _, s := range w.scenes {
			s.SetPaused(true)
		}
	}
	freeze()
	app.OnMessage("step", func(data string) {
		frame, _ := strconv.Atoi(data)
		w.Step(frame)
		freeze()
		app.Send("done", "")
	})
	app.OnMessage("redraw", func(string) {
		inner.Redraw(true)
		app.Send("done", "")
	})
}
