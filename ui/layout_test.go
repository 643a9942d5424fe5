package ui_test

import (
	"image"
	"image/color"
	"image/draw"
	"math/rand/v2"
	"testing"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/shape"
	"github.com/drowse-engine/drowse/ui"
)

func TestAnchorFollowsTheScreen(t *testing.T) {
	for name, config := range map[string]drowse.Config{
		"plain": {}, "fit": {Size: geom.V(320, 180)},
		"fill": {Size: geom.V(320, 180), Scaling: drowse.ScalingFill}, "expand": {Size: geom.V(320, 180), Scaling: drowse.ScalingExpand},
	} {
		g, hud := startWith(t, config, drowsetest.Options{})
		nested := hud.NewGroup()
		nested.SetPos(geom.V(7, 9))
		nested.SetScale(geom.V(2, 3))
		var nodes []drowse.Node
		for _, parent := range []drowse.Parent{hud, nested, g.App.NewLayer()} {
			nodes = append(nodes, shape.New(parent, shape.Circle(4)).Node)
			ui.Anchor(nodes[len(nodes)-1], geom.V(1, 1), geom.V(-10, -20))
		}
		g.Resize(geom.V(333, 517), 1.25)
		g.App.Camera().SetZoom(1.7)
		g.Step()
		for i, node := range nodes {
			if got, want := node.ToScreen(geom.Vec{}), g.App.Screen().Max.Sub(geom.V(10, 20)); got.Dist(want) > 0.01 {
				t.Errorf("%s: node %d is at %v, want %v", name, i, got, want)
			}
		}
		nodes[0].SetPos(geom.V(1, 2))
		nodes[1].Remove()
		g.AssertAsleep()
		same(t, name+": position set between resizes", nodes[0].Pos(), geom.V(1, 2))
	}
}

// framed is a picture of 9 by 7 pixels with a border of 3 and 2, cut from a green sheet.
func framed(app *drowse.App, border, inside color.Color) *drowse.Image {
	sheet := image.NewNRGBA(image.Rect(0, 0, 13, 11))
	fill := func(r image.Rectangle, c color.Color) {
		draw.Draw(sheet, r, image.NewUniform(c), image.Point{}, draw.Src)
	}
	fill(sheet.Rect, color.NRGBA{G: 255, A: 255})
	fill(image.Rect(2, 2, 11, 9), border)
	fill(image.Rect(5, 4, 8, 7), inside)
	return app.NewImage(sheet).Sub(2, 2, 9, 7)
}

var insets = ui.Insets{Left: 3, Top: 2, Right: 3, Bottom: 2}

// The panel is half transparent, so an overlap shows as well as a gap.
func TestNineSliceHasNoSeams(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, filter := range []drowse.Filter{drowse.FilterLinear, drowse.FilterNearest} {
		g, hud := startWith(t, drowse.Config{Filter: filter}, drowsetest.Options{Size: geom.V(64, 64)})
		red := drowse.Color(0xff0000).WithAlpha(0.5)
		panel := ui.NewNineSlice(hud, framed(g.App, red, red), insets, geom.V(20, 20))
		for round := range 400 {
			// Sixths and halves put seams exactly between two pixels.
			number := func(most int) float32 { return float32(random.IntN(6*most)) / 6 }
			if round%2 == 0 {
				number = func(most int) float32 { return random.Float32() * float32(most) }
			}
			g.Resize(geom.V(64, 64), []float32{1, 1.25, 1.5, 2, 3}[round%5])
			panel.SetSize(geom.V(2+number(20), 2+number(20)))
			panel.SetScale(geom.V(0.5+number(1), 0.5+number(1)))
			panel.SetPos(geom.V(30+number(4), 30+number(4)))
			picture := g.Picture()
			assertSeamless(t, picture, picture.Rect)
		}
	}
}

// assertSeamless checks that r holds one uniform rectangle of half-transparent red.
func assertSeamless(t *testing.T, picture *image.RGBA, r image.Rectangle) {
	t.Helper()
	covered, count := image.Rectangle{}, 0
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			if c := picture.RGBAAt(x, y); c.G != 0 || c.R != 0 && (c.R < 126 || c.R > 129) {
				t.Fatalf("the pixel at %d, %d is %v", x, y, c)
			} else if c.R != 0 {
				covered, count = covered.Union(image.Rect(x, y, x+1, y+1)), count+1
			}
		}
	}
	if count == 0 || count != covered.Dx()*covered.Dy() {
		t.Fatalf("%d pixels of %v are covered", count, covered)
	}
}

func TestNineSliceKeepsItsBorder(t *testing.T) {
	g, hud := startWith(t, drowse.Config{Filter: drowse.FilterNearest}, drowsetest.Options{Size: geom.V(64, 64)})
	img := framed(g.App, drowse.Color(0xff0000), drowse.Color(0x0000ff))
	count := func() (pixels [2]int) {
		picture := g.Picture()
		for i := 0; i < len(picture.Pix); i += 4 {
			pixels[0] += int(picture.Pix[i] / 255)
			pixels[1] += int(picture.Pix[i+2] / 255)
		}
		return pixels
	}
	panel := ui.NewNineSlice(hud, img, insets, geom.V(50, 40))
	panel.SetOrigin(geom.Vec{})
	same(t, "border and middle", count(), [2]int{50*40 - 44*36, 44 * 36})
	panel.SetSize(geom.V(4, 30))
	same(t, "too narrow", count(), [2]int{120, 0})
	panel.SetSize(geom.V(nan, -3))
	same(t, "no size", count(), [2]int{})
	panel.SetSize(geom.V(9, 7))
	panel.SetImage(nil)
	same(t, "no image", count(), [2]int{})

	ui.NewNineSlice(hud, img, ui.Insets{Left: 99, Right: 99, Top: -5}, geom.V(30, 14)).SetOrigin(geom.Vec{})
	pixels := count()
	same(t, "covered with a border beyond the image", pixels[0]+pixels[1], 30*14)
}
