//go:build !js

package material_test

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/testrig/shaded"
	"github.com/drowse-engine/drowse/material"
	"github.com/drowse-engine/drowse/shader"
	"github.com/drowse-engine/drowse/text"
	"github.com/drowse-engine/drowse/tilemap/tilegrid"
	"github.com/drowse-engine/drowse/tween"
)

const (
	red   drowse.Color = 0xff0000
	green drowse.Color = 0x00ff00
	blue  drowse.Color = 0x0000ff
)

// game is 100x100 pixels on black, and paints every patch.
type game struct {
	*drowsetest.Game
	t     *testing.T
	layer drowse.Layer
}

func start(t *testing.T) game {
	return startWith(t, drowsetest.Options{Size: geom.V(100, 100), DrawAll: true})
}

func startWith(t *testing.T, options drowsetest.Options) game {
	g := drowsetest.Run(t, drowse.Config{Filter: drowse.FilterNearest}, func(*drowse.App) error { return nil }, options)
	return game{g, t, g.App.NewLayer()}
}

func square(side int, c drowse.Color) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, side, side))
	draw.Draw(img, img.Rect, image.NewUniform(c), image.Point{}, draw.Src)
	return img
}

// box adds a square of 10 pixels with its middle at (x, y).
func box(parent drowse.Parent, c drowse.Color, x, y float32) drowse.Sprite {
	s := parent.NewSprite(parent.Scene().NewImage(square(10, c)))
	s.SetPos(geom.V(x, y))
	return s
}

func (g game) expect(what string, x, y int, want drowse.Color) {
	g.t.Helper()
	got, wanted := g.Picture().RGBAAt(x, y), color.RGBAModel.Convert(want).(color.RGBA)
	near := func(a, b uint8) bool { return max(a, b)-min(a, b) <= 1 }
	if !near(got.R, wanted.R) || !near(got.G, wanted.G) || !near(got.B, wanted.B) {
		g.t.Errorf("%s: (%d, %d) is %v, want %v", what, x, y, got, wanted)
	}
}

func (g game) over(d time.Duration) drowsetest.Counts { return g.Count(func() { g.Advance(d) }) }

func TestTheOrderIsShaderTintFillAlpha(t *testing.T) {
	g := start(t)
	s := box(g.layer, red, 50, 50)
	material.Set(s, shaded.Gradient, 1)
	g.expect("the shader", 45, 54, 0x0df2ff)
	s.SetTint(0x00ff80)
	g.expect("tinted", 45, 54, 0x00f280)
	material.Fill(s, red, 0.5)
	g.expect("half filled", 45, 54, 0x807940)
	material.Fill(s, red, 7)
	s.SetAlpha(0.5)
	g.expect("filled and faded", 45, 54, 0x800000)
	material.Fill(s, red, float32(math.NaN()))
	material.Clear(s)
	s.SetTint(drowse.White)
	s.SetAlpha(1)
	g.expect("cleared", 45, 54, red)
}

func TestChildrenInheritWhatTheyLack(t *testing.T) {
	g := start(t)
	plain, own := box(g.layer.NewGroup(), red, 20, 20), box(g.layer, red, 50, 20)
	batch := g.layer.NewBatch(plain.Image(), 2)
	batch.Edit(func(poses []drowse.Pose) { poses[0].Pos, poses[1].Pos = geom.V(20, 50), geom.V(50, 50) })
	material.Set(g.layer, shaded.Outline, shaded.Ring{Color: green, Width: 2})
	material.SetMargin(g.layer, 2)
	material.Set(own, shaded.Outline, shaded.Ring{Color: blue, Width: 2})
	material.FillItem(batch, 1, drowse.White, 1)
	g.expect("in a group", 13, 20, green)
	g.expect("beyond the margin", 12, 20, drowse.Black)
	g.expect("with a shader of its own", 43, 20, blue)
	g.expect("an item", 13, 50, green)
	g.expect("a filled item", 43, 50, drowse.White)

	batch.Resize(1, nil)
	batch.Resize(2, plain.Image())
	g.expect("a new item in its place", 1, 1, red)
	plain.SetParent(g.App.NewLayer())
	g.expect("in another layer", 13, 20, drowse.Black)
	own.SetParent(plain.Parent())
	g.expect("without the margin", 43, 20, drowse.Black)
	material.SetMargin(own, 1)
	g.expect("with its own margin", 44, 20, blue)
}

func TestAShaderPaintsAllOfATrimmedImage(t *testing.T) {
	g := start(t)
	s := box(g.layer, red, 50, 50)
	s.SetImage(s.Image().Sub(-10, -10, 30, 30))
	material.Set(s, shaded.Shift, geom.V(10, 0))
	g.expect("in the trimmed part", 36, 50, red)
	g.expect("in the stored part", 50, 50, drowse.Black)
}

