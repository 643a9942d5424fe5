package core

import (
	"time"

	"github.com/drowse-engine/drowse/internal/engine/platform"
)

// Limits is drowse.Limits.
type Limits struct {
	MaxFPS        float32
	MaxPixelRatio float32
	RenderScale   float32
	MotionScale   float32
	PixelArt      bool

	AnimationSpeed float32
	HoldAnimations bool
}

// Policy is drowse.Power.
type Policy struct {
	Always, Unfocused, OnBattery, ReducedMotion, Away Limits
	AwayAfter                                         time.Duration
}

type power struct {
	policy     Policy
	active     Limits
	streak     int  // frames in a row that would suit the other scale
	downscaled bool // frames are drawn at the motion scale
}

// SetPolicy changes the limits.
func (a *App) SetPolicy(policy Policy) {
	for _, l := range [...]*Limits{&policy.Always, &policy.Unfocused, &policy.OnBattery, &policy.ReducedMotion, &policy.Away} {
		given := *l
		*l = Limits{}
		l.restrict(given) // drops NaN, which would always compare as changed
	}
	if policy.AwayAfter < 0 {
		panic("drowse: Power.AwayAfter must not be negative")
	}
	if policy == a.power.policy {
		return
	}
	if policy.OnBattery != (Limits{}) {
		a.Host.Window.Set(platform.SetBattery, "on")
	}
	if policy.AwayAfter != a.power.policy.AwayAfter {
		a.presence.away = false // until the next tick has checked
	}
	a.power.policy = policy
	a.layOut()
}

// applyLimits sets the pace of ticks and of the scenes' clocks for the present conditions.
func (a *App) applyLimits() {
	limits := a.power.limits(a.state, a.presence.away)
	a.power.active = limits
	a.pacer.MinInterval = 0
	if limits.MaxFPS > 0 {
		a.pacer.MinInterval = time.Duration(float64(time.Second) / float64(limits.MaxFPS))
	}
	for _, s := range a.scenes {
		s.tuneClocks()
	}
}

// limits returns the strictest limits that apply in a state. A limit that nobody set restricts nothing.
func (p *power) limits(state platform.State, away bool) Limits {
	all := Limits{MaxPixelRatio: 1000, RenderScale: 1, MotionScale: 1, AnimationSpeed: 1}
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
	if away {
		all.restrict(p.policy.Away)
	}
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
	lower(&l.AnimationSpeed, by.AnimationSpeed)
	l.PixelArt = l.PixelArt || by.PixelArt
	l.HoldAnimations = l.HoldAnimations || by.HoldAnimations
}

func (l Limits) animationSpeed() float64 {
	if l.HoldAnimations {
		return 0
	}
	return float64(l.AnimationSpeed)
}

// resolution returns only the limits that change a still picture.
func (l Limits) resolution() Limits {
	return Limits{MaxPixelRatio: l.MaxPixelRatio, RenderScale: l.RenderScale, PixelArt: l.PixelArt}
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

// SetEssential says whether the power policy leaves an animation alone, from its next Play on.
func SetEssential(animation *Animation, essential bool) { animation.essential = essential }
