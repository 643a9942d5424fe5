//go:build !js

package site_test

import (
	"archive/zip"
	"bytes"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/andybalholm/brotli"

	"github.com/drowse-engine/drowse/internal/tools/site"
	"github.com/drowse-engine/drowse/internal/tools/site/sitetest"
)

func contents(files fs.FS) map[string]string {
	all := map[string]string{}
	must(0, fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			all[name] = string(must(fs.ReadFile(files, name)))
		}
		return err
	}))
	return all
}

func TestWriteRemovesOnlyItsOwnStaleFiles(t *testing.T) {
	game, out := sitetest.Game(t), t.TempDir()
	write := func() (*site.Site, map[string]string) {
		built := must(site.Build(t.Context(), site.Options{Package: game, Fast: true}))
		must(built.Write(t.Context(), out, site.Quick))
		return built, contents(os.DirFS(out))
	}
	sitetest.Write(t, filepath.Join(out, "CNAME"), "mine")
	sitetest.Write(t, filepath.Join(out, "game-000000000000.wasm"), "mine")
	sitetest.Write(t, filepath.Join(game, "assets/edited.png"), "built")
	first, files := write()
	oldWasm := wasmPath(first)[1:]
	if got := must(io.ReadAll(brotli.NewReader(strings.NewReader(files[oldWasm+".br"])))); string(got) != files[oldWasm] {
		t.Error("the .br copy is not the wasm")
	}
	for name, want := range map[string]bool{"maps/café #1.tmj.gz": true, "hero.png": true, "hero.png.gz": false, ".secret": false, "maps/café #1.tmj~": false} {
		if _, got := files[name]; got != want {
			t.Errorf("%s written: %v", name, got)
		}
	}
	must(first.Write(t.Context(), out, site.Quick))
	if !maps.Equal(files, contents(os.DirFS(out))) {
		t.Error("writing the same site again changed the folder")
	}

	// The code changes, a folder becomes a file and a file a folder.
	sitetest.Write(t, filepath.Join(game, "words/words.go"), sitetest.Words("two"))
	must(0, os.RemoveAll(filepath.Join(game, "assets")))
	sitetest.Write(t, filepath.Join(game, "assets/maps"), "file")
	sitetest.Write(t, filepath.Join(game, "assets/hero.png/inner.png"), "inner")
	sitetest.Write(t, filepath.Join(out, "edited.png"), "mine")
	_, files = write()
	for name, want := range map[string]string{
		"CNAME": "mine", "game-000000000000.wasm": "mine", "edited.png": "mine",
		"maps": "file", "hero.png/inner.png": "inner", oldWasm: "", oldWasm + ".br": "",
	} {
		if files[name] != want {
			t.Errorf("%s holds %.20q, want %q", name, files[name], want)
		}
	}
}

func TestRefusedOutputChangesNothing(t *testing.T) {
	game := sitetest.Game(t)
	built := must(site.Build(t.Context(), site.Options{Dir: game, Fast: true}))
	for _, name := range []string{"a/index.html", "b/maps", "c/hero.png/notes.txt", "d/.drowse-manifest.json", "e.zip"} {
		sitetest.Write(t, filepath.Join(game, name), "mine")
	}
	before := contents(os.DirFS(game))
	for out, want := range map[string]string{
		"a": "index.html is already there", "b": "maps is already there", "c": "notes.txt is already there",
		"d": "is damaged", "assets/new/site": "inside the asset folder", ".": "the game's own folder", "main.go": syscall.ENOTDIR.Error(),
	} {
		_, err := built.Write(t.Context(), out, site.None)
		wantError(t, err, want)
	}
	wantError(t, built.Zip(t.Context(), "e.zip"), "e.zip is already there")
	wantError(t, built.Zip(t.Context(), "assets/game.zip"), "inside the asset folder")
	if !maps.Equal(before, contents(os.DirFS(game))) {
		t.Error("a refused build changed files")
	}
}

func TestBadLinksAreNamed(t *testing.T) {
	game := sitetest.Game(t)
	built := must(site.Build(t.Context(), site.Options{Dir: game, Fast: true}))
	link := filepath.Join(game, "assets", "link")
	for target, want := range map[string]string{".": "links back", "gone": "link: " + syscall.ENOENT.Error()} {
		if err := os.Symlink(target, link); err != nil {
			t.Fatal(err)
		}
		_, err := built.Write(t.Context(), "f", site.None)
		wantError(t, err, want)
		must(0, os.Remove(link))
	}
}

func TestZipHoldsTheSite(t *testing.T) {
	built := must(site.Build(t.Context(), site.Options{Package: sitetest.Game(t), Fast: true}))
	out, name := t.TempDir(), filepath.Join(t.TempDir(), "game.zip")
	must(built.Write(t.Context(), out, site.None))
	must(0, built.Zip(t.Context(), name))
	first := must(os.ReadFile(name))
	must(0, built.Zip(t.Context(), name))
	if !bytes.Equal(first, must(os.ReadFile(name))) {
		t.Error("the same site gave two different archives")
	}
	want := contents(os.DirFS(out))
	delete(want, ".drowse-manifest.json")
	if got := contents(must(zip.NewReader(bytes.NewReader(first), int64(len(first))))); !maps.Equal(got, want) {
		t.Errorf("the archive has %q, want %q", slices.Sorted(maps.Keys(got)), slices.Sorted(maps.Keys(want)))
	}
}

