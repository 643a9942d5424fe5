package ui

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/internal/engine/ext"
)

// The depths of what floats above a scene.
const (
	outlineDepth float32 = iota
	carriedDepth
	ringDepth
	tooltipDepth
)

type popupLayers map[*drowse.Scene]drowse.Layer

// popupLayer returns the fixed layer for what floats above a scene, and puts it above the scene's others.
func popupLayer(scene *drowse.Scene) drowse.Layer {
	all := *ext.PerApp(scene.App(), func() *popupLayers { return &popupLayers{} })
	layer, found := all[scene]
	if !found {
		layer = newFixedLayer(scene)
		layer.SetSort(drowse.SortByZ)
		layer.OnRemove(func() { delete(all, scene) })
		all[scene] = layer
	}
	layer.Raise()
	return layer
}

func newFixedLayer(scene *drowse.Scene) drowse.Layer {
	layer := scene.NewLayer()
	layer.SetFixed(true)
	return layer
}
