//go:build !js

package drowse_test

import (
	"fmt"
	"image"
	"image/draw"
	"math"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/format/picture"
)

const (
	red   drowse.Color = 0xff0000
	green drowse.Color = 0x00ff00
	blue  drowse.Color = 0x0000ff
	// refresh is one frame of the default screen.
	refresh = time.Second/60 + 1
)

var (
	nan = float32(math.NaN())
	inf = float32(math.Inf(1))
)

// game is a test game with one layer.
type game struct {
	*drowsetest.Game
	t     *testing.T
	app   *drowse.App
	layer drowse.Layer
}

// start returns an empty game of 200x100 pixels that is asleep, and paints every patch.
func start(t *testing.T) game {
	return startWith(t, drowse.Config{Filter: drowse.FilterNearest}, drowsetest.Options{Size: geom.V(200, 100), DrawAll: true})
}

// startLarge returns one of 1280x720 that counts its work without painting.
func startLarge(t *testing.T) game {
	return startWith(t, drowse.Config{Filter: drowse.FilterNearest}, drowsetest.Options{})
}

func startWith(t *testing.T, config drowse.Config, options drowsetest.Options) game {
	t.Helper()
	g := game{t: t}
	g.Game = drowsetest.Run(t, config, func(app *drowse.App) error {
		g.app, g.layer = app, app.NewLayer()
		return nil
	}, options)
	g.AssertAsleep()
	return g
}

func (g game) engine() *core.App { return (*core.Scene)(g.app.Scene).App() }

func (g game) off(switches string) {
	g.t.Helper()
	if err := g.engine().SetOff(switches); err != nil {
		g.t.Fatal(err)
	}
}

func plain(w, h int, c drowse.Color) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, w, h))
	draw.Draw(img, img.Rect, image.NewUniform(c), image.Point{}, draw.Src)
	return img
}

// box adds a square of one color with its middle at (x, y).
func box(parent drowse.Parent, side int, c drowse.Color, x, y float32) drowse.Sprite {
	s := parent.NewSprite(parent.Scene().NewImage(plain(side, side, c)))
	s.SetPos(geom.V(x, y))
	return s
}

var palette = map[byte]drowse.Color{'.': drowse.Black, 'r': red, 'g': green, 'b': blue, 'w': drowse.White}

// art returns a picture from rows of the palette's letters.
func art(rows string) *image.RGBA {
	lines := strings.Fields(rows)
	img := image.NewRGBA(image.Rect(0, 0, len(lines[0]), len(lines)))
	for y, line := range lines {
		for x := range line {
			img.Set(x, y, palette[line[x]])
		}
	}
	return img
}

// traffic returns frames of 10x10 pixels: red, green, blue and white.
func traffic(s *drowse.Scene) (sheet drowse.Sheet) {
	for _, c := range []drowse.Color{red, green, blue, drowse.White} {
		sheet = append(sheet, s.NewImage(plain(10, 10, c)))
	}
	return sheet
}

func colorAt(img *image.RGBA, x, y int) drowse.Color {
	c := img.RGBAAt(x, y)
	return drowse.RGB(c.R, c.G, c.B) | drowse.Color(255-c.A)<<24
}

// wantPixel allows 1/255 for rounding.
func (g game) wantPixel(x, y int, want drowse.Color) {
	g.t.Helper()
	got := colorAt(g.Picture(), x, y)
	for shift := 0; shift < 32; shift += 8 {
		if d := int(got>>shift&255) - int(want>>shift&255); d < -1 || d > 1 {
			g.t.Errorf("the pixel (%d, %d) is %06x, want %06x", x, y, got, want)
			return
		}
	}
}

// wantFresh checks that the patched picture equals one drawn from nothing.
func (g game) wantFresh() {
	g.t.Helper()
	patched := g.Picture()
	g.engine().Redraw(true)
	if d := picture.Compare(patched, g.Picture(), 0); d.Off > 0 {
		g.t.Errorf("the picture differs from a full redraw: %v", d)
	}
}

// over returns the work that the game does in d.
func (g game) over(d time.Duration) drowsetest.Counts { return g.Count(func() { g.Advance(d) }) }

// after returns the work that the game does from a change until it rests.
func (g game) after(change func()) drowsetest.Counts {
	return g.Count(func() { change(); g.Settle() })
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func within[T geom.Number](t *testing.T, what string, got, least, most T) {
	t.Helper()
	if ok := got >= least && got <= most; !ok {
		t.Errorf("%s: got %v, want %v to %v", what, got, least, most)
	}
}

func near(t *testing.T, what string, got, want geom.Vec) {
	t.Helper()
	if !(got.Dist(want) < 0.01) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// panicOf returns what fn panics with, or "".
func panicOf(fn func()) (message string) {
	defer func() {
		if r := recover(); r != nil {
			message = fmt.Sprint(r)
		}
	}()
	fn()
	return ""
}

// journal records calls in their order.
type journal []string

func (j *journal) add(entry any) { *j = append(*j, fmt.Sprint(entry)) }

func (j *journal) note(entry string) func() { return func() { j.add(entry) } }

// want checks what was recorded since the last check.
func (j *journal) want(t *testing.T, entries string) {
	t.Helper()
	equal(t, "calls", strings.Join(*j, " "), entries)
	*j = nil
}
