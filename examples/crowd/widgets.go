package main

import (
	"strconv"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/text"
	"github.com/drowse-engine/drowse/ui"
)

func theme() *ui.Theme {
	t := ui.DefaultTheme()
	t.TextSize, t.Radius = 24, 28
	t.Accent, t.AccentText, t.Surface, t.Border, t.Focus = gold, ink, ink, lilac, cream
	return &t
}

// outlined is the style for text that has to stand out from any background.
func outlined(size float32) text.Style {
	return text.Style{Size: size, Bold: true, Align: text.Center, Color: cream, Outline: 1 + size/11, OutlineColor: ink}
}

func fixedLayer(s *drowse.Scene) drowse.Layer {
	layer := s.NewLayer()
	layer.SetFixed(true)
	return layer
}

// anchored adds a group that stays at a fraction of the screen's size plus an offset.
func anchored(layer drowse.Layer, fraction, offset geom.Vec) drowse.Group {
	group := layer.NewGroup()
	ui.Anchor(group, fraction, offset)
	return group
}

func label(parent drowse.Parent, s string, pos geom.Vec, style text.Style) *text.Label {
	l := text.New(parent, s, style)
	l.SetPos(pos)
	return l
}

// button adds a gold button for the choice that most players want.
func button(parent drowse.Parent, s string, pos geom.Vec, activate func()) ui.Button {
	b := ui.NewButton(parent, s, activate, ui.ButtonOptions{Size: geom.V(240, 62), Theme: theme()})
	b.SetPos(pos)
	return b
}

// quietButton adds a button for any other choice.
func quietButton(parent drowse.Parent, s string, pos geom.Vec, activate func()) ui.Button {
	quiet := theme()
	quiet.Accent, quiet.AccentText, quiet.TextSize = 0x574e9e, cream, 20
	b := ui.NewButton(parent, s, activate, ui.ButtonOptions{Size: geom.V(240, 56), Theme: quiet})
	b.SetPos(pos)
	return b
}

// addDoll adds one of the folk as large sprites, with its feet at pos.
func (a *assets) addDoll(parent drowse.Parent, pos geom.Vec, scale float32, clothes drowse.Color, frame int) drowse.Group {
	doll := parent.NewGroup()
	doll.SetPos(pos)
	doll.SetScale(uniform(scale))
	place(doll, a.largeFolk[frameClothes], geom.V(0, -88), 1).SetTint(clothes)
	place(doll, a.largeFolk[frame], geom.V(0, -88), 1)
	return doll
}

// commas writes 20000 as "20,000".
func commas(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return commas(n/1000) + "," + strconv.Itoa(1000 + n%1000)[1:]
}

// clock writes 65 seconds as "1:05".
func clock(seconds int) string {
	return strconv.Itoa(seconds/60) + ":" + strconv.Itoa(100 + seconds%60)[1:]
}
