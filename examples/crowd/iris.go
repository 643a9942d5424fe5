package main

import (
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/filter"
	"github.com/drowse-engine/drowse/shader"
	"github.com/drowse-engine/drowse/tween"
)

const revealTime = 600 * time.Millisecond

// reveal shows a new screen in a circle that widens, as a lantern's light does. It does not use filter.Show,
// which hides the scene at first, and so keeps a quick player from its buttons.
func reveal(scene *drowse.Scene) {
	app, view := scene.App(), filter.OfCamera(scene.Camera())
	if app.Status().ReducedMotion {
		return
	}
	// It runs on the main scene's clock, so that a pause does not leave the circle half open.
	opening := tween.Start(app.Scene,
		tween.Value(0, 1, revealTime, func(open float32) { view.Set(filter.Shader(iris, open, 0)) }),
		tween.Call(func() { view.Set() }))
	scene.OnClose(opening.Stop)
}

//drowse:shader
func iris(in shader.Pixel, open float32) shader.Color {
	const softness = 0.25
	// The distance is 1 in the corners.
	distance := in.UV.Sub(shader.V2(0.5, 0.5)).Mul(in.Size).Len() / (in.Size.Len() / 2)
	edge := open * (1 + softness)
	return in.Color().Scale(shader.Smoothstep(edge, edge-softness, distance))
}
