//go:build !js

package main

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse/internal/engine/format/picture"
	"github.com/drowse-engine/drowse/internal/testrig/browsertest"
	"github.com/drowse-engine/drowse/internal/tools/art"
	"github.com/drowse-engine/drowse/internal/tools/site/sitetest"
)

// newGame runs drowse new outside the checkout, and returns the game's folder.
func newGame(t testing.TB) string {
	t.Helper()
	browsertest.SkipIfShort(t)
	game := filepath.Join(t.TempDir(), "my game")
	if out, err := execute(t, "new", game); err != nil || !strings.Contains(out, cdCommand(runtime.GOOS, game)+"\n") {
		t.Fatalf("drowse new gave %v:\n%s", err, out)
	}
	return game
}

func TestTheCommandThatEntersANewGame(t *testing.T) {
	for _, c := range []struct{ system, dir, want string }{
		{"linux", "games/été", `cd games/été`},
		{"linux", "-x", `cd ./-x`},
		{"darwin", `Zoë's a\b`, `cd 'Zoë'\''s a\b'`},
		{"windows", "mygame", `cd mygame`},
		{"windows", `games\Zoë's game`, `cd "games\Zoë's game"`},
		{"windows", `D:\games\cats`, `pushd "D:\games\cats"`},
		{"windows", `Zoë's $5 [new]`, `cd -LiteralPath 'Zoë''s $5 [new]'`},
	} {
		if got := cdCommand(c.system, c.dir); got != c.want {
			t.Errorf("on %s: %s, want %s", c.system, got, c.want)
		}
	}
}

func read(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// assertChanges fails the test unless the page, once asleep again, looks different.
func assertChanges(t *testing.T, page *browsertest.Page, what string, change func()) {
	t.Helper()
	before := page.Screenshot()
	change()
	page.AssertAsleep()
	if picture.Compare(page.Screenshot(), before, 2).Off == 0 {
		t.Errorf("%s changed nothing", what)
	}
}

func TestANewGameShipsToACarelessHost(t *testing.T) {
	t.Chdir(newGame(t))
	out, err := execute(t, "build", ".", "-o", "site", "--zip", "--compress=none")
	if err != nil || !strings.Contains(out, "drowse/tilemap") {
		t.Fatalf("drowse build gave %v:\n%s", err, out)
	}
	archive, err := zip.OpenReader("site.zip")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = archive.Close() })
	for _, file := range archive.File {
		if data, _ := fs.ReadFile(archive, file.Name); bytes.Contains(data, []byte("drowse-live")) || bytes.Contains(data, []byte("tilemap/swap.go")) ||
			bytes.Contains(data, []byte("tiled/reads.go")) ||
			bytes.Contains(data, []byte("func (n Node) SetPos(")) {
			t.Errorf("%s holds what is only for development", file.Name)
		}
	}
	t.Chdir(os.TempDir()) // Windows cannot remove a folder in which the browser was started.
	url := browsertest.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "text/plain")
		if filepath.Ext(r.URL.Path) == ".html" || r.URL.Path == "/" {
			w.Header().Set("Content-Type", "text/html")
		}
		if r.URL.Path == "/" {
			fmt.Fprint(w, `<link rel="icon" href="data:,"><iframe src="html/7/index.html" width="280" height="200"></iframe>`)
			return
		}
		data, _ := fs.ReadFile(archive, strings.TrimPrefix(r.URL.Path, "/html/7/"))
		w.Write(data)
	}))
	page := browsertest.Open(t, url, browsertest.Options{})
	page.WaitFor("frames[0].probe.counts.frames > 0")
	page.Eval("void (probe = frames[0].probe)", nil)
	for _, text := range page.Errors() {
		if !strings.Contains(text, "MIME") {
			t.Error(text)
		}
	}
	page.AssertAsleep()
	assertChanges(t, page, "the right arrow", func() {
		page.Click(140, 100)
		page.Hold("ArrowRight", 10)
	})
}

func TestServeFollowsANewGame(t *testing.T) {
	game := newGame(t)
	// The checkout's engine is in the build cache already.
	checkout, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	edit := func(name, from, to string) {
		path := filepath.Join(game, name)
		sitetest.Write(t, path, strings.Replace(read(t, path), from, to, 1))
	}
	edit("go.mod", "./third_party/drowse", strconv.Quote(checkout))
	page := browsertest.Open(t, startServe(t, game), browsertest.Options{})
	page.WaitFirstFrame()
	assertChanges(t, page, "the right arrow", func() { page.Hold("ArrowRight", 10) })

	page.Eval("window.kept = true", nil)
	level := filepath.Join(game, "assets", "level.tmj")
	for name, save := range map[string]func(){
		"hero.png":   func() { invert(t, filepath.Join(game, "assets", "hero.png")) },
		"tiles.png":  func() { invert(t, filepath.Join(game, "assets", "tiles.png")) },
		"the ground": func() { fillLayer(t, level, "ground", 8) },
	} {
		assertChanges(t, page, "saving "+name, func() {
			frames := page.Counts().Frames
			save()
			page.WaitFor(fmt.Sprint("!window.kept || probe.counts.frames > ", frames))
		})
		var kept bool
		page.Eval("window.kept === true", &kept)
		if !kept {
			t.Fatalf("saving %s reloaded the page", name)
		}
	}
	assertChanges(t, page, "saving the walls, which the game has copied", func() {
		fillLayer(t, level, "walls", 0)
		page.WaitFor("!window.kept && probe.counts.frames > 0")
	})

	const anchor = "g.stars = newStars(app, level)"
	before, _, _ := strings.Cut(read(t, filepath.Join(game, "main.go")), anchor)
	place := fmt.Sprint("main.go:", strings.Count(before, "\n")+1)
	shows := func(text string) {
		page.WaitFor(fmt.Sprintf(`[...document.querySelectorAll("[role=alert]")].some((e) => [%q, %q].every((s) => e.innerText.includes(s)))`, place, text))
	}
	edit("main.go", anchor, "mistake")
	shows("undefined: mistake")
	edit("main.go", "mistake", anchor+"; app.OnUpdate(func(drowse.Tick) { println(level.Layers()[7]) })")
	shows("index out of range")
	page.Eval("window.kept = true", nil)
	fillLayer(t, level, "ground", 1) // a game that has stopped can only be reloaded
	page.WaitFor("!window.kept")
	shows("index out of range")
	page.Errors()
}

// fillLayer sets every cell of one of a map's layers.
func fillLayer(t *testing.T, path, name string, gid int) {
	var level map[string]any
	if err := json.Unmarshal([]byte(read(t, path)), &level); err != nil {
		t.Fatal(err)
	}
	for _, layer := range level["layers"].([]any) {
		if layer := layer.(map[string]any); layer["name"] == name {
			layer["data"] = slices.Repeat([]int{gid}, len(layer["data"].([]any)))
		}
	}
	data, _ := json.Marshal(level)
	sitetest.Write(t, path, string(data))
}

// invert turns a picture into its negative.
func invert(t *testing.T, path string) {
	decoded, err := png.Decode(strings.NewReader(read(t, path)))
	if err != nil {
		t.Fatal(err)
	}
	pixels := image.NewNRGBA(decoded.Bounds())
	draw.Draw(pixels, pixels.Rect, decoded, image.Point{}, draw.Src)
	for i := range pixels.Pix {
		if i%4 != 3 {
			pixels.Pix[i] ^= 0xff
		}
	}
	sitetest.Write(t, path, string(art.Canvas{NRGBA: pixels}.PNG()))
}
