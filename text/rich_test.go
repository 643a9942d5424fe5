//go:build !js

package text_test

import (
	"image"
	"image/draw"
	"math"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/gomono"
	"pgregory.net/rapid"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/text"
)

const red, green, blue drowse.Color = 0xff0000, 0x00ff00, 0x0000ff

// richAt adds a label of spans by its top left corner.
func richAt(parent drowse.Parent, x, y float32, style text.Style, spans ...text.Span) *text.Label {
	label := text.NewRich(parent, style, spans...)
	label.SetOrigin(geom.Vec{})
	label.SetPos(geom.V(x, y))
	return label
}

func filled(g *drowsetest.Game, w, h int, c drowse.Color) *drowse.Image {
	pixels := image.NewRGBA(image.Rect(0, 0, w, h))
	draw.Draw(pixels, pixels.Rect, image.NewUniform(c), image.Point{}, draw.Src)
	return g.App.NewImage(pixels)
}

// boundsOf returns the box around the pixels that are close to a color.
func boundsOf(img *image.RGBA, c drowse.Color) (box image.Rectangle) {
	near := func(have uint8, want drowse.Color) bool { return math.Abs(float64(have)-float64(want&255)) < 100 }
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			if p := img.RGBAAt(x, y); near(p.R, c>>16) && near(p.G, c>>8) && near(p.B, c) {
				box = box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return box
}

// eachFont runs a test with each kind of font. All of them have an A.
func eachFont(t *testing.T, test func(t *testing.T, g *drowsetest.Game, font *text.Font)) {
	load := func(t *testing.T, file []byte) (*drowsetest.Game, *text.Font, error) {
		g, _ := start(t, withFont(file))
		font, err := text.LoadFont(g.App.Scene, fontPath)
		return g, font, err
	}
	for _, name := range []string{"system", "loaded", "bitmap", "field", "loaded field"} {
		t.Run(name, func(t *testing.T) {
			var g *drowsetest.Game
			var font *text.Font
			var err error
			switch name {
			case "system":
				g, _ = start(t, drowsetest.Options{PixelRatio: 1.25})
			case "loaded":
				g, font, err = load(t, gomono.TTF)
			case "bitmap":
				g, font, err = load(t, []byte(blockText))
			case "field":
				g, _ = start(t, drowsetest.Options{})
				font = text.DistanceField(nil)
			default:
				g, font, err = loadSquare(t, squareText, paintMSDF)
			}
			if err != nil {
				t.Fatal(err)
			}
			test(t, g, font)
		})
	}
}

// Spans that differ only in paint are laid out, shaped and drawn as the plain text is, wherever their borders fall.
func TestSpanBordersChangeNothing(t *testing.T) {
	words := rapid.SampledFrom([]string{"AVATAR", "ABBA", " ", " ", "A-A", "e\u0301", "12%", "שלום", "(א)", "مرحبا", "لا", "श्री", "日本。", "\n", "\u200f"})
	texts := rapid.SliceOfN(words, 3, 12)
	eachFont(t, func(t *testing.T, g *drowsetest.Game, font *text.Font) {
		layer := g.App.NewLayer()
		for seed := range 12 {
			s := strings.Join(texts.Example(seed), "")
			style := text.Style{Font: font, Size: 20, Color: blue, Wrap: float32(seed%3) * 60, Align: text.Align(seed % 5), Outline: float32(seed / 8)}
			var spans []text.Span
			for part := range slices.Chunk([]rune(s), 1+seed%3) {
				spans = append(spans, text.Plain(string(part)).Color(blue))
			}
			plain := at(layer, 10, 4, s, style)
			want, size := picture(g), plain.Size()
			plain.Remove()
			style.Color = red
			label := richAt(layer, 10, 4, style, spans...)
			// A strip of a distance field is sampled a little differently at its edges.
			if got := picture(g); label.Size() != size || label.Text() != s || !equal(got, want) && (!strings.HasSuffix(t.Name(), "/field") || difference(got, want, got.Rect, 0) > 0.02) {
				t.Errorf("%q measures %v in spans and %v without, and differs by %.3f", s, label.Size(), size, difference(got, want, got.Rect, 0))
			}
			label.Remove()
		}
	})
}

func TestSpansHaveTheirOwnLook(t *testing.T) {
	eachFont(t, func(t *testing.T, g *drowsetest.Game, font *text.Font) {
		for _, outline := range []float32{0, 1} {
			style := text.Style{Font: font, Size: 20, Color: red, Outline: outline, OutlineColor: 0xffff00}
			label := richAt(g.App.NewLayer(), 10, 10, style,
				text.Plain("A"), text.Plain("A").Color(blue).Size(40), text.Icon(filled(g, 4, 2, green), "flag"), text.Plain("A").Color(drowse.Black).Underline())
			img := picture(g)
			own, large, icon, underlined := boundsOf(img, red), boundsOf(img, blue), boundsOf(img, green), boundsOf(img, drowse.Black)
			if own.Empty() || own.Max.X > large.Min.X+1 || large.Max.X > icon.Min.X+1 || icon.Max.X > underlined.Min.X+1 {
				t.Errorf("from the left, the spans cover %v, %v, %v and %v", own, large, icon, underlined)
			}
			if d := large.Dy() - 2*own.Dy(); d < -2 || d > 4 || large.Max.Y-own.Max.Y > 1 || own.Max.Y-large.Max.Y > 1 {
				t.Errorf("a letter covers %v, and one of twice the size on the same baseline %v", own, large)
			}
			if ratio := img.Rect.Dx() * 20 / int(g.App.Screen().Size().X); icon.Size() != image.Pt(2*ratio, ratio) {
				t.Errorf("the image covers %v", icon)
			}
			if underlined.Max.Y <= own.Max.Y+1 {
				t.Errorf("the underlined letter covers %v, and a plain one %v", underlined, own)
			}
			style.Size = 40
			if want := text.Measure(g.App.Scene, "A", style).Y; math.Abs(float64(label.Size().Y-want)) > 0.01 || label.Text() != "AAflagA" {
				t.Errorf("%q is %g high, want %g", label.Text(), label.Size().Y, want)
			}
			label.Remove()
		}
	})
}

func TestBoldAndItalicSpansLookLikeSuchLabels(t *testing.T) {
	for _, font := range []*text.Font{nil, text.DistanceField(nil)} {
		g, layer := start(t, drowsetest.Options{})
		label := at(layer, 10, 10, "Wavy 12", text.Style{Font: font, Bold: true, Italic: true, Strikeout: true})
		want := picture(g)
		label.SetStyle(text.Style{Font: font})
		label.SetSpans(text.Plain("Wavy 12").Bold().Italic().Strikeout())
		if !equal(picture(g), want) {
			t.Error("the span differs from the label")
		}
		label.SetText("Wavy 12")
		if equal(picture(g), want) {
			t.Error("SetText kept the span's look")
		}
	}
}

func TestLinesBreakOnlyBetweenWords(t *testing.T) {
	g, layer := start(t, drowsetest.Options{})
	style := text.Style{Font: text.Family("monospace"), Size: 20, LineHeight: 1, Wrap: 8.5 * 12} // a letter is 12 wide
	coin := text.Icon(filled(g, 3, 5, green), "coin")
	for name, last := range map[string]text.Span{
		"bold": text.Plain("ble").Bold(), "colored": text.Plain("ble").Color(red), "isolated": text.Plain("ble").Isolate(), "image": coin.Size(20),
	} {
		label := richAt(layer, 0, 0, style, text.Plain("a a a "), text.Plain("ta").Isolate().Link("word"), last.Link("word"))
		if got := label.Links()[0].Rects(); len(got) != 1 || got[0].Min != geom.V(0, 20) {
			t.Errorf("a word with a %s end covers %v", name, got)
		}
	}
}

func TestTallImagesMakeRoom(t *testing.T) {
	g, layer := start(t, drowsetest.Options{})
	label := richAt(layer, 10, 10, text.Style{Size: 20, LineHeight: 1, Color: red},
		text.Plain("x\n"), text.Icon(filled(g, 1, 1, drowse.White), "").Size(50).Color(green), text.Plain("\nx"))
	if got := boundsOf(picture(g), green); label.Size() != geom.V(50, 90) || got != image.Rect(10, 30, 60, 80) {
		t.Errorf("the label measures %v, and its image covers %v", label.Size(), got)
	}
}

// A size that is nearly the same is another font, as bold is, and can be compared with the plain word.
func TestArabicStaysJoinedAcrossAChangeOfFont(t *testing.T) {
	g, layer := start(t, drowsetest.Options{})
	style := text.Style{Size: 40}
	for _, parts := range [][2]string{{"مع", "عم"}, {"عَ", "ع"}, {"عا", "ع"}, {"ع", "ء"}} {
		label := at(layer, 10, 10, parts[0]+parts[1], style)
		want, width := picture(g), label.Size().X
		label.SetSpans(text.Plain(parts[0]), text.Plain(parts[1]).Size(40.001))
		if d := difference(picture(g), want, want.Rect, 1); d > 0.03 || math.Abs(float64(label.Size().X-width)) > 0.1 {
			t.Errorf("%q is %g wide, want %g, and differs by %.2f", parts, label.Size().X, width, d)
		}
		label.Remove()
	}
}

func TestAColorChangesInsideAJoinedWord(t *testing.T) {
	g, layer := start(t, drowsetest.Options{})
	richAt(layer, 10, 10, text.Style{Size: 40, Color: red}, text.Plain("مك"), text.Plain("تب").Color(blue))
	img := picture(g)
	if first, second := boundsOf(img, red), boundsOf(img, blue); first.Dx() < 15 || second.Dx() < 15 || second.Max.X > first.Min.X {
		t.Errorf("the start of the word covers %v, and its end %v", first, second)
	}
}

func TestPlayersTextStaysInItsSpan(t *testing.T) {
	_, layer := start(t, drowsetest.Options{})
	inOrder := func(spans ...text.Span) bool {
		links := richAt(layer, 0, 0, text.Style{}, append(spans, text.Plain("1").Link("1"), text.Plain(" "), text.Plain("2").Link("2"))...).Links()
		return links[0].Rects()[0].Min.X < links[1].Rects()[0].Min.X
	}
	if inOrder(text.Plain("שלום ")) {
		t.Fatal("the direction does not carry over a span's border")
	}
	for _, name := range []string{"\u202eevil", "\u2067\u202b\u202ex", strings.Repeat("\u202e", 200), "a\n\u202eb", "\u202c\u202ex"} {
		if !inOrder(text.Plain("by "), text.Plain(name), text.Plain(" ")) {
			t.Errorf("%+q reorders the text after it", name)
		}
	}
	for _, name := range []string{"שלום", "\u2069שלום", "\u202c\u2069\u200f", "a\nשלום", "\u2069\u202eevil"} {
		if !inOrder(text.Plain(name).Isolate(), text.Plain(" ")) || !inOrder(text.Tags{}.Format("{0} ", name)...) {
			t.Errorf("%+q leaves its isolate", name)
		}
	}
}

func TestOddSpansDegrade(t *testing.T) {
	eachFont(t, func(t *testing.T, g *drowsetest.Game, font *text.Font) {
		img, freed := filled(g, 2, 2, green), filled(g, 2, 2, green)
		label := richAt(g.App.NewLayer(), 0, 0, text.Style{Font: font, Size: 4, Outline: 1, Wrap: 50})
		for _, size := range []float32{float32(math.NaN()), -1, 1e-30, float32(math.Inf(1))} {
			label.SetSpans(text.Span{}, text.Plain("A\xff").Size(size), text.Icon(img, "").Size(size), text.Plain("\u0301"), text.Icon(freed, ""), text.Plain("").Link("x"))
			freed.Free()
			label.SetStyle(text.Style{Font: font, Size: 4, Outline: 1})
			g.Settle()
			if got := label.Size(); !(got.Len() < 1e7) || len(label.Links()) > 0 || label.Letters() < 4 {
				t.Errorf("at size %g the label measures %v, and has %d letters and %d links", size, got, label.Letters(), len(label.Links()))
			}
		}
		label.SetSpans(text.Icon(nil, "AA"), text.Icon(img.Sub(0, 0, 0, 0), "A"))
		if want := text.Measure(g.App.Scene, "AAA", label.Style()); label.Size() != want {
			t.Errorf("the alt texts of missing images measure %v, want %v", label.Size(), want)
		}
	})
}

func TestOnlyTheFirstBytesOfSpansAreShown(t *testing.T) {
	_, layer := start(t, drowsetest.Options{})
	label := text.NewRich(layer, text.Style{}, slices.Repeat([]text.Span{text.Plain(strings.Repeat(" ", 30_000))}, 5)...)
	if label.Letters() != 100_000 || len(label.Text()) != 150_000 {
		t.Errorf("%d of %d letters are shown", label.Letters(), len(label.Text()))
	}
}
