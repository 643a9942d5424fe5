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
	"slices"
	"strings"
	"testing"

	"github.com/andybalholm/brotli"

	"github.com/drowse-engine/drowse/internal/site"
	"github.com/drowse-engine/drowse/internal/site/sitetest"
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
		"d": "is damaged", "assets/new/site": "inside the asset folder", ".": "the game's own folder", "main.go": "not a directory",
	} {
		_, err := built.Write(t.Context(), out, site.None)
		wantError(t, err, want)
	}
	wantError(t, built.Zip(t.Context(), "e.zip"), "e.zip is already there")
	wantError(t, built.Zip(t.Context(), "assets/game.zip"), "inside the asset folder")
	if !maps.Equal(before, contents(os.DirFS(game))) {
		t.Error("a refused build changed files")
	}

	link := filepath.Join(game, "assets", "link")
	for target, want := range map[string]string{".": "links back", "gone": "link: no such file"} {
		must(0, os.Symlink(target, link))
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
