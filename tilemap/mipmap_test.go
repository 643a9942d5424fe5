//go:build !js

package tilemap_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"testing"
	"testing/fstest"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/testrig/mapcases"
	"github.com/drowse-engine/drowse/tilemap/tilegrid"
)

// pattern is a map whose tiles have only green. The background is red, and the unused tiles around them in the sheet are blue.
type pattern struct {
	name  string
	side  int
	green func(x, y int) bool // at a texel of the map; it repeats after two tiles
}

var patterns = []pattern{
	{"checkered texels", 32, func(x, y int) bool { return (x+y)%2 == 0 }},
	{"thin stripes", 32, func(x, _ int) bool { return x%4 == 0 }},
	{"checkered tiles", 32, func(x, y int) bool { return (x/32+y/32)%2 == 0 }},
	{"checkered small tiles", 16, func(x, y int) bool { return (x/16+y/16)%2 == 0 }},
	{"stripes of odd tiles", 23, func(_, y int) bool { return y/23%2 == 0 }},
}

const patternCells = 96

func (p pattern) show(t *testing.T, mipmaps bool) *drowsetest.Game {
	pixels := image.NewRGBA(image.Rect(0, 0, 5*p.side, 5*p.side))
	for y := range 5 * p.side {
		for x := range 5 * p.side {
			c := color.RGBA{B: 255, A: 255}
			if column, row := x/p.side, y/p.side; column%2 == 1 && row%2 == 1 {
				c.B = 0
				if p.green(column/2*p.side+x%p.side, row/2*p.side+y%p.side) {
					c.G = 255
				}
			}
			pixels.SetRGBA(x, y, c)
		}
	}
	cells := make([]int, patternCells*patternCells)
	for i := range cells {
		cells[i] = 6 + i%2*2 + i/patternCells%2*10
	}
	return drowsetest.Run(t, drowse.Config{Filter: drowse.FilterNearest, Background: 0xff0000}, func(app *drowse.App) error {
		sheet := app.NewImage(pixels)
		sheet.SetMipmaps(mipmaps)
		tilegrid.New(app.Scene, sheet.Sheet(p.side, p.side), patternCells, cells)
		return nil
	}, drowsetest.Options{Size: geom.V(40, 30), DrawAll: true})
}

// average returns the mean green of a rectangle of the map.
func (p pattern) average(from, to geom.Vec) float64 {
	overlap := func(i int, from, to float32) float64 { return float64(min(float32(i+1), to) - max(float32(i), from)) }
	var sum float64
	for y := int(from.Y); float32(y) < to.Y; y++ {
		for x := int(from.X); float32(x) < to.X; x++ {
			if p.green(x, y) {
				sum += overlap(x, from.X, to.X) * overlap(y, from.Y, to.Y)
			}
		}
	}
	return 255 * sum / float64((to.X-from.X)*(to.Y-from.Y))
}

// measure returns the largest error of green, and the most red or blue.
func (p pattern) measure(g *drowsetest.Game) (off float64, foreign uint8) {
	got, camera := g.Picture(), g.App.Camera()
	for y := range got.Rect.Dy() {
		for x := range got.Rect.Dx() {
			c := got.RGBAAt(x, y)
			off = max(off, math.Abs(float64(c.G)-p.average(camera.ToWorld(geom.V(x, y)), camera.ToWorld(geom.V(x+1, y+1)))))
			foreign = max(foreign, c.R, c.B)
		}
	}
	return off, foreign
}

func TestAShrunkMapIsItsAreaAverage(t *testing.T) {
	for _, p := range patterns {
		t.Run(p.name, func(t *testing.T) {
			g, plain := p.show(t, true), p.show(t, false)
			middle := geom.V(p.side*patternCells/2, p.side*patternCells/2)
			for _, scroll := range []geom.Vec{{}, {X: 7.3, Y: -11.9}} {
				for _, game := range []*drowsetest.Game{g, plain} {
					game.App.Camera().SetZoom(1.0 / 20)
					game.App.Camera().SetPos(middle.Add(scroll))
				}
				off, foreign := p.measure(g)
				without, _ := p.measure(plain)
				t.Logf("off by at most %.1f, and by %.1f without mipmaps", off, without)
				if off > 2 || foreign > 0 || without < 50 {
					t.Errorf("a pixel is off by %.1f, and by %.1f without mipmaps; foreign colors reach %d", off, without, foreign)
				}
			}
		})
	}
}

func TestAShrunkMapShowsNoOtherColorAtAnyZoom(t *testing.T) {
	p := patterns[2]
	g := p.show(t, true)
	for zoom := float32(1.1); zoom > 0.02; zoom *= 0.83 {
		g.App.Camera().SetZoom(zoom)
		g.App.Camera().SetPos(geom.V(1500+zoom*37, 1500-zoom*91))
		// Enlarged pixel art snaps to whole pixels.
		if off, foreign := p.measure(g); foreign > 0 || zoom < 0.99 && off > 6 {
			t.Errorf("at the zoom %v a pixel is off by %.1f, and foreign colors reach %d", zoom, off, foreign)
		}
	}
}

