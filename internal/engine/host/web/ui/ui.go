//go:build js

// Package ui lays buttons, inputs and progress bars of the page over the canvas.
package ui

import (
	"syscall/js"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/host/web"
)

// DOM is the elements, by number. Package overlay says what the methods mean.
type DOM struct{ part js.Value }

// Connect has the elements' events sent to deliver, which is never called inside a tick.
func Connect(deliver func(event, id int, text string)) DOM {
	part := web.Part("ui")
	part.Call("listen", js.FuncOf(func(_ js.Value, args []js.Value) any {
		deliver(args[0].Int(), args[1].Int(), args[2].String())
		return nil
	}))
	return DOM{part}
}

// Insert adds an element.
func (d DOM) Insert(id, after int, role string) { d.part.Call("insert", id, after, role) }

// Remove takes an element away.
func (d DOM) Remove(id int) { d.part.Call("remove", id) }

// Describe sets an element's name, state and style.
func (d DOM) Describe(id int, traits map[string]any) { d.part.Call("describe", id, traits) }

// SetText replaces an input's value.
func (d DOM) SetText(id int, text string) { d.part.Call("setText", id, text) }

// Focus moves the keyboard.
func (d DOM) Focus(id int) { d.part.Call("focus", id) }

// SetHand changes the cursor.
func (d DOM) SetHand(on bool) { d.part.Call("setHand", on) }

// Place moves an element. It may be needed in every frame, and so allocates nothing.
func (DOM) Place(id int, r geom.Rect, scale float32) {
	place(int32(id), r.Min.X, r.Min.Y, r.Size().X, r.Size().Y, scale)
}

// SetPercent sets a progress bar's value, and allocates nothing.
func (DOM) SetPercent(id, percent int) { setPercent(int32(id), int32(percent)) }

//go:wasmimport drowse/ui place
func place(id int32, x, y, width, height, scale float32)

//go:wasmimport drowse/ui setPercent
func setPercent(id, percent int32)
