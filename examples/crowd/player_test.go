package main

import (
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/examples/crowd/internal/rules"
	"github.com/drowse-engine/drowse/geom"
)

// player plays with the mouse. It reads the game's state, but acts only through input.
type player struct {
	*drowsetest.Game
	t    *testing.T
	game *game
}

func open(t *testing.T, options drowsetest.Options) player {
	t.Helper()
	g := new(game)
	return player{drowsetest.Run(t, config, g.setup, options), t, g}
}

func (p player) rules() *rules.Game { return p.game.play.rules }

// pointAt moves the mouse over a point of the world, or as near as the screen allows.
func (p player) pointAt(world geom.Vec) {
	p.MoveMouse(p.App.Screen().Grow(-10).Clamp(p.game.play.scene.Camera().ToScreen(world)))
}

// playUntil does as the hints say, fetches the stars nearby, heaves whenever it can, and
// takes the first card of each deal.
func (p player) playUntil(done func() bool) {
	p.t.Helper()
	for r := p.rules(); !done(); p.Advance(250 * time.Millisecond) {
		if r.Now > 600 {
			p.t.Fatalf("stuck in %s with %d awake and the moon at %v", r.Meadow().Name, r.Awake, r.Moon.Body.Pos())
		}
		if p.game.play.scene.Paused() {
			p.Settle()
			p.Activate(p.Controls()[0].Name)
			continue
		}
		p.pointAt(aim(r))
		if r.Breath() == 1 {
			p.Tap(drowse.KeySpace)
		}
	}
}

func aim(r *rules.Game) geom.Vec {
	moon := r.Moon.Body.Pos()
	objective, target := r.Hint()
	if star := r.Stars[r.Stage]; !star.Found && objective != rules.PushMoon && star.Pos.Dist(r.Center) < 700 {
		objective, target = rules.WakeSleepers, star.Pos
	}
	if objective == rules.PushMoon {
		return moon.Toward(target.Add(geom.V(50, 0)), 0.7*r.Moon.Reach())
	}
	near := r.Center.Toward(target, r.Light()+r.Spread()/2)
	if objective != rules.FetchMoon && near.Dist(moon) < r.Moon.Reach() {
		return r.Center.Toward(target, 1000) // out of the ring, to let go of the moon
	}
	return near
}