func TestZipEntriesHaveTheDateOfTheBuild(t *testing.T) {
	before, name := time.Now().Truncate(time.Second), filepath.Join(t.TempDir(), "game.zip")
	must(0, must(site.Build(t.Context(), site.Options{Package: sitetest.Game(t), Fast: true})).Zip(t.Context(), name))
	archive := must(zip.OpenReader(name))
	defer archive.Close()
	for _, f := range archive.File {
		if f.Modified.Before(before) || f.Modified.After(time.Now()) {
			t.Errorf("%s is dated %v", f.Name, f.Modified)
		}
	}
}

func TestItchWarnings(t *testing.T) {
	const mb = 1e6
	many := func(n int) map[string]uint64 {
		sizes := map[string]uint64{}
		for i := range n {
			sizes[strconv.Itoa(i)] = 1
		}
		return sizes
	}
	for _, c := range []struct {
		sizes map[string]uint64
		want  string
	}{
		{many(1000), ""},
		{many(1001), "1001 files"},
		{map[string]uint64{"a": 200 * mb, "b": 200 * mb, strings.Repeat("é", 240): 100 * mb}, ""},
		{map[string]uint64{"film.webm": 201 * mb}, "film.webm has 201.0 MB"},
		{map[string]uint64{"a": 200 * mb, "b": 200 * mb, "c": 101 * mb}, "unpacks to 501.0 MB"},
		{map[string]uint64{strings.Repeat("a", 241): 1}, "241 characters"},
	} {
		var data bytes.Buffer
		archive, name := zip.NewWriter(&data), filepath.Join(t.TempDir(), "game.zip")
		for entry, size := range c.sizes {
			must(archive.CreateRaw(&zip.FileHeader{Name: entry, UncompressedSize64: size}))
		}
		must(0, archive.Close())
		sitetest.Write(t, name, data.String())
		got := must(site.ItchWarnings(name))
		if c.want == "" && len(got) > 0 || c.want != "" && (len(got) != 1 || !strings.Contains(got[0], c.want)) {
			t.Errorf("got the warnings %q, want %q", got, c.want)
		}
	}
}

func TestAShippedPageNamesItsFilesByVersion(t *testing.T) {
	game, out := sitetest.Game(t), t.TempDir()
	// Each @ is where a version belongs.
	files := map[string]string{
		"index.html": `<link rel=stylesheet href=css/a.css@><IMG SRC = './hero.png@'><svg><use href="hero.png@#x"/></svg>
			<style>p { background: url( hero.png@ ) }</style><p style="background:url('hero.png@')">url(hero.png) src="hero.png"</p>
			<a href="hero.png"></a><img src="hero.png?size=2"><img src="/hero.png"><img src="https://example.com/hero.png"><img src="gone.png">
			<!-- <img src="hero.png"> --><script>"<img src='hero.png'>"</script><iframe src="maps/caf%C3%A9%20%231.tmj@"></iframe>
			<script type="module" src="main.js@"></script><script type="module" src="shared.js"></script><!-- drowse -->`,
		"assets/css/a.css": `@import "b.css@"; p { background: url("../hero.png@"), url(hero.png), url(data:image/png;base64,AA==) }`,
		"assets/css/b.css": `@import url(a.css@);`,
		"assets/main.js":   `import "./shared.js"; image.src = "hero.png"`,
		"assets/shared.js": "",
	}
	marks, query := regexp.MustCompile(`\b@`), regexp.MustCompile(`\?v=\w+`)
	for name, text := range files {
		sitetest.Write(t, filepath.Join(game, name), marks.ReplaceAllString(text, ""))
	}
	ship := func() map[string]string {
		must(must(site.Build(t.Context(), site.Options{Dir: game, Fast: true})).Write(t.Context(), out, site.None))
		return contents(os.DirFS(out))
	}
	first := ship()
	for name, want := range files {
		got := query.ReplaceAllString(first[strings.TrimPrefix(name, "assets/")], "@")
		if !strings.HasPrefix(got, strings.TrimSuffix(want, "<!-- drowse -->")) {
			t.Errorf("%s is shipped as\n%s", name, got)
		}
	}

	// The page becomes a copy of the built one, and an image that its sheet shows changes.
	sitetest.Write(t, filepath.Join(game, "index.html"), first["index.html"])
	sitetest.Write(t, filepath.Join(game, "assets/hero.png"), "changed")
	second := ship()
	for name, wantSame := range map[string]bool{"a.css": false, "hero.png": false, "main.js": true} {
		find := regexp.MustCompile(name + `\?[^ >'"]*`).FindString
		if before, after := find(first["index.html"]), find(second["index.html"]); (before == after) != wantSame || strings.Count(after, "?") != 1 {
			t.Errorf("%s has become %s", before, after)
		}
	}
}
