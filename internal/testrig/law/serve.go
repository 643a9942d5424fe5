package law

import (
	"strconv"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/internal/engine/core"
)

// Config is that of a served world.
var Config = drowse.Config{Background: 0x203040}

// ServedSteps is the length of a served script.
const ServedSteps = 480

// Serve makes a world whose clocks move only with its steps, so that any host shows the same. The
// message "step" makes a step's changes, and "tick" only forces a tick, and "redraw" draws afresh, and
// "patchwork" shows slanted edges. All are answered with "done".
func Serve(app *drowse.App, theme Theme, seed uint64, upright bool) *World {
	w, script := New(app, seed, Options{Size: theme.Size, Upright: upright}), theme.Script(seed, ServedSteps)
	// A browser's focus and its user's absence are not the test's to decide.
	w.changes["App.SetPower"] = func() {
		limits := w.limits()
		limits.MotionScale, limits.MaxFPS = 0, 0
		app.SetPower(drowse.Power{Always: limits})
	}
	pass := func(d time.Duration) {
		for _, st := range w.scenes {
			st.scene.SetPaused(false)
			(*core.Scene)(st.scene).Clock().Advance(d)
			(*core.Scene)(st.scene).DecorationClock().Advance(d)
			st.scene.SetPaused(true)
		}
	}
	pass(0)
	app.OnMessage("step", func(data string) {
		i, _ := strconv.Atoi(data)
		w.Apply(script[i])
		waits := []time.Duration{17 * time.Millisecond, 17 * time.Millisecond, 130 * time.Millisecond, year / 50}
		pass(waits[script[i].Seed%uint64(len(waits))])
		app.Send("done", "")
	})
	app.OnMessage("redraw", func(string) {
		(*core.Scene)(app.Scene).App().Redraw(true)
		app.Send("done", "")
	})
	app.OnMessage("patchwork", func(angle string) {
		w.showPatchwork(angle)
		app.Send("done", "")
	})
	app.OnMessage("tick", func(string) { app.Send("done", "") })
	return w
}
