//go:build !js

package text_test

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/inspect"
	"github.com/drowse-engine/drowse/text"
)

func TestStyles(t *testing.T) {
	g, layer := start(t, drowsetest.Options{Size: geom.V(240, 150)})
	at(layer, 6, 4, "Outlined", text.Style{Size: 26, Bold: true, Color: 0xffdd44, Outline: 2,
		Shadow: geom.V(2, 3), ShadowBlur: 4, ShadowColor: drowse.Black.WithAlpha(0.6)})
	at(layer, 6, 44, "A paragraph that wraps, and is justified to both of its edges.", text.Style{Size: 12, Wrap: 110, Align: text.Justify})
	at(layer, 140, 6, "Under\nand struck", text.Style{Italic: true, Underline: true, Strikeout: true, Align: text.Center, Color: 0x2244cc})
	at(layer, 140, 56, "mono\n\tspaced", text.Style{Font: text.Family("monospace"), Size: 12, Align: text.Right, LineHeight: 1.6})
	at(layer, 10, 122, "Turned, Ωμέγα", text.Style{Shadow: geom.V(1, 1), ShadowColor: 0xff8888}).SetRotation(-0.1)
	if err := inspect.Off(g.App, "partial"); err != nil {
		t.Fatal(err)
	}
	if counts := g.Count(g.Settle); counts.DrawCalls != 1 {
		t.Errorf("%d draw calls", counts.DrawCalls)
	}
	g.AssertPicture("styles")
	g.AssertAsleep()
}

func TestSizeAndOrigin(t *testing.T) {
	g, layer := start(t, drowsetest.Options{})
	style := text.Style{Size: 20, LineHeight: 1.5}
	label := text.New(layer, "HH\nHHHH", style)
	label.SetPos(geom.V(120, 60))
	size := label.Size()
	if size != text.Measure(g.App.Scene, label.Text(), style) || size.Y != 60 {
		t.Errorf("the size is %v", size)
	}
	drawn := drawnBounds(picture(g))
	if middle := drawn.Min.Add(drawn.Max).Div(2); geom.V(middle.X, middle.Y).Dist(label.Pos()) > 2 || size.X-float32(drawn.Dx()) > 4 {
		t.Errorf("a label of %v covers %v", size, drawn)
	}
	style.Wrap = size.X
	if text.Measure(g.App.Scene, label.Text(), style) != size {
		t.Error("a text does not fit its own width")
	}
	label.SetText("")
	if label.Size() != geom.V(0, 30) || !drawnBounds(picture(g)).Empty() {
		t.Errorf("an empty label has the size %v", label.Size())
	}
}

// A label must look exactly like one whose size is that many pixels.
func TestSharpAtEveryRatioAndZoom(t *testing.T) {
	const s = "Sharp élan 42"
	g, layer := start(t, drowsetest.Options{})
	label := at(layer, 0, 0, s, text.Style{Size: 16, Outline: 1, OutlineColor: 0xff0000})
	for _, k := range []float32{1, 1.25, 1.5, 2, 3} {
		plain, plainLayer := start(t, drowsetest.Options{Size: geom.V(240*k, 120*k)})
		at(plainLayer, 0, 0, s, text.Style{Size: 16 * k, Outline: k, OutlineColor: 0xff0000})
		want := picture(plain)

		g.AssertAsleep()
		g.Resize(geom.V(240, 120), k)
		if !equal(g.Picture(), want) {
			t.Errorf("the first frame at ratio %g is not sharp", k)
		}
		g.Resize(geom.V(240*k, 120*k), 1)
		g.App.Camera().SetPos(geom.V(120*k, 60*k))
		g.Settle()
		label.SetScale(geom.V(k, k))
		if !equal(picture(g), want) {
			t.Errorf("not sharp at scale %g", k)
		}
		label.SetScale(geom.V(1, 1))
		g.Settle()
		g.App.Camera().SetZoom(k)
		g.App.Camera().SetPos(geom.V(120, 60))
		if !equal(picture(g), want) {
			t.Errorf("not sharp at zoom %g", k)
		}
		g.App.Camera().SetZoom(1)
	}
}

func TestOutlinesAreBelowAllLetters(t *testing.T) {
	g, layer := start(t, drowsetest.Options{})
	label := at(layer, 20, 20, "WIM\nWIM", text.Style{Size: 30, Bold: true, LineHeight: 0.8})
	bare := picture(g)
	label.SetStyle(text.Style{Size: 30, Bold: true, LineHeight: 0.8, Outline: 6, OutlineColor: 0xff0000, Shadow: geom.V(0, 1), ShadowColor: 0xff})
	outlined := picture(g)
	for i := 0; i < len(bare.Pix); i += 4 {
		if bare.Pix[i] == 0 && (outlined.Pix[i] != 0 || outlined.Pix[i+2] != 0) {
			t.Fatalf("pixel %d of a letter is covered", i/4)
		}
	}
	want := drawnBounds(bare).Inset(-6)
	want.Max.Y++
	if drawnBounds(outlined) != want {
		t.Errorf("the outline and shadow cover %v, want %v", drawnBounds(outlined), want)
	}
}

