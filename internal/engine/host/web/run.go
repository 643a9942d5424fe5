//go:build js

package web

import (
	"runtime"
	"syscall/js"
	"time"
	"unsafe"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/backend/webgl"
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/platform"
)

// Calls that every frame makes use wasmimport, which costs a hundredth of a
// js.Value.Call and allocates nothing.

//go:wasmimport drowse expose
func expose()

//go:wasmimport drowse poll
func poll(events unsafe.Pointer, room int32) int32

//go:wasmimport drowse schedule
func schedule(waitMS, earliestMS float64)

//go:wasmimport drowse milliseconds
func milliseconds() float64

//go:wasmimport drowse wake
func wake()

// These are globals because a wasm instance runs one game, and an export has no receiver.
var (
	bridge js.Value
	game   *host //nolint:unused // the export reads it
)

// page returns the JavaScript side of this instance. Several may share one document.
func page() js.Value {
	if bridge.IsUndefined() {
		expose()
		bridge = js.Global().Get("drowseBridge")
		js.Global().Delete("drowseBridge")
	}
	return bridge
}

// Part returns what the part.js of a sub-package made for this game.
func Part(name string) js.Value { return page().Get("parts").Get(name) }

// BeforeFrame has fn see each frame before the renderer, so that a driver can pass on what only some games use.
func BeforeFrame(fn func(*frame.Frame)) { webgl.BeforeFrame = fn }

// Run runs a game. It does not return.
func Run(config core.Config, setup func(main *core.Scene) error) {
	h := &host{ticks: make(chan time.Duration, 1)}
	h.MaxSide = page().Call("open", config.Background.Alpha() < 1).Int()
	if h.MaxSide > 0 {
		h.app = core.New(h.parts(), config)
		h.pollEvents()
		err := setup(h.app.Main())
		if err != nil {
			h.Fail(err)
		} else {
			game = h
			page().Call("start")
		}
	}
	for now := range h.ticks {
		h.tick(now)
	}
}

// enter runs a tick, and returns 1 if Go's scheduler has to run afterwards.
//
// Entering Go by a js.Func allocates, and an export does not let other goroutines run. So a
// game without goroutines is ticked right here, and any other on the main goroutine, under
// the scheduler. goruntime.js knows how many goroutines Go has by itself, and detects new timers.
//
//nolint:unused // JavaScript calls it
//go:wasmexport drowse_tick
func enter(nowMS float64, idleGoroutines int32) int32 {
	now := time.Duration(nowMS * 1e6)
	if runtime.NumGoroutine() > int(idleGoroutines) {
		game.ticks <- now
		return 1
	}
	game.tick(now)
	if runtime.NumGoroutine() > int(idleGoroutines) {
		return 1
	}
	return 0
}

// changed returns 1 if goroutines have changed the game, so that it needs a tick.
//
//nolint:unused // JavaScript calls it
//go:wasmexport drowse_changed
func changed(nowMS float64) int32 {
	if game != nil && game.app.ChangedOutsideTick(time.Duration(nowMS*1e6)) {
		return 1
	}
	return 0
}

// printStacks prints every goroutine's stack. It is called only after the game has crashed.
//
//nolint:unused // JavaScript calls it
//go:wasmexport drowse_stacks
func printStacks() {
	// The buffer starts small, since a garbage collection would let a blocked callback continue.
	for size := 16 << 10; ; size *= 4 {
		text := make([]byte, size)
		n := runtime.Stack(text, true)
		if n < size {
			print(unsafe.String(&text[0], n))
			return
		}
	}
}

func (h *host) tick(now time.Duration) {
	h.pollEvents()
	next := h.app.Tick(now)
	schedule(float64(next.Wait)/1e6, float64(next.Earliest)/1e6)
}

// rawEvent is what events.js writes.
type rawEvent struct{ kind, id, detail, x, y float64 }

func (h *host) pollEvents() {
	for n := len(h.events); n == len(h.events); {
		n = int(poll(unsafe.Pointer(&h.events), int32(len(h.events))))
		for _, raw := range h.events[:n] {
			e := platform.Event{Kind: platform.EventKind(raw.kind), ID: int(raw.id), Button: int(raw.detail), Pos: geom.V(raw.x, raw.y)}
			switch e.Kind {
			case platform.Resize:
				e.Ratio, h.PixelRatio = float32(raw.detail), float32(raw.detail)
			case platform.StateChange:
				e.State = platform.State(raw.detail)
			case platform.KeyDown, platform.KeyUp, platform.AssetChanged:
				e.Name = page().Call("takeText").String()
			case platform.Message:
				e.Name, e.Data = page().Call("takeText").String(), page().Call("takeText").String()
			}
			h.app.Handle(e)
		}
	}
}
