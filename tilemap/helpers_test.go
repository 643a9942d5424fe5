//go:build !js

package tilemap_test

import (
	"image"
	"io/fs"
	"slices"
	"sync"
	"testing"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/format/picture"
	"github.com/drowse-engine/drowse/internal/testrig/browsertest"
	"github.com/drowse-engine/drowse/internal/testrig/mapcases"
	"github.com/drowse-engine/drowse/tilemap"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

type fields = mapcases.Fields

const (
	stone, brick, leaves, glass, nothing = mapcases.Stone, mapcases.Brick, mapcases.Leaves, mapcases.Glass, mapcases.Nothing
	water, blink, tall                   = mapcases.Water, mapcases.Blink, mapcases.Tall
)

var (
	screen = geom.V(176, 144)
	pixels = drowse.Config{Filter: drowse.FilterNearest, Background: drowse.Transparent}
)

// game is map.tmj on a small screen.
type game struct {
	*drowsetest.Game
	m        *tilemap.Map
	engine   *core.App
	warnings []string

	files   fs.FS
	mu      sync.Mutex
	fetched []string
}

func (g *game) Open(name string) (fs.File, error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.fetched = append(g.fetched, name)
	slices.Sort(g.fetched)
	return g.files.Open(name)
}

func play(t testing.TB, files fs.FS) *game { return playWith(t, files, pixels, "") }

func playWith(t testing.TB, files fs.FS, config drowse.Config, off string) *game {
	t.Helper()
	g := &game{files: files}
	g.Game = drowsetest.Run(t, config, func(app *drowse.App) (err error) {
		g.engine = (*core.Scene)(app.Scene).App()
		if err := g.engine.SetOff(off); err != nil {
			return err
		}
		g.m, err = tilemap.Load(app.Scene, "map.tmj", tilemap.Options{Warn: func(err error) { g.warnings = append(g.warnings, err.Error()) }})
		return err
	}, drowsetest.Options{Assets: g, Size: screen, DrawAll: true})
	return g
}

func (g *game) scroll(step geom.Vec, frames int) {
	for range frames {
		g.App.Camera().SetPos(g.App.Camera().Pos().Add(step))
		g.Step()
	}
}

func assertAlike(t interface {
	Helper()
	Fatalf(string, ...any)
}, what string, got, want *image.RGBA, tolerance int,
) {
	t.Helper()
	if d := picture.Compare(got, want, tolerance); d.Off > 0 {
		t.Fatalf("%s: %v", what, d)
	}
}
