// Package cellreads lets package tilemap learn from package tiled which cells a game has read,
// without a public API between the two. A game may copy cells, for example into physics walls, so
// an edited map can be swapped in only if the game has read none of the changed layers' cells. A
// shipped site does not link this package.
package cellreads

import (
	"io/fs"
	"sync/atomic"
)

// Track makes a *tiled.Layer set the read flag whenever its cells are read. A nil flag stops the
// tracking. Package tiled sets Track.
var Track func(layer any, read *atomic.Bool)

// OnLoad is called for each map that tiled.Load reads, unless it is nil. Package tilemap sets it.
var OnLoad func(files fs.FS, name string)
