// Package filter changes the picture of a group, a layer, a camera or a scene as a whole.
//
//	filter.OfCamera(app.Camera()).Set(filter.Bloom{Radius: 16, Threshold: 0.7}, filter.Vignette{Amount: 0.5})
//
// Filters cost what changed. A frame runs them only around what has moved, and a still picture sleeps.
// The package also has masks, an opacity for a group as a whole, and transitions between scenes.
//
// Lengths are in the target's own units: a group's filter grows with the group and with the camera's zoom, and a
// camera's or a scene's counts screen units.
package filter

//go:generate go run github.com/drowse-engine/drowse/cmd/shadergen
