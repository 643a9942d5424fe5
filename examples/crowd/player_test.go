package main

import (
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/examples/crowd/internal/rules"
	"github.com/drowse-engine/drowse/geom"
)

// player plays the game. It reads the game's state, but acts only through input.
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

// reload opens the game again, with what it has saved.
func (p player) reload() player {
	g := new(game)
	return player{drowsetest.Run(p.t, config, p.Storage().With(g.setup), drowsetest.Options{}), p.t, g}
}

// focused returns the name of the control that has the keyboard focus, or "".
func (p player) focused() string {
	for _, c := range p.Controls() {
		if c.Focused {
			return c.Name
		}
	}
	return ""
}

func (p player) rules() *rules.Game { return p.game.play.rules }

// pointAt moves the mouse over a point of the world, or as near as the screen allows.
func (p player) pointAt(world geom.Vec) {
	p.MoveMouse(p.App.Screen().Grow(-10).Clamp(p.game.play.scene.Camera().ToScreen(world)))
}

// win plays to the end. It calls steer four times a second and pick for each deal, and heaves whenever it can.
func (p player) win(steer, pick func()) {
	p.t.Helper()
	for r := p.rules(); !r.Won(); p.Advance(250 * time.Millisecond) {
		if r.Now > 600 {
			p.t.Fatalf("stuck in %s with %d awake and the moon at %v", r.Meadow().Name, r.Awake, r.Moon.Body.Pos())
		}
		if p.game.play.scene.Paused() {
			pick()
			continue
		}
		steer()
		if r.Breath() == 1 {
			p.Tap(drowse.KeySpace)
		}
	}
}

// steerByMouse does as the hints say, and fetches the stars nearby.
func (p player) steerByMouse() { p.pointAt(aim(p.rules())) }

func (p player) clickFirstCard() {
	p.Settle()
	p.Click(p.Controls()[0].Rect.Center())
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

// steerByKeys holds the keys that lead to where the game's arrow points.
func (p player) steerByKeys() { p.holdArrows(keyWay(p.rules())) }

func keyWay(r *rules.Game) geom.Vec {
	objective, target := r.Hint()
	way := target.Sub(r.Center)
	switch {
	case objective == rules.PushMoon:
		way = target.Sub(r.Moon.Body.Pos())
	case objective != rules.FetchMoon && !r.Moon.Lit && r.Lantern.Dist(target) < r.Light()/2:
		way = geom.Vec{} // the light is there, so wait for the crowd
	}
	return way.Unit()
}

// holdArrows holds the keys of the nearest of the eight directions, and releases the others.
func (p player) holdArrows(direction geom.Vec) {
	const sin22 = 0.38
	for i, key := range []drowse.Key{drowse.KeyRight, drowse.KeyDown, drowse.KeyLeft, drowse.KeyUp} {
		if direction.Dot(geom.Polar(float32(i)*math.Pi/2, 1)) > sin22 {
			p.Press(key)
		} else {
			p.Release(key)
		}
	}
}

// pickByKeys takes Big Lantern if it is on offer, and the first card otherwise.
func (p player) pickByKeys() {
	p.holdArrows(geom.Vec{})
	p.Settle()
	for range slices.IndexFunc(p.Controls(), func(c drowsetest.Control) bool { return cardNamed(c.Name) == rules.Lantern }) {
		p.Tap(drowse.KeyRight)
		p.Settle()
	}
	p.Tap(drowse.KeyEnter)
}

// cardNamed returns the card that a control of the offer stands for.
func cardNamed(control string) (card rules.Card) {
	for !strings.HasPrefix(control, card.Name()) {
		card++
	}
	return card
}
