//go:build !js

package text_test

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"regexp"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/text"
)

// sixPixelFont has one glyph, A, which is a block of 4 by 6 pixels at the label's corner.
const sixPixelFont = `info size=6
common lineHeight=8 base=6
page id=0 file="page 0.png"
char id=65 x=0 y=0 width=4 height=6 xoffset=0 yoffset=0 xadvance=4
`

var filters = map[string]drowse.Filter{"nearest": drowse.FilterNearest, "linear": drowse.FilterLinear}

// showBlock shows an A at (8, 8) of a white game: black, with a red outline and a blue shadow.
func showBlock(t *testing.T, file string, filter drowse.Filter, ratio float32, style text.Style) (*drowsetest.Game, *text.Label) {
	t.Helper()
	options := withFont([]byte(file))
	options.Size, options.PixelRatio = geom.V(120, 120), ratio
	g := drowsetest.Run(t, drowse.Config{Background: drowse.White, Filter: filter}, func(app *drowse.App) (err error) {
		style.Font, err = text.LoadFont(app.Scene, fontPath)
		return err
	}, options)
	style.OutlineColor, style.ShadowColor = 0xff0000, 0x0000ff
	return g, at(g.App.NewLayer(), 8, 8, "A", style)
}

// runs describes a line of pixels, such as "7 white, 1 red, 16 black". It leaves out the white at the end.
func runs(img *image.RGBA, from, step image.Point) string {
	names := map[color.RGBA]string{
		{255, 255, 255, 255}: "white", {0, 0, 0, 255}: "black", {255, 0, 0, 255}: "red", {0, 0, 255, 255}: "blue",
	}
	var all []string
	for p := from; p.In(img.Rect); {
		c, count := img.RGBAAt(p.X, p.Y), 0
		for ; p.In(img.Rect) && img.RGBAAt(p.X, p.Y) == c; p = p.Add(step) {
			count++
		}
		name, ok := names[c]
		if !ok {
			name = fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)
		}
		if name != "white" || p.In(img.Rect) {
			all = append(all, fmt.Sprint(count, " ", name))
		}
	}
	return strings.Join(all, ", ")
}

func rowRuns(img *image.RGBA, y int) string { return runs(img, image.Pt(0, y), image.Pt(1, 0)) }

func columnRuns(img *image.RGBA, x int) string { return runs(img, image.Pt(x, 0), image.Pt(0, 1)) }

func TestBitmapEffectsAreInTheLabelsUnits(t *testing.T) {
	for name, c := range map[string]struct {
		style       text.Style
		ratio       float32
		row, column string
	}{
		"outline thinner than a font pixel": {
			text.Style{Size: 24, Outline: 1}, 1, "7 white, 1 red, 16 black, 1 red", "7 white, 1 red, 24 black, 1 red",
		},
		"outline of one font pixel": {
			text.Style{Size: 24, Outline: 4}, 1, "4 white, 4 red, 16 black, 4 red", "4 white, 4 red, 24 black, 4 red",
		},
		"outline of one and a half font pixels": {
			text.Style{Size: 24, Outline: 6}, 1, "2 white, 6 red, 16 black, 6 red", "2 white, 6 red, 24 black, 6 red",
		},
		"outline of half a screen pixel": {
			text.Style{Size: 24, Outline: 0.5}, 1, "7 white, 1 #ff7f7f, 16 black, 1 #ff7f7f", "7 white, 1 #ff7f7f, 24 black, 1 #ff7f7f",
		},
		"outline at the native size": {
			text.Style{Outline: 1}, 1, "7 white, 1 red, 4 black, 1 red", "7 white, 1 red, 6 black, 1 red",
		},
		"outline at ratio 2": {
			text.Style{Size: 24, Outline: 1}, 2, "14 white, 2 red, 32 black, 2 red", "14 white, 2 red, 48 black, 2 red",
		},
		"half a unit at ratio 2": {
			text.Style{Outline: 0.5}, 2, "15 white, 1 red, 8 black, 1 red", "15 white, 1 red, 12 black, 1 red",
		},
		"outline at ratio 1.5": {
			text.Style{Size: 24, Outline: 2}, 1.5, "9 white, 3 red, 24 black, 3 red", "9 white, 3 red, 36 black, 3 red",
		},
		"outline on a shrunken font": {
			text.Style{Size: 3, Outline: 1}, 1, "7 white, 1 red, 2 black, 1 red", "7 white, 1 red, 3 black, 1 red",
		},
		"shadow below an outline": {
			text.Style{Size: 24, Outline: 1, Shadow: geom.V(1, 2)}, 1,
			"7 white, 1 red, 16 black, 1 red, 1 blue", "7 white, 1 red, 24 black, 1 red, 2 blue",
		},
		"outlined underline": {
			text.Style{Size: 24, Outline: 1, Underline: true}, 1,
			"7 white, 1 red, 16 black, 1 red", "7 white, 1 red, 24 black, 1 red, 2 white, 1 red, 4 black, 1 red",
		},
	} {
		for filterName, filter := range filters {
			g, label := showBlock(t, sixPixelFont, filter, c.ratio, c.style)
			center := label.Bounds().At(geom.V(0.5, 0.4)).Scale(c.ratio)
			img := picture(g)
			if row, column := rowRuns(img, int(center.Y)), columnRuns(img, int(center.X)); row != c.row || column != c.column {
				t.Errorf("%s, %s:\nrow    %s\nwant   %s\ncolumn %s\nwant   %s", name, filterName, row, c.row, column, c.column)
			}
		}
	}
}

