// Crowd is Moon Movers, a game in which thousands of little folk roll the fallen moon home.
//
// The page's query may hold n=20000 to start at once with that many folk, off=culling,sleep to
// switch optimizations off, and inspect to show the inspector.
package main

import (
	"errors"
	"strconv"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/examples/crowd/internal/rules"
	"github.com/drowse-engine/drowse/inspect"
	"github.com/drowse-engine/drowse/inspect/overlay"
	"github.com/drowse-engine/drowse/save"
	"github.com/drowse-engine/drowse/sound"
)

// With no Size the screen's units are CSS pixels, which is what text and buttons on a phone are sized in.
var config = drowse.Config{Title: "Moon Movers", Background: night}

func main() { drowse.Run(config, new(game).setup) }

// game is the state that lasts from one screen to the next.
type game struct {
	*assets
	app   *drowse.App
	saves *save.Store
	// screen is the current title, play or end screen. Menus are scenes above it.
	screen *drowse.Scene
	// play is the latest round, or nil.
	play *play
	// fingerUsedLast is whether a finger, and not the mouse, was last used in a round.
	fingerUsedLast bool
}

func (g *game) setup(app *drowse.App) (err error) {
	g.app, g.saves = app, save.Open(app, "")
	g.restoreSound()
	sound.Music(app).SetPauseWhileHidden(true)
	crowd, err := crowdSize(app.Param("n"))
	if err != nil {
		return err
	}
	if err := inspect.Off(app, app.Param("off")); err != nil {
		return err
	}
	if g.assets, err = load(app.Scene); err != nil {
		return err
	}
	if app.Param("inspect") != "" {
		overlay.Show(app)
	}
	if crowd > 0 {
		g.start(crowd)
	} else {
		g.showTitle()
	}
	return nil
}

func crowdSize(param string) (int, error) {
	if param == "" {
		return 0, nil
	}
	n, err := strconv.Atoi(param)
	if err != nil || n < 1 || n > rules.MaxCrowd {
		return 0, errors.New("?n=" + param + ": give a whole number from 1 to " + commas(rules.MaxCrowd))
	}
	return n, nil
}

// newScreen closes the current screen, with all that was created through it, and opens another.
func (g *game) newScreen() *drowse.Scene {
	if g.screen != nil {
		g.screen.Close()
	}
	g.screen = g.app.NewScene()
	return g.screen
}

// revealScreen is newScreen with a transition. The first screen has none, so that the page shows it at once.
func (g *game) revealScreen() *drowse.Scene {
	first := g.screen == nil
	scene := g.newScreen()
	if !first {
		reveal(scene)
	}
	return scene
}
