//go:build !js || drowse_serve

package tilemap

import (
	"io/fs"
	"path"
	"sync"
	"sync/atomic"

	"github.com/drowse-engine/drowse/internal/engine/format/cellreads"
	"github.com/drowse-engine/drowse/tiled"
)

// loadedByGame has the file name of each map that the game has passed to tiled.Load itself. A swap
// cannot update such a copy. The names have no folder, since the game may use another root.
var loadedByGame sync.Map

func init() {
	cellreads.OnLoad = func(files fs.FS, name string) {
		if _, own := files.(recording); swapping && !own {
			loadedByGame.Store(path.Base(name), true)
		}
	}
}

// trackReads starts recording which layers' cells the game reads.
func (sw *swapper) trackReads() {
	sw.cellsRead = make([]atomic.Bool, len(sw.running))
	for i, l := range sw.running {
		cellreads.Track(l, &sw.cellsRead[i])
	}
}

// gameHasRead reports whether the game may depend on the cells of the layer running[i].
func (sw *swapper) gameHasRead(i int) bool {
	_, hasCopy := loadedByGame.Load(path.Base(sw.name))
	return sw.running[i].Kind == tiled.TileLayer && (hasCopy || sw.cellsRead[i].Load())
}

// untracked returns a layer that shares l's cells, and whose reads do not count as the game's.
func untracked(l *tiled.Layer) *tiled.Layer {
	if !swapping {
		return l
	}
	view := *l
	cellreads.Track(&view, nil)
	return &view
}
