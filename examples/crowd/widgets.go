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
	t.TextSize, t.Radius = 20, 28
	t.Accent, t.AccentText, t.Surface, t.Border, t.Focus = gold, ink, ink, lilac, cream
	return &t
}

// outlined is the style for text that has to stand out from any background.
func outlined(size float32) text.Style {
	return text.Style{Size: size, Bold: true, Align: text.Center, Color: cream, Outline: 1 + size/11, OutlineColor: ink}
}

func golden(size float32) text.Style {
	style := outlined(size)
	style.Color = gold
	return style
}

func quiet(size float32) text.Style {
	style := outlined(size)
	style.Color = lilac
	return style
}

func label(parent drowse.Parent, s string, pos geom.Vec, style text.Style) *text.Label {
	l := text.New(parent, s, style)
	l.SetPos(pos)
	return l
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
