package law

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/ui"
)

// control is a control of any kind, with a way to change what it shows.
type control struct {
	ui.Control
	setSize func(geom.Vec)
	change  func()
}

func (w *World) newControl(g drowse.Group) control {
	theme, labels := &ui.Theme{TextSize: 10}, []string{"a", "Hi 12", "the lazy dog"}
	if w.flip() {
		art := ui.Skins{Normal: ui.Skin{Image: pick(w, w.wholes[:4]), Border: ui.Insets{Left: 3, Top: 3, Right: 3, Bottom: 3}, Scale: w.number(0.5, 2)}}
		theme.Button, theme.Field, theme.Track, theme.Fill, theme.Thumb, theme.Check, theme.Arrow = art, art, art, art, art, art, art
	}
	switch label := pick(w, labels); w.IntN(6) {
	case 0:
		c := ui.NewSlider(g, label, 0.5, nil, ui.SliderOptions{Theme: theme})
		return control{c.Control, c.SetSize, func() { c.SetValue(w.number(0, 1)) }}
	case 1:
		c := ui.NewCheckbox(g, label, true, nil, ui.CheckboxOptions{Theme: theme})
		return control{c.Control, c.SetSize, func() { c.SetChecked(!c.Checked()) }}
	case 2:
		c := ui.NewChoice(g, label, labels, 0, nil, ui.ChoiceOptions{Theme: theme})
		return control{c.Control, c.SetSize, func() { c.SetIndex(w.IntN(3)) }}
	case 3:
		c := ui.NewTabs(g, labels, 0, nil, ui.TabsOptions{Theme: theme})
		return control{c.Control, c.SetSize, func() {
			c.SetLabels(labels[w.IntN(3):]...)
			c.SetIndex(w.IntN(3))
		}}
	case 4:
		c := ui.NewField(g, label, ui.FieldOptions{Lines: 3, Theme: theme})
		return control{c.Control, c.SetSize, func() { c.SetText(w.words()) }}
	default:
		c := ui.NewButton(g, label, nil, ui.ButtonOptions{Theme: theme})
		return control{c.Control, c.SetSize, func() {
			c.SetIcon(pick(w, w.wholes[:4]))
			c.SetQuiet(w.flip())
		}}
	}
}

func (w *World) changeControl(c control) {
	c.change()
	c.SetDisabled(w.IntN(4) == 0)
	if w.flip() {
		c.setSize(w.vec(10, 120))
	}
}
