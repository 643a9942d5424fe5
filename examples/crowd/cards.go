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
	menu, page := p.openMenu(0.65)
	label(page, "Pick a card", geom.V(0, -190), outlined(40))
	for i, card := range p.rules.Deal() {
		face := p.addCard(page, card)
		control := ui.NewControl(face, card.Name()+". "+card.Effect(), func() {
			p.rules.Take(card)
			p.card.Play()
			menu.Close()
		})
		control.OnState(func(s ui.State) {
			size := float32(1)
			if s.Hovered || s.Focused {
				size = 1.06
			}
			tween.Start(menu, tween.Scale(face, uniform(size), 100*time.Millisecond))
		})

		// A card cannot be taken until it stops moving, so that a click meant as a heave picks none.
		control.SetDisabled(true)
		spot := geom.V(182*(i-1), 14)
		face.SetPos(spot.Add(geom.V(0, menu.Screen().Size().Y)))
		tween.Start(menu,
			tween.Wait(time.Duration(i)*70*time.Millisecond),
			tween.Pos(face, spot, 450*time.Millisecond).Ease(tween.Out(tween.Cubic)),
			tween.Call(func() { control.SetDisabled(false) }))
	}
}

func (p *play) addCard(parent drowse.Parent, card rules.Card) drowse.Group {
	face := parent.NewGroup()
	shape.New(face, shape.RoundedRect(geom.Around(geom.Vec{}, geom.V(170, 296)), 20).Fill(cream).Stroke(gold, 5))
	shape.New(face, shape.Circle(58).At(geom.V(0, -72)).Fill(0xe6dcff))
	place(face, p.icons[card], geom.V(0, -72), 0.5)
	label(face, card.Name(), geom.V(0, 8), text.Style{Size: 19, Bold: true, Color: ink})
	effect := label(face, card.Effect(), geom.V(0, 26), text.Style{Size: 16, Color: 0x574e8a, Wrap: 148, Align: text.Center, LineHeight: 1.2})
	effect.SetOrigin(geom.V(0.5, 0))
	for level := range rules.MaxLevel {
		pip := shape.Circle(7).At(geom.V(22*(level-1), 124)).Stroke(ink, 2)
		switch taken := p.rules.Level(card); {
		case level < taken:
			pip = pip.Fill(ink)
		case level == taken:
			pip = pip.Fill(gold)
		}
		shape.New(face, pip)
	}
	return face
}
