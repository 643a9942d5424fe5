package main

import (
	"errors"
	"time"

	"github.com/drowse-engine/drowse/examples/idle/internal/rules"
	"github.com/drowse-engine/drowse/save"
)

const (
	progressKey = "progress"
	// damagedKey keeps a save that could not be read, in case someone can repair it.
	damagedKey = "progress.damaged"

	cannotSave = "This browser will not keep your progress, so the harbor lasts only until you close the page."
)

// loadProgress returns when the save was made, and what to tell the player if it cannot be used.
func (g *game) loadProgress() (savedAt time.Time, trouble string) {
	g.saving = true
	now := g.app.WallTime()
	saved, err := g.store.Get(progressKey)
	if errors.Is(err, save.ErrNotFound) {
		return now, ""
	}
	if err == nil {
		g.harbor, savedAt, err = rules.Decode(saved)
	}
	switch {
	case err == nil:
		return savedAt, ""
	case errors.Is(err, rules.ErrDamaged):
		_ = g.store.Set(damagedKey, saved) // the game goes on without the copy
		_ = g.store.Delete(progressKey)    // or else the next save replaces it
		return now, "The sea got into your save, and it cannot be read. A new night begins."
	case errors.Is(err, rules.ErrNewer):
		g.saving = false
		return now, "Your save is from a newer version of the game. It is left as it is, and this visit will not be saved."
	default:
		g.saving = false
		return now, cannotSave
	}
}

// saveProgress tells the player of the first failure, and keeps trying.
func (g *game) saveProgress() {
	g.clock.kept = g.app.Now()
	if g.saving && g.store.Set(progressKey, g.harbor.Encode(g.clock.wall)) != nil && !g.warned {
		g.warned = true
		g.showNotice(cannotSave)
	}
}
