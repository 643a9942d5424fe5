package scene

import (
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// Extend enlarges a source's bounds. Unlike SetSource it repaints nothing.
func (sp *Space) Extend(bounds geom.Rect) {
	sp.content = bounds
	sp.markStale()
}

// Clipped reports whether the space has a clip of its own.
func (sp *Space) Clipped() bool { return sp.ownClip != frame.Everywhere }

// HasChildren reports whether a sprite or group was added to the space.
func (sp *Space) HasChildren() bool { return len(sp.children) > int(sp.dead) }
