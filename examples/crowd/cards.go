package main

import (
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/examples/crowd/internal/rules"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/shape"
	"github.com/drowse-engine/drowse/text"
	"github.com/drowse-engine/drowse/tween"
	"github.com/drowse-engine/drowse/ui"
)

// offerCards deals three cards, and resumes the game once one is taken.
func (p *play) offerCards() {
	const stagger, flight, gap = 70 * time.Millisecond, 450 * time.Millisecond, 16
	menu, page := p.openMenu(0.4)
	heading, table := label(page, "Pick a card", geom.Vec{}, outlined(40)), newBox(page)
	var faces []*cardFace
	var controls []ui.Control
	for i, card := range p.rules.Deal() {
		face := p.addCard(table.NewGroup(), card, func() {
			p.rules.Take(card)
			p.hud.showHand()
			p.card.Play()
			menu.Close()
		})
		faces, controls = append(faces, face), append(controls, face.paper.Control)
		face.SetPos(geom.V(0, fullSize.Y))
		tween.Start(menu,
			tween.Wait(time.Duration(i)*stagger),
			tween.Pos(face, geom.Vec{}, flight).Ease(tween.Out(tween.Cubic)))
	}
	p.enableWhenCalm(controls, flight+2*stagger)

	page.onLayout(func(r room) {
		reflow(heading, r.largeOrPhone(40, 28), 0)
		free := r.Size().Sub(geom.V(margin, heading.Size().Y+gap))
		columns, size := 3, geom.V(min((free.X-2*gap)/3, 184), min(free.Y, 296))
		if r.narrow {
			columns, size = 1, geom.V(min(free.X, 360), min((free.Y-2*gap)/3, 136))
		}
		table.grid(len(faces), columns, size, gap, func(i int, pos geom.Vec) {
			faces[i].Parent().SetPos(pos)
			faces[i].arrange(size, r)
		})
		stack(geom.Vec{}, gap, heading, table)
	})
}

// cardFace is a card on offer. Its icon is above its text or, on a narrow screen, beside it.
type cardFace struct {
	drowse.Group
	paper        ui.Button
	icon, pips   *box
	name, effect *text.Label
}

const iconSize = 116

func (p *play) addCard(parent drowse.Parent, card rules.Card, take func()) *cardFace {
	c := &cardFace{Group: parent.NewGroup()}
	look := theme()
	look.Accent, look.Surface, look.Focus, look.Radius = cream, cream, gold, 20
	c.paper = newButton(c, "", take, ui.ButtonOptions{Name: card.Name() + ". " + card.Effect(), Theme: look})
	c.paper.OnState(c.showState)
	c.icon, c.pips = newBox(c), newBox(c)
	shape.New(c.icon, shape.Circle(iconSize/2).Fill(paleLilac))
	place(c.icon, p.icons[card], geom.Vec{}, 0.5)
	c.name = label(c, card.Name(), geom.Vec{}, text.Style{Bold: true, Color: ink, Align: text.Center})
	c.effect = label(c, card.Effect(), geom.Vec{}, text.Style{Color: 0x574e8a, Align: text.Center, LineHeight: 1.2})
	c.pips.grid(rules.MaxLevel, rules.MaxLevel, uniform(14), 8, func(level int, pos geom.Vec) {
		pip := shape.Circle(7).At(pos).Stroke(ink, 2)
		switch taken := p.rules.Level(card); {
		case level < taken:
			pip = pip.Fill(ink)
		case level == taken:
			pip = pip.Fill(gold)
		}
		shape.New(c.pips, pip)
	})
	return c
}

func (c *cardFace) arrange(size geom.Vec, r room) {
	c.paper.SetSize(size)
	inside, gap := geom.Around(geom.Vec{}, size).Grow(-11), r.largeOrPhone(10, 5)
	var icon float32
	if r.narrow {
		icon = min(inside.Size().Y, inside.Size().X/3.4)
		c.icon.SetPos(geom.V(inside.Min.X+icon/2, 0))
		inside.Min.X += icon + 8
	}
	reflow(c.name, r.largeOrPhone(19, 17), inside.Size().X)
	reflow(c.effect, r.largeOrPhone(16, smallText), inside.Size().X)
	if r.narrow {
		stack(inside.Center(), gap, c.name, c.effect, c.pips)
	} else {
		// Every card leaves room for the longest effect, so that the icons and the names line up.
		const lines = 4
		words := c.name.Size().Y + lines*1.2*c.effect.Style().Size
		icon = min(iconSize, inside.Size().Y-words-c.pips.size.Y-3*gap)
		top := inside.Min.Y + gap/2
		c.icon.SetPos(geom.V(0, top+icon/2))
		stack(geom.V(0, top+icon+gap+stackHeight(gap/2, c.name, c.effect)/2), gap/2, c.name, c.effect)
		c.pips.SetPos(geom.V(0, inside.Max.Y-gap/2-c.pips.size.Y/2))
	}
	c.icon.SetScale(uniform(icon / iconSize))
}

func (c *cardFace) showState(s ui.State) {
	size := float32(1)
	if s.Hovered || s.Focused {
		size = 1.03
	}
	tween.Start(c.Scene(), tween.Scale(c, uniform(size), 100*time.Millisecond))
}
