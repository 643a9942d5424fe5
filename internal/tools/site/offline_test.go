//go:build !js

package site_test

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse/internal/tools/site"
	"github.com/drowse-engine/drowse/internal/tools/site/sitetest"
)

func pngOf(img image.Image) string {
	var file bytes.Buffer
	must(0, png.Encode(&file, img))
	return file.String()
}

func TestOfflineBuilds(t *testing.T) {
	game, out := sitetest.Game(t), t.TempDir()
	put := func(t *testing.T, name, text string) {
		sitetest.Write(t, filepath.Join(game, name), text)
		t.Cleanup(func() { must(0, os.Remove(filepath.Join(game, name))) })
	}
	build := func(offline bool) *site.Site {
		return must(site.Build(t.Context(), site.Options{Package: game, Fast: true, Offline: offline}))
	}
	write := func(built *site.Site) map[string]string {
		must(built.Write(t.Context(), out, site.None))
		return contents(os.DirFS(out))
	}
	plain, built := write(build(false)), build(true)

	t.Run("the list has every file that a host serves", func(t *testing.T) {
		put(t, "assets/_headers", "for the host")
		put(t, "assets/.well-known/x", "for the host")
		files := write(built)
		var latest struct{ Script, Offline string }
		var list struct {
			Files map[string]struct{ SHA256 string }
		}
		must(0, json.Unmarshal([]byte(files["drowse-latest.json"]), &latest))
		listName := strings.TrimPrefix(latest.Offline, "./")
		must(0, json.Unmarshal([]byte(files[listName]), &list))
		unlisted := []string{"_headers", ".well-known/x", ".drowse-manifest.json", "drowse-latest.json", "drowse-worker.js", listName}
		for name, text := range files {
			want := fmt.Sprintf("%x", sha256.Sum256([]byte(text)))
			if slices.Contains(unlisted, name) {
				want = ""
			}
			if got := list.Files[name].SHA256; got != want {
				t.Errorf("%s is listed with %q, want %q", name, got, want)
			}
		}
		if !maps.Equal(files, write(built)) {
			t.Error("the same build gave other files")
		}
	})

	t.Run("the game's own icon and manifest are used", func(t *testing.T) {
		red, wide := color.NRGBA{255, 0, 0, 255}, image.NewNRGBA(image.Rect(0, 0, 2, 1))
		wide.Set(0, 0, red)
		put(t, "assets/icon.png", pngOf(wide))
		put(t, "assets/manifest.webmanifest", "mine")
		files := write(built)
		for side, empty := range map[int]color.NRGBA{180: {A: 255}, 192: {}, 512: {}} {
			icon := must(png.Decode(strings.NewReader(files[fmt.Sprintf("drowse-icon-%d.png", side)])))
			at := func(x, y int) color.Color { return color.NRGBAModel.Convert(icon.At(x, y)) }
			if icon.Bounds() != image.Rect(0, 0, side, side) || at(side/2-1, side/2) != red || at(side/2, side/2) != empty || at(0, 0) != empty {
				t.Errorf("the icon of %d pixels is not the game's, sharp and centered", side)
			}
		}
		if files["manifest.webmanifest"] != "mine" || !strings.Contains(files["index.html"], `href="manifest.webmanifest?v=`) {
			t.Errorf("the page does not use the game's manifest:\n%s", files["index.html"])
		}
	})

	for name, text := range map[string]string{
		"icon.png":                "no picture",
		"assets/icon.png":         pngOf(image.NewGray(image.Rect(0, 0, 5000, 1))),
		"assets/Drowse-Worker.js": "mine",
	} {
		t.Run("a bad file is named", func(t *testing.T) {
			put(t, name, text)
			before := contents(os.DirFS(out))
			_, err := built.Write(t.Context(), out, site.None)
			if err == nil || !strings.Contains(err.Error(), filepath.FromSlash(name)) || !maps.Equal(before, contents(os.DirFS(out))) {
				t.Errorf("%s gave %v", name, err)
			}
		})
	}

	t.Run("a custom page gets the tags that it lacks, in its head", func(t *testing.T) {
		const start = "<!DOCTYPE html>\n<!-- <head> --><meta charset=utf-8>"
		put(t, "index.html", start+`<title> "Zoë" &amp; co </title><link rel="Shortcut Icon" href="hero.png"><p>Hello`+
			"\n<meta data-drowse name=\"drowse-build\" content=\"copied\">")
		files := write(build(true))
		page := strings.TrimPrefix(files["index.html"], "\ufeff")
		if !strings.HasPrefix(page, start+"\n<link data-drowse rel=\"manifest\"") || !strings.Contains(page, `content="&#34;Zo&#235;&#34; &#38; co"`) ||
			strings.Contains(page, `rel="icon"`) || strings.Contains(page, "copied") {
			t.Errorf("the page is:\n%s", page)
		}
		if manifest := files["manifest.webmanifest"]; !strings.Contains(manifest, `"\"Zoë\" \u0026 co"`) {
			t.Errorf("the manifest is:\n%s", manifest)
		}
	})

	after := write(build(false))
	if !maps.Equal(plain, after) || strings.Contains(after["drowse.js"]+after["index.html"], "serviceWorker") {
		t.Errorf("without the flag, the site has %q", slices.Sorted(maps.Keys(after)))
	}
}
