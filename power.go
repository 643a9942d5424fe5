package drowse

import (
	"time"

	"github.com/drowse-engine/drowse/internal/engine/core"
)

// Limits caps the frames and pixels that a game draws. A zero field sets no limit.
type Limits struct {
	// MaxFPS caps the ticks per second. The game waits on a timer in between.
	MaxFPS float32
	// MaxPixelRatio caps the number of canvas pixels per CSS pixel.
	MaxPixelRatio float32
	// RenderScale, below 1, draws a smaller canvas that the browser stretches.
	RenderScale float32
	// MotionScale is like RenderScale, but applies only while the whole picture moves. A sharp frame is
	// drawn when the movement stops.
	MotionScale float32
	// PixelArt draws the main camera's world at about its own resolution, and has the
	// browser enlarge it by a whole factor with square pixels.
	PixelArt bool
	// AnimationSpeed, below 1, slows tile animations and those that [Sprite.Play] loops, so that they
	// wake the game less often. See [Animation.SetEssential] for exceptions.
	AnimationSpeed float32
	// HoldAnimations holds those animations still. They go on from the same frame afterwards.
	HoldAnimations bool
}

// Power holds the limits for each condition. When several apply, the strictest wins.
type Power struct {
	Always Limits
	// Unfocused applies while the window is visible but another window has the keyboard focus.
	Unfocused Limits
	// OnBattery applies while the battery is discharging. Only Chromium-based browsers and the desktop report this.
	OnBattery Limits
	// ReducedMotion applies if the user has asked the system for less motion.
	ReducedMotion Limits
	// Away applies once there has been no input for AwayAfter, and until the next.
	Away Limits
	// AwayAfter is a minute by default.
	AwayAfter time.Duration
}

// PowerSaver returns limits that suit a program which stays open all day.
func PowerSaver() Power {
	return Power{
		Unfocused:     Limits{MaxFPS: 20},
		OnBattery:     Limits{MaxFPS: 30, MaxPixelRatio: 2},
		ReducedMotion: Limits{MaxFPS: 30},
	}
}

// SetPower changes the limits. A game starts with none.
func (a *App) SetPower(p Power) {
	a.engine().SetPolicy(core.Policy{
		Always: core.Limits(p.Always), Unfocused: core.Limits(p.Unfocused),
		OnBattery: core.Limits(p.OnBattery), ReducedMotion: core.Limits(p.ReducedMotion),
		Away: core.Limits(p.Away), AwayAfter: p.AwayAfter,
	})
}

// SetEssential exempts the animation from [Limits.AnimationSpeed] and [Limits.HoldAnimations], as suits
// a walk cycle. It applies from the next call of [Sprite.Play].
func (a *Animation) SetEssential(essential bool) { core.SetEssential((*core.Animation)(a), essential) }
