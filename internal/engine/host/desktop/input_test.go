//go:build !js

package desktop_test

import (
	"bytes"
	"image"
	"image/png"
	"slices"
	"testing"
	"testing/fstest"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/gamepad"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/internal/engine/host/desktop"
	_ "github.com/drowse-engine/drowse/internal/engine/host/desktop/gamepad"
	_ "github.com/drowse-engine/drowse/internal/engine/host/desktop/keyboard"
	_ "github.com/drowse-engine/drowse/internal/engine/host/desktop/pointerlock"
	"github.com/drowse-engine/drowse/internal/engine/platform"
	"github.com/drowse-engine/drowse/internal/testrig/fakewindow"
	"github.com/drowse-engine/drowse/pointerlock"
)

// logKeys notes the keys that go down.
func logKeys(app *drowse.App, log *[]drowse.Key) {
	app.OnUpdate(func(t drowse.Tick) { *log = slices.AppendSeq(*log, t.Input.PressedKeys()) })
}

func TestTheHostKeepsTheKeysThatABrowserWould(t *testing.T) {
	var pressed []drowse.Key
	w := play(t, func(app *drowse.App) { logKeys(app, &pressed) })
	for _, key := range []desktop.Key{{Code: "Tab"}, {Code: "KeyQ", Meta: true}, {Code: "KeyW", Character: "z"}, {Code: "Enter", Repeat: true}, {}, {Code: "F11"}} {
		w.Tap(key)
	}
	if !slices.Equal(pressed, []drowse.Key{drowse.KeyW}) || !w.App.Status().Fullscreen {
		t.Errorf("the game got %v, and its status is %+v", pressed, w.App.Status())
	}
	w.Tap(desktop.Key{Code: "Enter", Alt: true})
	if w.Fullscreen || len(pressed) > 1 {
		t.Errorf("after Alt+Enter full screen is %v, and the game has got %v", w.Fullscreen, pressed)
	}
}

func TestAKeyIsReleasedWhenTheFocusGoes(t *testing.T) {
	down := false
	w := play(t, func(app *drowse.App) { app.OnUpdate(func(t drowse.Tick) { down = t.Input.Down(drowse.KeyA) }) })
	for range 2 { // its release goes to another window
		w.Event().Key(desktop.Key{Code: "KeyA", Down: true})
		w.Advance(time.Second)
		before := down
		setState(w, platform.Unfocused)
		if _, wakes := during(w, time.Minute); !before || down || wakes > 0 {
			t.Errorf("down was %v and is %v, with %d wake-ups", before, down, wakes)
		}
		setState(w, 0)
	}
}

func TestTheLayoutAndTypedTextAreReported(t *testing.T) {
	w, layout, typed := play(t, func(*drowse.App) {}), map[string]string{}, ""
	w.Keys = map[string]string{"KeyW": "z"}
	keyboard := ext.Devices(w.App).Keyboard
	keyboard.WatchLayout(func(code, character string) { layout[code] = character })
	keyboard.WatchText(func(text string) { typed += text })
	w.Event().Text("é")
	for _, key := range []desktop.Key{{Code: "Backspace"}, {Code: "Backspace", Control: true}, {Code: "NumpadEnter"}, {Code: "KeyQ", Character: "a"}} {
		w.Tap(key)
	}
	if typed != "é\b\n" || layout["KeyW"] != "z" || layout["KeyQ"] != "a" {
		t.Errorf("the text is %q, and the layout %v", typed, layout)
	}
	w.Keys["KeyW"] = "ц"
	setState(w, 0)
	if layout["KeyW"] != "ц" {
		t.Errorf("after a switch the layout is %v", layout)
	}
}

func TestAGameCannotTrapTheMouse(t *testing.T) {
	var pressed []drowse.Key
	w := play(t, func(app *drowse.App) { logKeys(app, &pressed) })
	expect := func(when string, want pointerlock.Status) {
		t.Helper()
		w.Advance(time.Second)
		if got := pointerlock.StatusOf(w.App); got != want || w.Locked != (want == pointerlock.Locked) {
			t.Errorf("%s the status is %v, want %v; the window's lock is %v", when, got, want, w.Locked)
		}
	}
	pointerlock.Request(w.App)
	expect("after a request", pointerlock.Locked)
	w.Tap(desktop.Key{Code: "Escape"})
	expect("after Escape", pointerlock.Unlocked)
	pointerlock.Request(w.App)
	setState(w, platform.Unfocused)
	expect("without the focus", pointerlock.Unlocked)
	pointerlock.Request(w.App)
	expect("after a request without the focus", pointerlock.Refused)
	if len(pressed) > 0 {
		t.Errorf("the game got %v", pressed)
	}
}

func TestAGamepadIsPolledOnlyWhileItCanBeUsed(t *testing.T) {
	var pads *gamepad.Pads
	var stick geom.Vec
	ticks := 0
	w := play(t, func(app *drowse.App) {
		pads = gamepad.New(app.Scene)
		app.OnUpdate(func(drowse.Tick) { stick, ticks = pads.LeftStick(), ticks+1 })
	})
	expect := func(when string, wantTicks, wantPolls bool) {
		t.Helper()
		w.Wake()
		w.Advance(time.Second)
		ticks = 0
		if _, wakes := during(w, time.Second); ticks > 0 != wantTicks || wakes > 0 != wantPolls {
			t.Errorf("%s there are %d ticks and %d wake-ups", when, ticks, wakes)
		}
	}
	expect("without a pad", false, false)
	w.Connected = []desktop.Pad{{Name: "Acorn", PadReport: device.PadReport{Index: 1, Connected: 1, Axes: [4]float32{0.02}}}}
	expect("with a pad at rest", false, true)
	w.Connected[0].Axes[0], w.Connected[0].Values[0] = 1, 1
	expect("with a pad in use", true, true)
	if pad := pads.Pad(1); pad.Name() != "Acorn" || !pad.Down(gamepad.Button(0)) || stick != geom.V(1, 0) {
		t.Errorf("the pad %q has the stick at %v, and its button is %v", pad.Name(), stick, pad.Down(gamepad.Button(0)))
	}
	setState(w, platform.Unfocused)
	expect("without the focus", false, false)
	setState(w, 0)
	w.Connected = nil
	expect("after the pad has gone", false, false)
	if pads.Connected() || stick != (geom.Vec{}) {
		t.Errorf("it is still there, with the stick at %v", stick)
	}
}

func TestACursorIsANameOrAPicture(t *testing.T) {
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewGray(image.Rect(0, 0, 16, 12))); err != nil {
		t.Fatal(err)
	}
	program := desktop.Program{Assets: fstest.MapFS{"a paw.png": {Data: file.Bytes()}}}
	w := fakewindow.Play(t, program, core.Config{}, func(*drowse.App) error { return nil })
	for _, c := range []struct {
		value, name string
		hot         image.Point
	}{
		{"pointer", "pointer", image.Point{}},
		{`url("a paw.png") 4 99, grab`, "grab", image.Pt(4, 11)},
		{"url(missing.png), text", "text", image.Point{}},
	} {
		w.App.SetCursor(c.value)
		if got := w.Cursor; got.Name != c.name || got.Hot != c.hot || got.Image != nil != (c.name == "grab") {
			t.Errorf("%s gives %+v", c.value, got)
		}
	}
}
