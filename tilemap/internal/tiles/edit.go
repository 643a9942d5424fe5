package tiles

import (
	"image"
	"slices"

	"github.com/drowse-engine/drowse/geom"
)

// Changed repaints a cell that held the number old, and has its chunk built again. If only the
// cell's tile has arrived, old is the number that it holds.
func (src *Source) Changed(x, y int, old uint32) {
	if src.content == nil {
		return
	}
	if !src.edited {
		src.edited = true
		src.stack.edited = append(src.stack.edited, src)
	}
	p, now := image.Pt(x, y), src.content.Cell(x, y)
	key, center := parentOf(p), src.content.CellCenter(x, y)
	if now != 0 {
		src.used[now]++
		src.regions[parentOf(key)] |= bit(key)
		src.filled = src.filled.Union(image.Rect(x, y, x+1, y+1))
		was := src.shrinking()
		src.includeTile(now)
		src.updateBounds()
		src.repaintIfSwitched(was)
	}
	if src.used[old] > 1 {
		src.used[old]--
	} else if old != 0 {
		delete(src.used, old)
		src.vanished = append(src.vanished, old)
	}
	if c := src.chunks[key]; c != nil && len(c.block.Records()) > 0 {
		src.rebuild = append(src.rebuild, key)
	}
	src.dropChunk(key)
	src.invalidateViews()
	for _, number := range [...]uint32{old, now} {
		if t := src.tile(number); t != nil {
			src.layer.Repaint(t.bounds().Add(center))
		}
	}
	// A lower layer may be in a separate layer cache, which must be repainted too.
	for below := range src.occludedLayers {
		if below.content.Cell(x, y) != 0 {
			if c := below.chunks[key]; c != nil {
				c.occlusionVersion = 0
			}
			below.invalidateViews()
			below.layer.Repaint(geom.Around(center, src.cell))
		}
	}
}

// forgetVanished measures the layer again if a tile is gone that made it more expensive.
func (src *Source) forgetVanished() {
	gone := slices.ContainsFunc(src.vanished, func(number uint32) bool { return src.used[number] == 0 })
	src.vanished = src.vanished[:0]
	if src.content == nil {
		src.emptied = false
		return
	}
	switch empty := len(src.used) == 0; {
	case empty && src.emptied:
		src.dropChunks()
		clear(src.regions)
		src.filled = image.Rectangle{}
		src.measure()
	case gone && (src.live || src.mipmapped || !src.fitsCells):
		src.measure()
	}
	// The bounds go one sync later. A camera that has moved too repaints what they held.
	src.emptied = gone && len(src.used) == 0 && !src.emptied
}

// rebuildEdited gives the edited chunks near a view their records back, before the store frees the
// old ones. The store follows an image only while a record shows it, so it would otherwise miss a
// change to a tile that is still on the screen or in a cache.
func (src *Source) rebuildEdited() {
	if src.content != nil && len(src.rebuild) > 0 {
		var buffer [8]image.Rectangle
		near := src.cellsNearViews(buffer[:0])
		for _, key := range src.rebuild {
			if !touchesAny(key, near) {
				continue
			}
			if c, set := src.unoccludedIn(key); set != 0 {
				src.build(key, c)
			}
		}
	}
	src.edited, src.rebuild = src.emptied, src.rebuild[:0]
}
