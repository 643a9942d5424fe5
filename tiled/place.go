package tiled

import (
	"image"

	"github.com/drowse-engine/drowse/geom"
)

// A Placement says where a tile's pixels go: scale them about their center,
// rotate them about it, and put that center at Center.
type Placement struct {
	Center   geom.Vec
	Size     geom.Vec // of the pixels, before scaling
	Scale    geom.Vec // negative on a mirrored axis
	Rotation float32
}

// ToWorld returns where a point of the tile lands, given in pixels from its
// top left. Use it for the image's corners and for collision shapes.
func (p Placement) ToWorld(point geom.Vec) geom.Vec {
	return p.Center.Add(rotate(point.Sub(p.Size.Scale(0.5)).Mul(p.Scale), p.Rotation))
}

// Place returns where Tiled draws a gid in a cell, before the layer's offset.
// size is the size of the tile's [Tile.Source], and shown is the size of its current
// animation frame. For a tile that is not animated they are the same.
func (m *Map) Place(cell image.Point, gid GID, size, shown image.Point) Placement {
	set := m.tileset(gid)
	if set != nil && set.FitGrid {
		size = m.TileSize
	}
	foot := m.tileAnchor(cell)
	box := geom.XYWH(0, -size.Y, size.X, size.Y)
	p := m.fit(set, gid, box, shown)
	p.Center = p.Center.Add(foot)
	return p
}

// Place returns where Tiled draws a tile object, before the layer's offset.
// The sizes are those of [Map.Place]; size counts only if the object has none.
func (o *Object) Place(size, shown image.Point) Placement {
	if o.Layer == nil {
		return Placement{}
	}
	m := o.Layer.Map
	p := m.fit(m.tileset(o.GID), o.GID, o.box(sizeOr(o.Size, size)), shown)
	p.Center = m.ToWorld(o.Pos).Add(rotate(p.Center, o.Rotation))
	p.Rotation += o.Rotation
	return p
}

func sizeOr(size geom.Vec, fallback image.Point) geom.Vec {
	if size.X == 0 {
		size.X = float32(fallback.X)
	}
	if size.Y == 0 {
		size.Y = float32(fallback.Y)
	}
	return size
}

// fit puts pixels into a box, with the tileset's settings and the flip bits.
func (m *Map) fit(set *Tileset, gid GID, box geom.Rect, pixels image.Point) Placement {
	if set == nil || pixels.X <= 0 || pixels.Y <= 0 {
		return Placement{}
	}
	room := box.Size()
	p := Placement{Size: geom.V(pixels.X, pixels.Y)}
	p.Scale = geom.V(room.X/p.Size.X, room.Y/p.Size.Y)
	if set.KeepAspect {
		least := min(p.Scale.X, p.Scale.Y)
		p.Scale = geom.V(least, least)
	}
	p.Center = box.Center().Add(set.Offset.Mul(p.Scale))

	flipX, flipY := gid&FlipX != 0, gid&FlipY != 0
	switch {
	case m.Orientation == Hexagonal:
		if gid&FlipDiagonal != 0 {
			p.Rotation += 60
		}
		if gid&Rotate120 != 0 {
			p.Rotation += 120
		}
	case gid&FlipDiagonal != 0:
		p.Rotation = 90
		flipX, flipY = flipY, !flipX
		// Width and height trade places, and the bottom left corner stays.
		shift := (room.Y - room.X) / 2
		p.Center = p.Center.Add(geom.V(shift, shift))
	}
	if flipX {
		p.Scale.X = -p.Scale.X
	}
	if flipY {
		p.Scale.Y = -p.Scale.Y
	}
	return p
}
