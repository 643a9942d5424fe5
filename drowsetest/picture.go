package drowsetest

import (
	"errors"
	"image"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/drowse-engine/drowse/internal/engine/format/picture"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// updateVariable names the environment variable that makes AssertPicture write its reference images.
const updateVariable = "DROWSE_UPDATE"

// Picture returns the canvas. If input or a change is pending, a tick runs first.
func (g *Game) Picture() *image.RGBA {
	g.t.Helper()
	if g.pending() {
		g.tickSoon()
	}
	if g.host.Stale {
		g.host.SkipCanvas, g.host.Stale = false, false
		g.engine.Redraw(false)
		g.host.SkipCanvas = true
	}
	return g.host.Read(frame.Canvas)
}

// AssertPicture compares the canvas with testdata/NAME.png. At most one pixel in 2000 may differ by
// more than 2/255 in a channel, because processors round the edges of rotated sprites differently.
// If more differ, it fails the test and writes testdata/NAME.got.png.
//
// With DROWSE_UPDATE=1 in the environment it writes the reference image instead.
func (g *Game) AssertPicture(name string) {
	g.t.Helper()
	got, base := g.Picture(), filepath.Join("testdata", name)
	if os.Getenv(updateVariable) != "" {
		if err := picture.Save(base+".png", got); err != nil {
			g.t.Fatal(err)
		}
		return
	}
	want, err := picture.Load(base + ".png")
	if errors.Is(err, fs.ErrNotExist) {
		g.t.Fatalf("there is no %s.png; to write it, run the test with %s=1", base, updateVariable)
	} else if err != nil {
		g.t.Fatal(err)
	}
	if d := picture.Compare(got, want, 2); d.Off*2000 > d.Pixels {
		g.t.Errorf("the picture differs from %s.png: %v; see %s.got.png", base, d, base)
		if err := picture.Save(base+".got.png", got); err != nil {
			g.t.Error(err)
		}
	}
}
