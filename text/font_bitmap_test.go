//go:build !js

package text_test

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/text/encoding/unicode"

	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/text"
)

const blockJSON = `{"pages": ["page 0.png", "page 1.png"],
"chars": [
  {"id": 65, "char": "A", "x": 0, "y": 0, "width": 4, "height": 6, "xoffset": 1, "yoffset": 2, "xadvance": 7, "page": 0},
  {"id": 66, "char": "B", "x": 1, "y": 0, "width": 3, "height": 6, "xoffset": 1, "yoffset": 2, "xadvance": 5.2, "page": 1}],
"info": {"size": 10, "charset": ["A", "B"]}, "common": {"lineHeight": 12, "base": 8},
"kernings": [{"first": 65, "second": 66, "amount": -1}]}`

// blockBinary is the block font with the flags of its common block, and the channels of its characters.
func blockBinary(flags, channels uint8) []byte {
	file := []byte("BMF\x03")
	for kind, fields := range [][]any{
		{int16(-10), make([]byte, 12), []byte("Blocks\x00")},
		{[]int16{12, 8, 8, 8, 2}, flags, make([]byte, 4)},
		{[]byte("page 0.png\x00page 1.png\x00")},
		{
			int32('A'), []int16{0, 0, 4, 6, 1, 2, 7 << (flags & 7)}, uint8(0), channels,
			int32('B'), []int16{1, 0, 3, 6, 1, 2, 5 << (flags & 7)}, uint8(1), channels,
		},
		{[]int32{'A', 'B'}, int16(-1) << (flags & 7)},
	} {
		var block []byte
		for _, field := range fields {
			block, _ = binary.Append(block, binary.LittleEndian, field)
		}
		file = append(binary.LittleEndian.AppendUint32(append(file, byte(kind+1)), uint32(len(block))), block...)
	}
	return file
}

// wantBlocks checks that a font is the block font, and returns a label of it.
func wantBlocks(t *testing.T, g *drowsetest.Game, what string, font *text.Font, err error) *text.Label {
	t.Helper()
	if err != nil {
		t.Fatal(what, err)
	}
	label := at(g.App.NewLayer(), 0, 0, "AB", text.Style{Font: font})
	if got := drawnBounds(picture(g)); got != image.Rect(1, 2, 10, 8) || label.Size() != geom.V(11, 12) {
		t.Errorf("%s: a label of %v covers %v", what, label.Size(), got)
	}
	return label
}

func TestBitmapFont(t *testing.T) {
	edited := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(blockText) }
	files := map[string]string{
		"binary":                string(blockBinary(0, 15)),
		"binary in fixed point": string(blockBinary(1, 15)),
		"fixed point":           edited("packed=0", "xFpBits=2", "xadvance=7", "xadvance=28", "xadvance=5", "xadvance=20", "amount=-1", "amount=-4"),
		"no base":               edited("base=8", ""),
		"a bare space":          edited("x=0 y=0 width=0 height=0 xoffset=0 yoffset=0", ""),
		"a comment":             "# Made for the title screen\n" + blockText,
		"the artist's path":     edited("page 1.png", `C:\fonts\page 1.png`),
		"an embedded page":      edited("page 1.png", "data:image/png;base64,"+base64.StdEncoding.EncodeToString(blockPage())),
		"no field":              edited("chars count", "distanceField fieldType=none distanceRange=0\nchars count"),
		"a long charset":        strings.Replace(blockXML, `size="10"`, `size="10" unicode="" charset="<`+strings.Repeat("字", 9000)+`"`, 1),
	}
	for name, form := range map[string]string{"text": blockText, "XML": blockXML, "JSON": blockJSON} {
		files[name], files[name+" from Windows"] = "\n"+strings.TrimSpace(form), "\ufeff"+strings.ReplaceAll(form, "\n", " \r\n")
		files[name+" in UTF-16"], _ = unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(form)
	}
	for name, file := range files {
		g, _ := start(t, withFont([]byte(file)))
		font, err := text.LoadFont(g.App.Scene, fontPath)
		wantBlocks(t, g, name, font, err).SetStyle(text.Style{Font: font, Size: 30, Color: 0xff0000})
		if img := picture(g); drawnBounds(img) != image.Rect(3, 6, 30, 24) || img.RGBAAt(3, 6).G != 0 {
			t.Errorf("%s: at three times the size it covers %v", name, drawnBounds(img))
		}
	}
}

