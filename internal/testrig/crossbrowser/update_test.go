//go:build !js

package crossbrowser

import (
	"fmt"
	"image"
	"image/color"
	"io"
	"io/fs"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/drowse-engine/drowse/internal/engine/format/picture"
	"github.com/drowse-engine/drowse/internal/testrig/browsertest"
	"github.com/drowse-engine/drowse/internal/tools/site"
	"github.com/drowse-engine/drowse/internal/tools/site/sitetest"
)

// frameColors is what the first and the second build show.
var frameColors = [...]color.RGBA{1: {255, 0, 0, 255}, 2: {0, 255, 0, 255}}

const (
	// startsItself has every kind of file that a page uses. Its script needs its own build's import.
	startsItself = `<!doctype html><link rel="icon" href="data:,"><link rel="stylesheet" href="css/page.css">
		<script type="module" src="page.js"></script>
		<body><img src="art/the sheet é.png" style="left:32px"><div id="tile"></div><iframe src="help.html" style="left:96px"></iframe>`
	// someonesApp is a page that is not part of the site.
	someonesApp = `<!doctype html><link rel="icon" href="data:,"><body style="margin:0"><div id="box"></div><script type="module">
		import { mount } from "/game/drowse.js";
		window.game = mount(box, { base: "/game/" });
		box.querySelector("canvas").focus();
		game.send("load", "level.txt");
		game.ready.then(() => { window.ready = true });</script>`
)

// staticHost serves a folder under /game/, with dates but no cache headers.
type staticHost struct {
	t              *testing.T
	url, dir, page string
	assets         string
	monthsOld      int
	uncached       string // a pattern for the files that the browser is to have dropped from its cache

	mu       sync.Mutex
	requests []string
}

func newStaticHost(t *testing.T, page, uncached string) *staticHost {
	h := &staticHost{t: t, dir: t.TempDir(), assets: t.TempDir(), uncached: uncached, monthsOld: 12}
	if page != "" {
		h.page = filepath.Join(t.TempDir(), "page.html")
		sitetest.Write(t, h.page, page)
	}
	files := http.StripPrefix("/game", http.FileServer(http.Dir(h.dir)))
	h.url = serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/app/" {
			_, _ = io.WriteString(w, someonesApp)
			return
		}
		name := path.Base(r.URL.Path)
		h.mu.Lock()
		h.requests = append(h.requests, name)
		h.mu.Unlock()
		if dropped, _ := path.Match(h.uncached, name); dropped {
			w.Header().Set("Cache-Control", "no-store")
		}
		files.ServeHTTP(w, r)
	}))
	return h
}

// ship writes a build of the code and one of the assets. The files' dates are so old that browsers keep them for days.
func (h *staticHost) ship(code, assets int) {
	h.t.Helper()
	sheet := image.NewRGBA(image.Rect(0, 0, 16*assets, 16))
	for i := range len(sheet.Pix) / 4 {
		sheet.SetRGBA(i/16, i%16, frameColors[assets])
	}
	check(h.t, picture.Save(filepath.Join(h.assets, "art", "the sheet é.png"), sheet))
	for name, text := range map[string]string{
		"level.txt": fmt.Sprint("level ", assets), "same.txt": "same",
		"page.js":       fmt.Sprintf(`import { mount } from "./drowse.js"; import { body%d as body } from "./inner.js"; window.game = mount(body)`, assets),
		"inner.js":      fmt.Sprintf("export const body%d = document.body", assets),
		"help.html":     "<body style='background:" + [...]string{1: "#f00", 2: "#0f0"}[assets] + "'>",
		"css/page.css":  `@import "inner.css"; img, #tile, iframe { position: fixed; top: 0; width: 16px; height: 16px; border: 0 }`,
		"css/inner.css": `#tile { left: 64px; background: url("../art/the sheet é.png") }`,
	} {
		sitetest.Write(h.t, filepath.Join(h.assets, name), text)
	}
	opts := site.Options{Package: "./testdata/shipped", Assets: []string{h.assets}, Index: h.page, Tags: []string{1: "first", 2: "second"}[code : code+1]}
	_, err := browsertest.Build(h.t, opts).Write(h.t.Context(), h.dir, site.None)
	check(h.t, err)
	date := time.Now().AddDate(0, code+assets-h.monthsOld, 0)
	check(h.t, filepath.WalkDir(h.dir, func(name string, _ fs.DirEntry, _ error) error { return os.Chtimes(name, date, date) }))
}

