package ui

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/shape"
)

// ring is the focus ring of a built-in control. It is drawn above the control's other parts.
type ring struct {
	parent  drowse.Parent
	surface surface // made when it is first needed
	lining  lining
}

// drawAround shows the ring just outside a small part, such as a thumb, if the control is focused.
func (g *ring) drawAround(focused bool, t *Theme, part geom.Rect, radius float32) {
	width := t.ringWidth()
	if radius > 0 {
		radius += width
	}
	plain := shape.RoundedRect(part.Grow(width), radius).Stroke(t.Focus, width*2/3)
	g.drawOr(focused, t, part, plain)
}

// drawOnStroke shows the ring of a control that fills r. A control whose face is a figure shows the plain
// ring itself, as that figure's stroke, which leaves no fringe of the fill around the ring.
func (g *ring) drawOnStroke(focused bool, t *Theme, face Skin, fill drowse.Color, r geom.Rect, width float32) {
	var plain shape.Figure
	if face.Image != nil {
		plain = shape.RoundedRect(r, t.Radius).Stroke(t.Focus, width)
	}
	g.drawOr(focused && (face.Image != nil || t.Ring.Image != nil), t, r, plain)
	g.lining.parent = g.parent
	g.lining.draw(focused && t.strokesRing(), t, fill, r, width)
}

func (g *ring) drawOr(shown bool, t *Theme, r geom.Rect, plain shape.Figure) {
	if shown && !g.surface.Alive() {
		g.surface = newSurface(g.parent)
	}
	if shown {
		g.surface.draw(r.Grow(t.RingOutset), t.Ring, plain)
	} else if g.surface.Alive() {
		g.surface.clear()
	}
}

// strokesRing reports whether the focus ring is a plain line.
func (t *Theme) strokesRing() bool { return t.Ring.Image == nil }

// sceneRing is a theme's ring around a control that has the game's own look. It lies on a layer of
// its own, since a child would enlarge the control and a sibling would join its layout.
type sceneRing struct {
	layer   drowse.Layer
	surface surface
	around  drowse.Node
	follow  *drowse.Task
}

type sceneRings map[*drowse.Scene]*sceneRing

// useThemeRing replaces the browser's ring around face with the app's Ring skin, if it has one.
func (c *control) useThemeRing(face drowse.Node) {
	t := appTheme(face.Scene().App())
	if !c.Outlined || t.Ring.Image == nil {
		return
	}
	c.Outlined = false
	skin, outset, onFocus := t.Ring, t.RingOutset, c.OnFocus
	c.OnFocus = func(focused bool) {
		if g := ringOf(face.Scene()); focused {
			g.show(face, skin, outset)
		} else if g.around == face {
			g.hide()
		}
		onFocus(focused)
	}
}

func ringOf(scene *drowse.Scene) *sceneRing {
	all := *ext.PerApp(scene.App(), func() *sceneRings { return &sceneRings{} })
	if all[scene] == nil {
		g := &sceneRing{layer: popupLayer(scene)}
		g.surface = newSurface(g.layer)
		g.surface.SetZ(ringDepth)
		g.layer.OnRemove(func() {
			g.stop()
			delete(all, scene)
		})
		all[scene] = g
	}
	return all[scene]
}

func (g *sceneRing) show(face drowse.Node, skin Skin, outset float32) {
	g.stop()
	g.around = face
	g.layer.Raise()
	g.follow = ext.BeforeSync(face.Scene().App(), func() {
		if !face.Alive() || ext.AppearanceOf(face).Hidden {
			g.surface.clear()
			if !face.Alive() {
				g.stop()
			}
			return
		}
		layer, bounds, zoom := face.Layer(), face.Bounds(), float32(1)
		r := screenRect(layer.Node, geom.Rect{Min: layer.FromWorld(bounds.Min), Max: layer.FromWorld(bounds.Max)})
		clip := frame.Everywhere
		for group := face.Parent(); group.Alive(); group = group.Parent() {
			if own := group.Clip(); own != (geom.Rect{}) {
				clip = clip.Intersect(screenRect(group.Node, own))
			}
		}
		if parent := face.Parent(); parent.Alive() {
			zoom = parent.PixelScale() / g.layer.PixelScale()
		}
		scaled := skin
		scaled.Scale = skin.scale() * zoom
		g.surface.SetVisible(!clip.Empty())
		g.surface.SetClip(clip)
		g.surface.draw(r.Grow(outset*zoom), scaled, shape.Figure{})
	})
}

func (g *sceneRing) hide() {
	g.stop()
	g.surface.clear()
}

func (g *sceneRing) stop() {
	if g.follow != nil {
		g.follow.Stop()
	}
	g.follow, g.around = nil, drowse.Node{}
}

// screenRect returns the rectangle of the screen around r, which is in the node's own coordinates.
func screenRect(node drowse.Node, r geom.Rect) geom.Rect {
	first := node.ToScreen(r.Min)
	all := geom.Rect{Min: first, Max: first}
	for _, corner := range [...]geom.Vec{r.Max, {X: r.Min.X, Y: r.Max.Y}, {X: r.Max.X, Y: r.Min.Y}} {
		p := node.ToScreen(corner)
		all.Min, all.Max = geom.V(min(all.Min.X, p.X), min(all.Min.Y, p.Y)), geom.V(max(all.Max.X, p.X), max(all.Max.Y, p.Y))
	}
	return all
}
