package tilemap

import "github.com/drowse-engine/drowse/tiled"

// A scene's layers do not nest, so the map itself passes a group's visibility and opacity on to its
// members. A game changes these settings through the methods here, or through a layer's node, as a
// tween does. The map notices a change to the node by comparing the node with what the map last wrote.

// visibility is the two settings that a group passes on.
type visibility struct {
	visible bool
	alpha   float32
}

// Visible reports whether the layer itself is visible, regardless of its groups.
func (l *Layer) Visible() bool {
	l.readNode()
	return l.own.visible
}

// SetVisible shows or hides the layer. A layer that is shown for the first time appears once its
// images have been fetched.
func (l *Layer) SetVisible(visible bool) {
	l.readNode()
	l.own.visible = visible
	l.writeNodes()
}

// Alpha returns the layer's own opacity.
func (l *Layer) Alpha() float32 {
	l.readNode()
	return l.own.alpha
}

// SetAlpha sets the opacity, from 0 to 1. It is multiplied by the opacities of the layer's groups.
func (l *Layer) SetAlpha(alpha float32) {
	if !(alpha > 0) { // NaN too, as for a node
		alpha = 0
	}
	l.readNode()
	l.own.alpha = min(alpha, 1)
	l.writeNodes()
}

// readNode copies what the game has set on the node into the layer's own settings.
func (l *Layer) readNode() {
	if !l.Alive() {
		return
	}
	now := l.nodeVisibility()
	if now == l.written {
		return
	}
	if now.visible != l.written.visible {
		l.own.visible = now.visible
	}
	if now.alpha != l.written.alpha {
		l.own.alpha = now.alpha
	}
	l.written = now
	l.writeNodes()
}

// writeNodes gives the nodes of the layer and of its members the settings to draw with.
func (l *Layer) writeNodes() {
	m := l.owner
	if l.Alive() {
		v := l.own
		if l.Data.Kind != tiled.GroupLayer { // a group's node draws nothing, so it keeps the group's own settings
			v = l.effective()
		}
		l.Node.SetVisible(v.visible)
		l.Node.SetAlpha(v.alpha)
		l.written = l.nodeVisibility()
		if m.readNodesTask == nil && (l.Data.Parent != nil || l.Data.Tint.A < 255) {
			m.readNodesTask = m.scene.BeforeDraw(m.readNodes)
		}
	}
	for _, data := range l.Data.Layers {
		member := m.byData[data]
		member.readNode()
		member.writeNodes()
	}
}

func (l *Layer) nodeVisibility() visibility { return visibility{l.Node.Visible(), l.Node.Alpha()} }

// effective combines the layer's own settings with its groups', and with the alpha of their tints.
func (l *Layer) effective() visibility {
	v := visibility{true, float32(l.Data.Effective().Tint.A) / 255}
	for g := l; g != nil; g = l.owner.byData[g.Data.Parent] {
		v = visibility{v.visible && g.own.visible, v.alpha * g.own.alpha}
	}
	return v
}

func (m *Map) readNodes() {
	for _, l := range m.layers {
		l.readNode()
	}
}
