//go:build js

// Package gamepad is the browser's Gamepad API.
package gamepad

import (
	"syscall/js"
	"unsafe"

	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/internal/engine/host/web"
)

//go:wasmimport drowse/gamepad next
//go:noescape
func next(report unsafe.Pointer) bool

// Gamepads is a device.Gamepads.
type Gamepads struct{ listener js.Func }

// Watch implements device.Gamepads.
func (g *Gamepads) Watch(changed func()) {
	g.listener.Release()
	if g.listener = (js.Func{}); changed != nil {
		g.listener = js.FuncOf(func(js.Value, []js.Value) any {
			changed()
			return nil
		})
	}
	web.Part("gamepad").Call("watch", g.listener)
}

// SetDeadZone implements device.Gamepads.
func (*Gamepads) SetDeadZone(radius float32) { web.Part("gamepad").Call("setDeadZone", radius) }

// Next implements device.Gamepads.
func (*Gamepads) Next(report *device.PadReport) bool { return next(unsafe.Pointer(report)) }

// Name implements device.Gamepads.
func (*Gamepads) Name(index int) string { return web.Part("gamepad").Call("name", index).String() }