// These need fonts for Arabic, Devanagari and emoji on the machine, such as Noto's.
func TestSystemFontsFillIn(t *testing.T) {
	if testing.Short() {
		t.Skip("needs the fonts that test.sh installs")
	}
	g, layer := start(t, drowsetest.Options{})
	width := func(s string) float32 { return text.Measure(g.App.Scene, s, text.Style{}).X }
	for whole, parts := range map[string][]string{"ببب": {"ب", "ب", "ب"}, "क्ष": {"क", "ष"}, "👩‍🚀": {"👩", "🚀"}, "🇯🇵": {"🇯", "🇵"}} {
		if joined, apart := width(whole), width(strings.Join(parts, "\u200b")); joined > 0.8*apart {
			t.Errorf("%q is %g wide, and its parts %g", whole, joined, apart)
		}
	}
	text.New(layer, "🟥", text.Style{Size: 40, Color: 0x0000ff}).SetPos(geom.V(50, 50))
	if c := picture(g).RGBAAt(50, 50); c.R < 180 || c.B > 100 {
		t.Errorf("a red emoji in blue text is %v", c)
	}
}

func TestWildValuesAreSafe(t *testing.T) {
	g, layer := start(t, drowsetest.Options{})
	nan, inf := float32(math.NaN()), float32(math.Inf(1))
	for _, v := range []float32{nan, inf, -1, 1e-30, 1e30} {
		label := text.New(layer, "i\xff\x00", text.Style{Size: v, Wrap: v, LineHeight: v, Outline: v, Shadow: geom.V(v, v), Align: 99})
		label.SetScale(geom.V(v, v))
		g.Settle()
		if size := label.Size(); !(size.X >= 0 && size.Y < inf) {
			t.Errorf("with %g the size is %v", v, size)
		}
		label.Remove()
	}
	huge := text.New(layer, "I", text.Style{Bold: true})
	huge.SetPos(geom.V(120, 60))
	huge.SetScale(geom.V(1000, 1000))
	if c := picture(g).RGBAAt(120, 60); c != (color.RGBA{A: 255}) || g.TextureBytes() > 17<<20 {
		t.Errorf("a huge letter is %v, and takes %d bytes", c, g.TextureBytes())
	}
	long := strings.Repeat("x", 100_000)
	if text.Measure(g.App.Scene, long+long, text.Style{}) != text.Measure(g.App.Scene, long, text.Style{}) {
		t.Error("an endless text was not cut")
	}
}

func TestChangesReachTheScreen(t *testing.T) {
	g, layer := start(t, drowsetest.Options{DrawAll: true})
	random := rand.New(rand.NewPCG(1, 2))
	fraction := func() float32 { return float32(random.IntN(5)) / 4 }
	words := []string{"", "Hi", "two words", "a much longer text\nin lines", "12345"}
	labels := []*text.Label{at(layer, 60, 40, "a", text.Style{}), at(layer, 120, 60, "b", text.Style{})}
	var before *image.RGBA
	for step := range 120 {
		switch label := labels[random.IntN(2)]; random.IntN(6) {
		case 0, 1:
			label.SetText(words[random.IntN(len(words))])
		case 2:
			label.SetStyle(text.Style{Size: 10 + 8*fraction(), Color: drowse.Color(random.Uint32() >> 8), Outline: fraction(),
				Wrap: 80 * fraction(), Underline: fraction() > 0.5, Shadow: geom.V(4*fraction(), 0), Align: text.Align(random.IntN(5))})
		case 3:
			label.SetOrigin(geom.V(fraction(), fraction()))
		case 4:
			label.SetScale(geom.V(1, 1).Scale(2 * fraction()))
		case 5:
			label.SetVisible(fraction() > 0.25)
		}
		g.Step()
		if step%4 != 0 {
			continue
		}
		before = picture(g)
		fresh, freshLayer := start(t, drowsetest.Options{})
		for _, label := range labels {
			twin := text.New(freshLayer, label.Text(), label.Style())
			twin.SetPos(label.Pos())
			twin.SetOrigin(label.Origin())
			twin.SetScale(label.Scale())
			twin.SetVisible(label.Visible())
		}
		if !equal(before, picture(fresh)) {
			t.Fatalf("after step %d the picture differs from a new game's", step)
		}
	}
	before = picture(g)
	g.LoseContext()
	if !equal(picture(g), before) {
		t.Error("the text did not return after a lost context")
	}
}

func TestLabelsListsEverySceneInOrderOfCreation(t *testing.T) {
	g, layer := start(t, drowsetest.Options{})
	menu, closed := g.App.NewScene(), g.App.NewScene()
	add := func(parent drowse.Parent) *text.Label { return text.New(parent, "a", text.Style{}) }
	removed := add(layer)
	add(closed.NewLayer())
	want := []*text.Label{add(layer), add(menu.NewLayer()), add(layer)}
	want[0].SetVisible(false)
	removed.Remove()
	closed.Close()
	if got := text.Labels(g.App); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
