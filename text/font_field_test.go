//go:build !js

package text_test

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/text"
)

// The fonts here have 40 pixels in an em. Their A is a square of 20, which stands on the baseline 2 pixels after the
// pen, in a cell of 32 at the top of a page of 48. It advances by 24.5, and kerns with itself by -0.25.
const (
	squareText = `info size=40
common lineHeight=48 base=36
char id=65 x=0 y=0 width=32 height=32 xoffset=-4 yoffset=10 xadvance=24.5
kerning first=65 second=65 amount=-0.25`
	squareXML = `<font><info size="40"/><common lineHeight="48" base="36"/><distanceField fieldType="msdf" distanceRange="8"/>
<chars><char id="65" x="0" y="0" width="32" height="32" xoffset="-4" yoffset="10" xadvance="24.5"/></chars>
<kernings><kerning first="65" second="65" amount="-0.25"/></kernings></font>`
	squareJSON = `{"pages": ["square.png"], "info": {"size": 40}, "common": {"lineHeight": 48, "base": 36},
"distanceField": {"fieldType": "sdf", "distanceRange": 8},
"chars": [{"id": 65, "x": 0, "y": 0, "width": 32, "height": 32, "xoffset": -4, "yoffset": 10, "xadvance": 24.5}],
"kernings": [{"first": 65, "second": 65, "amount": -0.25}]}`
	squareAtlas   = `"atlas": {"type": "msdf", "distanceRange": 8, "distanceRangeMiddle": 0, "size": 40, "width": 48, "height": 48, "yOrigin": "bottom"}`
	squareVariant = `"metrics": {"emSize": 1, "lineHeight": 1.2, "ascender": 0.9, "descender": -0.3},
"glyphs": [{"unicode": 32, "advance": 0.25}, {"unicode": 65, "advance": 0.6125,
"planeBounds": {"left": -0.0875, "bottom": -0.1375, "right": 0.6875, "top": 0.6375},
"atlasBounds": {"left": 0.5, "bottom": 16.5, "right": 31.5, "top": 47.5}}],
"kerning": [{"unicode1": 65, "unicode2": 65, "advance": -0.00625}]`
	squareAtlasGen = "{" + squareAtlas + ",\n" + squareVariant + "}"
)

// A painter gives a pixel its color by how deep it lies between the square's sides, and between its top and bottom.
type painter func(across, down float64) color.NRGBA

func fieldLevel(depth float64) uint8 { return uint8(255*geom.Clamp(0.5+depth/8, 0, 1) + 0.5) }

func trueDepth(across, down float64) float64 {
	return max(min(across, down), 0) - math.Hypot(min(across, 0), min(down, 0))
}

func paintMSDF(across, down float64) color.NRGBA {
	return color.NRGBA{fieldLevel(across), fieldLevel(down), 0, 255}
}

func paintGray(offset, sign float64) painter {
	return func(across, down float64) color.NRGBA {
		v := fieldLevel(offset + sign*trueDepth(across, down))
		return color.NRGBA{v, v, v, 255}
	}
}

func paintAlpha(across, down float64) color.NRGBA {
	return color.NRGBA{255, 255, 255, fieldLevel(trueDepth(across, down))}
}

func loadSquare(t *testing.T, description string, paint painter) (*drowsetest.Game, *text.Font, error) {
	page := image.NewNRGBA(image.Rect(0, 0, 48, 48))
	for i := range 32 * 32 {
		page.SetNRGBA(i%32, i/32, paint(10-math.Abs(float64(i%32)-15.5), 10-math.Abs(float64(i/32)-15.5)))
	}
	var file bytes.Buffer
	if err := png.Encode(&file, page); err != nil {
		t.Fatal(err)
	}
	g, _ := start(t, drowsetest.Options{Size: geom.V(400, 300), Assets: fstest.MapFS{"square.fnt": {Data: []byte(description)}, "square.png": {Data: file.Bytes()}}})
	font, err := text.LoadFont(g.App.Scene, "square.fnt")
	return g, font, err
}

