//go:build js

package ui

import (
	"syscall/js"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/host/web"
)

// WatchSafeArea implements device.SafeArea.
func (*controls) WatchSafeArea(changed func(geom.Rect)) geom.Rect {
	rect := func(sides js.Value) geom.Rect {
		return geom.Rect{Min: geom.V(sides.Index(0).Float(), sides.Index(1).Float()), Max: geom.V(sides.Index(2).Float(), sides.Index(3).Float())}
	}
	return rect(web.Part("ui").Call("watchSafeArea", js.FuncOf(func(_ js.Value, args []js.Value) any {
		changed(rect(args[0]))
		return nil
	})))
}
