package tiled

import (
	"bytes"
	"encoding/binary"
	"image"
	"io"
	"strconv"
)

// A layerSource is a layer whose gids are checked once all tilesets are known.
type layerSource struct {
	layer *Layer
	file  string
	line  int
}

// checkGIDs warns once for each layer that names tiles that do not exist.
func (l *loader) checkGIDs() {
	c := gidChecker{loader: l, counts: map[*Tileset]int{}}
	for _, u := range l.toCheck {
		if l.err != nil {
			return
		}
		c.bad, c.lowest = 0, lastGID
		for block := range u.layer.cells.blocks {
			c.check(block)
		}
		for _, o := range u.layer.Objects {
			c.check([]GID{o.GID})
		}
		if c.bad == 0 {
			continue
		}
		cause := "layer " + quote(u.layer.Path()) + ": gid " + strconv.Itoa(int(c.lowest)) + " is in no tileset"
		if c.bad > 1 {
			cause += " (" + strconv.Itoa(c.bad) + " tiles are missing in all)"
		}
		l.report(&Error{File: u.file, Line: u.line, Cause: cause})
	}
}

type gidChecker struct {
	*loader
	good   [4096]GID        // a cache of gids that exist, indexed by their low bits
	counts map[*Tileset]int // tiles in each tileset, going by its image's real size
	bad    int
	lowest GID
}

func (c *gidChecker) check(gids []GID) {
	for _, gid := range gids {
		gid = gid.Plain()
		slot := &c.good[gid%GID(len(c.good))]
		switch {
		case gid == 0 || *slot == gid:
		case c.exists(gid):
			*slot = gid
		default:
			c.bad++
			c.lowest = min(c.lowest, gid)
		}
	}
}

func (c *gidChecker) exists(gid GID) bool {
	set := c.m.tileset(gid)
	if set == nil {
		return false
	}
	id := int(gid - set.FirstGID)
	if set.Image == nil {
		return set.missing || set.tiles[id] != nil
	}
	if id < set.Count || set.Count == 0 { // with no declared size, only drawing can tell
		return true
	}
	// The image may have grown since the tileset was saved.
	count, ok := c.counts[set]
	if !ok {
		size := c.pngSize(set.Image)
		if size == (image.Point{}) {
			size = set.Image.Size
		}
		columns, rows := set.sheet(size)
		count = columns * rows
		c.counts[set] = count
	}
	return id < count
}

// pngSize reads the size from a PNG's header, or returns zero. image/png
// would add its whole decoder to a game's download.
func (l *loader) pngSize(img *Image) image.Point {
	if img.Err != nil || img.Path == "" {
		return image.Point{}
	}
	f, err := l.fsys.Open(img.Path)
	if err != nil {
		return image.Point{}
	}
	defer func() { _ = f.Close() }()
	var header [24]byte
	if _, err := io.ReadFull(f, header[:]); err != nil || !bytes.HasPrefix(header[:], []byte("\x89PNG")) {
		return image.Point{}
	}
	return image.Pt(int(binary.BigEndian.Uint32(header[16:])&maxInteger), int(binary.BigEndian.Uint32(header[20:])&maxInteger))
}
