//go:build !js

package ui

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/shape"
)

// plainRing stands in for the ring that a browser draws around a control with the game's own look. Like that
// one it is dark with white edges, so it shows on any background, and has the same width at any zoom.
type plainRing struct {
	around      drowse.Node
	group       drowse.Group
	light, dark shape.Shape
	follow      *drowse.Task // nil while the control has no focus
}

func (c *control) outlineOnCanvas() {
	if !c.Outlined || !c.page.Windowed() {
		return
	}
	g, onFocus := &plainRing{around: c.Node()}, c.OnFocus
	c.OnFocus = func(focused bool) {
		g.hide()
		if focused {
			g.follow = ext.BeforeSync(g.around.Scene().App(), g.draw)
		}
		onFocus(focused)
	}
}

func (g *plainRing) hide() {
	if g.follow != nil {
		g.follow.Stop()
		g.follow = nil
	}
	g.group.Remove()
}

func (g *plainRing) draw() {
	if !g.around.Alive() {
		g.hide()
		return
	}
	shown := shownRect(g.around)
	if shown.Empty() {
		g.group.Remove()
		return
	}
	scene := g.around.Scene()
	if !g.group.Alive() {
		g.group = popupLayer(scene).NewGroup()
		g.group.SetZ(ringDepth)
		g.light, g.dark = shape.New(g.group, shape.Figure{}), shape.New(g.group, shape.Figure{})
	}
	display := ext.DisplayOf(scene.App())
	pixel := display.PixelRatio / g.group.PixelScale() // a CSS pixel
	if display.Pixelated {
		pixel = 1
	}
	outer := shown.Grow(5 * pixel)
	g.light.SetFigure(shape.RoundedRect(outer, 5*pixel).Stroke(drowse.White, 4*pixel))
	g.dark.SetFigure(shape.RoundedRect(outer.Grow(-pixel), 4*pixel).Stroke(0x101010, 2*pixel))
}
