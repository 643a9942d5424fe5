package main

import (
	"strconv"
	"time"

	"github.com/drowse-engine/drowse/examples/idle/internal/rules"
	"github.com/drowse-engine/drowse/text"
	"github.com/drowse-engine/drowse/ui"
)

func (g *game) showNotice(notice string) {
	ui.NewDialog(g.screen.scene, "A note on the door", ui.DialogOptions{Text: notice}).AddButton("Very well", nil)
}

// absence is the time away and the light that a welcome-back dialog reports.
type absence struct {
	dialog ui.Dialog
	away   time.Duration
	light  float64
}

// welcomeBack adds to a dialog that is still open, so that several absences do not pile up dialogs.
func (g *game) welcomeBack(away time.Duration, light float64) {
	a := &g.absence
	if a.dialog.Alive() {
		away, light = away+a.away, light+a.light
		a.dialog.Close()
	}
	keeper := "The harbor went on at half speed"
	if g.harbor.Hosts(rules.Cat) {
		keeper = "Biscuit kept the harbor at full speed"
	}
	if away > rules.MaxAway {
		keeper += " for " + rules.Span(rules.MaxAway)
	}
	d := ui.NewDialog(g.screen.scene, "Welcome back", ui.DialogOptions{Text: "You were away for " + rules.Span(away) + ". " + keeper + ", and made:"})
	made := g.write(d, centered(counterText), "[light] [gold]{0}[/gold]", rules.Long(light))
	ui.Announce(g.app, made.Text())
	d.AddButton("Back to the lamp", nil)
	*a = absence{d, away, light}
}

// askVisitors has the player choose between those who answered the last flare, if they are waiting.
func (g *game) askVisitors() {
	pair, waiting := g.harbor.Visitors()
	if !waiting {
		return
	}
	d := ui.NewDialog(g.screen.scene, "Two boats answer", ui.DialogOptions{Text: "There is one spare bed. Who stays?", Width: 620, Required: true})
	cards := ui.NewGrid(d, ui.Layout{Gap: 8, Columns: 2, ColumnWidth: 240})
	for _, guest := range pair {
		about := rules.Guests[guest]
		card := ui.NewColumn(cards, ui.Layout{Padding: ui.Pad(10), Gap: 8, AlignY: ui.Spread, Skin: g.skin(skinCard)})
		who := ui.NewRow(card, ui.Layout{Gap: 10})
		ui.NewImage(who, g.guests[guest], uniform(76))
		ui.SetItem(text.New(who, about.Gift, bodyText), ui.Item{Grow: 1})
		ui.NewButton(card, about.Name, func() {
			d.Close()
			g.welcome(guest)
		}, ui.ButtonOptions{Name: about.Name + ". " + about.Gift})
	}
}

func (g *game) showEnding() {
	h := &g.harbor
	d := ui.NewDialog(g.screen.scene, "Good morning, Wickhaven", ui.DialogOptions{
		Text:  "The sun yawns, says sorry, and climbs. Everyone comes down to the jetty for breakfast.",
		Width: 440, Required: true,
	})
	guests := ui.NewRow(d, ui.Layout{AlignX: ui.Center})
	for _, guest := range h.Guests {
		ui.NewImage(guests, g.guests[guest], uniform(64))
	}
	ui.MakeReadable(g.write(d, centered(bodyText), "The night took [gold]{0}[/gold], {1} taps and {2}\u00a0[star].",
		rules.Span(h.Finished), strconv.Itoa(h.Taps), strconv.Itoa(h.Stars)))
	d.AddButton("Stay a while", nil)
	d.AddButton("Another night", g.startOver)
}

func (g *game) confirmStartOver() {
	d := ui.NewDialog(g.screen.scene, "Start over?", ui.DialogOptions{Text: "The harbor and its guests will be gone for good."})
	d.AddButton("Keep my harbor", nil)
	d.AddButton("Erase it", g.startOver)
}
