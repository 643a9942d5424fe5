package core

import "github.com/drowse-engine/drowse/internal/engine/input"

type realTime struct{ scene *Scene }

// RealTime returns an empty scene that no game can reach, so its clock is never paused or scaled.
func (a *App) RealTime() *Scene {
	return Part(a, func() *realTime { return &realTime{a.NewScene()} }).scene
}

// Keys returns the input that all scenes share, for devices whose buttons count as keys.
func (a *App) Keys() *input.State { return &a.input }
