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
	streak     int  // frames in a row that would suit the other scale
	downscaled bool // frames are drawn at the motion scale
}

// SetPolicy changes the limits.
func (a *App) SetPolicy(policy Policy) {
	for _, l := range [...]*Limits{&policy.Always, &policy.Unfocused, &policy.OnBattery, &policy.ReducedMotion} {
		given := *l
		*l = Limits{}
		l.restrict(given) // drops NaN, which would always compare as changed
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

// limits returns the strictest limits that apply in a state. A limit that nobody set restricts nothing.
func (p *power) limits(state platform.State) Limits {
	all := Limits{MaxPixelRatio: 1000, RenderScale: 1, MotionScale: 1}
	all.restrict(p.policy.Always)
	if state&platform.Unfocused != 0 {
		all.restrict(p.policy.Unfocused)
	}
	if state&platform.OnBattery != 0 {
		all.restrict(p.policy.OnBattery)
	}
	if state&platform.ReducedMotion != 0 {
		all.restrict(p.policy.ReducedMotion)
	}
	p.active = all
	return all
}

func (l *Limits) restrict(by Limits) {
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

// adapt is told whether this frame repaints everything, and reports whether the render scale
// changes. It waits a few frames each way, since resizing the canvas is expensive.
func (p *power) adapt(full bool) (changed bool) {
	const switchAfter = 4
	moving := full && p.active.MotionScale < 1
	if moving == p.downscaled {
		p.streak = 0
		return false
	}
	p.streak++
	if p.streak < switchAfter {
		return false
	}
	p.downscaled, p.streak = moving, 0
	return true
}
