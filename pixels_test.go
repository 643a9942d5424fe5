//go:build !js

package drowse_test

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/format/picture"
)

func TestTransformsLandOnTheRightPixels(t *testing.T) {
	corner := func(s drowse.Sprite, x, y int) { s.SetOrigin(geom.Vec{}); s.SetPos(geom.V(x, y)) }
	for name, c := range map[string]struct {
		change func(drowse.Sprite)
		want   string
	}{
		"centered":       {func(drowse.Sprite) {}, ".... .rg. .bw. ...."},
		"moved":          {func(s drowse.Sprite) { s.Move(geom.V(1, -1)) }, "..rg ..bw .... ...."},
		"snapped":        {func(s drowse.Sprite) { s.Move(geom.V(0.3, 0.7)) }, ".... .... .rg. .bw."},
		"origin corner":  {func(s drowse.Sprite) { s.SetOrigin(geom.Vec{}) }, ".... .... ..rg ..bw"},
		"origin feet":    {func(s drowse.Sprite) { s.SetOrigin(geom.V(0.5, 1)) }, ".rg. .bw. .... ...."},
		"flip x":         {func(s drowse.Sprite) { s.SetFlip(true, false) }, ".... .gr. .wb. ...."},
		"flip y":         {func(s drowse.Sprite) { s.SetFlip(false, true) }, ".... .bw. .rg. ...."},
		"flip both":      {func(s drowse.Sprite) { s.SetFlip(true, true) }, ".... .wb. .gr. ...."},
		"flip in place":  {func(s drowse.Sprite) { corner(s, 2, 2); s.SetFlip(true, false) }, ".... .... ..gr ..wb"},
		"negative scale": {func(s drowse.Sprite) { corner(s, 2, 2); s.SetScale(geom.V(-1, 1)) }, ".... .... gr.. wb.."},
		"stretched":      {func(s drowse.Sprite) { s.SetScale(geom.V(2, 1)) }, ".... rrgg bbww ...."},
		"quarter turn":   {func(s drowse.Sprite) { s.SetRotation(math.Pi / 2) }, ".... .br. .wg. ...."},
		"turn on corner": {func(s drowse.Sprite) { corner(s, 2, 2); s.SetRotation(math.Pi / 2) }, ".... .... br.. wg.."},
		"scale and turn": {func(s drowse.Sprite) { s.SetScale(geom.V(2, 1)); s.SetRotation(math.Pi / 2) }, ".br. .br. .wg. .wg."},
		"flip and turn":  {func(s drowse.Sprite) { s.SetFlip(true, false); s.SetRotation(math.Pi / 2) }, ".... .wg. .br. ...."},
		"tinted":         {func(s drowse.Sprite) { s.SetTint(green) }, ".... ..g. ..g. ...."},
		"hidden":         {func(s drowse.Sprite) { s.SetVisible(false) }, ".... .... .... ...."},
		"repeat x":       {func(s drowse.Sprite) { s.SetRepeat(true, false) }, ".... grgr wbwb ...."},
		"repeat both":    {func(s drowse.Sprite) { s.SetRepeat(true, true) }, "wbwb grgr wbwb grgr"},
		"repeat speck":   {func(s drowse.Sprite) { s.SetRepeat(true, true); s.SetScale(geom.V(1e-13, 1e-13)) }, ".... .... .... ...."},
		"part":           {func(s drowse.Sprite) { s.SetImage(s.Image().Sub(1, 0, 1, 2)); corner(s, 0, 0) }, "g... w... .... ...."},
		"clear margin":   {func(s drowse.Sprite) { s.SetImage(s.Image().Sub(-1, 1, 3, 2)); corner(s, 0, 0) }, ".bw. .... .... ...."},
		"new pixels":     {func(s drowse.Sprite) { s.Image().SetPixels(art("ww rr")) }, ".... .ww. .rr. ...."},
		"freed":          {func(s drowse.Sprite) { s.Image().Free() }, ".... .... .... ...."},
		"group moved":    {func(s drowse.Sprite) { s.Parent().Move(geom.V(-1, 1)) }, ".... .... rg.. bw.."},
		"group scaled":   {func(s drowse.Sprite) { corner(s, 0, 1); s.Parent().SetScale(geom.V(2, 1)) }, ".... rrgg bbww ...."},
		"group turned": {func(s drowse.Sprite) {
			s.SetPos(geom.V(1, 0))
			s.Parent().SetPos(geom.V(2, 2))
			s.Parent().SetRotation(math.Pi / 2)
		}, ".... .... .br. .wg."},
		"group tinted": {func(s drowse.Sprite) { s.SetTint(0xffff00); s.Parent().SetTint(0xff00ff) }, ".... .r.. ..r. ...."},
		"layer hidden": {func(s drowse.Sprite) { s.Layer().SetVisible(false) }, ".... .... .... ...."},
		"clipped":      {func(s drowse.Sprite) { s.Parent().SetClip(geom.XYWH(2, 0, 9, 9)) }, ".... ..g. ..w. ...."},
		"clips meet": {func(s drowse.Sprite) {
			s.Parent().SetClip(geom.XYWH(2, 0, 9, 9))
			s.Layer().SetClip(geom.XYWH(0, 0, 9, 2))
		}, ".... ..g. .... ...."},
		"clip moves along": {func(s drowse.Sprite) {
			s.Parent().SetClip(geom.XYWH(2, 0, 9, 9))
			s.Parent().Move(geom.V(-2, 0))
		}, ".... g... w... ...."},
		"empty clip":   {func(s drowse.Sprite) { s.Parent().SetClip(geom.XYWH(3, 3, -2, -2)) }, ".... .... .... ...."},
		"endless clip": {func(s drowse.Sprite) { s.Parent().SetClip(geom.XYWH(2, 0, inf, inf)) }, ".... ..g. ..w. ...."},
		"zoomed":       {func(s drowse.Sprite) { s.Scene().Camera().SetZoom(2) }, "rrgg rrgg bbww bbww"},
		"scrolled":     {func(s drowse.Sprite) { s.Scene().Camera().SetPos(geom.V(3, 2)) }, ".... rg.. bw.. ...."},
	} {
		t.Run(name, func(t *testing.T) {
			g := startWith(t, drowse.Config{Filter: drowse.FilterNearest}, drowsetest.Options{Size: geom.V(4, 4), DrawAll: true})
			s := g.layer.NewGroup().NewSprite(g.app.NewImage(art("rg bw")))
			s.SetPos(geom.V(2, 2))
			g.Settle()
			c.change(s)
			if d := picture.Compare(g.Picture(), art(c.want), 0); d.Off > 0 {
				t.Errorf("want %s: %v", c.want, d)
			}
		})
	}
}

