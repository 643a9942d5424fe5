//go:build !js

package tilemap_test

import (
	"image"
	"io/fs"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/internal/testrig/browsertest"
	"github.com/drowse-engine/drowse/internal/testrig/mapcases"
	"github.com/drowse-engine/drowse/internal/tools/site"
	"github.com/drowse-engine/drowse/tiled"
)

func browse(t *testing.T, files fs.FS, name, query string, size image.Point) *browsertest.Page {
	mux := http.NewServeMux()
	mux.Handle("/game/", http.StripPrefix("/game", browsertest.Build(t, site.Options{Package: "./testdata/show"})))
	mux.Handle("/maps/", http.StripPrefix("/maps", http.FileServerFS(files)))
	page := browsertest.Open(t, browsertest.Serve(t, mux)+"game/", browsertest.Options{
		Query: "map=" + url.QueryEscape("../maps/"+name) + query, Width: size.X, Height: size.Y,
	})
	page.WaitFirstFrame()
	return page
}

func TestWebGLDrawsAsTheSoftwareRenderer(t *testing.T) {
	const flipped = uint32(tiled.FlipX | tiled.FlipY)
	for _, name := range []string{"left-up", "isometric", "staggered-x", "hexagonal", "oblique"} {
		t.Run(name, func(t *testing.T) {
			rotated := uint32(tiled.FlipDiagonal)
			if name == "hexagonal" {
				rotated |= uint32(tiled.Rotate120)
			}
			files := mapcases.Files(20, 20, mapcases.Orientations()[name],
				mapcases.Layer("a", 20, 20, stone, brick|flipped), mapcases.Layer("b", 20, 20, 0, leaves, glass, brick|rotated, nothing),
				mapcases.Layer("c", 20, 20, 0, 0, 0, tall, tall|rotated).With(fields{"opacity": 0.6, "tintcolor": "#ffa0c0", "offsetx": 2.3}),
				fields{"type": "imagelayer", "image": "tall.png", "transparentcolor": "#13c80c", "repeaty": true})
			page := browse(t, files, "map.tmj", "", image.Pt(int(screen.X), int(screen.Y)))
			page.WaitQuiet()
			assertAlike(t, name, page.Screenshot(), playWith(t, files, drowse.Config{Filter: drowse.FilterNearest}, "").Picture(), 3)
		})
	}
}

func TestAHugeOfficeFitsItsBudget(t *testing.T) {
	dir := os.Getenv(mapcases.Variable)
	if dir == "" {
		t.Skip(mapcases.Variable + " is not set")
	}
	cases, err := mapcases.Read(dir)
	at := slices.IndexFunc(cases, func(c mapcases.Case) bool { return c.ID == "wa-headquarters" })
	if at < 0 {
		t.Fatalf("there is no case wa-headquarters: %v", err)
	}
	name, err := filepath.Rel(dir, cases[at].Map)
	if err != nil {
		t.Fatal(err)
	}
	for _, off := range []string{"", "caches,partial,opaque"} {
		t.Run("off="+off, func(t *testing.T) {
			var costs [2]int
			page := browse(t, os.DirFS(dir), filepath.ToSlash(name), "&whole=1&off="+off, image.Pt(968, 672))
			page.Eval(`new Promise((done) => { game.on("costs", (data) => done(JSON.parse(data))); game.send("ask"); })`, &costs)
			t.Logf("%d draw calls, %.1f MiB of atlas", costs[0], float64(costs[1])/(1<<20))
			if costs[0] < 1 || costs[0] > 2 || costs[1] > 48e6 {
				t.Error("that is over 2 draw calls or 48 MB")
			}
		})
	}
}