func TestBitmapOutlineAtUnevenSizes(t *testing.T) {
	for size := float32(7); size < 24; size++ {
		g, label := showBlock(t, sixPixelFont, drowse.FilterNearest, 1, text.Style{Size: size, Outline: 1})
		label.Move(geom.V(0.3, 0.3))
		img := picture(g)
		if want := fmt.Sprintf("7 white, 1 red, %.0f black, 1 red", size*4/6); rowRuns(img, 10) != want {
			t.Errorf("size %g: got %s, want %s", size, rowRuns(img, 10), want)
		}
	}
}

func TestBitmapShadowAndLines(t *testing.T) {
	for name, c := range map[string]struct {
		style  text.Style
		column string
	}{
		"a shadow":             {text.Style{Size: 24, Shadow: geom.V(0, 1)}, "8 white, 24 black, 1 blue"},
		"an underline":         {text.Style{Size: 24, Underline: true}, "8 white, 24 black, 4 white, 4 black"},
		"an underline, shaded": {text.Style{Size: 24, Underline: true, Shadow: geom.V(0, 1)}, "8 white, 24 black, 1 blue, 3 white, 4 black, 1 blue"},
	} {
		g, _ := showBlock(t, sixPixelFont, drowse.FilterNearest, 1, c.style)
		if got := columnRuns(picture(g), 16); got != c.column {
			t.Errorf("%s: got %s, want %s", name, got, c.column)
		}
	}

	// A blur of radius 2 fades out over 3 pixels, as it does for any other font.
	g, _ := showBlock(t, sixPixelFont, drowse.FilterNearest, 1, text.Style{Size: 24, ShadowBlur: 2})
	if got, want := rowRuns(picture(g), 20), "5 white, 1 #f6f6ff, 1 #d9d9ff, 1 #a1a1ff, 16 black, 1 #a1a1ff, 1 #d9d9ff, 1 #f6f6ff"; got != want {
		t.Errorf("a blur: got %s, want %s", got, want)
	}

	// A glyph without pixels leaves only the strikeout to see.
	g, _ = showBlock(t, strings.Replace(sixPixelFont, "width=4", "width=0", 1), drowse.FilterNearest, 1, text.Style{Size: 24, Strikeout: true, Outline: 1})
	if got, want := columnRuns(picture(g), 16), "23 white, 1 red, 4 black, 1 red"; got != want {
		t.Errorf("a strikeout: got %s, want %s", got, want)
	}
}

func TestAShrunkenBitmapUnderlineStaysOnePixelThick(t *testing.T) {
	g, label := showBlock(t, strings.Replace(sixPixelFont, "width=4", "width=0", 1), drowse.FilterNearest, 1, text.Style{Underline: true})
	label.SetText("AAAA")
	label.SetScale(geom.V(0.25, 0.25))
	for range 4 {
		label.Move(geom.V(0, 0.25))
		if got := drawnBounds(picture(g)).Size(); got != image.Pt(4, 1) {
			t.Errorf("at %v the underline is %v", label.Pos(), got)
		}
	}
}

