package scene

import "github.com/drowse-engine/drowse/internal/engine/frame"

// override is a layer's look as a group outside the store sets it, such as a group of a map's layers.
type override struct {
	on, hidden bool
	alpha      float32
}

// Override draws the layer with alpha in place of its root's, and hides it unless visible is true.
// The root's record keeps the layer's own settings.
func (t *Tree) Override(visible bool, alpha float32) {
	if next := (override{true, !visible, alpha}); next != t.override {
		t.override = next
		t.root.invalidate()
	}
}

// Tint returns the tint that the layer is drawn with, given its root's.
func (t *Tree) Tint(own frame.Color) frame.Color {
	if t.override.on {
		return own.WithAlpha(t.override.alpha)
	}
	return own
}

// Hidden reports whether Override has hidden the layer.
func (t *Tree) Hidden() bool { return t.override.hidden }
