package main

import (
	"math"
	"strconv"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/examples/crowd/internal/rules"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/shape"
	"github.com/drowse-engine/drowse/text"
)

const badgeSize = 28

// addBadge adds a card's icon, in a ring that has a gold part for each level.
func (a *assets) addBadge(parent drowse.Parent, card rules.Card, level int, pos geom.Vec) drowse.Group {
	const part, gap = 2 * math.Pi / rules.MaxLevel, 0.4
	badge := parent.NewGroup()
	badge.SetPos(pos)
	shape.New(badge, shape.Circle(badgeSize/2).Fill(ink))
	shape.New(badge, shape.Circle(badgeSize/2-4).Fill(paleLilac))
	for i := range level {
		shape.New(badge, shape.Arc(badgeSize/2-2, 2.5, part*float32(i)+(gap-math.Pi)/2, part-gap).Fill(gold))
	}
	place(badge, a.icons[card], geom.Vec{}, 0.1)
	return badge
}

// handList shows the cards that the player holds, with their names.
type handList struct {
	*box
	heading *text.Label
	table   *box
	entries []drowse.Group
	names   []*text.Label
}

func (a *assets) newHandList(parent drowse.Parent, r *rules.Game) *handList {
	h := &handList{box: newBox(parent)}
	h.heading = label(h, "No cards yet.\nEvery star and every gate earns one.", geom.Vec{}, quiet(smallText))
	h.table = newBox(h)
	for _, card := range r.Hand() {
		entry, name := h.table.NewGroup(), card.Name()
		if r.Level(card) > 1 {
			name += " ×" + strconv.Itoa(r.Level(card))
		}
		a.addBadge(entry, card, r.Level(card), geom.V(badgeSize/2, 0))
		style := outlined(smallText)
		style.Align, style.LineHeight = text.Left, 1.1
		l := label(entry, name, geom.V(badgeSize+6, 0), style)
		l.SetOrigin(geom.V(0, 0.5))
		h.entries, h.names = append(h.entries, entry), append(h.names, l)
		h.heading.SetText("Your cards")
	}
	return h
}

func (h *handList) arrange(width float32, r room) {
	columns := max(2, int(width/170))
	cell := geom.V(min(width/float32(columns)-1, 172), 32)
	reflow(h.heading, r.largeOrPhone(16, smallText), width)
	if len(h.entries) > 0 {
		h.table.grid(len(h.entries), columns, cell, 2, func(i int, pos geom.Vec) {
			h.entries[i].SetPos(pos.Sub(geom.V(cell.X/2, 0)))
			reflow(h.names[i], smallText, cell.X-badgeSize-8)
		})
	}
	h.size = geom.V(width, stackHeight(4, h.heading, h.table))
	stack(geom.Vec{}, 4, h.heading, h.table)
}
