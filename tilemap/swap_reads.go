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

// loadedByGame has the file name of each map that the game has passed to tiled.Load itself.
// No swap reaches such a copy. Folders are left out, since the game may use another root.
var loadedByGame sync.Map

func init() {
	cellreads.OnLoad = func(files fs.FS, name string) {
		if _, own := files.(recording); swapping && !own {
			loadedByGame.Store(path.Base(name), true)
		}
	}
}

// trackReads starts to note which layers' cells the game reads.
func (f *follower) trackReads() {
	f.cellsRead = make([]atomic.Bool, len(f.running))
	for i, l := range f.running {
		cellreads.Track(l, &f.cellsRead[i])
	}
}

// gameHasRead reports whether the game may have built on the cells of the layer running[i].
func (f *follower) gameHasRead(i int) bool {
	_, hasCopy := loadedByGame.Load(path.Base(f.name))
	return f.running[i].Kind == tiled.TileLayer && (hasCopy || f.cellsRead[i].Load())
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
