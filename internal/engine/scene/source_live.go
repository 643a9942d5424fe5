package scene

import (
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// Extend enlarges a source's bounds. Unlike SetSource it repaints nothing.
func (ct *Container) Extend(bounds geom.Rect) {
	ct.content = bounds
	ct.markBoundsDirty()
}

// Clipped reports whether the space has a clip of its own.
func (ct *Container) Clipped() bool { return ct.ownClip != frame.Everywhere }

// HasChildren reports whether a sprite or group was added to the space.
func (ct *Container) HasChildren() bool { return len(ct.children) > int(ct.dead) }
