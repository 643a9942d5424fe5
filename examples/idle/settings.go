package main

import (
	"strconv"

	"github.com/drowse-engine/drowse/sound"
	"github.com/drowse-engine/drowse/ui"
)

// lots are the choices of how many buildings one press buys. Zero is as many as the light allows.
var lots = []struct {
	name string
	size int
}{{"One", 1}, {"Five", 5}, {"All I can", 0}}

type settings struct {
	lot        int // an index into lots
	typewriter bool
}

// setting returns a saved number from 0 to limit, or the fallback.
func (g *game) setting(key string, limit, fallback int) int {
	saved, _ := g.store.Get(key) // what is missing is no number
	if n, err := strconv.Atoi(saved); err == nil && n >= 0 && n <= limit {
		return n
	}
	return fallback
}

func (g *game) saveSetting(key string, n int) {
	_ = g.store.Set(key, strconv.Itoa(n)) // without storage, the choice lasts for this visit
}

func (g *game) loadSettings() {
	sound.Music(g.app).SetVolume(float32(g.setting("music", 100, 60)) / 100)
	sound.Effects(g.app).SetVolume(float32(g.setting("effects", 100, 80)) / 100)
	g.settings = settings{lot: g.setting("lot", len(lots)-1, 0), typewriter: g.setting("typewriter", 1, 1) == 1}
}

func (g *game) showSettings() {
	d := ui.NewDialog(g.screen.scene, "Settings", ui.DialogOptions{Width: 640})
	halves := ui.NewGrid(d, ui.Layout{Gap: 20, Columns: 2, ColumnWidth: 250, AlignY: ui.Start})
	left, right := ui.NewColumn(halves, ui.Layout{Gap: 10}), ui.NewColumn(halves, ui.Layout{Gap: 4})

	volume := func(label, key string, group *sound.Group, sample *sound.Sound) {
		ui.NewSlider(left, label, group.Volume(), func(v float32) {
			group.SetVolume(v)
			sample.Play()
			g.saveSetting(key, int(100*v+0.5))
		}, ui.SliderOptions{Step: 0.05})
	}
	volume("Music", "music", sound.Music(g.app), nil)
	volume("Effects", "effects", sound.Effects(g.app), g.tap)
	var names []string
	for _, lot := range lots {
		names = append(names, lot.name)
	}
	ui.NewChoice(left, "Buy at once", names, g.settings.lot, func(index int) {
		g.settings.lot = index
		g.saveSetting("lot", index)
		g.screen.refresh()
	}, ui.ChoiceOptions{})
	ui.NewCheckbox(left, "Type out the story", g.settings.typewriter, func(on bool) {
		g.settings.typewriter = on
		g.saveSetting("typewriter", map[bool]int{true: 1}[on])
	}, ui.CheckboxOptions{})

	for a := range g.actions.All() {
		ui.NewRebind(right, a, ui.RebindOptions{}).SetQuiet(true)
	}
	ui.NewButton(right, "Reset the controls", g.actions.Reset, ui.ButtonOptions{Quiet: true})
	d.AddButton("Done", nil)
	d.AddButton("Start over", g.confirmStartOver)
}