func TestMissingBaseIsTheFootOfALetter(t *testing.T) {
	underlined := func(file string) *image.RGBA {
		g, layer := start(t, withFont([]byte(file)))
		font, err := text.LoadFont(g.App.Scene, fontPath)
		if err != nil {
			t.Fatal(err)
		}
		at(layer, 0, 0, "AB", text.Style{Font: font, Underline: true})
		return picture(g)
	}
	if !equal(underlined(blockText), underlined(strings.Replace(blockText, "base=8", "", 1))) {
		t.Error("the underline has moved")
	}
}

func TestRenamedPages(t *testing.T) {
	g, _ := start(t, drowsetest.Options{Assets: fstest.MapFS{
		fontPath: {Data: []byte(blockText)}, "a.png": {Data: blockPage()}, "b.png": {Data: blockPage()}, "mono.ttf": {Data: gomono.TTF},
	}})
	font, err := text.LoadFontWithImages(g.App.Scene, fontPath, "a.png", "b.png")
	wantBlocks(t, g, "renamed", font, err)
	for want, paths := range map[string][]string{
		"fonts/my font: it needs one image for each page; pages: 2, images given: 1": {fontPath, "a.png"},
		"fonts/my font: open c.png: file does not exist":                             {fontPath, "a.png", "c.png"},
		"mono.ttf: not a BMFont, the only kind of font that has images":              {"mono.ttf", "a.png"},
	} {
		if _, err := text.LoadFontWithImages(g.App.Scene, paths[0], paths[1:]...); fmt.Sprint(err) != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

// loadRing loads a font whose one letter is a ring, painted by each pixel's depth inside it.
// It names no page, so that is the PNG beside it.
func loadRing(t *testing.T, common string, paint func(depth float64) color.NRGBA) (*drowsetest.Game, *text.Font, error) {
	page := image.NewNRGBA(image.Rect(0, 0, 48, 48))
	for i := range 40 * 40 {
		page.SetNRGBA(i%40, i/40, paint(4-math.Abs(math.Hypot(float64(i%40-20), float64(i/40-20))-11)))
	}
	var file bytes.Buffer
	if err := png.Encode(&file, page); err != nil {
		t.Fatal(err)
	}
	g, _ := start(t, drowsetest.Options{Assets: fstest.MapFS{
		"ring.fnt": {Data: []byte("common lineHeight=40 " + common + "\nchar id=79 x=0 y=0 width=40 height=40 xadvance=40")},
		"ring.png": {Data: file.Bytes()},
	}})
	font, err := text.LoadFont(g.App.Scene, "ring.fnt")
	return g, font, err
}

func TestUnmarkedDistanceFieldsAreKnownByTheirPixels(t *testing.T) {
	level := func(v float64) uint8 { return uint8(255 * geom.Clamp(0.5+v, 0, 1)) }
	white := func(alpha uint8) color.NRGBA { return color.NRGBA{255, 255, 255, alpha} }
	for name, c := range map[string]struct {
		isField bool
		paint   func(float64) color.NRGBA
	}{
		"in alpha":      {true, func(d float64) color.NRGBA { return white(level(d / 8)) }},
		"multi-channel": {true, func(d float64) color.NRGBA { return color.NRGBA{level(d / 4), 255, level(d / 4), 255} }},
		"inverted":      {true, func(d float64) color.NRGBA { return color.NRGBA{level(-d / 6), level(-d / 6), level(-d / 6), 255} }},
		"plain":         {false, func(d float64) color.NRGBA { return white(level(d)) }},
		"faint":         {false, func(d float64) color.NRGBA { return white(level(d) / 3) }},
		"blurred":       {false, func(d float64) color.NRGBA { return white(level(math.Erf(d/2) / 2)) }},
		"glowing":       {false, func(d float64) color.NRGBA { return white(max(level(d), level(d/8)/2)) }},
	} {
		g, font, err := loadRing(t, "", c.paint)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		// Only a field has a smooth edge of about a pixel when it is enlarged. Pixel art has wide steps.
		at(g.App.NewLayer(), 0, 0, "O", text.Style{Font: font}).SetScale(geom.V(8, 8))
		img := picture(g)
		if steps := darkness(img, 120, 48) == darkness(img, 127, 55); steps == c.isField {
			t.Errorf("%s: a pixel on the edge goes from %v to %v", name, darkness(img, 120, 48), darkness(img, 127, 55))
		}
	}
}

func TestPageWithoutAlphaIsRefused(t *testing.T) {
	_, _, err := loadRing(t, "alphaChnl=3", func(float64) color.NRGBA { return color.NRGBA{255, 255, 255, 0} })
	if !strings.Contains(fmt.Sprint(err), "the alpha channel of ring.png is zero") {
		t.Error(err)
	}
}
