//go:build drowse_desktop && !js

package window

import (
	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/drowse-engine/drowse/internal/engine/host/desktop"
)

// shapes has the nearest of GLFW's cursors to each CSS name. The others are the arrow.
var shapes = map[string]glfw.StandardCursor{
	"pointer": glfw.HandCursor, "grab": glfw.HandCursor, "grabbing": glfw.HandCursor,
	"text": glfw.IBeamCursor, "vertical-text": glfw.IBeamCursor,
	"crosshair": glfw.CrosshairCursor, "cell": glfw.CrosshairCursor, "move": glfw.CrosshairCursor, "all-scroll": glfw.CrosshairCursor,
	"ew-resize": glfw.HResizeCursor, "col-resize": glfw.HResizeCursor, "e-resize": glfw.HResizeCursor, "w-resize": glfw.HResizeCursor,
	"ns-resize": glfw.VResizeCursor, "row-resize": glfw.VResizeCursor, "n-resize": glfw.VResizeCursor, "s-resize": glfw.VResizeCursor,
}

func (w *window) SetCursor(c *desktop.Cursor) {
	cursor, known := w.cursors[c]
	if !known {
		if shape, ok := shapes[c.Name]; c.Image != nil {
			cursor = glfw.CreateCursor(c.Image, c.Hot.X, c.Hot.Y)
		} else if ok {
			cursor = glfw.CreateStandardCursor(shape)
		}
		w.cursors[c] = cursor
	}
	w.glfw.SetCursor(cursor)
	w.hidden = c.Image == nil && c.Name == "none"
	w.applyCursorMode()
}
