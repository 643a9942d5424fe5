//go:build js && !drowse_serve

package tiled

import "io/fs"

// A shipped site tracks no reads. See reads.go.

type readTracker struct{}

func (readTracker) note() {}

func noteLoad(fs.FS, string) {}
