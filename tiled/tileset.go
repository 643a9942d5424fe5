package tiled

import (
	"image"
	"image/color"
	"iter"
	"maps"
	"slices"
	"time"

	"github.com/drowse-engine/drowse/geom"
)

// An Image is a reference to a picture. Load decodes none.
type Image struct {
	// Path is the name in the map's file system. If Err is set it is the
	// reference as written, and if Data is set it is empty.
	Path string
	// Err says why the file system cannot hold the image: the reference is a
	// URL, an absolute path, or leads outside. It is among the map's warnings.
	Err error
	// Data is the image file, if the tileset or map embeds it.
	Data []byte
	// Size is what the file declares. It may be zero or out of date.
	Size image.Point
	// Transparent is the color that stands for no pixel, unless its alpha is 0.
	Transparent color.NRGBA
}

// A Tileset is one sheet of tiles, or a collection of separate images.
type Tileset struct {
	FirstGID GID
	Name     string
	Class    string
	Path     string // of its own file; empty if it is embedded

	Image           *Image // the sheet; nil for a collection
	TileSize        image.Point
	Margin, Spacing int
	Count           int // of tiles, as declared

	Offset geom.Vec // added to every tile when drawn
	// Origin is the point of a tile object that lies at its position, from
	// (0, 0) at the top left to (1, 1). The map's default is applied.
	Origin     geom.Vec
	FitGrid    bool // tiles are drawn at the size of the map's cells
	KeepAspect bool // a scaled tile is fitted and centered, not stretched

	// IsometricGrid is the cell size by which collision shapes are projected,
	// and zero if they are in plain pixels.
	IsometricGrid image.Point
	Properties    Properties

	tiles   map[int]*Tile // those that the file describes
	missing bool          // its file is missing, which has been reported
}

// A Tile is one entry of a tileset.
type Tile struct {
	Tileset    *Tileset
	ID         int // within the tileset
	Class      string
	Image      *Image // its own, or the tileset's sheet
	Animation  []Frame
	Collision  []*Object // in pixels from the tile's top left
	Properties Properties

	part image.Rectangle // of its own image; empty for all of it
}

// A Frame is a step of an animation.
type Frame struct {
	ID       int // of a tile in the same tileset
	Duration time.Duration
}

// Tile returns the tile with an ID. A sheet accepts any ID, and [Tile.Source] says
// whether its image holds that tile.
func (s *Tileset) Tile(id int) (Tile, bool) {
	if t := s.tiles[id]; t != nil {
		return *t, true
	}
	if s.Image == nil || id < 0 {
		return Tile{}, false
	}
	return Tile{Tileset: s, ID: id, Image: s.Image}, true
}

// Tiles yields, by ID, the tiles that the file says something about: an
// image, a class, properties, an animation or collision shapes.
func (s *Tileset) Tiles() iter.Seq[Tile] {
	return func(yield func(Tile) bool) {
		for _, id := range slices.Sorted(maps.Keys(s.tiles)) {
			if !yield(*s.tiles[id]) {
				return
			}
		}
	}
}

// sheet returns how many columns and rows an image of the size holds.
func (s *Tileset) sheet(size image.Point) (columns, rows int) {
	if s.TileSize.X <= 0 || s.TileSize.Y <= 0 {
		return 0, 0
	}
	count := func(room, tile int) int { return max(0, (room-s.Margin+s.Spacing)/(tile+s.Spacing)) }
	return count(size.X, s.TileSize.X), count(size.Y, s.TileSize.Y)
}

// GID returns the tile's number in the map.
func (t Tile) GID() GID { return t.Tileset.FirstGID + GID(t.ID) }

// Source returns the tile's pixels within its image, and false if the image
// does not hold it. Pass the image's real size, which is what Tiled uses, or zero
// to trust the declared one.
func (t Tile) Source(imageSize image.Point) (image.Rectangle, bool) {
	if t.Image == nil {
		return image.Rectangle{}, false
	}
	if imageSize == (image.Point{}) {
		imageSize = t.Image.Size
	}
	s := t.Tileset
	if t.Image != s.Image {
		source := image.Rectangle{Max: imageSize}
		if !t.part.Empty() {
			source = source.Intersect(t.part)
		}
		return source, !source.Empty()
	}
	columns, rows := s.sheet(imageSize)
	if columns == 0 || t.ID/columns >= rows {
		return image.Rectangle{}, false
	}
	corner := image.Pt(s.Margin+t.ID%columns*(s.TileSize.X+s.Spacing), s.Margin+t.ID/columns*(s.TileSize.Y+s.Spacing))
	return image.Rectangle{Min: corner, Max: corner.Add(s.TileSize)}, true
}

// size returns the tile's declared size, or zero.
func (t Tile) size() image.Point {
	switch {
	case t.Image == nil:
		return image.Point{}
	case t.Image == t.Tileset.Image:
		return t.Tileset.TileSize
	case !t.part.Empty():
		return t.part.Size()
	}
	return t.Image.Size
}

// FrameAt returns the ID of the tile shown after some time, and how much
// longer it is shown, or 0 for forever. As in Tiled, a frame still shows at the
// very end of its duration, and a frame without a duration stops the animation.
func (t Tile) FrameAt(elapsed time.Duration) (id int, left time.Duration) {
	if len(t.Animation) == 0 {
		return t.ID, 0
	}
	elapsed = max(elapsed, 0) - 1
	var period time.Duration
	for _, f := range t.Animation {
		if f.Duration <= 0 {
			period = 0
			break
		}
		period += f.Duration
	}
	if period > 0 && elapsed > 0 {
		elapsed %= period
	}
	for _, f := range t.Animation {
		id = f.ID
		if f.Duration <= 0 || len(t.Animation) == 1 {
			break
		}
		if elapsed < f.Duration {
			return id, f.Duration - elapsed
		}
		elapsed -= f.Duration
	}
	return id, 0
}
