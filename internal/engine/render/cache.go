package render

import (
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/damage"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// margin is how far a cache extends beyond the view on each side.
const margin = 64

// cache is a run of layers baked into textures a little larger than the view.
//
// It lives in the layers' own device pixels, before the camera's offset, and wraps
// around at its edges: a pixel keeps its place while it is in the window, so scrolling
// bakes only the strip that comes in.
type cache struct {
	first int    // index of its first view among the canvas's
	views []View // the first is a fill if the cache includes the background
	lead  int    // index among them of the view that it scrolls with
	// projection is the lead's, without its offset.
	projection frame.Projection

	cellW, cellH int32 // of one texture
	cols, rows   int32
	targets      []int32
	exists       bool
	wanted       bool

	window frame.Box // what it holds
	damage damage.Set
	baking []View
}

func newCache(first int, views []View, lead int, maxTexture int32) *cache {
	c := &cache{first: first, views: append([]View(nil), views...), lead: lead, projection: views[lead].Projection.Unscrolled()}
	visible := views[0].Box
	width, height := visible.X1-visible.X0+2*margin, visible.Y1-visible.Y0+2*margin
	c.cols, c.rows = (width+maxTexture-1)/maxTexture, (height+maxTexture-1)/maxTexture
	c.cellW, c.cellH = (width+c.cols-1)/c.cols, (height+c.rows-1)/c.rows
	return c
}

func (c *cache) bytes() int { return 4 * int(c.cellW*c.cols) * int(c.cellH*c.rows) }

// offset is what the camera adds to the cache's coordinates.
func (p *Planner) offset(c *cache) (dx, dy int32) {
	offset := p.Canvas.Views[c.first+c.lead].Projection.Offset
	return int32(offset.X), int32(offset.Y)
}

// bake brings a cache up to date for the view.
func (p *Planner) bake(c *cache) {
	if !c.exists {
		c.exists = true
		for _, target := range c.targets {
			p.frame.Commands = append(p.frame.Commands, frame.Command{Op: frame.OpTarget, Target: target, Box: frame.Box{X1: c.cellW, Y1: c.cellH}})
		}
	}
	dx, dy := p.offset(c)
	visible, old := c.views[0].Box.Add(-dx, -dy), c.window
	if visible.X0 < old.X0 || visible.X1 > old.X1 || old.Empty() {
		c.window.X0, c.window.X1 = windowAhead(visible.X0, visible.X1, old.X0, old.X1)
	}
	if visible.Y0 < old.Y0 || visible.Y1 > old.Y1 || old.Empty() {
		c.window.Y0, c.window.Y1 = windowAhead(visible.Y0, visible.Y1, old.Y0, old.Y1)
	}
	now := c.window
	if c.damage.Full() {
		p.bakeBox(c, now)
	} else {
		for _, strip := range now.Without(old) {
			p.bakeBox(c, strip)
		}
		for _, box := range c.damage.Boxes() {
			p.bakeBox(c, box.Intersect(now))
		}
	}
	c.damage.Resize(now)
}

// windowAhead returns a window around a view that has left the old one, with most of the
// room ahead of it.
func windowAhead(viewFrom, viewTo, oldFrom, oldTo int32) (from, to int32) {
	behind := int32(margin)
	switch {
	case oldFrom == oldTo:
	case viewTo > oldTo:
		behind = margin / 2
	default:
		behind = margin * 3 / 2
	}
	return viewFrom - behind, viewTo - behind + 2*margin
}

func (p *Planner) bakeBox(c *cache, box frame.Box) {
	c.eachCell(box, false, func(target int32, part frame.Box, x, y int32) {
		cell, projection := frame.Box{X1: c.cellW, Y1: c.cellH}, c.projection
		projection.Offset = geom.V(-x, -y)
		c.baking = append(c.baking[:0], View{Box: cell, Color: frame.Transparent})
		for _, v := range c.views {
			if v.Tree == nil {
				c.baking[0].Color = v.Color
			} else {
				c.baking = append(c.baking, View{Tree: v.Tree, Camera: v.Camera, Box: cell, Projection: projection})
			}
		}
		p.draw(target, part.Add(-x, -y), c.baking, nil)
	})
}

// blit draws a box of the batch's target from a cache.
func (p *Planner) blit(c *cache, box frame.Box) {
	blend := frame.Normal
	if c.views[0].Tree == nil {
		blend = frame.Replace
	}
	dx, dy := p.offset(c)
	c.eachCell(box.Add(-dx, -dy), true, func(source int32, part frame.Box, x, y int32) {
		p.frame.Commands = append(p.frame.Commands, frame.Command{
			Op: frame.OpBlit, Target: p.batch.command.Target, Box: part.Add(dx, dy), Blend: blend, Source: source, X: part.X0 - x, Y: part.Y0 - y,
		})
	})
}

// eachCell cuts a box at the edges of the textures, and gives each part's texture and
// that texture's corner. With wrap, a box is not cut along an axis with one texture, as sampling wraps.
func (c *cache) eachCell(box frame.Box, wrap bool, visit func(target int32, part frame.Box, x, y int32)) {
	if box.Empty() {
		return
	}
	for part := (frame.Box{Y0: box.Y0}); part.Y0 < box.Y1; part.Y0 = part.Y1 {
		row := floorDiv(part.Y0, c.cellH)
		part.Y1 = min(box.Y1, (row+1)*c.cellH)
		if wrap && c.rows == 1 {
			part.Y1 = box.Y1
		}
		for part.X0 = box.X0; part.X0 < box.X1; part.X0 = part.X1 {
			col := floorDiv(part.X0, c.cellW)
			part.X1 = min(box.X1, (col+1)*c.cellW)
			if wrap && c.cols == 1 {
				part.X1 = box.X1
			}
			visit(c.targets[floorMod(row, c.rows)*c.cols+floorMod(col, c.cols)], part, col*c.cellW, row*c.cellH)
		}
	}
}

func floorMod(a, b int32) int32 { return (a%b + b) % b }

func floorDiv(a, b int32) int32 { return (a - floorMod(a, b)) / b }
