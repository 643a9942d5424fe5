//go:build !js

package main

import (
	"io/fs"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/testrig/browsertest"
	"github.com/drowse-engine/drowse/internal/tools/site"
)

// workAdventureMaps returns the folder that $DROWSE_TILED_CASES names, and the paths in it by case.
func workAdventureMaps(t *testing.T) (folder string, paths map[string]string) {
	t.Helper()
	folder = os.Getenv("DROWSE_TILED_CASES")
	if folder == "" {
		t.Skip("DROWSE_TILED_CASES names no folder of maps")
	}
	table, err := os.ReadFile(filepath.Join(folder, "cases.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	paths = map[string]string{}
	for row := range strings.Lines(string(table)) {
		if fields := strings.Split(row, "\t"); strings.HasPrefix(row, "wa-") {
			paths[fields[0]] = fields[1]
		}
	}
	if len(paths) == 0 {
		t.Fatal("cases.tsv has no wa- case")
	}
	return folder, paths
}

func TestWorkAdventureMapsCanBeWalked(t *testing.T) {
	folder, paths := workAdventureMaps(t)
	for id, path := range paths {
		t.Run(id, func(t *testing.T) {
			v := start(t, drowsetest.Options{
				Assets: layered{os.DirFS(folder)}, URL: "?off=caches,partial,opaque&map=" + url.QueryEscape(path),
			})
			if c := v.redraw(); c.DrawCalls > 2 {
				t.Errorf("a full redraw takes %d draw calls", c.DrawCalls)
			}
			var walked float32
			for _, key := range []drowse.Key{drowse.KeyRight, drowse.KeyLeft, drowse.KeyUp, drowse.KeyDown} {
				from := v.me.Pos
				v.Hold(key, time.Second/4)
				v.Settle()
				walked += from.Dist(v.me.Pos)
				if !v.room.Fits(v.me.Pos) {
					t.Errorf("it stands in a wall, at %v", v.me.Pos)
				}
			}
			if walked < 45 || !v.App.Screen().Contains(v.me.avatar.body.ToScreen(geom.Vec{})) {
				t.Errorf("it walked %g pixels, to %v, and the view is %v", walked, v.me.Pos, v.camera.View())
			}
		})
	}
}

func TestAnUnfocusedOfficeSleepsOnWorkAdventureMaps(t *testing.T) {
	folder, paths := workAdventureMaps(t)
	for id, path := range paths {
		t.Run(id, func(t *testing.T) {
			v := start(t, drowsetest.Options{Assets: layered{os.DirFS(folder)}, URL: "?map=" + url.QueryEscape(path)})
			v.Wheel(geom.V(0, 1e6)) // to see as many tiles as possible
			v.Advance(time.Second)
			v.SetFocused(false)
			v.AssertAsleep()
			if work := v.Count(func() { v.Advance(time.Hour) }); work != (drowsetest.Counts{}) {
				t.Errorf("an hour cost %+v", work)
			}
		})
	}
}

func TestAnUnfocusedOfficeSleepsOnWorkAdventureMapsInChromium(t *testing.T) {
	folder, paths := workAdventureMaps(t)
	page, maps := browsertest.Build(t, site.Options{Package: "."}), os.DirFS(folder)
	address := browsertest.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		info, err := fs.Stat(maps, strings.TrimPrefix(r.URL.Path, "/"))
		if err == nil && !info.IsDir() {
			http.FileServerFS(maps).ServeHTTP(w, r)
			return
		}
		page.ServeHTTP(w, r)
	}))
	for id, path := range paths {
		t.Run(id, func(t *testing.T) {
			tab := browsertest.Open(t, address, browsertest.Options{Width: 480, Height: 320, Query: "map=" + url.QueryEscape(path)})
			tab.WaitFor("probe.counts.frames > 0") // WaitFirstFrame would give up at a missing sound
			tab.WaitFrames(1, func() { tab.Wheel(240, 160, 0, 5000) })
			tab.Eval(`dispatchEvent(new Event("blur"))`, nil)
			tab.AssertAsleep()
			for _, message := range tab.Errors() {
				if !strings.HasSuffix(message, ".mp3") { // the folder has no sounds
					t.Error(message)
				}
			}
		})
	}
}
