//go:build !js

package drowse_test

import (
	"bytes"
	"errors"
	"fmt"
	"image/png"
	"io"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/platform"
)

func startWithFiles(t *testing.T, url string) (game, fstest.MapFS) {
	files := fstest.MapFS{"a b/é#1.png": pngFile(t, red), "green.png": pngFile(t, green), "note.txt": {Data: []byte("hello")}}
	files["cut.png"] = &fstest.MapFile{Data: files["green.png"].Data[:50]}
	return startWith(t, drowse.Config{}, drowsetest.Options{Assets: files, Size: geom.V(20, 20), URL: url, DrawAll: true}), files
}

func pngFile(t *testing.T, c drowse.Color) *fstest.MapFile {
	var out bytes.Buffer
	equal(t, "error", png.Encode(&out, plain(4, 4, c)), nil)
	return &fstest.MapFile{Data: out.Bytes()}
}

func TestLoading(t *testing.T) {
	g, _ := startWithFiles(t, "")
	images, err := g.app.LoadImages("a b/é#1.png", "./green.png")
	equal(t, "error", err, nil)
	for i, want := range []drowse.Color{red, green} {
		g.layer.NewSprite(images[i])
		g.wantPixel(0, 0, want)
	}
	file, err := g.app.Files().Open("note.txt")
	equal(t, "error", err, nil)
	data, _ := io.ReadAll(file)
	info, _ := file.Stat()
	equal(t, "file", fmt.Sprint(string(data), info.Size(), info.Name()), "hello5note.txt")
}

func TestABadFileIsNamed(t *testing.T) {
	g, _ := startWithFiles(t, "")
	for _, name := range []string{"missing.png", "cut.png", "note.txt"} {
		images, err := g.app.LoadImages("green.png", name)
		if images != nil || err == nil || !strings.Contains(err.Error(), name) || errors.Is(err, fs.ErrNotExist) != (name == "missing.png") {
			t.Errorf("%s: %v", name, err)
		}
	}
	huge := []byte("GIF89a\xff\xff\xff\xff\x00\x00\x00")
	if _, err := g.app.DecodeImage("huge.gif", huge); err == nil || !strings.Contains(err.Error(), "huge.gif: 65535x65535 is over the limit") {
		t.Error(err)
	}
}

func TestLoadingInATickIsAnErrorButAsyncIsNot(t *testing.T) {
	g, _ := startWithFiles(t, "")
	g.app.Post(func() {
		if _, err := g.app.LoadImage("green.png"); !errors.Is(err, drowse.ErrLoadInTick) || !strings.Contains(err.Error(), "green.png") {
			t.Error(err)
		}
		var img *drowse.Image
		loaded := make(chan struct{})
		g.app.Async(func() (err error) {
			defer close(loaded)
			img, err = g.app.LoadImage("green.png")
			return err
		}, func(err error) {
			equal(t, "error", err, nil)
			g.layer.NewSprite(img)
		})
		<-loaded // so that it loads while this tick runs
	})
	g.AssertAsleep()
	g.wantPixel(0, 0, green)
}

func TestLoadingInATickIsAnErrorAtAnyDepth(t *testing.T) {
	g, _ := startWithFiles(t, "")
	var load func(depth int) error
	load = func(depth int) error {
		if depth > 0 {
			return load(depth - 1)
		}
		_, err := g.app.LoadFile("note.txt")
		return err
	}
	refused := 0
	g.app.Post(func() {
		for depth := range 300 {
			if errors.Is(load(depth), drowse.ErrLoadInTick) {
				refused++
			}
		}
	})
	g.Step()
	equal(t, "loads refused", refused, 300)
	equal(t, "error between ticks", load(300), nil)
}

func TestAChangedImageIsReloadedInPlace(t *testing.T) {
	g, files := startWithFiles(t, "")
	img, _ := g.app.LoadImage("green.png")
	g.layer.NewSprite(img)
	g.AssertAsleep()
	files["green.png"] = pngFile(t, blue)
	g.engine().Handle(platform.Event{Kind: platform.AssetChanged, Name: "green.png"})
	g.engine().Host.Scheduler.Wake()
	g.AssertAsleep()
	g.wantPixel(0, 0, blue)
}

func TestParams(t *testing.T) {
	g, _ := startWithFiles(t, "?map=a%20b&inspect&empty=#&hash")
	for name, want := range map[string]string{"map": "a b", "inspect": "true", "empty": "", "hash": "", "spect": "", "": ""} {
		equal(t, name, g.app.Param(name), want)
	}
}