func TestATileReadsNoNeighborAndHidesNothing(t *testing.T) {
	g := start(t)
	pixels := square(20, red)
	draw.Draw(pixels, image.Rect(10, 0, 20, 20), image.NewUniform(green), image.Point{}, draw.Src)
	below := tilegrid.New(g.App.Scene, drowse.Sheet{g.App.NewImage(square(10, blue))}, 2, []int{0, 0})
	above := tilegrid.New(g.App.Scene, g.App.NewImage(pixels).Sheet(10, 10), 2, []int{0, 1})
	g.expect("at first", 8, 5, red)
	material.Set(above, shaded.Shift, geom.V(5, 0))
	g.expect("inside the tile", 2, 5, red)
	g.expect("past its edge", 8, 5, blue)
	material.Clear(above)
	material.Fill(below, green, 1)
	g.expect("cleared", 8, 5, red)
}

func TestPosRunsOnAcrossTilesAndGlyphs(t *testing.T) {
	g := start(t)
	label := text.New(g.layer, "HHHH", text.Style{Size: 30, Color: drowse.White})
	tiles := tilegrid.New(g.App.Scene, drowse.Sheet{g.App.NewImage(square(10, blue))}, 9, make([]int, 9))
	label.SetPos(geom.V(7, 20))
	tiles.SetPos(geom.V(7, 0))
	material.Set(label, shaded.Waves, struct{}{})
	material.Set(tiles, shaded.Waves, struct{}{})
	picture, compared := g.Picture(), 0
	for x := 7; x < 97; x++ {
		want := uint8(255*(0.5+math.Sin((float64(x)+0.5-7)/16)/2) + 0.5)
		for y := range 100 {
			if c := picture.RGBAAt(x, y); c.B >= 16 { // the blue is 32 times the alpha
				compared++
				if got := float64(c.R) * 32 / float64(c.B); math.Abs(got-float64(want)) > 10 {
					t.Fatalf("(%d, %d) has the red %d, want %d", x, y, c.R, want)
				}
			}
		}
	}
	if compared < 900+100 {
		t.Errorf("only %d pixels were painted", compared)
	}
}

func TestAShaderFollowsItsImage(t *testing.T) {
	g := start(t)
	stamp := g.App.NewImage(square(4, green))
	s, params := box(g.layer, red, 50, 50), shaded.Overlay{Tint: shader.RGB(1, 1, 1), Image: shader.ImageOf(stamp)}
	material.Set(s, shaded.Stamp, params)
	g.expect("at first", 50, 50, green)
	stamp.SetPixels(square(4, blue))
	g.expect("with new pixels", 50, 50, blue)
	g.LoseContext()
	g.expect("after a lost context", 50, 50, blue)
	if got, ok := material.Params(s, shaded.Stamp); !ok || got != params {
		t.Errorf("the parameters are %v, %v", got, ok)
	}
	if _, ok := material.Params(s, shaded.Gradient); ok {
		t.Error("it has the parameters of another shader")
	}
}

func TestEachCameraShadesAtItsOwnScale(t *testing.T) {
	g := start(t)
	material.Set(box(g.layer, red, 20, 20), shaded.Waves, struct{}{})
	second := g.App.NewCamera(geom.XYWH(50, 50, 50, 50))
	second.SetZoom(4)
	second.SetPos(geom.V(20, 20))
	if picture := g.Picture(); picture.RGBAAt(20, 20).B != 32 || picture.RGBAAt(75, 75).B != 128 {
		t.Errorf("the cameras show %v and %v", picture.RGBAAt(20, 20), picture.RGBAAt(75, 75))
	}
}

func TestEqualValuesDrawNothing(t *testing.T) {
	g := start(t)
	s, never := box(g.layer, red, 50, 50), box(g.layer, red, 20, 20)
	set := func(blue float32) {
		material.Set(s, shaded.Gradient, blue)
		material.Set(g.layer, shaded.Gradient, blue)
		material.Fill(s, green, blue)
		material.SetMargin(s, blue)
	}
	set(0.5)
	g.Settle()
	set(0.5)
	material.Clear(never)
	material.Fill(never, red, 0)
	if work := g.over(time.Second); work.Ticks != 0 {
		t.Errorf("equal values cost %+v", work)
	}
	set(1)
	set(0.5)
	if work := g.over(time.Second); work.Frames != 0 {
		t.Errorf("values that were set back cost %+v", work)
	}
	material.Fill(s, green, 1)
	if work := g.over(time.Second); work.Frames != 1 || work.Pixels > 16*16 {
		t.Errorf("a fill cost %+v", work)
	}
	g.AssertAsleep()
}

