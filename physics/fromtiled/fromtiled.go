// Package fromtiled reads what the cells of a Tiled layer block, with the collision shapes that their
// tiles have in Tiled's editor. Like the packages that it joins, it imports no renderer.
package fromtiled

import (
	"errors"
	"image"
	"math"
	"slices"
	"strconv"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/physics"
	"github.com/drowse-engine/drowse/tiled"
)

const (
	maxShapes = 253     // of physics.Tiles
	maxCells  = 1 << 26 // the same
)

// Tiles returns a tile layer of an orthogonal map, for [physics.World.SetTiles]. Column 0, row 0 of the
// result is the first cell of the layer's Area.
//
// The function kind says whether a tile is open, solid or one-way. If it is nil, the tiles that have a
// collision shape are solid. A tile that is not open blocks with its collision shape, flipped as its cell
// is, or else with its whole cell. The shape must be one rectangle, ellipse or convex polygon.
func Tiles(layer *tiled.Layer, kind func(tiled.Tile) physics.Tile) (physics.Tiles, error) {
	if layer == nil {
		return physics.Tiles{}, errors.New("fromtiled: the layer is nil; check its name")
	}
	m, area := layer.Map, layer.Area()
	fail := func(cause string) (physics.Tiles, error) {
		return physics.Tiles{}, errors.New(m.Path + ": layer " + strconv.Quote(layer.Path()) + ": " + cause)
	}
	switch {
	case layer.Kind != tiled.TileLayer || m.Orientation != tiled.Orthogonal:
		return fail("physics needs a tile layer of an orthogonal map")
	case area.Empty():
		return physics.Tiles{}, nil
	case area.Dx() > maxCells/area.Dy():
		return fail("physics takes at most 67,108,864 cells")
	}
	r := reader{m: m, kind: kind, tiles: map[tiled.GID]physics.Tile{0: physics.OpenTile}}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if err := r.read(layer.Cell(x, y)); err != nil {
				return fail("cell " + image.Pt(x, y).String() + ": " + err.Error())
			}
		}
	}
	return physics.Tiles{
		Pos:  m.Bounds(area).Min.Add(layer.Effective().Offset),
		Size: geom.V(m.TileSize.X, m.TileSize.Y), Cols: area.Dx(), Rows: area.Dy(),
		At:     func(col, row int) physics.Tile { return r.tiles[layer.Cell(area.Min.X+col, area.Min.Y+row)] },
		Shapes: r.shapes,
	}, nil
}

// reader converts each gid once, and lets tiles with the same outline share a shape.
type reader struct {
	m        *tiled.Map
	kind     func(tiled.Tile) physics.Tile
	tiles    map[tiled.GID]physics.Tile
	shapes   []physics.TileShape
	outlines [][]geom.Vec // by shape
}

func (r *reader) read(gid tiled.GID) error {
	if _, known := r.tiles[gid]; known {
		return nil
	}
	tile, exists := r.m.Tile(gid)
	kind := physics.OpenTile
	if exists && r.kind != nil {
		kind = r.kind(tile)
	} else if len(tile.Collision) > 0 {
		kind = physics.SolidTile
	}
	var err error
	if kind != physics.OpenTile && len(tile.Collision) > 0 {
		if kind, err = r.shaped(gid, tile, kind); err != nil {
			return errors.New("the collision shape of tile " + strconv.Itoa(tile.ID) + " in tileset " + strconv.Quote(tile.Tileset.Name) + ": " + err.Error())
		}
	}
	r.tiles[gid] = kind
	return nil
}

// shaped returns the tile that blocks as kind does, but only within the collision shape.
func (r *reader) shaped(gid tiled.GID, tile tiled.Tile, kind physics.Tile) (physics.Tile, error) {
	outline, err := r.outline(gid, tile)
	if err != nil || fillsCell(outline) {
		return kind, err
	}
	oneWay := kind == physics.OneWayTile
	for i, known := range r.outlines {
		if r.shapes[i].OneWay == oneWay && slices.Equal(known, outline) {
			return physics.ShapedTile(i), nil
		}
	}
	if len(r.shapes) == maxShapes {
		return kind, errors.New("a layer can have at most 253 different shapes")
	}
	shape, err := physics.Polygon(outline...)
	if err != nil {
		return kind, err
	}
	r.shapes, r.outlines = append(r.shapes, physics.TileShape{Shape: shape, OneWay: oneWay}), append(r.outlines, outline)
	return physics.ShapedTile(len(r.shapes) - 1), nil
}

// outline returns the corners of a tile's collision shape, as fractions of its cell.
func (r *reader) outline(gid tiled.GID, tile tiled.Tile) ([]geom.Vec, error) {
	o := tile.Collision[0]
	corners := o.Outline()
	switch {
	case len(tile.Collision) > 1:
		return nil, errors.New("there must be only one")
	case o.Kind == tiled.Ellipse:
		corners = ellipse(o)
	case o.Kind != tiled.Rectangle && o.Kind != tiled.Polygon:
		return nil, errors.New("it must be a rectangle, an ellipse or a polygon, and not a " + string(o.Kind))
	}
	size := r.m.TileSize
	if source, ok := tile.Source(image.Point{}); ok {
		size = source.Size()
	}
	place := r.m.Place(image.Point{}, gid, size, size)
	for i, corner := range corners {
		p := place.ToWorld(corner)
		x, okX := fraction(p.X, float32(r.m.TileSize.X))
		y, okY := fraction(p.Y, float32(r.m.TileSize.Y))
		if !okX || !okY {
			return nil, errors.New("it must lie within its cell")
		}
		corners[i] = geom.V(x, y)
	}
	return corners, nil
}

// fraction forgives a shape that was drawn by hand: it moves a corner that is nearly on the cell's edge, or
// a little beyond it, onto the edge. A walker would otherwise catch on the seam.
func fraction(pixels, cell float32) (f float32, ok bool) {
	const near = 0.5
	switch {
	case !(pixels >= -cell/4 && pixels <= 1.25*cell):
		return 0, false
	case pixels < near:
		return 0, true
	case pixels > cell-near:
		return 1, true
	}
	return pixels / cell, true
}

// ellipse returns twelve corners on an ellipse.
func ellipse(o *tiled.Object) (corners []geom.Vec) {
	const low, high = 0.0669873, 0.9330127
	sines := [12]float32{0.5, 0.75, high, 1, high, 0.75, 0.5, 0.25, low, 0, low, 0.25}
	for i, y := range sines {
		corners = append(corners, o.ToWorld(geom.V(float32(sines[(i+3)%12]*o.Size.X), float32(y*o.Size.Y))))
	}
	return corners
}

func fillsCell(outline []geom.Vec) bool {
	var area float64
	for i, p := range outline {
		q := outline[(i+1)%len(outline)]
		area += float64(p.X)*float64(q.Y) - float64(p.Y)*float64(q.X)
	}
	return math.Abs(area) == 2
}
