package drowse

import (
	"strings"
	"time"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/platform"
)

// Run calls setup and then runs the game. It does not return. An error from setup,
// or a panic, is shown on the page. On the desktop it is printed, or shown in a dialog.
//
// Call Run from main. Built by drowse run or drowse build --desktop, it opens a window. In any other native build it
// prints how to start the game, and exits. To run the same setup in a test, see package drowsetest.
func Run(config Config, setup func(app *App) error) { run(config, setup) }

// App is a running game. It embeds its main scene, which is all that a small game needs.
type App struct{ *Scene }

func (a *App) engine() *core.App { return a.inner().App() }

// NewScene adds a scene above the others.
func (a *App) NewScene() *Scene { return (*Scene)(a.engine().NewScene()) }

// SetBackground changes the color behind everything.
func (a *App) SetBackground(c Color) { a.engine().SetBackground(frame.Color(c)) }

// SetMipmaps switches [Image.SetMipmaps] on or off for all the game's images, maps and textures, and for those
// that it makes later. Text is left as it is.
func (a *App) SetMipmaps(on bool) { a.engine().SetMipmaps(on) }

// ScreenToPage returns where a screen point is in the HTML document, in CSS pixels. Use it to place
// an element that has position: absolute.
func (a *App) ScreenToPage(p geom.Vec) geom.Vec {
	toPage := a.engine().Host.Page.Matrix()
	return toPage.Apply(a.engine().ToElement(p))
}

// PageToScreen is the inverse of ScreenToPage.
func (a *App) PageToScreen(p geom.Vec) geom.Vec {
	toPage := a.engine().Host.Page.Matrix()
	fromPage, _ := toPage.Inverse() // a game that is not displayed has no position on the page
	return a.engine().FromElement(fromPage.Apply(p))
}

// IsDesktop reports whether the game has a window of its own. It then has no page, and can [App.Quit].
func (a *App) IsDesktop() bool { return a.engine().Host.Desktop }

// Quit ends a game on the desktop after this tick, as closing its window does. In a browser it does nothing.
func (a *App) Quit() { a.engine().Host.Window.Set(platform.SetQuit, "on") }

// Send sends a message to the page when this tick ends. The page receives it with game.on(name, listener).
// On the desktop it does nothing.
func (a *App) Send(name, data string) { a.engine().Host.Page.Send(name, data) }

// Param returns a value from the params that the page passed to mount, or else from the URL's
// query, or else "". A bare name in the query, as in ?inspect, gives "true". On the desktop the
// parameters come from the command line, as name=value.
func (a *App) Param(name string) string {
	value := a.engine().Host.Page.Param(name)
	address, _, _ := strings.Cut(a.URL(), "#")
	if _, query, _ := strings.Cut(address, "?"); value == "" && name != "" && strings.Contains("&"+query+"&", "&"+name+"&") {
		return "true"
	}
	return value
}

// URL returns the page's address. On the desktop that is file:///NAME/ or the option --page-url, with the parameters as its query.
func (a *App) URL() string { return a.engine().Host.Page.URL() }

// WallTime returns the date and time on the player's device. Unlike [Scene.Now], it also counts the time for
// which the game was closed or the device slept, so it can measure progress while away. The player may set
// it back. Unlike time.Now, drowsetest fakes it. Any goroutine may call it.
func (a *App) WallTime() time.Time { return core.WallClockOf(a.engine()).Now() }

// SetCursor sets the mouse cursor over the canvas by its CSS name, such as "pointer" or "none".
func (a *App) SetCursor(name string) { a.engine().Host.Window.Set(platform.SetCursor, name) }

// SetFullscreen enters or leaves full screen. Browsers allow entering only just after a click, a tap or a
// key press. If it is called while a finger is down, the game enters full screen when the finger lifts.
func (a *App) SetFullscreen(on bool) {
	value := ""
	if on {
		value = "on"
	}
	a.engine().Host.Window.Set(platform.SetFullscreen, value)
}

// SetPauseWhileHidden sets whether the clocks of all scenes, and so their timers and animations, stop
// while [Status.Visible] is false. It leaves [Scene.Paused] alone, so a pause menu outlasts a hidden tab.
func (a *App) SetPauseWhileHidden(pause bool) { a.engine().SetPauseWhileHidden(pause) }

// Status describes the conditions that a game runs in.
type Status struct {
	// Visible is false in a hidden tab or a minimized window, and while the canvas is scrolled out of view. Updates and
	// drawing then stop; timers, messages and posted functions keep running.
	Visible bool
	// Focused is whether the game's window has the keyboard focus.
	Focused bool
	// Fullscreen is whether the game fills the screen.
	Fullscreen bool
	// ReducedMotion is whether the user has asked the system for less motion.
	ReducedMotion bool
	// TouchScreen is whether the device is mainly used by touch, as a phone or a tablet is. It is known
	// before the first touch, and is false for a laptop that also has a touch screen.
	TouchScreen bool
}

// Status returns the game's current status. Use [Scene.OnStatus] to be notified of changes.
func (a *App) Status() Status {
	state := a.engine().State()
	return Status{
		Visible:       state&(platform.Hidden|platform.Offscreen) == 0,
		Focused:       state&platform.Unfocused == 0,
		Fullscreen:    state&platform.Fullscreen != 0,
		ReducedMotion: state&platform.ReducedMotion != 0,
		TouchScreen:   state&platform.TouchScreen != 0,
	}
}
