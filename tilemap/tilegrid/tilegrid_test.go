//go:build !js

package tilegrid_test

import (
	"image"
	"image/color"
	"image/draw"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/tilemap/tilegrid"
)

// art has two frames of 2x2 pixels, each with its own shade of red.
func art() *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, 4, 2))
	for i := range 8 {
		img.SetRGBA(i%4, i/4, color.RGBA{R: uint8(10 + i), A: 255})
	}
	return img
}

func start(t *testing.T) (*drowsetest.Game, *drowse.Image) {
	g := drowsetest.Run(t, drowse.Config{}, func(*drowse.App) error { return nil }, drowsetest.Options{Size: geom.V(40, 40), DrawAll: true})
	return g, g.App.NewImage(art())
}

func assertReds(t *testing.T, g *drowsetest.Game, want ...uint8) {
	t.Helper()
	g.Step()
	for x, red := range want {
		if got := g.Picture().RGBAAt(x, 0).R; got != red {
			t.Errorf("pixel %d has %d of red, want %d", x, got, red)
		}
	}
}

func TestCellsFlipsAndAnimation(t *testing.T) {
	g, img := start(t)
	l := tilegrid.New(g.App.Scene, img.Sheet(2, 2), 4, []int{0, tilegrid.Empty, 1 + tilegrid.FlipX, tilegrid.FlipDiagonal + tilegrid.FlipY})
	assertReds(t, g, 10, 11, 0, 0, 13, 12, 11, 15)
	l.SetCell(1, 0, 1)
	l.SetCell(0, 0, -7)
	l.SetCell(4, 0, 1)
	assertReds(t, g, 0, 0, 12, 13, 13, 12, 11, 15, 0)
	if x, y := l.CellAt(geom.V(3, -0.5)); x != 1 || y != -1 || l.Cell(x, y) != tilegrid.Empty || l.Cell(2, 0) != 1+tilegrid.FlipX || l.CellRect(1, 0) != geom.XYWH(2, 0, 2, 2) {
		t.Errorf("the cell at (3, -0.5) is %d, %d", x, y)
	}
	l.Animate(1, 2, 1, 0)
	g.Advance(600 * time.Millisecond)
	assertReds(t, g, 0, 0, 10, 11, 11, 10)
}

func TestTilesShowPartsOfAFinishedTexture(t *testing.T) {
	g, img := start(t)
	texture, err := g.App.NewTexture(4, 2)
	if err != nil {
		t.Fatal(err)
	}
	texture.NewLayer().NewSprite(img).SetPos(geom.V(2, 1))
	g.App.NewLayer().NewSprite(texture.Image()).SetPos(geom.V(20, 20))
	g.Settle()

	const far = 500
	cells := make([]int, far+20)
	cells[far] = 1
	tilegrid.New(g.App.Scene, texture.Image().Sheet(2, 2), len(cells), cells)
	assertReds(t, g, 10, 11, 10, 11)
	g.App.Camera().SetPos(geom.V(2*far+20, 20))
	assertReds(t, g, 12, 13, 10, 11)
}

func TestATileThatStopsBeingOpaqueUncoversOthers(t *testing.T) {
	g, img := start(t)
	lid := g.App.NewImage(art())
	tilegrid.New(g.App.Scene, img.Sheet(2, 2), 1, []int{0})
	tilegrid.New(g.App.Scene, lid.Sheet(2, 2), 1, []int{1})
	assertReds(t, g, 12, 13)
	holed := art()
	holed.SetRGBA(2, 0, color.RGBA{})
	lid.SetPixels(holed)
	assertReds(t, g, 10, 13)
	lid.SetPixels(art())
	assertReds(t, g, 12, 13)
	lid.Free()
	assertReds(t, g, 10, 11)
}

func TestOptionalPartsAreNotLinked(t *testing.T) {
	for pkg, unwanted := range map[string]string{".": "drowse/tiled", "..": "drowse/text"} {
		if out, err := exec.Command("go", "list", "-deps", pkg).Output(); err != nil || strings.Contains(string(out), unwanted) {
			t.Errorf("%s imports %s: %v", pkg, unwanted, err)
		}
	}
}

func TestAnAnimationGoesOnBesideAChangingCell(t *testing.T) {
	g, img := start(t)
	l := tilegrid.New(g.App.Scene, img.Sheet(2, 2), 8, []int{0, 1, 1, 1, 1, 1, 1, 1})
	l.Animate(0, 2, 0, 1)
	g.App.Every(time.Second/2, func() { l.SetCell(7, 0, -l.Cell(7, 0)) })
	for i := range uint8(6) {
		assertReds(t, g, 10+i%2*2)
		g.Advance(time.Second / 2)
	}
}

func TestANilFrameShowsNothing(t *testing.T) {
	g, img := start(t)
	l := tilegrid.New(g.App.Scene, drowse.Sheet{nil, img.Sub(0, 0, 2, 2), nil}, 3, []int{0, 1, 2})
	assertReds(t, g, 0, 0, 10, 11, 0, 0)
	l.Animate(0, 1, 0, 1)
	l.Animate(1, 1, 1, 0)
	l.Animate(2, 1, 0, 2)
	assertReds(t, g, 0, 0, 10, 11, 0, 0)
	g.Advance(time.Second)
	assertReds(t, g, 10, 11, 0, 0, 0, 0)
}

func TestAnOpaqueTileCoversAClearOneWhileAnotherCameraIsRotated(t *testing.T) {
	g := drowsetest.Run(t, drowse.Config{}, func(*drowse.App) error { return nil }, drowsetest.Options{Size: geom.V(200, 200)})
	for _, c := range []color.RGBA{{G: 128, A: 128}, {R: 255, A: 255}} {
		pixels := image.NewRGBA(image.Rect(0, 0, 100, 100))
		draw.Draw(pixels, pixels.Rect, image.NewUniform(c), image.Point{}, draw.Src)
		tilegrid.New(g.App.Scene, drowse.Sheet{g.App.NewImage(pixels)}, 2, make([]int, 4))
	}
	g.App.NewCamera(geom.XYWH(0, 0, 10, 10)).SetRotation(1)
	g.Step()
	if c := g.Picture().RGBAAt(150, 150); c != (color.RGBA{R: 255, A: 255}) {
		t.Errorf("the upper tile is %v", c)
	}
}
