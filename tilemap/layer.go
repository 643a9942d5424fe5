package tilemap

import (
	"image"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/tiled"
	"github.com/drowse-engine/drowse/tilemap/internal/tiles"
)

// Layer shows one of a map's layers. You can add sprites to an object layer or an image layer, but not
// to a tile layer or a group. For those, make another layer and position it with PlaceAbove.
//
// A group passes its visibility and opacity on to its members, even when a tween sets them.
type Layer struct {
	drowse.Layer
	// Data is the layer as it was read, with the cells as they are now.
	Data *tiled.Layer

	owner    *Map
	own      visibility // as the file or the game has set it
	inherits bool       // its groups or its tint change how it is drawn, or once did

	cells  *tiled.Layer // Data, for reads that drowse serve must not count as the game's
	tiles  *tiles.Source
	usage  *tiles.Usage // until the layer is filled
	filled bool
}

func (l *Layer) add() {
	m, look := l.owner, l.Data.Effective()
	if kind := l.Data.Kind; kind == tiled.TileLayer || kind == tiled.GroupLayer {
		l.tiles = tiles.New(m.scene, geom.V(m.Data.TileSize.X, m.Data.TileSize.Y), m.Data.Orientation == tiled.Orthogonal)
		l.tiles.Warn = func(cause string) { m.options.Warn(&tiled.Error{File: m.Data.Path, Cause: cause}) }
		l.Layer = l.tiles.Node
	} else {
		l.Layer = m.scene.NewLayer()
	}
	// At the parallax origin every layer is where it would be without parallax.
	parallaxShift := geom.V(1, 1).Sub(look.Parallax).Mul(m.Data.ParallaxOrigin.Add(m.options.Pos))
	l.SetPos(m.options.Pos.Add(look.Offset).Sub(parallaxShift))
	l.SetParallax(look.Parallax)
	l.SetTint(drowse.RGB(look.Tint.R, look.Tint.G, look.Tint.B))
	l.SetBlend(blendOf(l.Data.Blend))
	l.set(l.own)
	switch l.Data.Kind {
	case tiled.TileLayer:
		l.tiles.SetCells(contents{l})
		l.whenShown(l.Node, l.fill)
	case tiled.ObjectLayer:
		l.addObjects()
	case tiled.ImageLayer:
		l.addImage()
	case tiled.GroupLayer:
	}
}

// Cell returns the gid at a column and row, or 0 outside a tile layer.
func (l *Layer) Cell(x, y int) tiled.GID { return l.Data.Cell(x, y) }

// SetCell changes a cell, and reports whether the cell is inside the layer. If the tile's image was
// not in use, the tile appears once the image has been fetched.
func (l *Layer) SetCell(x, y int, gid tiled.GID) bool {
	old := l.cells.Cell(x, y)
	if !l.Data.SetCell(x, y, gid) {
		return false
	}
	l.cells = untracked(l.Data) // an infinite layer may have grown
	if gid == old || !l.Alive() {
		return true
	}
	l.usage = nil
	l.tiles.Edited(x, y)
	if !l.filled {
		return true
	}
	m := l.owner
	l.tiles.Changed(x, y, uint32(old))
	if gid.Plain() != 0 && m.tile(gid) == nil {
		m.whenLoaded(m.sourcesOf(nil, gid), func() { l.tiles.Changed(x, y, uint32(l.cells.Cell(x, y))) })
	}
	return true
}

// sources lists the images that the layer draws. The list may have duplicates.
func (l *Layer) sources() (all []*source) {
	m := l.owner
	switch l.Data.Kind {
	case tiled.TileLayer:
		if l.usage == nil {
			l.usage = tiles.NewUsage(l.cells.Cells(l.cells.Area()))
		}
		for _, gid := range l.usage.Numbers {
			all = m.sourcesOf(all, tiled.GID(gid))
		}
	case tiled.ObjectLayer:
		for _, o := range l.Data.Objects {
			if o.Kind == tiled.TileObject && o.Visible && o.Opacity > 0 {
				all = m.sourcesOf(all, o.GID)
			}
		}
	case tiled.ImageLayer:
		if l.Data.Image != nil {
			all = append(all, m.source(l.Data.Image))
		}
	case tiled.GroupLayer:
	}
	return all
}

// fill gives a tile layer its tiles once their images have loaded.
func (l *Layer) fill() {
	l.owner.whenLoaded(l.sources(), func() {
		switch {
		case !l.Alive():
		case l.usage == nil: // a cell was set meanwhile
			l.fill()
		default:
			l.tiles.Fill(cells{l.owner.Data, l}, l.usage)
			l.usage, l.filled = nil, true
		}
	})
}

// cells is a tile layer as a tiles.Content.
type cells struct {
	*tiled.Map
	layer *Layer
}

func (c cells) Cell(x, y int) uint32 { return uint32(c.layer.cells.Cell(x, y)) }

func (c cells) Tile(gid uint32) *tiles.Tile { return c.layer.owner.tile(tiled.GID(gid)) }

// contents is a tile layer as lights.Cells. Those read the cells only as they draw, and follow edits.
type contents struct{ layer *Layer }

func (c contents) Area() image.Rectangle { return c.layer.cells.Area() }

func (c contents) Filled(x, y int) bool { return c.layer.cells.Cell(x, y).Plain() != 0 }

func blendOf(mode tiled.Blend) drowse.Blend {
	return map[tiled.Blend]drowse.Blend{
		tiled.BlendAdd: drowse.BlendAdd, tiled.BlendMultiply: drowse.BlendMultiply, tiled.BlendScreen: drowse.BlendScreen,
		tiled.BlendOverlay: drowse.BlendOverlay, tiled.BlendDarken: drowse.BlendDarken, tiled.BlendLighten: drowse.BlendLighten,
		tiled.BlendColorDodge: drowse.BlendColorDodge, tiled.BlendColorBurn: drowse.BlendColorBurn,
		tiled.BlendHardLight: drowse.BlendHardLight, tiled.BlendSoftLight: drowse.BlendSoftLight,
		tiled.BlendDifference: drowse.BlendDifference, tiled.BlendExclusion: drowse.BlendExclusion,
	}[mode]
}
