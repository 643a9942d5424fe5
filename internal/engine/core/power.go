package core

import "github.com/drowse-engine/drowse/internal/engine/platform"

// Limits is drowse.Limits.
type Limits struct {
	MaxFPS        float32
	MaxPixelRatio float32
	RenderScale   float32
	MotionScale   float32
	PixelArt      bool
}

// Policy is drowse.Power.
type Policy struct{ Always, Unfocused, OnBattery, ReducedMotion Limits }

type power struct {
	policy     Policy
	active     Limits
	streak     int  // frames in a row that argue for the other scale
	downscaled bool // frames are drawn at the motion scale
}

// SetPolicy changes the limits.
func (a *App) SetPolicy(policy Policy) {
	for _, l := range [...]*Limits{&policy.Always, &policy.Unfocused, &policy.OnBattery, &policy.ReducedMotion} {
		given := *l
		*l = Limits{}
		l.tighten(given) // drops NaN, which equals nothing
	}
	if policy == a.power.policy {
		return
	}
	if policy.OnBattery != (Limits{}) {
		a.Host.Window.Set(platform.SetBattery, "on")
	}
	a.power.policy = policy
	a.layOut()
}

// limits returns the strictest of those that apply, with "none" filled in for zero.
func (p *power) limits(state platform.State) Limits {
	all := Limits{MaxPixelRatio: 1000, RenderScale: 1, MotionScale: 1}
	all.tighten(p.policy.Always)
	if state&platform.Unfocused != 0 {
		all.tighten(p.policy.Unfocused)
	}
	if state&platform.OnBattery != 0 {
		all.tighten(p.policy.OnBattery)
	}
	if state&platform.ReducedMotion != 0 {
		all.tighten(p.policy.ReducedMotion)
	}
	p.active = all
	return all
}

func (l *Limits) tighten(by Limits) {
	lower := func(limit *float32, to float32) {
		if to > 0 && (*limit == 0 || to < *limit) {
			*limit = max(to, 0.05)
		}
	}
	lower(&l.MaxFPS, by.MaxFPS)
	lower(&l.MaxPixelRatio, by.MaxPixelRatio)
	lower(&l.RenderScale, by.RenderScale)
	lower(&l.MotionScale, by.MotionScale)
	l.PixelArt = l.PixelArt || by.PixelArt
}

// adapt hears whether this frame repaints everything, and reports whether the scale
// changes. It waits a few frames each way, since resizing the canvas is dear.
func (p *power) adapt(full bool) (changed bool) {
	const patience = 4
	if moving := full && p.active.MotionScale < 1; moving == p.downscaled {
		p.streak = 0
	} else if p.streak++; p.streak >= patience {
		p.downscaled, p.streak = moving, 0
		return true
	}
	return false
}
