package tilemap

import "github.com/drowse-engine/drowse/internal/engine/ext"

// A scene's layers do not nest, so the map itself passes a group's visibility and opacity on
// to its members. Each node keeps its layer's own settings, which a tween may change. The map
// combines them before each frame, and has the engine draw with the result.

// visibility is the two settings that a group passes on.
type visibility struct {
	visible bool
	alpha   float32
}

// Visible reports whether the layer itself is visible, regardless of its groups.
func (l *Layer) Visible() bool { return l.settings().visible }

// SetVisible shows or hides the layer. A layer that is shown for the first time appears once its
// images have been fetched.
func (l *Layer) SetVisible(visible bool) { l.set(visibility{visible, l.Alpha()}) }

// Alpha returns the layer's own opacity.
func (l *Layer) Alpha() float32 { return l.settings().alpha }

// SetAlpha sets the opacity, from 0 to 1. It is multiplied by the opacities of the layer's groups.
func (l *Layer) SetAlpha(alpha float32) { l.set(visibility{l.Visible(), alpha}) }

// settings returns the layer's own settings. A removed group still passes on its last ones.
func (l *Layer) settings() visibility {
	if l.Alive() {
		l.own = visibility{l.Node.Visible(), l.Node.Alpha()}
	}
	return l.own
}

func (l *Layer) set(own visibility) {
	l.own = own
	if l.Alive() {
		l.Node.SetVisible(own.visible)
		l.Node.SetAlpha(own.alpha)
	}
	l.inherit()
}

// inherit has the layer and its members drawn with their effective settings.
func (l *Layer) inherit() {
	m := l.owner
	l.inherits = l.inherits || l.Data.Parent != nil || l.Data.Tint.A < 255
	if l.inherits && l.Alive() {
		v := l.effective()
		ext.OverrideLayer(l.Layer, v.visible, v.alpha)
		if m.inheritTask == nil {
			m.inheritTask = m.scene.BeforeDraw(m.inherit)
		}
	}
	for _, member := range l.Data.Layers {
		m.byData[member].inherit()
	}
}

// effective combines the layer's own settings with its groups', and with the alpha of their tints.
func (l *Layer) effective() visibility {
	v := visibility{true, float32(l.Data.Effective().Tint.A) / 255}
	for g := l; g != nil; g = l.owner.byData[g.Data.Parent] {
		own := g.settings()
		v = visibility{v.visible && own.visible, v.alpha * own.alpha}
	}
	return v
}

func (m *Map) inherit() {
	for _, l := range m.layers {
		if m.byData[l.Data.Parent] == nil {
			l.inherit()
		}
	}
}
