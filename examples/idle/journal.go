package main

import (
	"strconv"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/examples/idle/internal/rules"
	"github.com/drowse-engine/drowse/text"
	"github.com/drowse-engine/drowse/ui"
)

// The journal has the totals, then the guests, and then the story with its newest line first.

func (s *screen) journalLength() int { return 1 + len(s.harbor.Guests) + len(s.told) }

func (s *screen) journalEntry(index int) (picture *drowse.Image, markup string) {
	h := &s.harbor
	switch guest := index - 1; {
	case index == 0:
		return s.signs[signLight], s.totals()
	case guest < len(h.Guests):
		about := rules.Guests[h.Guests[guest]]
		return s.guests[h.Guests[guest]], "[gold]" + about.Name + "[/gold]\n" + about.Gift
	default:
		return nil, story[s.told[s.journalLength()-1-index]].text
	}
}

func (g *game) totals() string {
	h := &g.harbor
	return "[gold]" + rules.Short(h.Gathered) + "[/gold] [light] gathered\n" +
		"[dim]Taps[/dim] " + strconv.Itoa(h.Taps) + "   [dim]Stars[/dim] " + strconv.Itoa(h.Stars) + "   [dim]Built[/dim] " + strconv.Itoa(h.Buildings())
}

func (s *screen) fillJournalRow(row ui.Box) func(int) {
	row.SetLayout(ui.Layout{Padding: ui.PadXY(10, 8), Gap: 10, Skin: s.skin(skinCard)})
	icon := ui.NewImage(row, nil, uniform(44))
	entry := ui.SetItem(text.New(row, "", bodyText), ui.Item{Grow: 1})
	entry.OnLinkClick(func(string) { s.shop.open(ideasTab) })
	ui.MakeReadable(entry)
	return func(index int) {
		picture, markup := s.journalEntry(index)
		icon.SetImage(picture)
		icon.SetVisible(picture != nil)
		s.rewrite(entry, markup)
	}
}
