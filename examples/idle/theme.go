package main

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/text"
	"github.com/drowse-engine/drowse/ui"
)

const (
	night  drowse.Color = 0x141633
	indigo drowse.Color = 0x1c1e48
	cream  drowse.Color = 0xfff4dc
	mist   drowse.Color = 0xb9b8e8
	gold   drowse.Color = 0xffc857
	mint   drowse.Color = 0x8ff7d4
	cocoa  drowse.Color = 0x3d1f24
)

var (
	serif = text.Family("Georgia", "serif")

	counterText = text.Style{Size: 28, Color: cream, Bold: true}
	titleText   = text.Style{Font: serif, Size: 64, Color: gold, Bold: true}
	storyText   = text.Style{Font: serif, Size: 15, Color: cream, Align: text.Center}
	nameText    = text.Style{Size: 16, Color: cream, Bold: true}
	bodyText    = text.Style{Size: 15, Color: cream}
	smallText   = text.Style{Size: 13, Color: mist}
)

func centered(style text.Style) text.Style {
	style.Align = text.Center
	return style
}

func (g *game) newTags() text.Tags {
	return text.Tags{
		"light": text.Icon(g.signs[signLight], "light"),
		"star":  text.Icon(g.signs[signStar], "star"),
		"gold":  text.Plain("").Color(gold).Bold(),
		"dim":   text.Plain("").Color(0x9a99d0),
		"word":  text.Plain("").Size(19),
		"mint":  text.Plain("").Color(mint).Bold(),
		"ideas": text.Plain("").Color(mint).Underline().Link("ideas"),
	}
}

// write adds a label with the game's markup.
func (g *game) write(parent drowse.Parent, style text.Style, format string, args ...string) *text.Label {
	label := text.New(parent, "", style)
	g.rewrite(label, format, args...)
	return label
}

func (g *game) rewrite(label *text.Label, format string, args ...string) {
	label.SetSpans(g.tags.Format(format, args...)...)
}

// The frames of skins.png.
const (
	skinButton = iota
	skinButtonHovered
	skinButtonPressed
	skinQuiet
	skinQuietHovered
	skinQuietPressed
	skinField
	skinCard
	skinGoal
	skinStrip
	skinTooltip
	skinRing
	skinDialog
	skinTab
	skinChosenTab
	skinTrack
	skinFill
	skinThumb
)

func (a *assets) skin(frame int) ui.Skin {
	skin, border := ui.Skin{Image: a.skins[frame], Scale: 0.5}, 30
	switch frame {
	case skinDialog:
		border = 40
	case skinTrack, skinFill:
		skin.Image, border = skin.Image.Sub(0, 38, 96, 20), 8
	case skinThumb:
		skin.Scale = 0.3
	}
	skin.Border = ui.Insets{Left: border, Top: border, Right: border, Bottom: border}
	return skin
}

func (a *assets) newTheme() ui.Theme {
	only := func(frame int) ui.Skins { return ui.Skins{Normal: a.skin(frame)} }
	return ui.Theme{
		TextSize: 16, Accent: gold, AccentText: cocoa, Surface: night, Border: 0x565a9c, Text: cream, Muted: mist, Focus: mint, PanelColor: indigo,
		Button:      ui.Skins{Normal: a.skin(skinButton), Hovered: a.skin(skinButtonHovered), Pressed: a.skin(skinButtonPressed)},
		QuietButton: ui.Skins{Normal: a.skin(skinQuiet), Hovered: a.skin(skinQuietHovered), Pressed: a.skin(skinQuietPressed)},
		Field:       only(skinField), Track: only(skinTrack), Fill: only(skinFill), Thumb: only(skinThumb),
		Tab: only(skinTab), ChosenTab: only(skinChosenTab),
		Panel: a.skin(skinDialog), Tooltip: a.skin(skinTooltip), Ring: a.skin(skinRing), RingOutset: 3,
	}
}
