//go:build !js || drowse_serve

package tiled

import (
	"io/fs"
	"sync/atomic"

	"github.com/drowse-engine/drowse/internal/engine/format/cellreads"
)

func init() {
	cellreads.Track = func(layer any, read *atomic.Bool) { layer.(*Layer).reads.flag = read }
}

// readTracker tells drowse serve that a layer's cells have been read. Without a flag it does nothing.
type readTracker struct{ flag *atomic.Bool }

func (r readTracker) note() {
	if r.flag != nil {
		r.flag.Store(true)
	}
}

func noteLoad(files fs.FS, name string) {
	if cellreads.OnLoad != nil {
		cellreads.OnLoad(files, name)
	}
}
