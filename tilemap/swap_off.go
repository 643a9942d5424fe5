//go:build js && !drowse_serve

package tilemap

import "github.com/drowse-engine/drowse/tiled"

// A shipped site swaps no maps. See swap.go and swap_reads.go.

func (m *Map) read() (*tiled.Map, error) { return tiled.Load(m.files, m.name, m.options.File) }

func untracked(l *tiled.Layer) *tiled.Layer { return l }
