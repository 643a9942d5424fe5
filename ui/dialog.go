package ui

import (
	"strings"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/loop"
	"github.com/drowse-engine/drowse/text"
)

// DialogOptions adjust a dialog. The zero value gives the defaults.
type DialogOptions struct {
	// Text is a paragraph below the title.
	Text string
	// Width is the most that the panel takes. Zero is 24 times the theme's text size.
	Width float32
	// Required keeps Escape, the gamepad's East button and a click beside the panel from closing the dialog.
	Required bool
	// Theme is nil for the default.
	Theme *Theme
}

// Dialog is a panel in a modal scene of its own, above the dimmed game. Its Box is a column for the content,
// which scrolls if the screen is too small. Arrows and gamepads move the focus in it. Its first control gets the
// focus, which goes back to where it was when the dialog closes.
type Dialog struct {
	Box
	d *dialog
}

type dialog struct {
	scene   *drowse.Scene
	buttons Box
	theme   Theme
	onClose loop.List[func()]
}

// NewDialog opens a dialog, which closes with its owner at the latest. A screen reader says its title and text.
func NewDialog(owner *drowse.Scene, title string, options DialogOptions) Dialog {
	d := &dialog{scene: owner.App().NewScene(), theme: themeFor(owner, options.Theme)}
	d.scene.SetModal(true)
	t, em := &d.theme, d.theme.TextSize
	side := em * 2 / 3 // the content keeps this from the panel's padding, which leaves room for a scroll bar

	screen := NewScreen(d.scene, Layout{Background: drowse.Black.WithAlpha(0.55), Padding: Pad(side), AlignY: Center})
	panel := NewColumn(screen, Layout{
		Panel: true, Theme: t, Padding: PadXY(em/2, em), Gap: em / 2, MaxSize: sizeOr(geom.Vec{X: length(options.Width)}, geom.V(24*em, 0)),
	})
	panel.OnClick(func() {}) // so that it is no click beside the panel
	heading := t.style(t.Text)
	heading.Size, heading.Bold, heading.MaxLines = length(em*1.25), true, 2
	head := NewColumn(panel, Layout{Padding: PadXY(side, 0)})
	head.SetVisible(title != "")
	text.New(head, title, heading)
	body := NewScroll(panel, title, ScrollOptions{Layout: Layout{Padding: PadXY(side, em/4), Gap: side, Theme: t}}).s.inner
	if options.Text != "" {
		text.New(body, options.Text, t.style(t.Text))
	}
	d.buttons = NewRow(panel, Layout{Padding: PadXY(side, 0), Gap: em / 2, Wrap: true, AlignX: End})
	d.buttons.SetVisible(false)

	Navigate(d.scene)
	keys, dismiss := navigatorOf(d.scene), d.scene.Close
	keys.enterSoon()
	if options.Required {
		dismiss = func() {}
	}
	keys.cancels.Add(loop.Cause{}, dismiss)
	screen.OnClick(dismiss)
	withOwner := owner.OnClose(d.scene.Close)
	d.scene.OnClose(func() {
		withOwner.Stop()
		d.onClose.Each(func(_ *loop.Task, fn func()) { fn() })
		d.onClose.StopAll()
	})
	Announce(owner.App(), strings.TrimSpace(title+"\n"+options.Text))
	return Dialog{body, d}
}

// AddButton adds a button at the bottom that closes the dialog, and then calls chosen, which may be nil.
// The first button has the accent color, and the others are quiet.
func (d Dialog) AddButton(label string, chosen func()) Button {
	mustBeAlive(d.Node)
	row := d.d.buttons
	options := ButtonOptions{Theme: &d.d.theme, Quiet: row.Visible()}
	row.SetVisible(true)
	return NewButton(row, label, func() {
		d.Close()
		if chosen != nil {
			chosen()
		}
	}, options)
}

// OnClose calls fn as the dialog closes in any way, while its controls can still be read.
func (d Dialog) OnClose(fn func()) *drowse.Task {
	mustBeAlive(d.Node)
	return (*drowse.Task)(d.d.onClose.Add(loop.Cause{}, fn))
}

// Close closes the dialog. It does nothing for one that is not Alive.
func (d Dialog) Close() {
	if d.d != nil {
		d.d.scene.Close()
	}
}

// Remove is Close.
func (d Dialog) Remove() { d.Close() }
