package core

import (
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/input"
	"github.com/drowse-engine/drowse/internal/engine/platform"
)

// Input is drowse.Input: one scene's view of keys and pointers.
type Input struct {
	scene   *Scene
	blocked bool // by a modal scene above, or by a pause
	nothing input.State
}

// State returns what the scene may see.
func (in *Input) State() *input.State {
	if in.blocked {
		return &in.nothing
	}
	return &in.scene.app.input
}

// Scene returns the scene.
func (in *Input) Scene() *Scene { return in.scene }

// Wheel returns the wheel's travel. From the first call on, the wheel no longer scrolls the page.
func (in *Input) Wheel() geom.Vec {
	if a := in.scene.app; !a.usesWheel {
		a.usesWheel = true
		a.Host.Window.Set(platform.SetWheel, "on")
	}
	return in.State().Wheel
}

func (a *App) handlePointer(e platform.Event) {
	pos := a.FromElement(e.Pos)
	p := a.input.Pointer(e.ID, pos)
	if e.Kind == platform.PointerGone {
		a.cancelPointer(p)
		return
	}
	if p.Inside {
		p.Delta = p.Delta.Add(pos.Sub(p.Pos))
	}
	p.Pos, p.Inside = pos, true
	if e.Kind != platform.PointerMove && e.Button >= 0 && e.Button < len(p.Buttons) {
		p.Buttons[e.Button].Set(e.Kind == platform.PointerDown)
	}
	if e.Kind == platform.PointerMove || e.Button == 0 {
		a.dispatch(p, e.Kind)
	}
}

// cancelPointer releases a pointer without a click.
func (a *App) cancelPointer(p *input.Pointer) {
	for i := range p.Buttons {
		p.Buttons[i].Set(false)
	}
	p.Inside = false
	a.dispatch(p, platform.PointerGone)
}

func (a *App) releaseAll() {
	a.input.ReleaseKeys()
	a.cancelPointer(&a.input.Mouse)
	for i := range a.input.Pointers {
		a.cancelPointer(&a.input.Pointers[i])
	}
}

// Blocked reports whether a modal scene above, or a pause, keeps input from the scene.
func (in *Input) Blocked() bool { return in.blocked }

// SetKey presses or releases a key inside a tick, for a device whose buttons count as keys.
func (a *App) SetKey(name string, source input.Source, down bool) {
	a.input.SetKey(name, source, down)
	a.hadInput = true
}
