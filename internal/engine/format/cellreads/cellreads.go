// Package cellreads lets package tilemap learn from package tiled which cells a game has read,
// without a public API between the two. A game copies cells, as into walls, so a saved map
// can be swapped in only where it has read none. A shipped site does not link this package.
package cellreads

import (
	"io/fs"
	"sync/atomic"
)

// Track makes a *tiled.Layer set read whenever its cells are read. Nil ends that. Package tiled sets it.
var Track func(layer any, read *atomic.Bool)

// OnLoad is called for each map that tiled.Load reads, unless it is nil. Package tilemap sets it.
var OnLoad func(files fs.FS, name string)
