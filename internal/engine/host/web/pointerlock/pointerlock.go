//go:build js

// Package pointerlock is the browser's Pointer Lock API.
package pointerlock

import (
	"syscall/js"

	"github.com/drowse-engine/drowse/internal/engine/host/web"
)

func init() { web.Devices.PointerLock = lock{} }

// lock is a device.PointerLock.
type lock struct{}

func (lock) Listen(changed func(locked, refused bool)) {
	web.Part("pointerlock").Call("listen", js.FuncOf(func(_ js.Value, args []js.Value) any {
		changed(args[0].Bool(), args[1].Bool())
		return nil
	}))
}

func (lock) Set(locked bool) { web.Part("pointerlock").Call("set", locked) }
