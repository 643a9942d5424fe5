package main

import (
	"strconv"

	"github.com/drowse-engine/drowse/examples/idle/internal/rules"
	"github.com/drowse-engine/drowse/ui"
)

// This file has all that the player can do to the harbor.

// melody holds the speeds at which successive taps play their note, which make a pentatonic tune.
var melody = []float32{1, 9.0 / 8, 4.0 / 3, 3.0 / 2, 4.0 / 3, 27.0 / 16, 3.0 / 2, 9.0 / 8}

func (g *game) tendLamp() {
	g.passTime()
	light := g.harbor.Tap()
	g.tap.Play().SetRate(melody[g.harbor.Taps%len(melody)])
	g.screen.effects.flash(light)
	g.screen.grow()
	if !g.clock.ticker.Active() { // otherwise a beat will save
		g.saveProgress()
	}
}

func (g *game) catchStar() {
	g.passTime()
	light, caught := g.harbor.Catch()
	if !caught {
		return
	}
	prize := "+" + rules.Short(light)
	if light == 0 {
		prize = "Blaze! ×" + strconv.Itoa(rules.BlazeFactor)
	}
	g.catch.Play()
	g.screen.effects.burstStar(prize)
	ui.Announce(g.app, prize+" light")
	g.changed()
}

// lot returns how many buildings one press buys.
func (g *game) lot(k rules.Kind) int {
	n := lots[g.settings.lot].size
	if n == 0 {
		n = g.harbor.Affordable(k)
	}
	return max(1, min(n, rules.MaxOwned-g.harbor.Owned[k]))
}

func (g *game) buyBuilding(k rules.Kind) {
	n := g.lot(k) // as the button shows it
	g.passTime()
	if g.harbor.Build(k, n) {
		g.build.Play().SetRate(melody[g.harbor.Owned[k]%len(melody)])
		g.changed()
	}
}

func (g *game) buyIdea(idea int) {
	g.passTime()
	if g.harbor.Learn(idea) {
		g.idea.Play()
		g.changed()
	}
}

func (g *game) buyGoal() {
	g.passTime()
	if !g.harbor.ReachGoal() {
		return
	}
	g.changed()
	if g.harbor.Won() {
		g.sunrise.Play()
		g.screen.effects.celebrate(func() { g.screen.whenLeftAlone(g.showEnding) })
	} else {
		g.flare.Play()
		g.screen.effects.launchFlare(func() { g.screen.whenLeftAlone(g.askVisitors) })
	}
}

func (g *game) welcome(guest rules.Guest) {
	g.passTime()
	if g.harbor.Welcome(guest) {
		g.idea.Play()
		g.changed()
	}
}

func (g *game) changed() {
	g.screen.grow()
	g.scheduleBeat()
	g.saveProgress()
}
