//go:build !js

package text_test

import (
	"fmt"
	"image"
	"testing"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/testrig/browsertest"
	"github.com/drowse-engine/drowse/text"
)

func (p page) showLetters(n int) *image.RGBA {
	p.Eval(fmt.Sprintf(`notes.length = 0; game.send("letters", "%d")`, n), nil)
	p.waitNote("letters")
	return p.Screenshot()
}

func TestBrowserRichText(t *testing.T) {
	p := open(t, browsertest.Options{Query: "pixelart=1", Width: 400, Height: 200})
	rich := request{
		Text: "<i>Pay [red][b]12[/b][/red] [icon] to [big][u]Ann[/u][/big], שלום (עולם) 5 مك[red]تب[/red]نا now", Markup: true,
		Pos: geom.V(20, 20), Style: text.Style{Size: 24, Wrap: 300},
	}
	const partway = 37 // inside the Arabic word
	p.show(rich)
	asHTML, typedAsHTML := p.Screenshot(), p.showLetters(partway)

	cut := func() *image.RGBA {
		style := text.Style{Size: 24, Wrap: 150, MaxLines: 1}
		p.show(
			request{Text: "A name that is too long", Pos: geom.V(20, 20), Style: style},
			request{Text: "שלום עולם שלום עולם", Pos: geom.V(20, 60), Style: style},
			request{Text: "To שלום עולם שלום", Pos: geom.V(20, 100), Style: style},
			request{Text: "A [red]name that is too long[/red]", Markup: true, Pos: geom.V(200, 20), Style: style},
			request{Text: "שלום [red]עולם שלום עולם[/red]", Markup: true, Pos: geom.V(200, 60), Style: style},
		)
		return p.Screenshot()
	}

	t.Run("a tint reaches spans in HTML", func(t *testing.T) {
		p.Eval(`game.send("tint")`, nil)
		p.waitNote("tinted")
		if before, after := boundsOf(typedAsHTML, red), boundsOf(p.Screenshot(), red); before.Empty() || !after.Empty() {
			t.Errorf("red covers %v, and under a blue tint %v", before, after)
		}
	})

	cutAsHTML := cut()
	p.WaitFor(`document.body.textContent.split("…").length === 6`)

	p.Eval(`game.send("sharpen")`, nil)
	p.WaitFor(`!document.body.textContent.includes("…")`)
	t.Run("HTML is cut like sprites", func(t *testing.T) {
		if d := difference(cutAsHTML, cut(), cutAsHTML.Rect, 1); d > 0.08 {
			t.Errorf("they differ by %.2f", d)
		}
	})
	t.Run("HTML looks like sprites", func(t *testing.T) {
		p.show(rich)
		whole, typed := p.Screenshot(), p.showLetters(partway)
		for _, pair := range [][2]*image.RGBA{{asHTML, whole}, {typedAsHTML, typed}} {
			if d := difference(pair[0], pair[1], whole.Rect, 1); d > 0.08 || boundsOf(pair[0], green).Empty() {
				t.Errorf("they differ by %.2f, and the image covers %v", d, boundsOf(pair[0], green))
			}
		}
		if equal(whole, typed) || !equal(p.showLetters(1000), whole) {
			t.Error("a count hides nothing, or a count of all letters changes the picture")
		}
		p.AssertAsleep()
	})

	t.Run("Arabic stays joined", func(t *testing.T) {
		word := request{Text: "معلم مععم", Markup: true, Pos: geom.V(20, 20), Style: text.Style{Size: 24}}
		p.show(word)
		want := p.Screenshot()
		word.Text = "مع[black]لم[/black] مع[near]عم[/near]"
		p.show(word)
		if d := difference(p.Screenshot(), want, want.Rect, 1); d > 0.03 {
			t.Errorf("it differs from the plain words by %.2f", d)
		}
	})
}
