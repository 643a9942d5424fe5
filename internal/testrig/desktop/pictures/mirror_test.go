//go:build drowse_desktop && linux

// Package pictures draws games both in software and in a real window, and compares the two. The test TestPictures of
// the folder above runs it.
package pictures

import (
	"errors"
	"flag"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/format/picture"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/host/desktop"
	"github.com/drowse-engine/drowse/internal/engine/host/desktop/window"
	"github.com/drowse-engine/drowse/internal/engine/loop"
	"github.com/drowse-engine/drowse/internal/engine/platform"
	"github.com/drowse-engine/drowse/internal/testrig/windowtest"
)

var (
	keep    = flag.String("pictures", "", "a folder for the pictures that differ")
	display *windowtest.Display
)

func TestMain(m *testing.M) {
	var stop func()
	var err error
	if display, stop, err = windowtest.StartDisplay(); err != nil {
		fmt.Println(err)
		os.Exit(1)
	}
	defer stop()
	os.Setenv("DISPLAY", display.Name)
	// Mesa's software driver filters with 8 bits unless it is told not to, which shows at the edges of an enlarged
	// distance field. Optimizing a shader would take longer than all its draws.
	if _, set := os.LookupEnv("GALLIVM_PERF"); !set {
		os.Setenv("GALLIVM_PERF", "no_aos_sampling,nopt")
	}
	m.Run()
}

// mirror is a renderer that gives each frame to a window too, and presents it after the tick, as the host does.
type mirror struct {
	frame.Renderer
	t      *testing.T
	app    *core.App
	window desktop.Window
	seen   *windowtest.Window
	size   image.Point
	last   frame.Frame
	// Err is what the window has failed with.
	Err error
}

func newMirror(t *testing.T, app *drowse.App) *mirror {
	runtime.LockOSThread()
	m := &mirror{t: t, app: (*core.Scene)(app.Scene).App(), seen: display.Watch(t)}
	size := m.app.ToElement(m.app.Screen().Max).Add(m.app.ToElement(m.app.Screen().Min)).Scale(m.app.PixelRatio()).Round()
	var err error
	if m.window, err = window.Open(desktop.WindowOptions{Class: "mirror", Size: image.Pt(int(size.X), int(size.Y)), PixelRatio: 1}, m); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		m.window.Close()
		runtime.UnlockOSThread()
		if m.Err != nil {
			t.Error(m.Err)
		}
	})
	m.Renderer, m.app.Host.Renderer = m.app.Host.Renderer, m
	m.app.AfterTick.Add(loop.Cause{}, m.present)
	return m
}

func (m *mirror) Render(f *frame.Frame) bool {
	m.window.Render(f)
	m.last = *f
	return m.Renderer.Render(f)
}

// Read gives the game the window's pixels, so that its checkpoints depend on them.
func (m *mirror) Read(target int32) *image.RGBA { return m.window.Read(target) }

func (m *mirror) ReadInto(target int32, dst *image.RGBA) { m.window.ReadInto(target, dst) }

func (m *mirror) present() {
	m.window.Wait(0)
	m.window.Present()
}

func (m *mirror) Event(e platform.Event) {
	if e.Kind == platform.Resize {
		m.size = image.Pt(int(e.Pos.X), int(e.Pos.Y))
	}
}

func (*mirror) Key(desktop.Key)  {}
func (*mirror) Text(string)      {}
func (*mirror) Refresh()         {}
func (*mirror) Quit()            {}
func (m *mirror) Fail(err error) { m.Err = err }

// resize gives the window another size in pixels.
func (m *mirror) resize(size image.Point) {
	m.seen.Do("windowsize", "WINDOW", strconv.Itoa(size.X), strconv.Itoa(size.Y))
	windowtest.Until(m.t, "the window has its size", func() bool {
		m.present()
		return m.size == size
	})
}

// limits says how many pixels in a million may differ by more than 3/255 from the software renderer's, and by more
// than 2/255 from a full redraw.
type limits struct{ software, redraw int }

// check compares the window, as patches have left it, with the software renderer and with a full redraw. It returns the window's picture.
func (m *mirror) check(g *drowsetest.Game, when string, allowed limits) *image.RGBA {
	m.t.Helper()
	want := g.Picture()
	patched := m.seen.Screenshot()
	if m.last.Enlarge == 1 { // the software renderer does not enlarge
		m.compare(when+", the window differs from the software renderer", patched, want, 3, allowed.software)
	}
	m.app.Redraw(true)
	m.present()
	redrawn := m.seen.Screenshot()
	m.compare(when+", the window differs from a full redraw", patched, redrawn, 2, allowed.redraw)
	// Mesa interpolates in floating point, so a quad that lies elsewhere in its target may round a few pixels the other way.
	m.compare(when+", the window is rounded unlike a full redraw", patched, redrawn, 0, 5000)
	return patched
}

func (m *mirror) compare(what string, got, want *image.RGBA, tolerance, perMillion int) {
	m.t.Helper()
	want = frame.Copy(want).Image
	for i := 3; i < len(want.Pix); i += 4 {
		want.Pix[i] = 255 // a window has black behind it
	}
	d := picture.Compare(got, want, tolerance)
	if d.Off > 0 {
		m.t.Logf("%s: %v", what, d)
	}
	if got.Rect != want.Rect || d.Off*1e6 > perMillion*d.Pixels {
		m.t.Errorf("%s by more than %d pixels in a million: %v", what, perMillion, d)
		if name := filepath.Join(*keep, strings.ReplaceAll(m.t.Name(), "/", "-")); *keep != "" {
			if err := errors.Join(picture.Save(name+".got.png", got), picture.Save(name+".want.png", want)); err != nil {
				m.t.Error(err)
			}
		}
	}
}
