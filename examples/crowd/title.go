package main

import (
	"math"
	"math/rand/v2"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/shape"
	"github.com/drowse-engine/drowse/tween"
)

func (g *game) showTitle() {
	scene := g.newScreen()
	g.addSky(scene)
	page := anchored(fixedLayer(scene), uniform(0.5), geom.Vec{})

	g.addHill(page, 30)
	place(page, g.tree, geom.V(410, 10), 0.85)
	place(page, g.house, geom.V(-430, 30), 0.8)
	place(page, g.sheep, geom.V(290, 30), 0.8)
	moon := g.addMoon(page, g.sleepingMoon, geom.V(70, -420), 0.52)
	for i, pos := range []geom.Vec{{X: -86, Y: 52}, {X: -146, Y: 50}, {X: -206, Y: 56}, {X: -46, Y: 84}, {X: -112, Y: 88}, {X: -176, Y: 90}, {X: -240, Y: 96}} {
		g.addDoll(page, pos, 0.42, pajamas[i], []int{frameCheering, frameAwake}[i%2]).SetRotation(0.3 - 0.04*float32(i))
	}
	g.addDoll(page, geom.V(166, 84), 0.42, pajamas[4], frameAsleep).SetRotation(1.45)

	name := outlined(72)
	name.Color = gold
	label(page, config.Title, geom.V(0, -228), name)
	story := outlined(20)
	story.Wrap = 520
	label(page, "The moon dozed off and fell out of the sky.\nWake the island and roll it home!", geom.V(0, 136), story)
	button(page, "Play", geom.V(0, 208), func() { g.start(0) }).Focus()
	footer := "Lead the crowd with the mouse or a finger."
	if best, ok := g.bestTime(); ok {
		footer = "Your best time: " + clock(best)
	}
	label(page, footer, geom.V(0, 268), outlined(17))

	tween.Start(scene, tween.Pos(moon, geom.V(70, -42), 900*time.Millisecond).Ease(tween.Out(tween.Bounce)))
}

// addMoon adds a moon with a halo.
func (a *assets) addMoon(parent drowse.Parent, face *drowse.Image, pos geom.Vec, scale float32) drowse.Group {
	moon := parent.NewGroup()
	moon.SetPos(pos)
	moon.SetScale(uniform(scale))
	halo := place(moon, a.glow, geom.Vec{}, 6.5)
	halo.SetBlend(drowse.BlendAdd)
	halo.SetTint(0x8a7434)
	moon.NewSprite(face).SetRotation(0.15)
	return moon
}

// addHill adds a grassy hill with its top at y.
func (a *assets) addHill(parent drowse.Parent, y float32) {
	const radius = 1500
	middle := geom.V(0, y+radius)
	shape.New(parent, shape.Circle(radius).At(middle).Fill(grass).Stroke(0x58ab90, 9))
	random := rand.New(rand.NewPCG(2, 2))
	for i := range 120 {
		spot := geom.Polar(1.1*(random.Float32()-0.5)-math.Pi/2, radius-40-random.IntN(620))
		place(parent, a.plants[i%len(a.plants)], middle.Add(spot), 0.8)
	}
}
