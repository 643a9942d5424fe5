//go:build !js

package text_test

import (
	"fmt"
	"image"
	"testing"

	"golang.org/x/image/font/gofont/gomono"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/text"
)

func ink(img *image.RGBA) (sum float64) {
	for i := range img.Rect.Dx() * img.Rect.Dy() {
		sum += darkness(img, i%img.Rect.Dx(), i/img.Rect.Dx())
	}
	return sum
}

func TestAFieldLooksLikeItsFontAtAnyScale(t *testing.T) {
	if testing.Short() {
		t.Skip("it rasterizes huge glyphs to compare with")
	}
	for name, style := range map[string]text.Style{
		"plain":      {},
		"bold":       {Bold: true, Italic: true},
		"outline":    {Color: drowse.White, Outline: 1},
		"wide":       {Outline: 7},
		"shadow":     {Shadow: geom.V(2, 2), Outline: 0.5},
		"blur":       {Shadow: geom.V(1, 2), ShadowBlur: 3},
		"underlined": {Underline: true, Strikeout: true},
	} {
		t.Run(name, func(t *testing.T) {
			g, layer := start(t, drowsetest.Options{})
			fielded := style
			fielded.Font = text.DistanceField(nil)
			for _, scale := range []float32{1, 3, 20} {
				var pictures [2]*image.RGBA
				for i, style := range []text.Style{style, fielded} {
					label := text.New(layer, "Rag", style)
					label.SetOrigin(geom.V(0, 0.5))
					label.SetPos(geom.V(130, 60))
					label.SetScale(geom.V(scale, scale))
					pictures[i] = picture(g)
					label.Remove()
				}
				want, got := pictures[0], pictures[1]
				stray, weight := difference(got, want, got.Rect, 1), ink(got)/ink(want)
				sharp := sharpness(got, got.Rect.Inset(1)) / sharpness(want, want.Rect.Inset(1))
				t.Logf("scale %v: %.3f stray, %.3f of the ink, %.3f of the sharpness", scale, stray, weight, sharp)
				if !(stray < 0.05 && weight > 0.92 && weight < 1.08 && sharp > 0.8) {
					t.Errorf("at the scale %v it differs too much", scale)
				}
			}
		})
	}
}

func TestAFieldUploadsNothingAsItZoomsAndRotates(t *testing.T) {
	g, layer := start(t, drowsetest.Options{PixelRatio: 1.5, DrawAll: true})
	layer.NewSprite(g.App.NewImage(image.NewRGBA(image.Rect(0, 0, 600, 300))))
	style := text.Style{Font: text.DistanceField(nil), Outline: 1, Shadow: geom.V(1, 1), ShadowBlur: 2, Underline: true}
	label := at(layer, 110, 50, "Zoom", style)
	g.Settle()
	work := g.Count(func() {
		for zoom := float32(0.1); zoom < 200; zoom *= 3 {
			g.App.Camera().SetZoom(zoom)
			g.Step()
		}
		g.Settle()
	})
	// The order of the records is sent again as some leave the view.
	if work.Bytes > 100*work.Frames || work.Ticks > work.Frames+1 {
		t.Errorf("zooming took %+v", work)
	}
	if work := g.Count(func() { g.App.Camera().SetZoom(1); g.Settle() }); work.DrawCalls != 1 {
		t.Errorf("with a sprite it takes %d draw calls", work.DrawCalls)
	}
	if work := g.Count(func() { label.SetRotation(1); label.SetScale(geom.V(3, 3)); g.Settle() }); work.Bytes > 200 {
		t.Errorf("rotating took %+v", work)
	}
	style.Font = text.DistanceField(nil)
	if work := g.Count(func() { label.SetStyle(style); g.Settle() }); work.Frames > 0 {
		t.Errorf("an equal style took %+v", work)
	}
	style.Size, style.Outline, style.ShadowBlur = 32, 2, 4
	if work := g.Count(func() { label.SetStyle(style); g.Settle() }); work.Bytes > 2000 {
		t.Errorf("another size took %+v", work)
	}
	before := picture(g)
	g.LoseContext()
	if !equal(picture(g), before) {
		t.Error("the picture differs after a lost context")
	}
	g.AssertAsleep()
}

func TestACounterInAFieldAllocatesNothing(t *testing.T) {
	g, layer := start(t, drowsetest.Options{})
	label, i := at(layer, 0, 0, "0123", text.Style{Font: text.DistanceField(nil), Outline: 1}), 0
	step := func() {
		i++
		label.SetText("01230123"[i%4:][:4])
		g.App.Camera().SetZoom(1 + float32(i%7)/10)
		g.Step()
	}
	for range 30 {
		step()
	}
	if allocs := testing.AllocsPerRun(20, step); allocs > 0 {
		t.Errorf("a frame makes %v allocations", allocs)
	}
}

func TestAFieldFollowsAFontThatArrivesLate(t *testing.T) {
	g, layer := start(t, withFont(gomono.TTF))
	font := text.LoadFontAsync(g.App.Scene, fontPath, nil)
	label := at(layer, 5, 5, "illi", text.Style{Font: text.DistanceField(text.DistanceField(font)), Size: 60})
	got := picture(g)
	label.SetStyle(text.Style{Font: font, Size: 60})
	if stray := difference(got, picture(g), got.Rect, 1); stray > 0.02 {
		t.Errorf("%.3f of it strays from the font", stray)
	}
}

// This needs an emoji font on the machine, such as Noto's.
func TestAFieldKeepsTheColorsOfEmoji(t *testing.T) {
	if testing.Short() {
		t.Skip("needs the fonts that test.sh installs")
	}
	g, layer := start(t, drowsetest.Options{})
	style := text.Style{Font: text.DistanceField(nil), Size: 40, Color: 0x0000ff, Outline: 8, OutlineColor: 0x00ff00}
	text.New(layer, "🟥", style).SetPos(geom.V(50, 50))
	img := picture(g)
	if inside, border := img.RGBAAt(50, 50), img.RGBAAt(drawnBounds(img).Min.X+3, 50); inside.R < 180 || inside.B > 100 || border.G < 250 || border.R > 5 {
		t.Errorf("a red emoji in blue text is %v, and its green outline %v", inside, border)
	}
}

func TestAFieldTakesWildValues(t *testing.T) {
	g, layer := start(t, drowsetest.Options{})
	for _, v := range []float32{-1, 1e-30, 1e30} {
		t.Run(fmt.Sprint(v), func(t *testing.T) {
			label := text.New(layer, "i\xff\x00", text.Style{Font: text.DistanceField(nil), Size: v, Outline: v, ShadowBlur: v, Underline: true})
			g.Settle()
			if size := label.Bounds().Size(); !(size.Len() < 1e8) {
				t.Errorf("it measures %v", size)
			}
			label.Remove()
		})
	}
}
