// Package formats gathers every optional part of package tiled, for tools and
// servers, where the size of the program matters little.
package formats

import (
	"github.com/drowse-engine/drowse/tiled"
	"github.com/drowse-engine/drowse/tiled/patterns"
	"github.com/drowse-engine/drowse/tiled/tmx"
	"github.com/drowse-engine/drowse/tiled/zstd"
)

// All returns the value of [tiled.Options.Formats] that reads whatever Tiled saves.
func All() []tiled.Format { return []tiled.Format{tmx.Format(), zstd.Format(), patterns.Format()} }
