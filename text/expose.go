package text

import (
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext"
)

// A label follows its scale only when a frame is about to repaint it. So one that is still or out of
// view costs nothing, and one that comes into view is sharp at once.

// dependsOnScale reports whether the label must be built again when its scale on the screen changes.
func (l *Label) dependsOnScale() bool {
	s := &l.style
	return l.fields == nil && (s.Font.bitmap() == nil || s.Outline > 0 || s.hasShadow() || s.Underline || s.Strikeout ||
		l.rich != nil && l.rich.hasLines())
}

// hook asks for the exposures of a label that has just been built.
func (l *Label) hook() {
	if !l.dependsOnScale() {
		l.onExpose, l.reach = nil, geom.Rect{}
		ext.OnExpose(l.Node, l.reach, nil)
		return
	}
	if l.onExpose == nil {
		l.onExpose = l.expose
	}
	// A new reach is repainted as a whole. So a label has one only while no glyphs mark its place,
	// and keeps one that is nearly right.
	switch old, now := l.reach.Size(), l.bounds.Size(); {
	case len(l.glyphs) > 0:
		l.reach = geom.Rect{}
	case !l.bounds.In(l.reach) || old.X*old.Y > 2*now.X*now.Y:
		l.reach = l.bounds
	}
	ext.OnExpose(l.Node, l.reach, l.onExpose)
}

func (l *Label) expose() {
	l.updateOverlay()
	if l.overlay != nil {
		return
	}
	l.scaleTracker.draw(screenScaleOf(ext.AppearanceOf(l.Node)))
	if l.scaleTracker.ticksToRest > 0 {
		l.list.startSettling(l)
	}
	l.list.rasterizer.remember(l)
	if l.outdated() {
		l.build()
	}
}

// outdated reports whether the label needs other glyph images.
func (l *Label) outdated() bool {
	return l.built != l.scaleTracker.rasterScale() || l.coarse && l.list.rasterizer.heldBytes < maxHeldBytes/4
}

// settle is called in each tick until the label's scale is at rest, and reports whether it needs another.
func (l *Label) settle() (again bool) {
	t := &l.scaleTracker
	if l.overlay != nil || l.fields != nil || t.ticksToRest == 0 || !ext.InView(l.Node, l.bounds) {
		*t = scaleTracker{current: t.current}
		return false
	}
	t.tick(screenScaleOf(ext.AppearanceOf(l.Node)))
	if t.ticksToRest == 0 && l.outdated() { // nothing else will repaint it
		l.build()
	}
	return t.ticksToRest > 0
}
