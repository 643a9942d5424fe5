package ui

import (
	"cmp"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/text"
)

// Theme is the look of controls. A control copies its theme when it is made.
//
// In a literal such as Theme{Accent: 0xff8800}, every zero field takes its default. Pure black and a
// Radius of 0 are zero values too. To use them, start from a copy of [DefaultTheme], in which zero
// values are kept.
type Theme struct {
	// Font is nil for the default.
	Font *text.Font
	// TextSize also sets the default size and the padding of controls.
	TextSize float32
	// Radius is the corner radius.
	Radius float32

	// Accent is the color of a button and of a bar's fill. AccentText is the color of a button's text.
	Accent, AccentText drowse.Color
	// Surface is the background of a field, of a bar and of a disabled button.
	Surface drowse.Color
	// Border is the color of a field's or a bar's border.
	Border drowse.Color
	// Text is the color of typed text. Muted is the color of a placeholder and of a disabled control's text.
	Text, Muted drowse.Color
	// Focus is the color of the ring on the control that has keyboard focus. If it is close to the
	// control's own color, the ring gets a black or white lining.
	Focus drowse.Color

	complete bool // the theme is a copy of DefaultTheme, so its zero values are intended
}

// DefaultTheme returns the theme of controls whose options have no theme: white on blue and slate.
func DefaultTheme() Theme {
	return Theme{
		TextSize: 18, Radius: 10,
		Accent: 0x4361ee, AccentText: drowse.White,
		Surface: 0x1c2233, Border: 0x66718f,
		Text: 0xf2f5ff, Muted: 0x9aa4bf,
		Focus:    0xffd166,
		complete: true,
	}
}

func themeOr(given *Theme) Theme {
	defaults := DefaultTheme()
	if given == nil {
		return defaults
	}
	t := *given
	if !(t.TextSize > 0) {
		t.TextSize = defaults.TextSize
	}
	if !t.complete {
		t.Radius = cmp.Or(t.Radius, defaults.Radius)
		t.Accent, t.AccentText = cmp.Or(t.Accent, defaults.Accent), cmp.Or(t.AccentText, defaults.AccentText)
		t.Surface, t.Border = cmp.Or(t.Surface, defaults.Surface), cmp.Or(t.Border, defaults.Border)
		t.Text, t.Muted = cmp.Or(t.Text, defaults.Text), cmp.Or(t.Muted, defaults.Muted)
		t.Focus = cmp.Or(t.Focus, defaults.Focus)
	}
	return t
}

// height returns the height of a button or a field: 45 by default, enough for a finger.
func (t *Theme) height() float32 { return 2.5 * t.TextSize }

func (t *Theme) ringWidth() float32 { return t.TextSize / 6 }

func (t *Theme) style(color drowse.Color) text.Style {
	return text.Style{Font: t.Font, Size: t.TextSize, Color: color}
}
