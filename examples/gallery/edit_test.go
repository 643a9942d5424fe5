//go:build !js

package main

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse/internal/tools/site/sitetest"
)

func wantPage(t *testing.T, handler http.Handler, path string, status int, text string) {
	t.Helper()
	if w := get(handler, path); w.Code != status || !strings.Contains(w.Body.String(), text) {
		t.Errorf("%s: got %d, want %d and %q in\n%s", path, w.Code, status, text, w.Body)
	}
}

func TestAMistakeShowsOnlyOnItsOwnPage(t *testing.T) {
	const failed = http.StatusInternalServerError
	dir := t.TempDir()
	server, source := newServer(dir), filepath.Join(dir, "sprites", "main.go")
	sitetest.Write(t, filepath.Join(dir, "snow", "main.go"), "// Snow érupts.\npackage main\n")
	check := func(status int, text string) {
		t.Helper()
		wantPage(t, server, "/sprites/", status, text)
		wantPage(t, server, "/", http.StatusOK, "Érupts.")
		wantPage(t, server, "/snow/", http.StatusOK, "<iframe")
	}
	check(failed, source)
	for _, c := range []struct {
		source string
		status int
		text   string
	}{
		{"", failed, "main.go:1:1: expected"},
		{"// Sprites shows.\npackag main\n", failed, "main.go:2:1: expected"},
		{"// Sprites shows.\npackage main\nvar s = \"<b>\xff\n/* and", failed, "main.go:3:"},
		{"package main\n", http.StatusOK, "sprites/main.go has no package comment"},
		{"// Sprites shows.\npackage main\n", http.StatusOK, "<p>Sprites shows."},
	} {
		sitetest.Write(t, source, c.source)
		check(c.status, c.text)
	}
}

func TestAVisitShowsEveryEdit(t *testing.T) {
	game := sitetest.Game(t)
	p := &player{dir: game}
	edit := func(name, old, replacement string) {
		t.Helper()
		path := filepath.Join(game, name)
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		sitetest.Write(t, path, strings.Replace(string(text), old, replacement, 1))
	}
	if err := os.RemoveAll(filepath.Join(game, "assets")); err != nil {
		t.Fatal(err)
	}
	wantPage(t, p, "/", http.StatusOK, "<script")

	for _, c := range [][3]string{
		{"words/words.go", "one", "another"},
		{"../engine/internal/engine/host/web/web.go", `"word"`, `"saying"`},
		{"../engine/internal/engine/host/web/linked/part.js", "here", "present"},
	} {
		before := get(p, "/").Body.String()
		edit(c[0], c[1], c[2])
		if w := get(p, "/"); w.Code != http.StatusOK || w.Body.String() == before {
			t.Errorf("after an edit of %s: got %d, and no new build", c[0], w.Code)
		}
	}

	sitetest.Write(t, filepath.Join(game, "assets", "note.txt"), "first")
	wantPage(t, p, "/note.txt", http.StatusOK, "first")
	built := p.site
	edit("assets/note.txt", "first", "second")
	wantPage(t, p, "/note.txt", http.StatusOK, "second")
	if p.site != built {
		t.Error("an edited asset caused a build")
	}

	sitetest.Write(t, filepath.Join(game, "more.go"), "package main\n\nvar _ = tpyo\n")
	for range 2 {
		wantPage(t, p, "/", http.StatusInternalServerError, "more.go:3:9: undefined: tpyo")
	}
	edit("more.go", "tpyo", "1")
	sitetest.Write(t, filepath.Join(game, "index.html"), "<!doctype html><title>Mine</title><body><!-- drowse -->")
	wantPage(t, p, "/", http.StatusOK, "Mine")
	edit("index.html", "Mine", "My own")
	wantPage(t, p, "/", http.StatusOK, "My own")
}