func TestAMixedCrowdIsOneDrawCallAndAllocatesNothing(t *testing.T) {
	for _, order := range []drowse.Sort{drowse.SortByInsertion, drowse.SortByY} {
		g := startWith(t, drowsetest.Options{})
		g.layer.SetSort(order)
		img, crowd, frame := g.App.NewImage(square(8, red)), make([]drowse.Sprite, 10_000), 0
		for i := range crowd {
			crowd[i] = g.layer.NewSprite(img)
		}
		g.App.OnUpdate(func(drowse.Tick) {
			frame++
			for i, s := range crowd {
				s.SetPos(geom.V(i%125*10+frame%2, i/125*9))
				switch amount := float32((i+frame)%3) / 2; i % 5 {
				case 1:
					material.Set(s, shaded.Gradient, amount)
				case 2:
					material.Set(s, shaded.Shift, geom.V(amount, 0))
				case 3:
					material.Set(s, shaded.Outline, shaded.Ring{Width: frame % 2})
				case 4:
					material.Fill(s, drowse.White, amount)
				}
			}
		})
		g.Advance(time.Second / 10)
		var work drowsetest.Counts
		if allocs := testing.AllocsPerRun(1, func() { work = g.over(time.Second / 20) }); allocs != 0 || work.Frames < 2 || work.DrawCalls != work.Frames {
			t.Errorf("sorted by %v: %v allocations, %+v", order, allocs, work)
		}
	}
}

func TestTweens(t *testing.T) {
	g := start(t)
	s := box(g.layer, red, 50, 50)
	flash := tween.Start(g.App.Scene, material.Flash(s, blue, time.Second))
	g.expect("a frame into a flash", 50, 50, 0x0400fb)
	first := tween.Start(g.App.Scene, material.Tween(s, shaded.Gradient, 1, time.Second))
	g.Advance(time.Second / 2)
	half, _ := material.Params(s, shaded.Gradient)
	if half < 0.45 || half > 0.55 || !flash.Active() {
		t.Errorf("half way the parameter is %v, and the flash active: %v", half, flash.Active())
	}
	tween.Start(g.App.Scene, material.Tween(s, shaded.Gradient, 0.25, time.Second/4))
	if now, _ := material.Params(s, shaded.Gradient); first.Active() || now != half {
		t.Errorf("the second tween starts at %v, and the first is active: %v", now, first.Active())
	}
	g.Settle()
	g.expect("at the end", 45, 54, 0x0df240)

	batch := g.layer.NewBatch(s.Image(), 2)
	flashItem := func(i int) *tween.Tween {
		return tween.Start(g.App.Scene, material.FlashItem(batch, i, green, time.Second))
	}
	older, other, newer := flashItem(0), flashItem(1), flashItem(0)
	g.expect("an item's flash", 1, 1, 0x04fb00)
	batch.Resize(1, nil)
	g.Step()
	if older.Active() || !other.Active() || !newer.Active() {
		t.Errorf("the items' flashes are active: %v, %v, %v", older.Active(), other.Active(), newer.Active())
	}
	batch.Remove()
	if newer.Active() {
		t.Error("a flash outlives its batch")
	}
	g.AssertAsleep()
}

func TestMisuseIsExplained(t *testing.T) {
	g := start(t)
	s, gone := box(g.layer, red, 50, 50), box(g.layer, red, 50, 50)
	gone.Remove()
	for want, misuse := range map[string]func(){
		"has no translation":     func() { material.Set(s, func(in shader.Pixel, _ int) shader.Color { return in.Color() }, 0) },
		"was removed":            func() { material.Fill(gone, red, 1) },
		"from 0 to 2048":         func() { material.SetMargin(s, float32(math.NaN())) },
		"1 items has no item -1": func() { material.FillItem(g.layer.NewBatch(nil, 1), -1, red, 1) },
		"frame rate":             func() { shader.SetFrameRate(g.App.Scene, -1) },
	} {
		func() {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.Contains(got, want) {
					t.Errorf("got %q, want %q", got, want)
				}
			}()
			misuse()
		}()
	}
}

func TestAFlashLiesOverTheFill(t *testing.T) {
	g := start(t)
	s := box(g.layer, red, 50, 50)
	material.Fill(s, blue, 1)
	tween.Start(g.App.Scene, material.Flash(s, green, time.Second))
	g.Advance(time.Second / 2)
	if c := g.Picture().RGBAAt(50, 50); c.R > 0 || c.G < 110 || c.B < 110 {
		t.Errorf("halfway it is %v", c)
	}
	g.Settle()
	g.expect("afterwards", 50, 50, blue)
}

func TestATweenDoesNotBringAClearedShaderBack(t *testing.T) {
	g := start(t)
	s := box(g.layer, blue, 50, 50)
	tween.Start(g.App.Scene, material.Tween(s, shaded.Gradient, 0.5, time.Second))
	g.Advance(time.Second / 2)
	material.Clear(s)
	g.Settle()
	g.expect("afterwards", 50, 50, blue)
}

func TestAShaderPaintsTransparentTiles(t *testing.T) {
	g := start(t)
	tiles := tilegrid.New(g.App.Scene, drowse.Sheet{g.App.NewImage(square(10, drowse.Transparent))}, 1, []int{0})
	g.Step()
	material.Set(tiles, shaded.Gradient, 1)
	g.Step()
	if c := g.Picture().RGBAAt(5, 5); c.B != 255 {
		t.Errorf("the tile is %v", c)
	}
}
