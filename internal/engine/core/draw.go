package core

import (
	"errors"
	"slices"
	"strings"

	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/render"
)

// updateViews tells the planner what each camera shows now.
func (a *App) updateViews() {
	v, background := &a.screen.mapping, a.config.Background
	views := a.planner.Canvas.Views[:0]
	if v.box != a.screen.canvas { // letterbox bars
		views = append(views, render.View{Box: a.screen.canvas, Color: background})
	}
	views = append(views, render.View{Box: v.box, Color: background})
	for _, s := range a.scenes {
		if !s.hidden {
			views = s.appendViews(views)
		}
	}
	a.planner.Canvas.Views = views
	a.planner.Resampled = a.screen.enlarge != 1 && !a.screen.pixelated
	for _, t := range a.textures {
		s := t.surface
		s.Views = append(s.Views[:0], render.View{Box: t.mapping.box, Color: frame.Transparent})
		s.Views = t.appendViews(append(s.Views, t.stamped...))
	}
	a.planner.Watch()
}

// draw advances what moves by the clock alone, and renders if anything is damaged.
// These changes do not keep the game awake: each has its own deadline or cause.
func (a *App) draw() {
	a.animate(nil)
	if a.off["skipping"] {
		a.planner.Canvas.Repaint("skipping is switched off")
	}
	if a.power.adapt(a.planner.Full()) {
		a.layOut()
		a.updateViews()
	}
	a.reveal(nil)
	a.newPixels = false
	if a.planner.Damaged() {
		if f, drawn := a.render(true); drawn {
			a.Stats.count(f)
			a.Stats.FullBecause = a.planner.FullBecause
		}
	}
	if a.Stats.Drew {
		for _, s := range a.scenes {
			a.callTraced(&s.afterDraw)
		}
	}
}

// animate brings the animations that the user sees up to date, and those of a snapshot that is not nil.
func (a *App) animate(snapshot *render.Surface) {
	a.Store.AdvanceFlipbooks()
	a.planner.Show(snapshot)
	// A new frame may show a render texture with animations of its own.
	for more := true; more; more = a.syncQuietly(snapshot) {
		a.advanceAnimations()
	}
	for _, s := range a.scenes {
		s.damageMotion(snapshot == nil)
	}
}

// reveal calls the expose hooks of what is about to be repainted.
func (a *App) reveal(snapshot *render.Surface) {
	if a.expose != nil {
		a.expose(a)
		a.syncQuietly(snapshot)
	}
}

// syncQuietly accepts changes that do not keep the game awake. It reports whether other render textures are now shown.
func (a *App) syncQuietly(snapshot *render.Surface) bool {
	if !a.Store.Touched() {
		return false
	}
	a.Store.Sync()
	return a.planner.Show(snapshot)
}

func (a *App) render(canvas bool) (f *frame.Frame, drawn bool) {
	f = a.planner.Plan(canvas)
	if canvas {
		f.Enlarge, f.Pixelated = a.screen.enlarge, a.screen.pixelated
	}
	return f, a.submit(f)
}

func (a *App) submit(f *frame.Frame) (drawn bool) {
	if err := a.Store.Err(); err != nil {
		a.Host.Scheduler.Fail(err)
		return false
	}
	drawn = a.Host.Renderer.Render(f)
	if !drawn {
		a.planner.ResetUploads()
	}
	return drawn
}

// Redraw draws the picture afresh from the scene as it is, outside a tick and without
// counting it. With reference, nothing is culled.
func (a *App) Redraw(reference bool) {
	a.sync()
	culling := a.Store.NoCulling
	a.Store.NoCulling = culling || reference
	a.planner.Repaint("it was asked for")
	a.planner.Show(nil)
	a.reveal(nil)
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
		name = strings.TrimSpace(name)
		if name != "" && !slices.Contains(strings.Split(Switches, ","), name) {
			return errors.New("drowse: there is no switch \"" + name + "\"; the switches are " + Switches)
		}
		off[name] = true
	}
	a.off, a.offList = off, list
	a.Store.NoCulling, a.Store.NoCachedCulling = off["culling"], off["cached-culling"]
	a.planner.Off = render.Off{Batching: off["batching"], Caches: off["caches"], Partial: off["partial"], Opaque: off["opaque"], Sliding: off["sliding"]}
	return nil
}

// IsOff reports whether an optimization is switched off.
func (a *App) IsOff(name string) bool { return a.off[name] }