func (h *staticHost) takeRequests() []string {
	h.mu.Lock()
	defer h.mu.Unlock()
	taken := h.requests
	h.requests = nil
	return taken
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// visit comes to a page from another, as a returning player does.
func visit(p tab, url string) {
	p.Navigate("about:blank")
	p.WaitFor(`location.href === "about:blank"`)
	p.Navigate(url)
}

// expectBuild waits for a game, and checks that no other code has run and which sheet shows.
func expectBuild(t *testing.T, p tab, code, assets int) {
	t.Helper()
	p.WaitFor(`!window.left && (probe.counts.frames > 0 || document.querySelector("[role=alert]"))`)
	expect(t, p, `lines.filter((line) => line.startsWith("started")) + document.body.innerText.trim()`, fmt.Sprint("started ", code))
	p.WaitQuiet()
	if got := p.Screenshot().RGBAAt(8, 8); got != frameColors[assets] {
		t.Errorf("the sprite is %v, want %v", got, frameColors[assets])
	}
	do(p, "window.left = true")
	for _, text := range p.Errors() {
		// Before the page reloads, it may miss a file of the old build, or import a stale one.
		if !strings.Contains(text, "404") && !strings.Contains(text, "'./inner.js' does not provide") {
			t.Error(text)
		}
	}
}

func TestAReturningPlayerGetsTheWholeUpdate(t *testing.T) {
	for _, c := range []struct {
		name, page, uncached string
		reloads              bool
		code                 int // of the update
		rollsBack            bool
	}{
		{name: "reload", reloads: true, code: 2},
		{name: "visit", code: 2},
		{name: "only assets have changed", code: 1},
		{name: "only the page is cached", uncached: "*-*", code: 2},
		{name: "own page, reload", page: startsItself, reloads: true, code: 2},
		{name: "own page, rollback to older files", page: startsItself, code: 2, rollsBack: true},
		{name: "own page, visit, the wasm is gone", page: startsItself, uncached: "*.wasm", code: 2},
	} {
		t.Run(c.name, func(t *testing.T) {
			in(t, everyBrowser, func(t *testing.T, p tab) {
				h := newStaticHost(t, c.page, c.uncached)
				h.ship(1, 1)
				visit(p, h.url+"game/")
				expectBuild(t, p, 1, 1)
				if c.rollsBack {
					h.monthsOld += 6
				}
				h.ship(c.code, 2)
				if c.reloads {
					p.Reload()
				} else {
					visit(p, h.url+"game/")
				}
				expectBuild(t, p, c.code, 2)
				if c.page != "" {
					p.WaitFor(`document.readyState === "complete"`)
					p.WaitQuiet()
					shown := p.Screenshot()
					places := map[string]int{"image": 40, "background": 72, "iframe": 104}
					if c.rollsBack { // Firefox reloads an iframe from its old address, which the host then calls unchanged
						delete(places, "iframe")
					}
					for what, x := range places {
						if got := shown.RGBAAt(x, 8); got != frameColors[2] {
							t.Errorf("the page's %s is %v", what, got)
						}
					}
				}
			})
		})
	}
}

func TestAVisitWithNoUpdateAsksForOneSmallFile(t *testing.T) {
	// Under its driver WebKit browses in private, and keeps only pages and scripts.
	in(t, []browser{chromium, plainFirefox}, func(t *testing.T, p tab) {
		h := newStaticHost(t, "", "")
		h.ship(1, 1)
		for range 2 {
			h.takeRequests()
			visit(p, h.url+"game/")
			expectBuild(t, p, 1, 1)
		}
		// The page itself may be revalidated. This also shows that the browser's cache is on.
		got := slices.DeleteFunc(h.takeRequests(), func(name string) bool { return name == "game" })
		if !slices.Equal(got, []string{"drowse-latest.json"}) {
			t.Errorf("the second visit asked for %q", got)
		}
	})
}

func TestACachedModuleHandsOverToTheNewBuild(t *testing.T) {
	in(t, everyBrowser, func(t *testing.T, p tab) {
		h := newStaticHost(t, "", "*-*")
		for build := 1; build <= 2; build++ {
			h.ship(build, build)
			visit(p, h.url+"app/")
			expectBuild(t, p, build, build)
			p.WaitFor("window.ready && lines.length === 2")
			expect(t, p, `[lines[1], box.children.length, document.activeElement.tagName]`, fmt.Sprintf("level %d,1,CANVAS", build))
		}
		do(p, "game.destroy()")
		expect(t, p, "box.children.length", "0")
	})
}

func TestARunningGameGetsNoFileOfAnotherBuild(t *testing.T) {
	p, h := chromium.open(t), newStaticHost(t, "", "")
	load := func(name, want string) {
		t.Helper()
		do(p, fmt.Sprintf(`lines.length = 0; game.send("load", %q)`, name))
		p.WaitFor("lines.length")
		expect(t, p, "lines", want)
	}
	sitetest.Write(t, filepath.Join(h.assets, "dropped.txt"), "dropped")
	sitetest.Write(t, filepath.Join(h.assets, "settings.txt"), "as built")
	h.ship(1, 1)
	visit(p, h.url+"game/")
	expectBuild(t, p, 1, 1)

	// What is edited or added on the host is no other build's.
	sitetest.Write(t, filepath.Join(h.dir, "settings.txt"), "edited")
	load("settings.txt", "edited")
	for i, text := range []string{"added", "changed"} {
		added, date := filepath.Join(h.dir, "added.txt"), time.Now().AddDate(0, i-12, 0)
		sitetest.Write(t, added, text)
		check(t, os.Chtimes(added, date, date))
		load("added.txt", text)
	}

	check(t, os.Remove(filepath.Join(h.assets, "dropped.txt")))
	h.ship(2, 2)
	load("./same.txt", "same")
	for _, name := range []string{"level.txt", "dropped.txt"} {
		load(name, "false load "+name+": the game has been updated since this page was opened; reload the page")
	}
	p.Errors() // the 404
}

// A service worker that has stored a site's files by their plain URLs does the same when offline.
func TestAGameRunsOnAHostThatRefusesQueries(t *testing.T) {
	h := newStaticHost(t, "", "")
	h.ship(1, 1)
	files, p := http.FileServer(http.Dir(h.dir)), chromium.open(t)
	p.Navigate(serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.RawQuery != "" {
			http.NotFound(w, r)
			return
		}
		files.ServeHTTP(w, r)
	})))
	expectBuild(t, p, 1, 1)
}

