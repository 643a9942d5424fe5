//go:build js && !drowse_serve

package tilemap

import "github.com/drowse-engine/drowse/tiled"

// read is all that a built site has of swap.go.
func (m *Map) read() (*tiled.Map, error) { return tiled.Load(m.files, m.name, m.options.File) }