func TestARotatedShrunkMapShowsNoOtherColor(t *testing.T) {
	p := patterns[0]
	g := p.show(t, true)
	g.App.Camera().SetPos(geom.V(1500, 1500))
	g.App.Camera().SetZoom(1.0 / 20)
	for angle := float32(0.1); angle < 3; angle += 0.7 {
		g.App.Camera().SetRotation(angle)
		got := g.Picture()
		for i := 0; i < len(got.Pix); i += 4 {
			if c := got.Pix[i:]; c[0] > 0 || c[2] > 0 || c[1] < 125 || c[1] > 130 {
				t.Fatalf("at the angle %v a pixel is %v", angle, c[:4])
			}
		}
	}
}

// The lower layer's tiles are hidden, but for the pixels that the edges of the upper layer's tiles share with their neighbors.
func TestShrunkLayersLetNoBackgroundThrough(t *testing.T) {
	const side = 40
	files := mapcases.Files(side, side, nil, mapcases.Layer("floor", side, side, stone, water), mapcases.Layer("things", side, side, brick, 0, 0, glass, tall, 0, leaves))
	g := play(t, files)
	g.m.SetMipmaps(true)
	g.App.Camera().SetZoom(0.07)
	g.App.Camera().SetPos(g.m.Bounds().Center())
	from, to := g.App.Camera().ToScreen(g.m.Bounds().Min), g.App.Camera().ToScreen(g.m.Bounds().Max)
	for range 3 {
		got := g.Picture()
		for y := int(from.Y) + 1; y < int(to.Y); y++ {
			for x := int(from.X) + 1; x < int(to.X); x++ {
				if alpha := got.RGBAAt(x, y).A; alpha < 255 {
					t.Fatalf("the pixel %d, %d has the alpha %d", x, y, alpha)
				}
			}
		}
		g.engine.Redraw(true)
		assertAlike(t, "a full redraw", got, g.Picture(), 0)
		g.Advance(170 * time.Millisecond)
	}
}

func TestShrunkDiamondsLeaveNoSeams(t *testing.T) {
	diamond := image.NewRGBA(image.Rect(0, 0, 64, 32))
	for y := range 32 {
		for x := range 64 {
			if math.Abs(float64(x)-31.5)+2*math.Abs(float64(y)-15.5) < 32 {
				diamond.SetRGBA(x, y, color.RGBA{G: 255, A: 255})
			}
		}
	}
	const side = 60
	files := mapcases.Files(side, side, fields{
		"orientation": "isometric", "tilewidth": 64, "tileheight": 32,
		"tilesets": []fields{{"firstgid": 1, "image": "diamond.png", "imagewidth": 64, "imageheight": 32, "tilewidth": 64, "tileheight": 32, "tilecount": 1, "columns": 1}},
	}, mapcases.Layer("ground", side, side, 1))
	files["diamond.png"] = pngFile(t, diamond)
	g := play(t, files)
	g.m.SetMipmaps(true)
	for _, zoom := range []float32{0.6, 0.3, 0.11, 0.05} {
		t.Run(fmt.Sprint(zoom), func(t *testing.T) {
			g.App.Camera().SetZoom(zoom)
			g.App.Camera().SetPos(g.m.Bounds().Center())
			got, least := g.Picture(), uint8(255)
			for y := -15; y < 15; y++ {
				for x := -30; x < 30; x++ {
					least = min(least, got.RGBAAt(int(screen.X)/2+x, int(screen.Y)/2+y).A)
				}
			}
			if least < 245 {
				t.Errorf("a pixel inside the map has the alpha %d", least)
			}
		})
	}
}

func TestMipmapsCostNothingOnceAMapIsEnlargedAgain(t *testing.T) {
	p := patterns[2]
	g, plain := p.show(t, true), p.show(t, false)
	g.App.Camera().SetZoom(0.1)
	g.Settle()
	g.AssertAsleep()
	for _, game := range []*drowsetest.Game{g, plain} {
		game.App.Camera().SetZoom(1.5)
		game.Settle()
	}
	assertAlike(t, "enlarged pixel art", g.Picture(), plain.Picture(), 0)
	if with, without := g.TextureBytes(), plain.TextureBytes(); with != without {
		t.Errorf("the textures take %d bytes, and %d without mipmaps", with, without)
	}
}

func pngFile(t *testing.T, img image.Image) *fstest.MapFile {
	var file bytes.Buffer
	if err := png.Encode(&file, img); err != nil {
		t.Fatal(err)
	}
	return &fstest.MapFile{Data: file.Bytes()}
}
