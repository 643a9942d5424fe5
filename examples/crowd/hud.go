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

const (
	barWidth    = 200
	pauseRadius = 25
	heaveRadius = 46
)

// hud shows the crowd's size, the moon's progress, the time, the cards held, and the buttons.
type hud struct {
	*assets
	rules *rules.Game
	page  page
	guide *guide

	awake, seconds, need counter
	meadow               *text.Label
	bar                  ui.Progress
	marker               drowse.Sprite
	breath               shape.Shape
	heave, hand          drowse.Group
}

func newHUD(p *play) *hud {
	h := &hud{assets: p.assets, rules: p.rules, page: newPage(p.scene)}
	h.guide = newGuide(h.page, p.assets, p.rules)
	count, route, pause := h.addCount(), h.addRoute(), h.addPause(p.pause)
	h.addHeave()
	h.hand = h.page.NewGroup()

	h.page.onLayout(func(r room) {
		count.SetPos(r.Min)
		route.SetPos(geom.V(0, r.Min.Y+18))
		if r.narrow {
			route.Move(geom.V(0, 58))
		}
		pause.SetPos(r.At(geom.V(1, 0)).Add(geom.V(-pauseRadius, pauseRadius)))
		h.heave.SetPos(r.Max.Sub(uniform(heaveRadius)))
		h.hand.SetPos(r.At(geom.V(0, 1)))
		h.hand.SetScale(uniform(r.largeOrPhone(1.25, 1)))
		h.guide.arrange(r, route.Pos().Y+40)
	})
	return h
}

func (h *hud) addCount() drowse.Group {
	group := h.page.NewGroup()
	h.addDoll(group, geom.V(18, 50), 0.28, pajamas[0], frameAwake)
	h.awake = counter{Label: label(group, "", geom.V(42, 14), outlined(28)), format: commas}
	h.need = counter{Label: label(group, "", geom.V(42, 44), outlined(15)), format: func(n int) string { return commas(n) + " needed" }}
	h.awake.SetOrigin(geom.V(0, 0.5))
	h.need.SetOrigin(geom.V(0, 0.5))
	return group
}

func (h *hud) addRoute() drowse.Group {
	group := h.page.NewGroup()
	h.bar = ui.NewProgress(group, "The moon's way home", ui.ProgressOptions{Size: geom.V(barWidth, 16), Theme: theme()})
	for _, m := range h.rules.Island.Meadows {
		shape.New(group, shape.Circle(6).At(onBar(h.rules.Island.Progress(m.Exit))).Fill(lilac).Stroke(ink, 2))
	}
	h.marker = place(group, h.sleepingMoon, geom.Vec{}, 0.085)
	h.meadow = label(group, "", geom.V(0, 28), outlined(16))
	return group
}

// addPause adds the pause button, with the time beside it.
func (h *hud) addPause(pause func()) drowse.Group {
	group := h.page.NewGroup()
	h.seconds = counter{Label: label(group, "", geom.V(-pauseRadius-8, 0), outlined(20)), format: clock}
	h.seconds.SetOrigin(geom.V(1, 0.5))
	button := group.NewGroup()
	shape.New(button, shape.Circle(pauseRadius).Fill(ink.WithAlpha(0.8)).Stroke(lilac, 2))
	shape.New(button, shape.RoundedRect(geom.XYWH(-9, -10, 6, 20), 2).Fill(cream))
	shape.New(button, shape.RoundedRect(geom.XYWH(3, -10, 6, 20), 2).Fill(cream))
	guard := &clickGuard{action: pause}
	guard.watch(ui.NewControl(button, "Pause", guard.activate).Node)
	return group
}

func (h *hud) addHeave() {
	h.heave = h.page.NewGroup()
	shape.New(h.heave, shape.Circle(heaveRadius).Fill(ink.WithAlpha(0.85)))
	h.breath = shape.New(h.heave, shape.Figure{})
	label(h.heave, "Heave!", geom.Vec{}, outlined(19))
	ui.NewControl(h.heave, "Heave", h.rules.Heave)
}

func (h *hud) showHand() {
	h.hand.Clear()
	for i, card := range h.rules.Hand() {
		h.addBadge(h.hand, card, h.rules.Level(card), geom.V(badgeSize*i+badgeSize/2, -badgeSize/2))
	}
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
	h.breath.SetFigure(shape.Arc(heaveRadius, 7, -math.Pi/2, 2*math.Pi*r.Breath()).Fill(ring))
	h.heave.SetScale(uniform(size))
	h.guide.show()
}

// pop makes a text float up from a point of the world.
func (h *hud) pop(s string, at geom.Vec) {
	const lasts = 1200 * time.Millisecond
	l := label(h.page, s, h.guide.onPage(at), outlined(34))
	tween.Start(l.Scene(), tween.Parallel(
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
