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

func init() { web.Devices.Gamepads = &gamepads{} }

// gamepads is a device.Gamepads.
type gamepads struct{ listener js.Func }

func (g *gamepads) Watch(changed func()) {
	g.listener.Release()
	g.listener = (js.Func{})
	if changed != nil {
		g.listener = js.FuncOf(func(js.Value, []js.Value) any {
			changed()
			return nil
		})
	}
	web.Part("gamepad").Call("watch", g.listener)
}

func (*gamepads) SetDeadZone(radius float32) { web.Part("gamepad").Call("setDeadZone", radius) }

func (*gamepads) Next(report *device.PadReport) bool { return next(unsafe.Pointer(report)) }

func (*gamepads) Name(index int) string { return web.Part("gamepad").Call("name", index).String() }
