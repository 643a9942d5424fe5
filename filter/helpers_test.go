//go:build !js

package filter_test

import (
	"fmt"
	"image"
	"image/draw"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/format/picture"
)

const (
	red   drowse.Color = 0xff0000
	green drowse.Color = 0x00ff00
	blue  drowse.Color = 0x0000ff
)

// game is black, with one layer that holds one group.
type game struct {
	*drowsetest.Game
	t     *testing.T
	layer drowse.Layer
	group drowse.Group
}

func start(t *testing.T) game { return startSized(t, geom.V(100, 100)) }

func startSized(t *testing.T, size geom.Vec) game {
	g := drowsetest.Run(t, drowse.Config{Filter: drowse.FilterNearest}, func(*drowse.App) error { return nil }, drowsetest.Options{Size: size, DrawAll: true})
	layer := g.App.NewLayer()
	return game{g, t, layer, layer.NewGroup()}
}

func plain(s *drowse.Scene, c drowse.Color, width, height int) *drowse.Image {
	pixels := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(pixels, pixels.Rect, image.NewUniform(c), image.Point{}, draw.Src)
	return s.NewImage(pixels)
}

// box adds a sprite of one color, whose position is its top left corner.
func box(parent drowse.Parent, c drowse.Color, x, y, width, height int) drowse.Sprite {
	s := parent.NewSprite(plain(parent.Scene(), c, width, height))
	s.SetOrigin(geom.Vec{})
	s.SetPos(geom.V(x, y))
	return s
}

func (g game) at(x, y int) drowse.Color {
	g.Step()
	return drowse.ColorOf(g.Picture().At(x, y))
}

// expect allows for the rounding of a few passes.
func (g game) expect(what string, x, y int, want drowse.Color) {
	g.t.Helper()
	got := g.at(x, y)
	for shift := 0; shift < 32; shift += 8 {
		if d := int(got>>shift&255) - int(want>>shift&255); d < -2 || d > 2 {
			g.t.Errorf("%s: (%d, %d) is %06x, want %06x", what, x, y, uint32(got), uint32(want))
			return
		}
	}
}

func (g game) expectPicture(what string, want *image.RGBA, tolerance int) {
	g.t.Helper()
	g.Step()
	if d := picture.Compare(g.Picture(), want, tolerance); d.Off > 0 {
		g.t.Errorf("%s: %v", what, d)
	}
}

func expectPanic(t *testing.T, want string, fn func()) {
	t.Helper()
	defer func() {
		t.Helper()
		if got := fmt.Sprint(recover()); !strings.Contains(got, want) {
			t.Errorf("the panic is %q, want %q", got, want)
		}
	}()
	fn()
}
