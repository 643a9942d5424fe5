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
	scene := g.revealScreen()
	g.addSky(scene)
	page := newPage(scene)
	picture := newBox(page)
	outskirts := g.addFallenMoon(picture)

	name := label(page, config.Title, geom.Vec{}, golden(72))
	story := label(page, "The moon dozed off and fell out of the sky. Wake the island and roll it home!", geom.Vec{}, outlined(20))
	buttons := newButtons(page)
	buttons.add("Play", func() { g.start(0) })
	g.addSoundButton(buttons)
	newFocus(buttons.controls())
	footer, record := label(page, "", geom.Vec{}, outlined(17)), ""
	if best, ok := g.bestTime(); ok {
		record = "\nYour best time: " + clock(best)
	}

	page.onLayout(func(r room) {
		const gap = 12
		left, right, width := r.columns()
		reflow(name, min(72, width/7.6), width)
		reflow(story, r.largeOrPhone(20, 16), min(width, 440))
		buttons.arrange(2, width, r)
		footer.SetText(leadHelp(g.usesTouch()) + record)
		reflow(footer, r.largeOrPhone(17, smallText), width)

		words := []block{story, buttons, footer}
		free := r.Size().Y - name.Size().Y - gap
		if !r.sideways {
			free -= stackHeight(gap, words...) + gap
		}
		scale := min(1, free/pictureSize.Y, width/pictureSize.X)
		picture.size = pictureSize.Scale(scale)
		picture.SetScale(uniform(scale))
		outskirts.SetVisible(!r.narrow && !r.sideways)
		if r.sideways {
			stack(left, gap, name, picture)
			stack(right, gap, words...)
		} else {
			stack(left, gap, append([]block{name, picture}, words...)...)
		}
	})
}

// pictureSize is the part of the title's picture that has to be seen: the moon and the folk who push it.
var pictureSize = geom.V(500, 260)

// addFallenMoon adds the title's picture, in which the moon drops onto a hill. It returns the part
// that lies outside pictureSize.
func (a *assets) addFallenMoon(parent drowse.Parent) (outskirts drowse.Group) {
	picture := parent.NewGroup()
	picture.SetPos(geom.V(24, 24))
	a.addHill(picture, 30)
	outskirts = picture.NewGroup()
	place(outskirts, a.house, geom.V(-430, 30), 0.8)
	place(outskirts, a.tree, geom.V(410, 10), 0.85)
	place(outskirts, a.sheep, geom.V(290, 30), 0.8)
	moon := a.addMoon(picture, a.sleepingMoon, geom.V(70, -420), 0.52)
	for i, pos := range []geom.Vec{{X: -86, Y: 52}, {X: -146, Y: 50}, {X: -206, Y: 56}, {X: -46, Y: 84}, {X: -112, Y: 88}, {X: -176, Y: 90}, {X: -240, Y: 96}} {
		a.addDoll(picture, pos, 0.42, pajamas[i], []int{frameCheering, frameAwake}[i%2]).SetRotation(0.3 - 0.04*float32(i))
	}
	a.addDoll(outskirts, geom.V(166, 84), 0.42, pajamas[4], frameAsleep).SetRotation(1.45)
	tween.Start(picture.Scene(), tween.Pos(moon, geom.V(70, -42), 900*time.Millisecond).Ease(tween.Out(tween.Bounce)))
	return outskirts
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
