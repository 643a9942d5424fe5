package main

import (
	"time"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/tween"
)

func (p *play) showEnd() {
	seconds, verdict := int(p.rules.Now), ""
	if p.ranked() {
		verdict = p.recordTime(seconds)
	}
	scene := p.newScreen()
	p.addSky(scene)
	page := newPage(scene)
	sky, hill := newBox(page), page.NewGroup()
	moon := p.addMoon(sky, p.wakingMoon, geom.V(0, 250), 0.46)
	p.addHill(hill, -52)
	for i := range 27 {
		x := float32(i-13) * 44
		doll := p.addDoll(hill, geom.V(x, x*x/3000+float32(i%2*16-22)), 0.38, pajamas[i%len(pajamas)], frameCheering)
		jump := tween.Pos(doll, doll.Pos().Sub(geom.V(0, 22)), 220*time.Millisecond).Ease(tween.Out(tween.Quad))
		tween.Start(scene, tween.Wait(time.Duration(i%5)*90*time.Millisecond), jump.Yoyo().Repeat(4))
	}

	heading := label(page, "The moon is home!", geom.Vec{}, golden(46))
	result := label(page, commas(p.rules.Awake)+" of you did it in "+clock(seconds)+"\n"+verdict, geom.Vec{}, outlined(22))
	buttons := newButtons(page)
	buttons.add("Play again", func() { p.start(0) })
	buttons.add("Title", p.showTitle)
	p.enableWhenCalm(buttons.controls(), 0)

	page.onLayout(func(r room) {
		const gap, moonHeight, hillHeight = 14, 200, 90
		left, right, width := r.columns()
		reflow(heading, min(46, width/10.5), width)
		reflow(result, r.largeOrPhone(22, 16), width)
		buttons.arrange(2, width, r)

		hill.SetPos(r.At(geom.V(0.5, 1)))
		hill.SetScale(uniform(r.largeOrPhone(1, 0.6)))
		above := geom.V(0, -hillHeight*hill.Scale().Y/2)
		words, free := []block{heading, result, buttons}, r.Size().Y+2*above.Y
		if !r.sideways {
			free -= stackHeight(gap, words...) + gap
			words = append([]block{sky}, words...)
		}
		sky.size.Y = min(free, moonHeight)
		sky.SetScale(uniform(sky.size.Y / moonHeight))
		sky.SetPos(left.Add(above))
		stack(right.Add(above), gap, words...)
	})

	tween.Start(scene, tween.Parallel(
		tween.FadeIn(scene.Camera(), cream, 700*time.Millisecond),
		tween.Pos(moon, geom.Vec{}, 1200*time.Millisecond).Ease(tween.Out(tween.Cubic))))
}