func TestAlphaAndTintMultiplyDownTheTree(t *testing.T) {
	g := start(t)
	g.app.SetBackground(0x0000c8)
	group := g.layer.NewGroup()
	s := box(group, 10, 0xc86400, 50, 50)
	s.SetTint(0x80ffff)
	g.wantPixel(50, 50, 0x646400)
	s.SetAlpha(0.5)
	g.wantPixel(50, 50, 0x323264)
	group.SetAlpha(0.5)
	g.wantPixel(50, 50, 0x191996)
	equal(t, "tint", s.Tint(), 0x80ffff)
	equal(t, "alpha", s.Alpha(), 0.5)
}

// blendFormulas are those of the W3C's Compositing and Blending, for a backdrop and a source.
var blendFormulas = map[drowse.Blend]func(b, s float64) float64{
	drowse.BlendNormal:     func(_, s float64) float64 { return s },
	drowse.BlendMultiply:   func(b, s float64) float64 { return b * s },
	drowse.BlendScreen:     func(b, s float64) float64 { return b + s - b*s },
	drowse.BlendOverlay:    func(b, s float64) float64 { return hardLight(s, b) },
	drowse.BlendDarken:     math.Min,
	drowse.BlendLighten:    math.Max,
	drowse.BlendColorDodge: func(b, s float64) float64 { return min(1, b/(1-s)) },
	drowse.BlendColorBurn:  func(b, s float64) float64 { return 1 - min(1, (1-b)/s) },
	drowse.BlendHardLight:  hardLight,
	drowse.BlendSoftLight: func(b, s float64) float64 {
		switch {
		case s <= 0.5:
			return b - (1-2*s)*b*(1-b)
		case b <= 0.25:
			return b + (2*s-1)*(((16*b-12)*b+4)*b-b)
		}
		return b + (2*s-1)*(math.Sqrt(b)-b)
	},
	drowse.BlendDifference: func(b, s float64) float64 { return math.Abs(b - s) },
	drowse.BlendExclusion:  func(b, s float64) float64 { return b + s - 2*b*s },
	drowse.BlendAdd:        func(b, s float64) float64 { return b + s }, // cut off after the mixing
}

func hardLight(b, s float64) float64 {
	if s <= 0.5 {
		return 2 * b * s
	}
	return 1 - 2*(1-b)*(1-s)
}

func TestBlendModesFollowTheirFormulas(t *testing.T) {
	const backdrop, source drowse.Color = 0x30c090, 0xb0e040
	sprite := start(t).layer.NewSprite(nil)
	for mode := range drowse.Blend(40) {
		equal(t, fmt.Sprint("mode ", mode, " is accepted"), panicOf(func() { sprite.SetBlend(mode) }) == "", blendFormulas[mode] != nil || mode == drowse.BlendMask)
	}
	for mode, formula := range blendFormulas {
		t.Run(fmt.Sprint(mode), func(t *testing.T) {
			g := start(t)
			box(g.layer, 20, backdrop, 50, 50)
			group := g.layer.NewGroup()
			s := box(group, 10, source, 50, 50)
			for alpha, node := range map[float64]drowse.Node{1: s.Node, 0.6: group.Node} {
				s.SetBlend(drowse.BlendNormal)
				node.SetBlend(mode)
				s.SetAlpha(float32(alpha))
				var want drowse.Color
				for shift := 0; shift < 24; shift += 8 {
					b, s := float64(backdrop>>shift&255)/255, float64(source>>shift&255)/255
					want |= drowse.Color(math.Round(255*min(b+alpha*(formula(b, s)-b), 1))) << shift
				}
				g.wantPixel(50, 50, want)
				g.wantPixel(42, 42, backdrop)
			}
		})
	}
}

