package main

import (
	"math"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/examples/crowd/internal/rules"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/shape"
	"github.com/drowse-engine/drowse/text"
	"github.com/drowse-engine/drowse/tween"
	"github.com/drowse-engine/drowse/ui"
)

const barWidth = 210

// hud shows the crowd's size, the moon's progress, the time, and the buttons.
type hud struct {
	rules *rules.Game
	layer drowse.Layer
	guide *guide

	awake, seconds, need counter
	meadow               *text.Label
	bar                  ui.Progress
	marker               drowse.Sprite
	breath               shape.Shape
	heave                drowse.Group
}

func newHUD(p *play) *hud {
	h := &hud{rules: p.rules, layer: fixedLayer(p.scene)}
	h.guide = newGuide(h.layer, p.assets, p.rules)

	left := anchored(h.layer, geom.V(0, 0), geom.V(14, 12))
	p.addDoll(left, geom.V(20, 52), 0.28, pajamas[0], frameAwake)
	h.awake = counter{Label: label(left, "", geom.V(46, 18), outlined(30)), format: commas}
	h.need = counter{Label: label(left, "", geom.V(46, 45), outlined(16)), format: func(n int) string { return commas(n) + " needed" }}
	h.awake.SetOrigin(geom.V(0, 0.5))
	h.need.SetOrigin(geom.V(0, 0.5))

	middle := anchored(h.layer, geom.V(0.5, 0), geom.V(0, 30))
	h.bar = ui.NewProgress(middle, "The moon's way home", ui.ProgressOptions{Size: geom.V(barWidth, 16), Theme: theme()})
	for _, m := range p.rules.Island.Meadows {
		shape.New(middle, shape.Circle(6).At(onBar(p.rules.Island.Progress(m.Exit))).Fill(lilac).Stroke(ink, 2))
	}
	h.marker = place(middle, p.sleepingMoon, geom.Vec{}, 0.085)
	h.meadow = label(middle, "", geom.V(0, 28), outlined(16))

	right := anchored(h.layer, geom.V(1, 0), geom.V(-40, 38))
	h.seconds = counter{Label: label(right, "", geom.V(-40, 0), outlined(22)), format: clock}
	h.seconds.SetOrigin(geom.V(1, 0.5))
	pause := right.NewGroup()
	shape.New(pause, shape.Circle(28).Fill(ink.WithAlpha(0.8)).Stroke(lilac, 2))
	shape.New(pause, shape.RoundedRect(geom.XYWH(-10, -11, 7, 22), 2).Fill(cream))
	shape.New(pause, shape.RoundedRect(geom.XYWH(3, -11, 7, 22), 2).Fill(cream))
	ui.NewControl(pause, "Pause", p.pause)

	h.heave = anchored(h.layer, geom.V(1, 1), geom.V(-62, -62))
	shape.New(h.heave, shape.Circle(48).Fill(ink.WithAlpha(0.85)))
	h.breath = shape.New(h.heave, shape.Figure{})
	label(h.heave, "Heave!", geom.Vec{}, outlined(20))
	ui.NewControl(h.heave, "Heave", p.rules.Heave)

	return h
}

func onBar(fraction float32) geom.Vec { return geom.V(barWidth*(fraction-0.5), 0) }

func (h *hud) show() {
	r := h.rules
	m := r.Meadow()
	h.awake.set(r.Awake)
	h.need.set(m.Need)
	h.need.SetTint(coral)
	if r.Awake >= m.Need {
		h.need.SetTint(0x9dffb0)
	}
	h.seconds.set(int(r.Now))
	h.meadow.SetText(m.Name)
	h.bar.SetValue(r.Progress())
	h.marker.SetPos(onBar(r.Progress()))

	ring, size := lilac.WithAlpha(0.6), float32(0.9)
	if r.Breath() == 1 {
		ring, size = gold, 1
	}
	h.breath.SetFigure(shape.Arc(48, 7, -math.Pi/2, 2*math.Pi*r.Breath()).Fill(ring))
	h.heave.SetScale(uniform(size))
	h.guide.show()
}

// pop makes a text float up from a point of the world.
func (h *hud) pop(s string, at geom.Vec) {
	const lasts = 1200 * time.Millisecond
	scene := h.layer.Scene()
	l := label(h.layer, s, scene.Camera().ToScreen(at), outlined(34))
	tween.Start(scene, tween.Parallel(
		tween.Pos(l, l.Pos().Sub(geom.V(0, 90)), lasts).Ease(tween.Out(tween.Cubic)),
		tween.Alpha(l, 0, lasts).Ease(tween.Expo),
	), tween.Call(l.Remove))
}

// counter is a label for a number, which it formats only when the number changes.
type counter struct {
	*text.Label
	format func(int) string
	shown  int
}

func (c *counter) set(n int) {
	if n != c.shown || c.Text() == "" {
		c.shown = n
		c.SetText(c.format(n))
	}
}
