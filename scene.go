package drowse

import (
	"time"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/scene"
)

// Scene owns layers, cameras, a clock and callbacks, which all end when it closes. Several scenes can run
// at once. They are drawn from the bottom up. They are updated, and receive input, from the top down.
type Scene core.Scene

func (s *Scene) inner() *core.Scene { return (*core.Scene)(s) }

// App returns the game that the scene belongs to.
func (s *Scene) App() *App {
	app := s.inner().App()
	return core.PerApp(app, func() *App { return &App{(*Scene)(app.Main())} })
}

// NewLayer adds a layer above the scene's others.
func (s *Scene) NewLayer() Layer { return layerOf(s.inner().NewLayer()) }

// Camera returns the scene's main camera.
func (s *Scene) Camera() *Camera { return (*Camera)(s.inner().Camera()) }

// NewCamera adds a camera that draws the scene again into a part of the screen, as for a minimap.
// It leaves out fixed layers unless [Camera.SetShows] includes them.
func (s *Scene) NewCamera(viewport geom.Rect) *Camera {
	return (*Camera)(s.inner().NewCamera(viewport))
}

// Screen returns the visible area, in screen coordinates.
func (s *Scene) Screen() geom.Rect { return s.inner().App().Screen() }

// Pick returns the topmost visible sprite whose rectangle contains a screen point; see also
// [Node.SetHitAlpha]. Tiles and the items of batches are not sprites.
func (s *Scene) Pick(screen geom.Vec) (top Sprite, found bool) {
	found = s.inner().Pick(screen, func(*core.StageLayer) bool { return true }, func(r scene.Ref, _ *core.Camera) bool {
		if r.Container() == nil {
			top = Sprite{Node(r)}
		}
		return top.Alive()
	})
	return top, found
}

// Now returns the time on the scene's clock, which starts at zero. The clock keeps running while
// the game sleeps, and stops while the scene is paused.
func (s *Scene) Now() time.Duration { return s.inner().Clock().Now() }

// StepFraction returns how much of the time from the last fixed step to the next has passed, from 0 to 1. Use it
// in BeforeDraw to draw something between its last two states. It is 1 without a Config.FixedStep, and
// once a pause has held a step back.
func (s *Scene) StepFraction() float32 { return s.inner().StepFraction() }

// Paused reports whether the scene is paused.
func (s *Scene) Paused() bool { return s.inner().Clock().Paused }

// SetPaused stops or resumes the scene's clock, and with it its updates, timers, animations and
// pointer events. A paused scene is still drawn, and does not wake the game.
func (s *Scene) SetPaused(paused bool) { s.inner().SetClock(paused, s.inner().Clock().Speed) }

// Speed returns how fast the scene's clock runs.
func (s *Scene) Speed() float32 { return float32(s.inner().Clock().Speed) }

// SetSpeed scales the scene's clock and its Dt: 0.5 is slow motion. The speed is clamped
// to between 0 and 1000.
func (s *Scene) SetSpeed(speed float32) { s.inner().SetClock(s.Paused(), float64(speed)) }

// SetModal sets whether the scene blocks all input to the scenes below it.
func (s *Scene) SetModal(modal bool) { s.inner().SetModal(modal) }

// Raise puts the scene above the others, as if it had just been added.
func (s *Scene) Raise() { s.inner().Raise() }

// SetVisible shows or hides all of the scene's layers.
func (s *Scene) SetVisible(visible bool) { s.inner().SetHidden(!visible) }

// Close ends the scene, and frees the layers, sprites, timers, callbacks, images and textures that were
// created through it. The main scene is reset instead: it is emptied and shown, and runs at normal speed.
func (s *Scene) Close() { s.inner().Close() }
