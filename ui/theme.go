package ui

import (
	"cmp"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/internal/engine/frame"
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
	// Surface is the background of a field, of a bar, of a tooltip and of a disabled button.
	Surface drowse.Color
	// Border is the color of a field's or a bar's border.
	Border drowse.Color
	// Text is the color of typed text. Muted is the color of a placeholder and of a disabled control's text.
	Text, Muted drowse.Color
	// Focus is the color of the ring on the control that has keyboard focus. If it is close to the
	// control's own color, the ring gets a black or white lining.
	Focus drowse.Color
	// PanelColor is the background of a panel and a dialog.
	PanelColor drowse.Color

	// The skins replace the shapes of the parts for which they have an image.

	// Button is a button's background, and QuietButton that of a quiet one. Without an image of its own,
	// a quiet button takes Field's.
	Button, QuietButton Skins
	// Field is the background of a text field, of a choice and of a checkbox's box.
	Field Skins
	// Track is the background of a bar or a slider, and Fill the part up to its value. Both are stretched
	// over the track's whole height, so leave a transparent margin around Fill.
	Track, Fill Skins
	// Thumb is a slider's handle. Check is the mark in a checkbox. Arrow points right, and is mirrored for a
	// choice's left end. These three have the size of their images.
	Thumb, Check, Arrow Skins
	// Tab is a tab's background, and ChosenTab that of the chosen one. Without images of their own, they
	// take those of a quiet button and of a button.
	Tab, ChosenTab Skins
	// Panel is the background of a panel and a dialog, and Tooltip that of a tooltip.
	Panel, Tooltip Skin
	// ScrollTrack and ScrollThumb are the parts of a scroll bar.
	ScrollTrack, ScrollThumb Skin
	// Ring is drawn over the control that has keyboard focus, so its center should be transparent. It
	// reaches RingOutset beyond the control on each side.
	Ring       Skin
	RingOutset float32

	complete bool // the theme is a copy of DefaultTheme, so its zero values are intended
}

// DefaultTheme returns the theme that a game starts with: white on blue and slate.
func DefaultTheme() Theme {
	return Theme{
		TextSize: 18, Radius: 10,
		Accent: 0x4361ee, AccentText: drowse.White,
		Surface: 0x1c2233, Border: 0x66718f,
		Text: 0xf2f5ff, Muted: 0x9aa4bf,
		Focus: 0xffd166, PanelColor: 0x2a3149,
		complete: true,
	}
}

// SetTheme sets the theme of the controls that are made from now on, unless their options have one. Its
// Ring also replaces the browser's ring around those that [NewControl] makes.
func SetTheme(app *drowse.App, theme Theme) { *appTheme(app) = completed(theme) }

// ThemeOf returns the theme that SetTheme has set, with its defaults filled in, or else DefaultTheme.
func ThemeOf(app *drowse.App) Theme { return *appTheme(app) }

func appTheme(app *drowse.App) *Theme {
	return ext.PerApp(app, func() *Theme {
		t := DefaultTheme()
		return &t
	})
}

// themeFor returns the theme of a new control, whose options have given or nil.
func themeFor(scene *drowse.Scene, given *Theme) Theme {
	if given == nil {
		return ThemeOf(scene.App())
	}
	return completed(*given)
}

func completed(t Theme) Theme {
	defaults := DefaultTheme()
	if !(t.TextSize > 0) {
		t.TextSize = defaults.TextSize
	}
	if !t.complete {
		t.Radius = cmp.Or(t.Radius, defaults.Radius)
		t.Accent, t.AccentText = cmp.Or(t.Accent, defaults.Accent), cmp.Or(t.AccentText, defaults.AccentText)
		t.Surface, t.Border = cmp.Or(t.Surface, defaults.Surface), cmp.Or(t.Border, defaults.Border)
		t.Text, t.Muted = cmp.Or(t.Text, defaults.Text), cmp.Or(t.Muted, defaults.Muted)
		t.Focus, t.PanelColor = cmp.Or(t.Focus, defaults.Focus), cmp.Or(t.PanelColor, defaults.PanelColor)
	}
	t.RingOutset = clampTo(frame.Far, t.RingOutset)
	t.complete = true
	return t
}

// height returns the height of a button or a field: 45 by default, enough for a finger.
func (t *Theme) height() float32 { return 2.5 * t.TextSize }

func (t *Theme) ringWidth() float32 { return t.TextSize / 6 }

func (t *Theme) style(color drowse.Color) text.Style {
	return text.Style{Font: t.Font, Size: t.TextSize, Color: color}
}

// boldStyle is that of the text on a button or a tab.
func (t *Theme) boldStyle() text.Style {
	return text.Style{Font: t.Font, Size: t.TextSize, Bold: true, Align: text.Center}
}
