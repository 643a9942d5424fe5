package drowse

import "github.com/drowse-engine/drowse/internal/engine/core"

// Limits bounds the frames and pixels that a game draws. A zero field limits nothing.
type Limits struct {
	// MaxFPS caps the ticks a second. The game waits on a timer in between.
	MaxFPS float32
	// MaxPixelRatio caps the canvas's pixels to a CSS pixel.
	MaxPixelRatio float32
	// RenderScale, below 1, draws a smaller canvas that the browser stretches.
	RenderScale float32
	// MotionScale does so only while the whole picture moves. A sharp frame follows at rest.
	MotionScale float32
	// PixelArt draws the main camera's world at about its own resolution, and has the
	// browser enlarge it by a whole factor with square pixels.
	PixelArt bool
}

// Power is limits by circumstance. Where several apply, the strictest wins.
type Power struct {
	Always Limits
	// Unfocused applies while the window is visible but another has the keyboard.
	Unfocused Limits
	// OnBattery applies while the device discharges. Only Chromium's family tells.
	OnBattery Limits
	// ReducedMotion applies if the user has asked the system for less motion.
	ReducedMotion Limits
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
	})
}
