//go:build !js

package text_test

import (
	"bytes"
	"image/color"
	"testing"
	"time"

	"github.com/go-text/typesetting/font"
	"golang.org/x/image/font/gofont/goregular"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/text"
	"github.com/drowse-engine/drowse/text/internal/fonttest"
)

func TestAGlyphInLayersKeepsItsColors(t *testing.T) {
	face, _ := font.ParseTTF(bytes.NewReader(goregular.TTF))
	letter, _ := face.NominalGlyph('o')
	block, _ := face.NominalGlyph('█')
	layers := fonttest.Words(0, 1, 0, 14, 0, 20, 1, int(letter), 0, 1, int(block), 0)
	g, layer := start(t, withFont(fonttest.With(goregular.TTF, map[string][]byte{"COLR": layers, "CPAL": fonttest.Palette})))
	colored, err := text.LoadFont(g.App.Scene, fontPath)
	if err != nil {
		t.Fatal(err)
	}
	text.New(layer, "o", text.Style{Font: colored, Size: 40, Color: 0x0000ff}).SetPos(geom.V(50, 50))
	if got := picture(g).RGBAAt(50, 50); got != (color.RGBA{R: 255, A: 255}) {
		t.Errorf("a red glyph in blue text is %v", got)
	}
}

// This needs the fonts that test.sh installs.
func TestAWindowChoosesFontsAsABrowserDoes(t *testing.T) {
	if testing.Short() {
		t.Skip("needs the fonts that test.sh installs")
	}
	text.SetDesktop(t)
	g, layer := start(t, drowsetest.Options{})
	width := func(family string) float32 {
		return text.Measure(g.App.Scene, "illicit", text.Style{Font: text.Family(family)}).X
	}
	if width("ui-serif") != width("serif") || width("ui-monospace") != width("monospace") || width("serif") == width("sans-serif") {
		t.Error("the generic families are mixed up")
	}
	label := text.New(layer, "", text.Style{Size: 40, Color: 0x0000ff})
	label.SetPos(geom.V(50, 50))
	top := func(s string) int {
		label.SetText(s)
		return drawnBounds(picture(g)).Min.Y
	}
	if vowel, tone := top("\u0e17\u0e35"), top("\u0e17\u0e35\u0e48"); tone > vowel-4 {
		t.Errorf("a Thai tone mark reaches up to %d, and the vowel below it to %d", tone, vowel)
	}
	for symbol, tinted := range map[string]bool{"▶": true, "▶\ufe0f": false, "⭐": false} {
		label.SetText(symbol)
		if c := picture(g).RGBAAt(48, 52); (c == color.RGBA{B: 255, A: 255}) != tinted {
			t.Errorf("%+q in blue text is %v", symbol, c)
		}
	}
}

func TestAWindowGivesUpPixelArtForTextThatCannotBeRead(t *testing.T) {
	text.SetDesktop(t)
	g, hud := start(t, drowsetest.Options{})
	power := drowse.Power{Always: drowse.Limits{PixelArt: true}}
	g.App.SetPower(power)
	g.App.Camera().SetZoom(4)
	hud.SetFixed(true)
	wantPixelArt := func(want bool, when string) {
		t.Helper()
		g.Advance(time.Second)
		g.AssertAsleep()
		if got := ext.DisplayOf(g.App).Pixelated; got != want {
			t.Errorf("%s, pixel art is %v", when, got)
		}
	}
	title, gone := at(hud, 4, 4, "Title", text.Style{Size: 40}), at(hud, 4, 60, "gone", text.Style{})
	title.SetScale(geom.V(0.1, 0.1))
	g.Advance(100 * time.Millisecond)
	title.SetScale(geom.V(1, 1))
	gone.Remove()
	wantPixelArt(true, "after labels were small for a moment")
	at(hud, 4, 60, "score", text.Style{})
	wantPixelArt(false, "with a label of 4 pixels")
	g.App.SetPower(drowse.Power{})
	g.App.SetPower(power)
	wantPixelArt(false, "after the limit was set again")
}
