package main

import (
	"strconv"
	"time"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/tween"
)

const bestKey = "best-seconds"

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

func (p *play) showEnd() {
	seconds, verdict := int(p.rules.Now), ""
	if p.ranked {
		verdict = p.recordTime(seconds)
	}
	scene := p.newScreen()
	p.addSky(scene)
	page := anchored(fixedLayer(scene), uniform(0.5), geom.Vec{})
	p.addHill(page, 236)
	moon := p.addMoon(page, p.wakingMoon, geom.V(0, 60), 0.46)
	for i := range 27 {
		x := float32(i-13) * 44
		doll := p.addDoll(page, geom.V(x, 266+x*x/3000+float32(i%2*16)), 0.38, pajamas[i%len(pajamas)], frameCheering)
		jump := tween.Pos(doll, doll.Pos().Sub(geom.V(0, 22)), 220*time.Millisecond).Ease(tween.Out(tween.Quad))
		tween.Start(scene, tween.Wait(time.Duration(i%5)*90*time.Millisecond), jump.Yoyo().Repeat(4))
	}

	heading := outlined(46)
	heading.Color = gold
	label(page, "The moon is home!", geom.V(0, -60), heading)
	label(page, commas(p.rules.Awake)+" of you did it in "+clock(seconds), geom.V(0, -8), outlined(24))
	label(page, verdict, geom.V(0, 26), outlined(19))
	button(page, "Play again", geom.V(0, 84), func() { p.start(0) }).Focus()
	quietButton(page, "Title", geom.V(0, 152), p.showTitle)

	tween.Start(scene, tween.Parallel(
		tween.FadeIn(scene.Camera(), cream, 700*time.Millisecond),
		tween.Pos(moon, geom.V(0, -188), 1200*time.Millisecond).Ease(tween.Out(tween.Cubic))))
}
