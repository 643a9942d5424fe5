package engine

import (
	"errors"
	"strings"
	"time"

	"github.com/drowse-engine/drowse/internal/frame"
	"github.com/drowse-engine/drowse/internal/loop"
	"github.com/drowse-engine/drowse/internal/render"
)

// Stats describes one tick. Its slices are reused by the next.
type Stats struct {
	// Causes says why the tick ran, and Next why another will. Next is empty for sleep.
	Causes, Next []loop.Cause
	// Deadline means that the game sleeps until Next's one cause is due, after Wait.
	Deadline bool
	Wait     time.Duration

	Drew                     bool
	DrawCalls, Pixels, Bytes int
	Damage                   []frame.Box
	Update, Render           time.Duration // with Trace

	changers []loop.Cause
}

func (s *Stats) begin(causes []loop.Cause) {
	if s.Deadline { // a timer that fires says so itself; this tick may have come early
		if len(causes) > 0 && causes[0].Site != nil && causes[0].What != animationCause {
			causes = nil
		}
	} else if s.Causes == nil {
		causes = []loop.Cause{{What: "first frame"}}
	}
	*s = Stats{Causes: append(s.Causes[:0], causes...), Next: s.Next[:0], changers: s.changers[:0]}
	if s.Causes == nil {
		s.Causes = []loop.Cause{}
	}
}

func (s *Stats) note(cause loop.Cause) { s.Causes = addCause(s.Causes, cause) }

func (s *Stats) count(f *frame.Frame) {
	s.Drew, s.Damage = len(f.Damage) > 0, f.Damage
	for _, box := range f.Damage {
		s.Pixels += box.Area()
	}
	for _, u := range f.Uploads {
		s.Bytes += 4 * len(u.Words)
	}
	for _, u := range f.Images {
		s.Bytes += 4 * u.From.Dx() * u.From.Dy()
	}
	for i := range f.Commands {
		if op := f.Commands[i].Op; op == frame.OpDraw || op == frame.OpBlit {
			s.DrawCalls++
		}
	}
}

// aim points the cameras, and has the planner watch what they see.
func (a *App) aim() {
	v, background := &a.screen.view, a.config.Background
	shots := a.planner.Canvas.Shots[:0]
	if v.box != a.screen.canvas { // bars beside a logical size
		shots = append(shots, render.Shot{Box: a.screen.canvas, Color: background & frame.Transparent})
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
		a.Stats.count(a.render(true))
	}
	if a.Stats.Drew {
		for _, s := range a.scenes {
			call(&s.afterDraw)
		}
	}
}

func (a *App) render(canvas bool) *frame.Frame {
	f := a.planner.Plan(canvas)
	if canvas {
		f.Enlarge, f.Pixelated = a.screen.enlarge, a.screen.pixelated
	}
	if err := a.Store.Err(); err != nil {
		a.Host.Fail(err)
	} else if !a.Host.Render(f) {
		a.planner.Forget()
	}
	return f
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
		if name = strings.TrimSpace(name); name != "" && !strings.Contains(","+Switches+",", ","+name+",") {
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
