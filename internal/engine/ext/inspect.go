package ext

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/core"
)

// Stats describes one tick.
type Stats = core.Stats

// LastTick returns the stats of the tick that is ending, and the bytes of all textures.
// It appends the repainted areas, in the screen's coordinates, to damage.
func LastTick(app *drowse.App, damage []geom.Rect) (stats Stats, textureBytes int, repainted []geom.Rect) {
	a := appOf(app)
	for _, box := range a.Stats.Damage {
		damage = append(damage, a.CanvasToScreen(box))
	}
	atlas, targets := a.TextureBytes()
	return a.Stats, atlas + targets, damage
}

// CountVisited adds to the records that this tick has visited. A loop that runs in every tick
// calls it with its length, so that the cost law sees the loop.
func CountVisited(app *drowse.App, records int) { appOf(app).Store.Visited += records }

// SetTrace makes ticks time themselves, and find out which callback changed the scene.
func SetTrace(app *drowse.App, on bool) { appOf(app).Trace = on }

// SetOff switches off the optimizations in a comma-separated list, and all others on.
func SetOff(app *drowse.App, list string) error { return appOf(app).SetOff(list) }

// IsOff reports whether an optimization is switched off.
func IsOff(app *drowse.App, name string) bool { return appOf(app).IsOff(name) }
