package atlas_test

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"os"
	"testing"
	"testing/fstest"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/atlas"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
)

// colorAt encodes a pixel's position in red and green, and its page in blue.
func colorAt(page, x, y int) color.RGBA {
	return color.RGBA{uint8(8 * x), uint8(8 * y), uint8(100 + 100*page), 255}
}

// files returns the files of testdata in a folder, with two pages of 32x32.
func files(t testing.TB, folder string) fstest.MapFS {
	all := fstest.MapFS{}
	for page, name := range []string{"page.png", "second page.png"} {
		img := image.NewRGBA(image.Rect(0, 0, 32, 32))
		for i := range 32 * 32 {
			img.SetRGBA(i%32, i/32, colorAt(page, i%32, i/32))
		}
		var data bytes.Buffer
		if err := png.Encode(&data, img); err != nil {
			t.Fatal(err)
		}
		all[folder+name] = &fstest.MapFile{Data: data.Bytes()}
	}
	entries, _ := os.ReadDir("testdata")
	for _, entry := range entries {
		if data, err := os.ReadFile("testdata/" + entry.Name()); err == nil {
			all[folder+entry.Name()] = &fstest.MapFile{Data: data}
		}
	}
	return all
}

func start(t testing.TB, assets fstest.MapFS) *drowsetest.Game {
	config := drowse.Config{Size: geom.V(40, 40), Filter: drowse.FilterNearest}
	return drowsetest.Run(t, config, func(*drowse.App) error { return nil }, drowsetest.Options{Assets: assets, DrawAll: true})
}

func load(t testing.TB, name string) (*drowsetest.Game, *atlas.Atlas) {
	t.Helper()
	g := start(t, files(t, "art é/"))
	a, err := atlas.Load(g.App.Scene, "./art é/"+name)
	if err != nil {
		t.Fatal(err)
	}
	return g, a
}

// wantPicture checks that the canvas is black except for a box. Source gives the box's pixels,
// relative to its corner.
func wantPicture(t *testing.T, g *drowsetest.Game, what string, box image.Rectangle, source func(x, y int) color.RGBA) {
	t.Helper()
	picture := g.Picture()
	for i := range 40 * 40 {
		p, want := image.Pt(i%40, i/40), color.RGBA{A: 255}
		if p.In(box) {
			want = source(p.X-box.Min.X, p.Y-box.Min.Y)
		}
		if got := picture.RGBAAt(p.X, p.Y); got != want {
			t.Fatalf("%s: pixel %v is %v, want %v", what, p, got, want)
		}
	}
}
