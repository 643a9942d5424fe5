package main

import (
	"strconv"

	"github.com/drowse-engine/drowse/sound"
)

const (
	bestKey  = "best-seconds"
	soundKey = "sound" // "on" or "off"
)

// bestTime returns the seconds of the quickest night, if one has been saved.
func (g *game) bestTime() (seconds int, ok bool) {
	saved, err := g.saves.Get(bestKey)
	if err != nil {
		return 0, false
	}
	seconds, err = strconv.Atoi(saved)
	return seconds, err == nil && seconds > 0
}

// recordTime saves a time if it is the best, and returns what to tell the player.
func (g *game) recordTime(seconds int) string {
	if best, ok := g.bestTime(); ok && best <= seconds {
		return "Your best time: " + clock(best)
	}
	if err := g.saves.Set(bestKey, strconv.Itoa(seconds)); err != nil {
		return "This browser would not save your time."
	}
	return "Your best time yet!"
}

// restoreSound mutes the game if the player left it muted.
func (g *game) restoreSound() {
	saved, err := g.saves.Get(soundKey)
	if err == nil && saved == "off" {
		sound.SetVolume(g.app, 0)
	}
}

func (g *game) soundSetting() string {
	if sound.Volume(g.app) == 0 {
		return "off"
	}
	return "on"
}

func (g *game) toggleSound() {
	sound.SetVolume(g.app, 1-sound.Volume(g.app))
	_ = g.saves.Set(soundKey, g.soundSetting()) // without storage, the choice lasts for this visit
}