func TestAPageThatDiffersEveryTimeReloadsOnlyOnce(t *testing.T) {
	h := newStaticHost(t, "", "")
	h.ship(1, 1)
	page, err := os.ReadFile(filepath.Join(h.dir, "index.html"))
	check(t, err)
	files, p := http.FileServer(http.Dir(h.dir)), chromium.open(t)
	p.Navigate(serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/" {
			files.ServeHTTP(w, r)
			return
		}
		_, _ = fmt.Fprintf(w, "%s<!-- %v -->", page, time.Now())
	}), `sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1;
		Object.defineProperty(PerformanceResourceTiming.prototype, "transferSize", { value: 0 }); // as behind a service worker`+"\n"))
	expectBuild(t, p, 1, 1)
	expect(t, p, "sessionStorage.loads", "2")
}

func TestAPageThatMountsOnAClickReloadsBeforeIt(t *testing.T) {
	p := chromium.open(t)
	h := newStaticHost(t, `<!doctype html><link rel="icon" href="data:,"><body><script type="module">
		import { mount } from "./drowse.js"; window.play = () => { window.game = mount(document.body) }</script>`, "")
	h.ship(1, 1)
	visit(p, h.url+"game/")
	p.WaitFor("window.play")
	h.ship(2, 2)
	visit(p, h.url+"game/")
	p.WaitFor(`window.play && performance.getEntriesByType("navigation")[0].type === "reload"`)
	do(p, "play()")
	expectBuild(t, p, 2, 2)
}
