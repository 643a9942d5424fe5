package main

import (
	"image"
	"slices"

	"github.com/drowse-engine/drowse/internal/tools/art"
)

const (
	sheetColumns  = 32
	flippedAcross = 1 << 31
	frameMillis   = 250
	collidesGID   = 1 // the first tile is transparent, and only blocks
)

// sheet collects the distinct tiles of a map.
type sheet struct {
	pictures []art.Canvas
	gids     map[string]uint32 // by pixels
	tiles    []tile
}

func newSheet() *sheet {
	empty := art.New(cell, cell)
	return &sheet{
		pictures: []art.Canvas{empty},
		gids:     map[string]uint32{string(empty.Pix): 0},
		tiles:    []tile{{ID: collidesGID - 1, Properties: []property{flag("collides")}}},
	}
}

func (s *sheet) add(picture art.Canvas) uint32 {
	s.pictures = append(s.pictures, picture)
	return uint32(len(s.pictures))
}

// still returns the gid of a picture, reusing an equal or mirrored tile.
func (s *sheet) still(picture art.Canvas) uint32 {
	gid, known := s.gids[string(picture.Pix)]
	if !known {
		gid = s.add(picture)
		s.gids[string(picture.Mirrored().Pix)] = gid | flippedAcross
		s.gids[string(picture.Pix)] = gid
	}
	return gid
}

func (s *sheet) animated(pictures []art.Canvas) uint32 {
	t := tile{ID: uint32(len(s.pictures))}
	for _, picture := range pictures {
		t.Animation = append(t.Animation, frame{TileID: s.add(picture) - 1, Duration: frameMillis})
	}
	s.tiles = append(s.tiles, t)
	return t.ID + 1
}

// cut returns the gids of a layer, given as the frames of its animation.
// Only the cells that differ between frames become animated tiles.
func (s *sheet) cut(frames ...art.Canvas) (gids []uint32) {
	eachCell(image.Rectangle{Max: frames[0].Bounds().Size().Div(cell)}, func(at image.Point) {
		pictures, moves := make([]art.Canvas, len(frames)), false
		for i, f := range frames {
			pictures[i] = art.New(cell, cell)
			cellOf(f, at).Each(pictures[i].Put)
			moves = moves || !slices.Equal(pictures[i].Pix, pictures[0].Pix)
		}
		if moves {
			gids = append(gids, s.animated(pictures))
		} else {
			gids = append(gids, s.still(pictures[0]))
		}
	})
	return gids
}

func (s *sheet) finish(imageName string) (tileset, art.Canvas) {
	rows := (len(s.pictures) + sheetColumns - 1) / sheetColumns
	c := art.New(sheetColumns*cell, rows*cell)
	for i, picture := range s.pictures {
		c.Draw(i%sheetColumns*cell, i/sheetColumns*cell, picture)
	}
	return tileset{
		FirstGID: 1, Name: "tiles", Image: imageName, ImageWidth: sheetColumns * cell, ImageHeight: rows * cell,
		TileWidth: cell, TileHeight: cell, Columns: sheetColumns, TileCount: rows * sheetColumns, Tiles: s.tiles,
	}, c
}
