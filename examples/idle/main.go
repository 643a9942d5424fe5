// Idle is Wickhaven, an incremental game about a lighthouse keeper who lights a new sun.
//
// With demo=late in the page's query, it opens a late game and saves no progress.
package main

import (
	"errors"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/examples/idle/internal/rules"
	"github.com/drowse-engine/drowse/save"
	"github.com/drowse-engine/drowse/sound"
	"github.com/drowse-engine/drowse/text"
	"github.com/drowse-engine/drowse/ui"
)

// With no Size the screen's units are CSS pixels, which is what text and buttons on a phone are sized in.
var config = drowse.Config{Title: "Wickhaven", Background: night}

func main() { drowse.Run(config, new(game).setup) }

type game struct {
	*assets
	app      *drowse.App
	tags     text.Tags
	store    *save.Store
	settings settings
	actions  actions

	harbor rules.Harbor
	// saving is false in the demo, and beside a save that must not be overwritten.
	saving bool
	// warned is whether the player has been told that saving fails.
	warned bool
	clock  clock
	screen *screen
	// absence is what the open welcome-back dialog reports.
	absence absence
}

func (g *game) setup(app *drowse.App) (err error) {
	demo := app.Param("demo")
	if demo != "" && demo != "late" {
		return errors.New("?demo=" + demo + ": the only demo is late")
	}
	if g.assets, err = load(app.Scene); err != nil {
		return err
	}
	g.app, g.store, g.tags = app, save.Open(app, ""), g.newTags()
	ui.SetTheme(app, g.newTheme())
	g.loadSettings()
	g.bindActions()
	sound.SetPauseWhileHidden(app, true)
	g.music.Loop()

	savedAt, trouble := app.WallTime(), ""
	if demo == "late" {
		g.harbor = rules.Late()
	} else {
		savedAt, trouble = g.loadProgress()
	}
	g.start(savedAt)
	if trouble != "" {
		g.showNotice(trouble)
	}
	app.OnStatus(g.statusChanged)
	return nil
}

// start shows the harbor, which was last played at the given time.
func (g *game) start(lastPlayed time.Time) {
	if g.screen != nil {
		g.screen.scene.Close()
	}
	g.screen = g.newScreen()
	g.askVisitors()
	g.resumeClock(lastPlayed)
}

func (g *game) startOver() {
	g.harbor = rules.Harbor{}
	g.start(g.app.WallTime())
	g.saveProgress()
}
