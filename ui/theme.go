package ui

import (
	"cmp"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/text"
)

// Theme is the look of controls. A control copies its theme when it is made.
//
// In a literal such as Theme{Accent: 0xff8800}, every zero field takes its default. Pure
// black and a Radius of 0 are zero too: for them change a copy of [DefaultTheme], in
// which they mean what they say.
type Theme struct {
	// Font is nil for the default.
	Font *text.Font
	// TextSize also sets the default size and the padding of controls.
	TextSize float32
	// Radius is that of corners.
	Radius float32

	// Accent is a button's face and the full part of a bar, and AccentText a button's text.
	Accent, AccentText drowse.Color
	// Surface is the inside of a field, the empty part of a bar and a disabled button.
	Surface drowse.Color
	// Border goes around a field or a bar.
	Border drowse.Color
	// Text is what is typed, and Muted a placeholder or the text of a disabled control.
	Text, Muted drowse.Color
	// Focus is the ring on the control that has the keyboard.
	Focus drowse.Color

	whole bool // it began as DefaultTheme
}

// DefaultTheme returns the theme of controls that are given none: white on blue and slate.
func DefaultTheme() Theme {
	return Theme{
		TextSize: 18, Radius: 10,
		Accent: 0x4361ee, AccentText: drowse.White,
		Surface: 0x1c2233, Border: 0x66718f,
		Text: 0xf2f5ff, Muted: 0x9aa4bf,
		Focus: 0xffd166,
		whole: true,
	}
}

func themeOr(given *Theme) Theme {
	usual := DefaultTheme()
	if given == nil {
		return usual
	}
	t := *given
	if !(t.TextSize > 0) {
		t.TextSize = usual.TextSize
	}
	if !t.whole {
		t.Radius = cmp.Or(t.Radius, usual.Radius)
		t.Accent, t.AccentText = cmp.Or(t.Accent, usual.Accent), cmp.Or(t.AccentText, usual.AccentText)
		t.Surface, t.Border = cmp.Or(t.Surface, usual.Surface), cmp.Or(t.Border, usual.Border)
		t.Text, t.Muted = cmp.Or(t.Text, usual.Text), cmp.Or(t.Muted, usual.Muted)
		t.Focus = cmp.Or(t.Focus, usual.Focus)
	}
	return t
}

// height is that of a button or a field: 45 by default, enough for a finger.
func (t *Theme) height() float32 { return 2.5 * t.TextSize }

func (t *Theme) ringWidth() float32 { return t.TextSize / 6 }

func (t *Theme) style(color drowse.Color) text.Style {
	return text.Style{Font: t.Font, Size: t.TextSize, Color: color}
}
