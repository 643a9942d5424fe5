package main

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/ui"
)

// newButton adds a button whose double click does not act on the next screen.
func newButton(parent drowse.Parent, s string, activate func(), options ui.ButtonOptions) ui.Button {
	guard := &clickGuard{action: activate}
	button := ui.NewButton(parent, s, guard.activate, options)
	guard.watch(button.Node)
	return button
}

// buttons is a menu's buttons, in a grid.
type buttons struct {
	*box
	all []ui.Button
}

func newButtons(parent drowse.Parent) *buttons { return &buttons{box: newBox(parent)} }

// add adds a button. The first is gold, for the choice that most players want.
func (b *buttons) add(s string, activate func()) ui.Button {
	look := theme()
	if len(b.all) > 0 {
		look.Accent, look.AccentText, look.TextSize = 0x574e9e, cream, 18
	}
	button := newButton(b, s, activate, ui.ButtonOptions{Theme: look})
	b.all = append(b.all, button)
	return button
}

func (b *buttons) arrange(columns int, width float32, r room) {
	const gap = 10
	size := geom.V(min((width+gap)/float32(columns)-gap, 220), r.largeOrPhone(54, 48)).Floor()
	b.grid(len(b.all), columns, size, gap, func(i int, pos geom.Vec) {
		b.all[i].SetSize(size)
		b.all[i].SetPos(pos)
	})
}

func (b *buttons) controls() (controls []ui.Control) {
	for _, button := range b.all {
		controls = append(controls, button.Control)
	}
	return controls
}

func (g *game) addSoundButton(to *buttons) {
	caption := func() string { return "Sound: " + g.soundSetting() }
	var button ui.Button
	button = to.add(caption(), func() {
		g.toggleSound()
		button.SetText(caption())
	})
}
