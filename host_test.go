//go:build !js

package drowse_test

import (
	"errors"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/gamepad"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/host/headless"
	"github.com/drowse-engine/drowse/internal/engine/platform"
	"github.com/drowse-engine/drowse/save"
	"github.com/drowse-engine/drowse/socket"
	"github.com/drowse-engine/drowse/sound"
	"github.com/drowse-engine/drowse/ui"
)

// startOn runs a game of 200x100 pixels on a host that drowsetest has not added to.
func startOn(host platform.Host) (*core.App, *drowse.App) {
	engine := core.New(host, core.Config{Title: "Bare"})
	engine.Handle(platform.Event{Kind: platform.Resize, Pos: geom.V(200, 100), Ratio: 1})
	return engine, (*drowse.Scene)(engine.Main()).App()
}

func TestAGameRunsOnAHostWithoutAPageOrDevices(t *testing.T) {
	engine, app := startOn((&headless.Host{Files: fstest.MapFS{}}).Parts())

	app.Send("score", "1")
	equal(t, "param and URL", app.Param("level")+app.URL(), "")
	equal(t, "place on the page", app.ScreenToPage(geom.V(3, 4)), geom.V(3, 4))

	store := save.Open(app, "")
	_, getErr := store.Get("key")
	_, listErr := store.Keys()
	for _, err := range []error{store.Set("key", "value"), getErr, listErr, store.Delete("key")} {
		equal(t, "a save is denied", errors.Is(err, save.ErrDenied), true)
	}
	sound.SetVolume(app, 0.5)
	_, soundErr := sound.Decode(app.Scene, "beep.mp3", []byte("ID3"))
	_, socketErr := socket.Dial(app.Scene, "ws://localhost/", socket.Options{})
	equal(t, "no speaker", errors.Is(soundErr, device.ErrMissing), true)
	equal(t, "no network", errors.Is(socketErr, device.ErrMissing), true)

	pads, clicks, layer := gamepad.New(app.Scene), 0, app.NewLayer()
	button := ui.NewControl(box(layer, 20, red, 50, 50), "Go", func() { clicks++ })
	button.Focus()
	ui.NewField(layer, "Name", ui.FieldOptions{}).SetPos(geom.V(500, 500))
	var next platform.Next
	for tick := range 20 {
		if tick == 2 {
			engine.Handle(platform.Event{Kind: platform.PointerDown, Pos: geom.V(50, 50)})
			engine.Handle(platform.Event{Kind: platform.PointerUp, Pos: geom.V(50, 50)})
		}
		next = engine.Tick(time.Duration(tick) * refresh)
	}
	equal(t, "clicks", clicks, 1)
	equal(t, "a gamepad", pads.Connected(), false)
	equal(t, "wait", next.Wait, platform.Never)
}

// widestCanvas is a renderer that draws nothing, and notes the size that it is asked for.
type widestCanvas struct {
	frame.Renderer
	width int32
}

func (w *widestCanvas) Render(f *frame.Frame) bool {
	w.width = max(w.width, f.Width)
	return true
}

func TestTheCanvasSlidesOnlyWhereTheHostCan(t *testing.T) {
	for _, slides := range []bool{false, true} {
		host, canvas := (&headless.Host{}).Parts(), &widestCanvas{}
		host.Renderer, host.SlidingCanvas = canvas, slides
		engine, app := startOn(host)
		box(app.NewLayer(), 20, red, 50, 50)
		for tick := range 10 {
			app.Camera().SetPos(geom.V(100+tick, 50))
			engine.Tick(time.Duration(tick) * refresh)
		}
		equal(t, "the canvas is wider than the view", canvas.width > 200, slides)
	}
}

func TestWallTimeIsTheSystemsDateWithoutTheMonotonicClock(t *testing.T) {
	app := (*drowse.Scene)(core.New(new(headless.Host).Parts(), core.Config{}).Main()).App()
	got := app.WallTime()
	if time.Since(got).Abs() > time.Hour || strings.Contains(got.String(), "m=") {
		t.Errorf("the wall time is %v", got)
	}
}