func TestDistanceFieldFiles(t *testing.T) {
	edited := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(squareAtlasGen) }
	for name, c := range map[string]struct {
		description string
		paint       painter
		corners     bool // are sharp
	}{
		"Hiero":                   {squareText, paintAlpha, false},
		"unmarked and inverted":   {squareText, paintGray(0, -1), false},
		"msdf-bmfont-xml as text": {squareText, paintMSDF, true},
		"msdf-bmfont-xml as XML":  {squareXML, paintMSDF, true},
		"msdf-bmfont-xml as JSON": {squareJSON, paintAlpha, false},
		"msdf-atlas-gen":          {squareAtlasGen, paintMSDF, true},
		"with several fonts":      {"{" + squareAtlas + `, "variants": [{` + squareVariant + "}]}", paintMSDF, true},
		"with an uneven range":    {edited(`"msdf"`, `"sdf"`, `Middle": 0`, `Middle": -2`), paintGray(2, 1), false},
		"from the top": {
			edited(`"bottom"}`, `"top"}`, `0.9`, `-0.9`, `-0.1375`, `0.1375`, `0.6375`, `-0.6375`, `16.5`, `31.5`, `47.5`, `0.5`), paintMSDF, true,
		},
		"with a true distance in alpha": {edited(`"msdf"`, `"mtsdf"`), func(across, down float64) color.NRGBA {
			c := paintMSDF(across, down)
			c.A = paintAlpha(across, down).A
			return c
		}, true},
	} {
		t.Run(name, func(t *testing.T) {
			g, font, err := loadSquare(t, c.description, c.paint)
			if err != nil {
				t.Fatal(err)
			}
			label := at(g.App.NewLayer(), 0, 0, "AA", text.Style{Font: font})
			if got := label.Size(); got.Dist(geom.V(48.75, 48)) > 0.001 {
				t.Errorf("it measures %v", got)
			}
			label.SetScale(geom.V(8, 8))
			label.SetPos(geom.V(10, -60))
			img, want := picture(g), image.Rect(26, 68, 380, 228)
			dark := func(x, y int) bool { return darkness(img, x, y) > 0.9 }
			if got := drawnBounds(img); !want.In(got) || !got.In(want.Inset(-1)) || !dark(27, 150) || !dark(184, 150) || !dark(221, 150) || !dark(100, 69) {
				t.Errorf("it covers %v, and not %v with sharp edges", got, want)
			}
			if dark(26, 68) != c.corners {
				t.Errorf("a corner has the darkness %v", darkness(img, 26, 68))
			}
			// The outline is wider than the field's range.
			label.SetStyle(text.Style{Font: font, Color: drowse.White, Outline: 6})
			img = picture(g)
			if !dark(100, 21) || darkness(img, 100, 18) > 0 || !dark(100, 66) || darkness(img, 100, 69) > 0.1 {
				t.Errorf("its outline covers %v", drawnBounds(img))
			}
		})
	}
}

func TestBadDistanceFieldFiles(t *testing.T) {
	for want, pair := range map[string][2]string{
		`line 1: type is "bitmap", and not sdf`:        {`"msdf"`, `"bitmap"`},
		"line 1: distanceRange must be above zero":     {`"distanceRange": 8`, `"distanceRange": 0`},
		"reach both sides of the edge":                 {`Middle": 0`, `Middle": 4`},
		"line 1: the font's size must be at least 1":   {`"size": 40`, `"size": -40`},
		"line 3: the glyphs have indices":              {`"unicode"`, `"index"`},
		"line 3: a glyph has no advance":               {`"advance": 0.25`, `"width": 0.25`},
		`lacks "metrics" or "glyphs"`:                  {`"metrics"`, `"sizes"`},
		"character 65 lies outside square.png":         {`"right": 31.5`, `"right": 51.5`},
		"line 3: a character's size must be from 0 to": {`"top": 47.5`, `"top": 2`},
	} {
		_, _, err := loadSquare(t, strings.ReplaceAll(squareAtlasGen, pair[0], pair[1]), paintMSDF)
		if err == nil || !strings.HasPrefix(err.Error(), "square.fnt: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error about %q", err, want)
		}
	}
}
