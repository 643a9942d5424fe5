package main

import (
	"math"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/examples/crowd/internal/rules"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/shape"
	"github.com/drowse-engine/drowse/text"
)

var hints = map[rules.Objective]string{
	rules.WakeSleepers: "Shine your light on sleepers\nto wake them",
	rules.KnockOnHouse: "Crowd round a toadstool\nto knock everyone out of bed",
	rules.FetchMoon:    "That's enough folk.\nLead them to the moon!",
	rules.PushMoon:     "Hold the light inside the ring,\nahead of the moon",
}

// guide tells the player what to do next, and points to that place and to the meadow's star.
type guide struct {
	rules  *rules.Game
	scene  *drowse.Scene
	words  *text.Label
	arrow  shape.Shape
	star   drowse.Group
	target geom.Vec
	// tipUntil is when the meadow's tip gives way to advice.
	tipUntil time.Duration
}

func newGuide(layer drowse.Layer, a *assets, r *rules.Game) *guide {
	dart := shape.Polygon(geom.V(0, 0), geom.V(-34, 18), geom.V(-25, 0), geom.V(-34, -18))
	g := &guide{
		rules: r, scene: layer.Scene(),
		star:  layer.NewGroup(),
		arrow: shape.New(layer, dart.Fill(cream).Stroke(ink, 2.5)),
		words: label(anchored(layer, geom.V(0.5, 1), geom.V(0, -44)), "", geom.Vec{}, outlined(19)),
	}
	shape.New(g.star, shape.Circle(19).Fill(ink.WithAlpha(0.8)).Stroke(gold, 2))
	place(g.star, a.star, geom.Vec{}, 0.26)
	g.giveTip()
	g.scene.Every(500*time.Millisecond, g.advise)
	return g
}

func (g *guide) giveTip() {
	g.tipUntil = g.scene.Now() + 6*time.Second
	g.advise()
}

func (g *guide) advise() {
	r := g.rules
	var objective rules.Objective
	objective, g.target = r.Hint()
	switch short := r.Meadow().Need - r.Awake; {
	case g.scene.Now() < g.tipUntil:
		g.words.SetText(r.Meadow().Tip)
	case short > 0 && r.Moon.Lit && r.AtExit():
		g.words.SetText("Not enough of you!\nWake " + commas(short) + " more")
	case r.Stage < 2:
		g.words.SetText(hints[objective])
	default:
		g.words.SetText("") // by now the arrow is enough
	}
}

// show places the arrow over its target, or points it at the target from the screen's edge.
func (g *guide) show() {
	camera, room := g.scene.Camera(), g.scene.Screen().Grow(-24)
	room.Min.Y, room.Max.Y = room.Min.Y+80, room.Max.Y-90

	target := camera.ToScreen(g.target)
	pos, angle := target.Sub(geom.V(0, 105*camera.Zoom())), float32(math.Pi/2)
	if !room.Contains(target) {
		pos, angle = room.Clamp(target), target.Sub(room.Center()).Angle()
	}
	g.arrow.SetPos(pos.Add(geom.Polar(angle, 6*triangleWave(1.4*g.rules.Now))))
	g.arrow.SetRotation(angle)

	star := g.rules.Stars[min(g.rules.Stage, len(g.rules.Stars)-1)]
	g.star.SetVisible(!star.Found && !camera.View().Contains(star.Pos))
	g.star.SetPos(room.Clamp(camera.ToScreen(star.Pos)))
}
