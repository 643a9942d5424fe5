package core

import (
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/input"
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
		a.Host.Set(SetWheel, "on")
	}
	return in.State().Wheel
}

func (a *App) point(e Event) {
	pos := a.FromElement(e.Pos)
	p := a.input.Pointer(e.ID, pos)
	if e.Kind == PointerGone {
		a.drop(p)
		return
	}
	if p.Inside {
		p.Delta = p.Delta.Add(pos.Sub(p.Pos))
	}
	p.Pos, p.Inside = pos, true
	if e.Kind != PointerMove && e.Button >= 0 && e.Button < len(p.Buttons) {
		p.Buttons[e.Button].Set(e.Kind == PointerDown)
	}
	if e.Kind == PointerMove || e.Button == 0 {
		a.dispatch(p, e.Kind)
	}
}

// drop lets go of a pointer without a click.
func (a *App) drop(p *input.Pointer) {
	for i := range p.Buttons {
		p.Buttons[i].Set(false)
	}
	p.Inside = false
	a.dispatch(p, PointerGone)
}

func (a *App) releaseAll() {
	a.input.ReleaseKeys()
	a.drop(&a.input.Mouse)
	for i := range a.input.Pointers {
		a.drop(&a.input.Pointers[i])
	}
}
