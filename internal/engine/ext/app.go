package ext

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/internal/engine/platform"
)

// PerApp returns what an optional package keeps for each app: its one value of type T, which
// create makes on the first call. Any goroutine may call it.
func PerApp[T any](app *drowse.App, create func() *T) *T { return core.PerApp(appOf(app), create) }

// Devices returns the devices that the host supplies.
func Devices(app *drowse.App) device.Set { return appOf(app).Host.Devices }

// Title returns Config.Title. Any goroutine may call it.
func Title(app *drowse.App) string { return appOf(app).Title() }

// Display describes how a game is shown at the moment.
type Display struct {
	// Nearest is true if images are not smoothed by default.
	Nearest bool
	// Pixelated is true while the canvas is pixel art that the host enlarges.
	Pixelated bool
	// PixelRatio is the device pixels per CSS pixel.
	PixelRatio float32
	// TabHidden is true in a hidden tab, but not for a canvas that is only scrolled out of view.
	TabHidden bool
}

// DisplayOf returns how a game is shown.
func DisplayOf(app *drowse.App) Display {
	a := appOf(app)
	return Display{a.Config().Nearest, a.Pixelated(), a.PixelRatio(), a.State()&platform.Hidden != 0}
}

// ToElement converts a point of the screen to CSS pixels from the canvas's corner.
func ToElement(app *drowse.App, screen geom.Vec) geom.Vec { return appOf(app).ToElement(screen) }

// SceneState is what the public API does not say about a scene.
type SceneState struct {
	Closed, Hidden bool
	// Reachable is true if pointers and keys get to the scene's nodes and controls.
	Reachable bool
	// Above is the number of scenes that get input before this one.
	Above int
}

// StateOf returns a scene's state.
func StateOf(s *drowse.Scene) SceneState {
	inner := sceneOf(s)
	return SceneState{inner.Closed(), inner.Hidden(), inner.Reachable(), inner.ScenesAbove()}
}

// Input returns what a scene's updates get as Tick.Input, and whether a modal scene or a pause blocks it.
func Input(s *drowse.Scene) (in *drowse.Input, blocked bool) {
	inner := sceneOf(s).Input()
	return (*drowse.Input)(inner), inner.Blocked()
}
