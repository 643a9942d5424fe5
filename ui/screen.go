package ui

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/internal/engine/loop"
	"github.com/drowse-engine/drowse/ui/internal/flex"
)

// NewScreen adds a fixed layer with a column that always fills the screen. Its background reaches the
// edges, and its children keep to the [SafeArea]. Removing the box removes the layer.
func NewScreen(scene *drowse.Scene, layout Layout) Box {
	layer := newFixedLayer(scene)
	b := newBox(layer.NewGroup(), flex.Column, layout)
	stop := followScreen(scene, func(screen, safe geom.Rect) {
		b.SetPos(screen.Min)
		b.c.item.given.Size = screen.Size()
		b.c.item.applyRules()
		b.c.setInset(Edges{safe.Min.X - screen.Min.X, safe.Min.Y - screen.Min.Y, screen.Max.X - safe.Max.X, screen.Max.Y - safe.Max.Y})
	})
	b.OnRemove(func() {
		stop()
		layer.Remove()
	})
	return b
}

// followScreen calls fn now, and when the screen or its safe area may have changed.
func followScreen(scene *drowse.Scene, fn func(screen, safe geom.Rect)) (stop func()) {
	call := func() { fn(scene.Screen(), SafeArea(scene)) }
	call()
	resized, changed := scene.OnResize(call), safeAreaOf(scene.App()).onChange.Add(loop.Cause{}, call)
	closed := scene.OnClose(changed.Stop)
	return func() {
		resized.Stop()
		changed.Stop()
		closed.Stop()
	}
}

// SafeArea returns the part of the screen that a phone's notch, round corners and home bar leave free.
// On other devices it is the whole screen.
func SafeArea(scene *drowse.Scene) geom.Rect {
	app, screen := scene.App(), scene.Screen()
	safe := safeAreaOf(app).rect
	if safe.Empty() {
		return screen
	}
	// The page's pixels are the screen's, moved and scaled.
	low, high := ext.ToElement(app, screen.Min), ext.ToElement(app, screen.Max)
	scale := screen.Size().X / (high.X - low.X)
	safe = geom.Rect{Min: screen.Min.Add(safe.Min.Sub(low).Scale(scale)), Max: screen.Max.Add(safe.Max.Sub(high).Scale(scale))}.Intersect(screen)
	if safe.Empty() {
		return screen
	}
	return safe
}

// safeArea is the host's safe area, in CSS pixels from the canvas's corner. It is empty while nothing covers the canvas.
type safeArea struct {
	rect     geom.Rect
	onChange loop.List[func()]
}

func safeAreaOf(app *drowse.App) *safeArea {
	return ext.PerApp(app, func() *safeArea {
		s := &safeArea{}
		if host, ok := ext.Devices(app).Controls.(device.SafeArea); ok {
			s.rect = host.WatchSafeArea(func(r geom.Rect) {
				app.Post(func() {
					s.rect = r
					s.onChange.Each(func(_ *loop.Task, fn func()) { fn() })
				})
			})
		}
		return s
	})
}
