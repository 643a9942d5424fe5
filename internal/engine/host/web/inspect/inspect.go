//go:build js

// Package inspect draws the inspector's panel and flashes, as HTML over the canvas.
package inspect

// The separators in Tick's text, which are ASCII's own for units and records.
const (
	CauseEnd = 0x1f
	ListEnd  = 0x1e
)

// Flash marks a repainted area, in CSS pixels from the canvas's corner.
//
//go:wasmimport drowse/inspect flash
func Flash(x, y, width, height float32)

// Frame gives the figures of a drawn frame. Share is of the screen, and times are in milliseconds.
//
//go:wasmimport drowse/inspect frame
func Frame(drawCalls, pixels, share, bytes, visited, update, render float64)

// Tick ends a tick. Text is its causes, those of the next, and why its frame was a full one, with ListEnd between them.
func Tick(text []byte, asleep bool, wait, textureBytes float64) {
	tick(&text[0], uint32(len(text)), asleep, wait, textureBytes)
}

//go:wasmimport drowse/inspect tick
//go:noescape
func tick(text *byte, length uint32, asleep bool, wait, textureBytes float64)

// Remove takes everything off the page, until the next Flash or Tick.
//
//go:wasmimport drowse/inspect remove
func Remove()
