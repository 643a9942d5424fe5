package ui

import (
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext/layout"
	"github.com/drowse-engine/drowse/ui/internal/flex"
)

// This file has the kinds of flex.Content that hold no other items.

// framed is a control or a panel, which takes any size.
type framed struct{ *item }

// Widths lets a control shrink until it is square.
func (w framed) Widths() flex.Span {
	wanted := lengths(w.frame.wanted)
	if w.frame.elastic {
		return flex.Span{Want: wanted.X}
	}
	return flex.Span{Min: min(wanted.X, wanted.Y), Want: wanted.X}
}

func (w framed) Heights(width float32) flex.Span {
	if wanted := w.frame.wanted; w.frame.elastic {
		return flex.Span{Want: length(wanted.Y * min(width/wanted.X, 1))}
	}
	if w.frame.heightFor != nil && w.node.Alive() {
		return flex.Exactly(length(w.frame.heightFor(width)))
	}
	return flex.Exactly(length(w.frame.wanted.Y))
}

func (w framed) Place(r geom.Rect) { w.placeFrame(r) }

// wrapped is a label, which wraps to its width.
type wrapped struct {
	*item
	text layout.Text
}

// Widths keeps room for a few letters.
func (w wrapped) Widths() flex.Span {
	if !w.node.Alive() {
		return flex.Span{}
	}
	size := lengths(w.text.SizeWithin(0))
	return flex.Span{Min: min(size.X, size.Y), Want: size.X}
}

func (w wrapped) Heights(width float32) flex.Span {
	if !w.node.Alive() {
		return flex.Span{}
	}
	return flex.Exactly(length(w.text.SizeWithin(max(width, 1)).Y))
}

func (w wrapped) Place(r geom.Rect) {
	if w.node.Alive() {
		w.moveTo(w.text.Fit(r))
	}
}

// plain is any other node. It takes the room of its bounds, and is centered in its place.
type plain struct {
	*item
	bounds geom.Rect
	stop   func() // nil unless a group's contents are watched
}

func (p *plain) Widths() flex.Span { return flex.Exactly(length(p.bounds.Size().X)) }

func (p *plain) Heights(float32) flex.Span { return flex.Exactly(length(p.bounds.Size().Y)) }

func (p *plain) Place(r geom.Rect) {
	if p.node.Alive() {
		corner := r.Center().Sub(p.bounds.Size().Scale(0.5)).Round()
		p.moveTo(corner.Sub(p.bounds.Min))
	}
}

// watch follows the node's bounds. Its box reports the changes to a sprite, but not those inside a group.
func (p *plain) watch() {
	p.remeasure()
	if p.stop == nil && layout.IsGroup(p.node) {
		p.stop = layout.OnChange(p.node, func() {
			if p.node.Alive() && p.remeasure() {
				p.all.update()
			}
		})
	}
}

func (p *plain) unwatch() {
	if p.stop != nil {
		p.stop()
		p.stop = nil
	}
}

// remeasure follows the bounds. A node of a fixed size is measured only until it shows something, so that
// it may then be scaled and changed without moving.
func (p *plain) remeasure() (changed bool) {
	if size := p.Rules().Size; size.X > 0 && size.Y > 0 && !p.bounds.Empty() {
		return false
	}
	bounds := layout.OwnBounds(p.node)
	if bounds.Empty() || bounds.Size() != clampSize(bounds.Size()) {
		bounds = geom.Rect{}
	}
	changed, p.bounds = bounds != p.bounds, bounds
	if changed {
		p.Invalidate()
	}
	return changed
}
