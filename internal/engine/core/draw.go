package core

import (
	"errors"
	"slices"
	"strings"

	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/render"
)

// aim points the cameras, and has the planner watch what they see.
func (a *App) aim() {
	v, background := &a.screen.view, a.config.Background
	shots := a.planner.Canvas.Shots[:0]
	if v.box != a.screen.canvas { // bars beside a logical size
		shots = append(shots, render.Shot{Box: a.screen.canvas, Color: background})
	}
	shots = append(shots, render.Shot{Box: v.box, Color: background})
	for _, s := range a.scenes {
		if !s.hidden {
			shots = s.appendShots(shots)
		}
	}
	a.planner.Canvas.Shots = shots
	a.planner.Stretched = a.screen.enlarge != 1 && !a.screen.pixelated
	for _, t := range a.textures {
		t.surface.Shots = t.appendShots(append(t.surface.Shots[:0], render.Shot{Box: t.view.box, Color: frame.Transparent}))
	}
	a.planner.Watch()
}

// draw advances what moves by the clock alone, and renders if anything is damaged.
// Such changes keep nothing awake: each has a deadline or a cause of its own.
func (a *App) draw() {
	if cycled := a.Store.AdvanceCycles(); a.players.advance() || cycled {
		a.Store.Sync()
	}
	for _, s := range a.scenes {
		s.damageMotion()
	}
	if a.off["skipping"] {
		a.planner.Canvas.Repaint()
	}
	if a.power.adapt(a.planner.Full()) {
		a.layOut()
		a.aim()
	}
	if a.planner.Damaged() {
		if f, drawn := a.render(true); drawn {
			a.Stats.count(f)
		}
	}
	if a.Stats.Drew {
		for _, s := range a.scenes {
			a.callAndBlame(&s.afterDraw)
		}
	}
}

func (a *App) render(canvas bool) (f *frame.Frame, drawn bool) {
	f = a.planner.Plan(canvas)
	if canvas {
		f.Enlarge, f.Pixelated = a.screen.enlarge, a.screen.pixelated
	}
	if err := a.Store.Err(); err != nil {
		a.Host.Fail(err)
	} else if drawn = a.Host.Render(f); !drawn {
		a.planner.Forget()
	}
	return f, drawn
}

// Redraw draws the picture afresh from the scene as it is, outside a tick and without
// counting it. With reference, nothing is culled.
func (a *App) Redraw(reference bool) {
	a.sync()
	culling := a.Store.NoCulling
	a.Store.NoCulling = culling || reference
	a.planner.Repaint()
	a.render(true)
	a.Store.NoCulling = culling
}

// TextureBytes returns the memory of the atlas, and that of caches and render textures.
func (a *App) TextureBytes() (atlas, targets int) { return a.planner.TextureBytes() }

// Switches names the optimizations that SetOff knows.
const Switches = "batching,culling,cached-culling,caches,partial,sliding,opaque,skipping,sleep,physics-sleep"

// SetOff switches off the optimizations in a comma-separated list, and the others on.
func (a *App) SetOff(list string) error {
	off := map[string]bool{}
	for name := range strings.SplitSeq(list, ",") {
		if name = strings.TrimSpace(name); name != "" && !slices.Contains(strings.Split(Switches, ","), name) {
			return errors.New("drowse: there is no switch \"" + name + "\"; the switches are " + Switches)
		}
		off[name] = true
	}
	a.off = off
	a.Store.NoCulling, a.Store.NoCachedCulling = off["culling"], off["cached-culling"]
	a.planner.Off = render.Off{Batching: off["batching"], Caches: off["caches"], Partial: off["partial"], Opaque: off["opaque"], Sliding: off["sliding"]}
	a.Store.Stir()
	return nil
}

// IsOff reports whether an optimization is switched off.
func (a *App) IsOff(name string) bool { return a.off[name] }