// Pixel art keeps its look: the outline is enlarged together with the glyph.
func TestAnOutlineOfWholeFontPixelsStaysBlocky(t *testing.T) {
	g, _ := showBlock(t, sixPixelFont, drowse.FilterNearest, 1, text.Style{Size: 24, Outline: 4})
	img := picture(g)
	for y := 4; y < 8; y++ {
		if got, want := rowRuns(img, y), "4 white, 4 #ff6a6a, 16 red, 4 #ff6a6a"; got != want {
			t.Errorf("row %d: got %s, want %s", y, got, want)
		}
	}
}

func TestAnOutlineDoesNotMoveBitmapGlyphs(t *testing.T) {
	g, label := showBlock(t, blockText, drowse.FilterNearest, 1, text.Style{Size: 30, Align: text.Center, Underline: true})
	label.SetText("AB A\nB")
	label.SetOrigin(geom.V(0.5, 0.5))
	label.SetPos(geom.V(60, 60))
	plain, style := picture(g), label.Style()
	style.Outline, style.OutlineColor = 1, drowse.White
	label.SetStyle(style)
	if !equal(picture(g), plain) {
		t.Error("a white outline on white changed the picture")
	}
}

func TestZoomingABitmapFont(t *testing.T) {
	for filterName, filter := range filters {
		for _, c := range []struct {
			style      text.Style
			maxRedrawn int
		}{{text.Style{Size: 24, Outline: 1}, 5}, {text.Style{Size: 24, Underline: true}, 0}, {text.Style{Size: 24}, 0}} {
			g, label := showBlock(t, sixPixelFont, filter, 1, c.style)
			label.SetPos(geom.V(50, 50))
			g.Settle()
			seen, redrawn := pictures{}, 0
			seen.add(label)
			for frame := range 121 {
				g.App.Camera().SetZoom(1 + float32(frame)/60)
				g.Step()
				if seen.add(label) > 0 {
					redrawn++
				}
			}
			img := picture(g)
			if seen.add(label) > 0 {
				redrawn++
			}
			if redrawn > c.maxRedrawn {
				t.Errorf("%s, %+v: glyphs were rasterized in %d frames", filterName, c.style, redrawn)
			}
			if got, want := rowRuns(img, 60), "27 white, 3 red, 48 black, 3 red"; c.style.Outline > 0 && got != want {
				t.Errorf("%s at zoom 3: got %s, want %s", filterName, got, want)
			}
			g.AssertAsleep()
		}
	}
}

func TestABitmapCounterWithEffectsAllocatesNothing(t *testing.T) {
	g, label := showBlock(t, blockText, drowse.FilterLinear, 1.25, text.Style{Size: 24, Outline: 1, Shadow: geom.V(1, 1)})
	texts, n := [...]string{"AB", "BA"}, 0
	if allocs := testing.AllocsPerRun(50, func() { n++; label.SetText(texts[n%2]); g.Step() }); allocs > 0 {
		t.Errorf("a frame allocates %g times", allocs)
	}
}

func TestHugeBitmapEffectsTakeBoundedMemory(t *testing.T) {
	// The second font understates its size, so its glyph is six times as tall as Size.
	for _, file := range []string{sixPixelFont, strings.Replace(sixPixelFont, "size=6", "size=1", 1)} {
		g, label := showBlock(t, file, drowse.FilterNearest, 1, text.Style{Size: 1e6, Outline: 1})
		label.SetPos(geom.V(60, -1e5))
		// One stretched pixel is wider than the screen, and the renderer's texel bias moves its edge a little.
		got := rowRuns(picture(g), 60)
		if !regexp.MustCompile(`^\d+ red, \d+ black$`).MatchString(got) || g.TextureBytes() > 17<<20 {
			t.Errorf("got %s in %d bytes, want a solid outline beside the glyph", got, g.TextureBytes())
		}
	}
}

func TestWildValuesAreSafeInABitmapFont(t *testing.T) {
	g, label := showBlock(t, sixPixelFont, drowse.FilterLinear, 1, text.Style{Size: 24, Outline: 1})
	want, style := picture(g), label.Style()
	values := []float32{float32(math.NaN()), float32(math.Inf(1)), -1, 0, 1e-30, 1, 1e30}
	for _, size := range values {
		for _, scale := range values {
			label.SetScale(geom.V(scale, scale))
			label.SetStyle(text.Style{Font: style.Font, Size: size, Outline: 1, Shadow: geom.V(1, 1), Underline: true})
			g.Settle()
		}
	}
	label.SetScale(geom.V(1, 1))
	label.SetStyle(style)
	if !equal(picture(g), want) {
		t.Error("the label did not recover")
	}
}
