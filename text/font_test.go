//go:build !js

package text_test

import (
	"errors"
	"image"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/gomono"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/text"
	"github.com/drowse-engine/drowse/text/internal/fonttest"
)

const pangram = "Sphinx of black quartz,\njudge my vow: @&% é ½"

func inMonospace(t *testing.T) *image.RGBA {
	g, layer := start(t, drowsetest.Options{})
	at(layer, 4, 4, pangram, text.Style{Font: text.Family("monospace")})
	return picture(g)
}

func TestFontFormats(t *testing.T) {
	want := inMonospace(t)
	for format, data := range map[string][]byte{"TTF": gomono.TTF, "WOFF": fonttest.WOFF(gomono.TTF), "WOFF2": fonttest.WOFF2(gomono.TTF)} {
		g, layer := start(t, withFont(data))
		font, err := text.LoadFont(g.App.Scene, fontPath)
		if err != nil {
			t.Fatal(format, err)
		}
		at(layer, 4, 4, pangram, text.Style{Font: font})
		if !equal(picture(g), want) {
			t.Errorf("%s draws differently", format)
		}
	}
}

func TestUnknownFamilyFallsBack(t *testing.T) {
	g, layer := start(t, drowsetest.Options{})
	at(layer, 4, 4, pangram, text.Style{Font: text.Family("No Such Font", "monospace")})
	if !equal(picture(g), inMonospace(t)) {
		t.Error("the second family was not used")
	}
}

func TestNamesStayTextInCSS(t *testing.T) {
	const want = `"A \"B\\; c",Serif,sans-serif`
	if got := text.Family(`A "B\; c`, "", "Serif").CSS(); got != want || (*text.Font)(nil).CSS() != "sans-serif" {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestLateFontReachesTheScreen(t *testing.T) {
	g, layer := start(t, withFont(gomono.TTF))
	loader, resized := g.App.NewScene(), 0
	font := text.LoadFontAsync(loader, fontPath, func(error) { t.Error("a closed scene was called") })
	loader.Close()
	late := at(layer, 4, 4, pangram, text.Style{Font: font})
	late.OnResize(func() { resized++ })
	late.OnResize(func() { t.Error("a stopped OnResize was called") }).Stop()
	var missing error
	text.LoadFontAsync(g.App.Scene, "missing.ttf", func(err error) { missing = err })
	if !equal(picture(g), inMonospace(t)) || resized != 1 {
		t.Errorf("the font is not shown; the label was resized %d times", resized)
	}
	if !errors.Is(missing, fs.ErrNotExist) {
		t.Errorf("a missing font gave %v", missing)
	}
	g.AssertAsleep()
}

func TestBadFontsAreNamed(t *testing.T) {
	edited := func(old, with string) []byte { return []byte(strings.Replace(blockText, old, with, 1)) }
	bomb, woff2 := fonttest.WOFF(gomono.TTF), fonttest.WOFF2(gomono.TTF)
	bomb[16] = 0x7f
	for _, c := range []struct {
		data []byte
		want string
	}{
		{nil, "not a TTF"},
		{[]byte("<!doctype html><title>Not found</title>"), "not a TTF"},
		{gomono.TTF[:5000], `damaged: its "cvt " table is cut short`},
		{gomono.TTF[:len(gomono.TTF)*9/10], "damaged"},
		{woff2[:len(woff2)/2], "damaged"},
		{slices.Concat(gomono.TTF, make([]byte, 64<<20)), "larger than 64 MB"},
		{bomb, "larger than 64 MB"},
		{[]byte(`<?xml version="1.0"?><svg><font/></svg>`), "not a TTF, OTF, WOFF, WOFF2 or BMFont file, but an SVG file"},
		{[]byte("STARTFONT 2.1\n"), "but a BDF font"},
		{blockPage(), "but a PNG image"},
		{[]byte(`{"frames": []}`), "this JSON is not a BMFont"},
		{[]byte(blockJSON[:40]), "line 2: broken JSON"},
		{[]byte("BMF\x02"), "only version 3"},
		{blockBinary(0, 15)[:90], "cut short"},
		{blockBinary(1, 4), "packed into color channels"},
		{blockBinary(0x80, 4), "packed into color channels"},
		{[]byte(strings.NewReplacer("packed=0", "packed=1", "5 page=1", "5 page=1 chnl=2").Replace(blockText)), "line 9: characters are packed"},
		{edited("page 1.png", "data:,<svg/>"), "the embedded image: this is an SVG file"},
		{edited("xadvance=7", "xadvance=wide"), `line 8: xadvance is "wide"`},
		{edited("x=1 y=0", "x=6 y=0"), "character 66 lies outside fonts/page 1.png"},
		{edited("5 page=1", "5 page=2"), "character 66 is on a page that is not listed"},
		{edited("page 1.png", "gone.png"), "fonts/gone.png: file does not exist; if it was renamed, use text.LoadFontWithImages"},
		{edited("lineHeight=12", ""), "line 2: common has no lineHeight"},
		{edited("count=4", "count=90"), "cut short"},
		{[]byte(blockXML[:len(blockXML)-20]), "cut short"},
	} {
		g, _ := start(t, withFont(c.data))
		_, err := text.LoadFont(g.App.Scene, fontPath)
		if err == nil || !strings.HasPrefix(err.Error(), fontPath+": ") || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want an error about %q", err, c.want)
		}
	}
}

func TestLoadingInATickIsAnError(t *testing.T) {
	g, _ := start(t, withFont(gomono.TTF))
	var err error
	g.App.Post(func() { _, err = text.LoadFont(g.App.Scene, fontPath) })
	g.Step()
	if !errors.Is(err, drowse.ErrLoadInTick) {
		t.Errorf("got %v", err)
	}
}

// FuzzDamagedFont overwrites a few bytes of a good font, which must then fail to load, or draw.
func FuzzDamagedFont(f *testing.F) {
	fonts := [][]byte{gomono.TTF, fonttest.WOFF2(gomono.TTF), []byte(blockText), []byte(blockXML), []byte(blockJSON), blockBinary(0, 15)}
	for kind := range fonts {
		f.Add(uint8(kind), uint32(60), []byte{0xff, 0x7f})
	}
	f.Fuzz(func(t *testing.T, kind uint8, offset uint32, patch []byte) {
		data := slices.Clone(fonts[int(kind)%len(fonts)])
		copy(data[int(offset)%len(data):], patch)
		g, layer := start(t, withFont(data))
		font, err := text.LoadFont(g.App.Scene, fontPath)
		if err != nil && !strings.HasPrefix(err.Error(), fontPath+": ") {
			t.Errorf("the error does not name the file: %v", err)
		}
		at(layer, 0, 0, "AB é", text.Style{Font: font, Outline: 1})
		g.Settle()
	})
}
