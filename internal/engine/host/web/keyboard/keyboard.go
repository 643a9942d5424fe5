//go:build js

// Package keyboard reads the browser's keyboard layout, and the characters of its key events.
package keyboard

import (
	"syscall/js"

	"github.com/drowse-engine/drowse/internal/engine/host/web"
)

func init() { web.Devices.Keyboard = &keyboard{} }

// keyboard is a device.Keyboard.
type keyboard struct{ typed js.Func }

func (*keyboard) WatchLayout(learned func(code, character string)) {
	web.Part("keyboard").Call("watchLayout", js.FuncOf(func(_ js.Value, args []js.Value) any {
		learned(args[0].String(), args[1].String())
		return nil
	}))
}

func (k *keyboard) WatchText(typed func(text string)) {
	k.typed.Release()
	k.typed = js.Func{}
	if typed != nil {
		k.typed = js.FuncOf(func(_ js.Value, args []js.Value) any {
			typed(args[0].String())
			return nil
		})
	}
	web.Part("keyboard").Call("watchText", k.typed)
}
