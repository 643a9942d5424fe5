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
	locked := a.mouseLocked && p.ID == input.MouseID
	landed := e.Kind == platform.PointerDown && p.ID != input.MouseID // with the ID of a finger that just lifted
	if p.Inside && !locked && !landed {
		p.Travel(pos.Sub(p.Pos))
	}
	if e.Kind != platform.PointerMove && e.Button >= 0 && e.Button < len(p.Buttons) {
		p.Buttons[e.Button].Set(e.Kind == platform.PointerDown)
	}
	if locked { // it points at nothing
		return
	}
	p.Pos, p.Inside = pos, true
	if e.Kind == platform.PointerMove || e.Button == 0 {
		a.dispatch(p, e.Kind)
	}
}

// LockMouse says whether the host has locked the mouse. A locked mouse reaches no node.
func (a *App) LockMouse(locked bool) {
	a.mouseLocked, a.hadInput = locked, true
	if mouse := &a.input.Mouse; locked {
		mouse.Inside = false
		a.dispatch(mouse, platform.PointerGone)
	}
}

func (a *App) moveLockedMouse(by geom.Vec) {
	mouse := a.input.Pointer(input.MouseID, geom.Vec{})
	mouse.Travel(a.FromElement(by).Sub(a.FromElement(geom.Vec{})))
}

// ReclaimDrags gives polling the presses on a camera's world that have turned into a drag or a pinch, and
// cancels them for their records. A record keeps a drag that has moved it, or that it takes.
func (c *Camera) ReclaimDrags() {
	a := c.Scene().app
	onWorld := func(p *input.Pointer) (geom.Vec, bool) {
		g := a.pointers.tracks[p.ID]
		if !p.Taken || g == nil || g.settled {
			return geom.Vec{}, false
		}
		on, from := g.held, g.from
		if !on.Alive() { // another finger holds the record
			on, from = g.over, p.Pos.Sub(p.Delta)
		}
		return from, on.Alive() && on.camera == c && !LayerOf(on.Ref).fixed
	}
	reclaim := func(p *input.Pointer, pinching bool) {
		if from, ok := onWorld(p); ok && (pinching || a.ToElement(p.Pos).Dist(a.ToElement(from)) >= touchSlop) {
			p.Taken, p.Delta, p.Buttons[0].Pressed = false, p.Pos.Sub(from), false
			p.Dragged = p.Delta
			a.dispatch(p, platform.PointerGone)
		}
	}
	fingers := 0
	for i := range a.input.Pointers {
		p := &a.input.Pointers[i]
		if _, ok := onWorld(p); ok || !p.Taken {
			fingers++
		}
	}
	for i := range a.input.Pointers {
		reclaim(&a.input.Pointers[i], fingers > 1)
	}
	reclaim(&a.input.Mouse, false)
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
