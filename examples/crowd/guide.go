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
	page   page
	words  *text.Label
	arrow  shape.Shape
	star   drowse.Group
	target geom.Vec
	// free is the part of the page that the rest of the HUD leaves for the arrow and the star.
	free geom.Rect
	// tipUntil is when the meadow's tip gives way to advice.
	tipUntil time.Duration
}

func newGuide(page page, a *assets, r *rules.Game) *guide {
	dart := shape.Polygon(geom.V(0, 0), geom.V(-34, 18), geom.V(-25, 0), geom.V(-34, -18))
	g := &guide{
		rules: r, scene: page.Scene(), page: page,
		star:  page.NewGroup(),
		arrow: shape.New(page, dart.Fill(cream).Stroke(ink, 2.5)),
		words: label(page, "", geom.Vec{}, outlined(19)),
	}
	g.words.SetOrigin(geom.V(0.5, 1))
	shape.New(g.star, shape.Circle(19).Fill(ink.WithAlpha(0.8)).Stroke(gold, 2))
	place(g.star, a.star, geom.Vec{}, 0.26)
	g.giveTip()
	g.scene.Every(500*time.Millisecond, g.advise)
	return g
}

// arrange puts the words beside the Heave button or, on a narrow screen, above it. The HUD's upper part ends at top.
func (g *guide) arrange(r room, top float32) {
	const button = 2*heaveRadius + margin
	bottom, width := r.Max.Y-badgeSize-margin, r.Size().X-2*button
	if r.narrow {
		bottom, width = r.Max.Y-button, r.Size().X
	}
	reflow(g.words, r.largeOrPhone(19, 16), width)
	g.words.SetPos(geom.V(0, bottom))
	g.free = r.Grow(-margin)
	g.free.Min.Y, g.free.Max.Y = top+20, min(bottom-64, r.Max.Y-button-margin)
}

func (g *guide) onPage(world geom.Vec) geom.Vec {
	return g.page.FromScreen(g.scene.Camera().ToScreen(world))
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
	target := g.onPage(g.target)
	pos, angle := g.onPage(g.target.Sub(geom.V(0, 105))), float32(math.Pi/2)
	if !g.free.Contains(target) {
		pos, angle = g.free.Clamp(target), target.Sub(g.free.Center()).Angle()
	}
	g.arrow.SetPos(pos.Add(geom.Polar(angle, 6*triangleWave(1.4*g.rules.Now))))
	g.arrow.SetRotation(angle)

	star := g.rules.Stars[min(g.rules.Stage, len(g.rules.Stars)-1)]
	g.star.SetVisible(!star.Found && !g.scene.Camera().View().Contains(star.Pos))
	g.star.SetPos(g.free.Clamp(g.onPage(star.Pos)))
}
