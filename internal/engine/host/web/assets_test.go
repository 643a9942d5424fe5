//go:build !js

package web_test

import (
	"encoding/base64"
	"encoding/hex"
	"image"
	"io"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/drowse-engine/drowse/internal/testrig/browsertest"
	"github.com/drowse-engine/drowse/internal/tools/devserver"
	"github.com/drowse-engine/drowse/internal/tools/site"
)

func isWasm(r *http.Request) bool { return path.Ext(r.URL.Path) == ".wasm" }

const fallbackPage = "<!-- app -->\n<!DOCTYPE html><title>App</title>"

func TestAssetsLoadInParallelUnderAProgressBar(t *testing.T) {
	handler, openFirst := gated(labSite(t), "green.png")
	handler, openSecond := gated(handler, "ramp.png")
	l := visit(t, browsertest.Serve(t, handler), options{Query: "load=green.png,ramp.png", Script: `
		const realFetch = fetch;
		window.fetch = (url, options) => { window.asked = (window.asked ?? 0) + url.endsWith(".png"); return realFetch(url, options) };`})
	l.WaitFor("window.asked === 2")
	if box, _ := extent(l.Screenshot(), black); !box.Empty() {
		t.Errorf("a black box shows at %v while the game loads", box)
	}
	l.do(`window.bar = document.querySelector("progress"); window.before = bar.value`)
	openSecond()
	l.WaitFor("before > 0 && bar.value > before && bar.value < 1 && bar.isConnected")
	openFirst()
	l.do("await game.ready")
	l.expect("bar.isConnected", "false")
	l.shows(green, hero(0))
}

func TestLoadingDuringPlay(t *testing.T) {
	elsewhere := browsertest.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Query().Has("cors") {
			w.Header().Set("Access-Control-Allow-Origin", "*")
		}
		_, _ = w.Write(square(green))
	}))
	mux := http.NewServeMux()
	mux.Handle("/", labSite(t))
	mux.HandleFunc("/echo/", func(w http.ResponseWriter, r *http.Request) { _, _ = io.WriteString(w, r.URL.Path[1:]) })
	mux.HandleFunc("/itch/", func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusForbidden) })
	mux.HandleFunc("/broken/", func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusInternalServerError) })
	mux.HandleFunc("/app/", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		_, _ = io.WriteString(w, fallbackPage)
	})
	l := visit(t, browsertest.Serve(t, mux), options{})

	huge := square(green)
	copy(huge[16:], "\x00\x01\x00\x00\x00\x01\x00\x00")
	for _, c := range [][3]string{
		{"file", "echo/a b/#1 100%25?.txt", "echo/a b/#1 100%25?.txt"},
		{"file", "./echo/x/../café+地图&.txt", "echo/café+地图&.txt"},
		{"file", "gone.txt", "missing=true load gone.txt: the server answered 404"},
		{"file", "itch/gone.txt", "missing=true load itch/gone.txt: the server answered 403"},
		{"file", "broken/a.txt", "missing=false load broken/a.txt: the server answered 500"},
		{"file", "app/map.tmj", "missing=true load app/map.tmj: the server answered with a web page"},
		{"file", "app/help.html", fallbackPage},
		{"file in tick", "green.png", "true"},
		{"image", "app/hero.png", "missing=true load app/hero.png: the server answered with a web page"},
		{"image", "echo/text.png", "missing=false load echo/text.png: not an image"},
		{"image", elsewhere + "a.png", "missing=false load " + elsewhere + "a.png: there was no answer"},
		{"image", elsewhere + "a.png?cors", "16,16"},
		{"image", "data:image/png;base64," + base64.StdEncoding.EncodeToString(square(red)), "16,16"},
		{"decode", "", "missing=false load bytes: not an image"},
		{"decode", hex.EncodeToString(huge), "missing=false load bytes: 65536x65536 is over the limit"},
		{"decode", hex.EncodeToString(square(green)), "16,16"},
	} {
		if got := l.ask(c[0], c[1]); !strings.HasPrefix(got, c[2]) {
			t.Errorf("%s %.60q gives %q, want %q", c[0], c[1], got, c[2])
		}
	}
	l.shows(green, hero(0))
	for _, text := range l.Errors() {
		if !strings.Contains(text, "Failed to load resource") && !strings.Contains(text, "CORS") {
			t.Error(text)
		}
	}
	l.AssertAsleep()
}

func TestAMissingProgramIsNamed(t *testing.T) {
	var status atomic.Int32
	game := labSite(t)
	l := visit(t, browsertest.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !isWasm(r) {
			game.ServeHTTP(w, r)
			return
		}
		w.Header().Set("Content-Type", "text/html")
		w.WriteHeader(int(status.Load()))
		_, _ = io.WriteString(w, fallbackPage)
	})), options{Query: "manual"})
	for code, want := range map[int32]string{http.StatusOK: "answered with a web page", http.StatusNotFound: "answered 404"} {
		status.Store(code)
		l.do("window.game?.destroy(); window.game = start(document.body); await game.ready.catch(() => {})")
		if text := l.Text(); !strings.Contains(text, want) || !strings.Contains(text, ".wasm") {
			t.Errorf("for status %d the page says %q", code, text)
		}
		l.Errors()
	}
}

func TestServeSwapsAChangedImageWithoutAReload(t *testing.T) {
	browsertest.SkipIfShort(t)
	const name = "hero é.png"
	dir := t.TempDir()
	save := func(data []byte) {
		temporary := filepath.Join(dir, ".saving")
		if err := os.WriteFile(temporary, data, 0o644); err != nil {
			t.Fatal(err)
		}
		if err := os.Rename(temporary, filepath.Join(dir, name)); err != nil {
			t.Fatal(err)
		}
	}
	save(square(green))
	server, err := devserver.New(t.Context(), site.Options{Package: labPackage, Assets: []string{dir}}, io.Discard)
	if err != nil {
		t.Fatal(err)
	}
	var watching sync.WaitGroup
	watching.Go(func() { server.Watch(t.Context()) })
	t.Cleanup(watching.Wait)
	l := visit(t, browsertest.Serve(t, server), options{Query: "load=" + name, Script: `
		window.WebSocket = class extends WebSocket {
			constructor(url) { super(url); this.addEventListener("message", () => { window.heard = true }) }
		};`})
	l.WaitFor("window.heard")
	l.ask("move", "")
	l.shows(green, hero(32))
	l.WaitFrames(1, func() { save(square(red)) })
	l.shows(red, hero(32)) // a reload would have put it back
	l.shows(green, image.Rectangle{})
}