func TestAddSharesADrawCallAndScreenDoesNot(t *testing.T) {
	g := start(t)
	box(g.layer, 10, red, 50, 50)
	middle := box(g.layer, 10, green, 52, 50)
	box(g.layer, 10, blue, 54, 50)
	equal(t, "add", g.after(func() { middle.SetBlend(drowse.BlendAdd) }).DrawCalls, 1)
	equal(t, "screen", g.after(func() { middle.SetBlend(drowse.BlendScreen) }).DrawCalls, 3)
}

func TestLinearFilterMixesButNeverWithANeighbor(t *testing.T) {
	g := startWith(t, drowse.Config{}, drowsetest.Options{Size: geom.V(41, 31), PixelRatio: 1.25, DrawAll: true})
	sheet := g.app.NewImage(art("rrrrrr rrrrrr rrggrr rrggrr rrrrrr rrrrrr")).Sheet(2, 2)
	for i := range 40 * 40 {
		g.layer.NewSprite(sheet[4]).SetPos(geom.V(i%40*2-20, i/40*2-20))
	}
	for _, filter := range []drowse.Filter{drowse.FilterLinear, drowse.FilterNearest} {
		sheet[4].SetFilter(filter)
		for _, zoom := range []float32{0.9, 1, 1.37, 3.3} {
			g.app.Camera().SetZoom(zoom)
			g.app.Camera().SetPos(geom.V(20+zoom/7, 20-zoom/3))
			got := g.Picture()
			if d := picture.Compare(got, plain(got.Rect.Dx(), got.Rect.Dy(), green), 0); d.Off > 0 {
				t.Errorf("filter %d, zoom %v: %v", filter, zoom, d)
			}
		}
	}
	g.app.Close()
	g.Resize(geom.V(8, 8), 1)
	ramp := g.app.NewLayer().NewSprite(g.app.NewImage(art(".w")))
	ramp.SetOrigin(geom.Vec{})
	ramp.SetScale(geom.V(2, 2))
	for x, want := range []drowse.Color{0, 0x404040, 0xbfbfbf, 0xffffff} {
		g.wantPixel(x, 0, want)
	}
}

func TestAnImageLargerThanAPageIsWhole(t *testing.T) {
	g := start(t)
	src := image.NewRGBA(image.Rect(0, 0, 5000, 4))
	for x := range 5000 {
		src.Set(x, 0, drowse.Color(x))
	}
	s := g.layer.NewSprite(g.app.NewImage(src))
	s.SetOrigin(geom.Vec{})
	for from := 0; from < 5000; from += 200 {
		s.SetPos(geom.V(-from, 0))
		got := g.Picture()
		for x := range 200 {
			if c := colorAt(got, x, 0); c != drowse.Color(from+x) {
				t.Fatalf("column %d shows column %d", from+x, c)
			}
		}
	}
}

func TestColor(t *testing.T) {
	equal(t, "RGB", drowse.RGB(1, 2, 3), 0x010203)
	equal(t, "WithAlpha", red.WithAlpha(0.2), 0xccff0000)
	equal(t, "Alpha", drowse.Color(0xccff0000).Alpha(), 0.2)
	equal(t, "RGBA", color.RGBAModel.Convert(red.WithAlpha(0.2)), color.Color(color.RGBA{R: 51, A: 51}))
	for at, want := range map[float32]drowse.Color{-1: 0x00c800, 0: 0x00c800, 0.25: 0x1932960a, 1: 0x64c80028, 7: 0x64c80028} {
		equal(t, fmt.Sprint("Lerp at ", at), drowse.Color(0x00c800).Lerp(0x64c80028, at), want)
	}
}

func TestNewPixelsWakeTheGameAfterASync(t *testing.T) {
	g := start(t)
	img := g.app.NewImage(image.NewRGBA(image.Rect(0, 0, 1, 1)))
	s := g.layer.NewSprite(img)
	s.SetScale(geom.V(20, 20))
	blinker := g.layer.NewSprite(nil)
	blinker.SetPos(geom.V(50, 50))
	blinker.Play(traffic(g.app.Scene).Animation(1))
	g.Settle()
	paint := func(c color.RGBA) {
		img.SetPixels(&image.RGBA{Pix: []uint8{c.R, c.G, c.B, c.A}, Stride: 4, Rect: image.Rect(0, 0, 1, 1)})
	}
	paint(color.RGBA{R: 255, A: 255})
	g.app.Pick(geom.V(1, 1))
	equal(t, "frames after Pick", g.over(time.Second/2).Frames, 1)

	var task *drowse.Task
	task = g.app.AfterDraw(func() {
		task.Stop()
		paint(color.RGBA{G: 255, A: 255})
	})
	equal(t, "frames after the animation's", g.over(time.Second).Frames, 2)
	g.wantPixel(1, 1, green)
}
