package law

import (
	"image"
	"image/draw"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/tiled"
	"github.com/drowse-engine/drowse/tilemap"
	"github.com/drowse-engine/drowse/tilemap/tilegrid"
)

const tileSide = 8

// The frames of a grid's sheet. Those before rareTile fill most cells.
const (
	opaqueTile = iota
	otherOpaqueTile
	mixedTile
	rareTile // opaque, and in few chunks
	noTile
	textureTile
	largeTile
	tileKinds
)

type grid struct {
	*tilegrid.Layer
	sheet drowse.Sheet
}

func (w *World) opaquePicture(width, height int) image.Image {
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(img, img.Rect, image.Black, image.Point{}, draw.Src)
	draw.Draw(img, img.Rect, w.picture(width, height), image.Point{}, draw.Over)
	return img
}

func (w *World) addGrid() {
	opaque := w.app.NewImage(w.opaquePicture(3*tileSide, tileSide))
	w.addImage(opaque)
	frames := opaque.Sheet(tileSide, tileSide)
	sheet := drowse.Sheet{
		opaqueTile: frames[0], otherOpaqueTile: frames[1], mixedTile: pick(w, w.wholes).Sub(0, 0, tileSide, tileSide), rareTile: frames[2],
		noTile: nil, textureTile: w.imageFor(w.main).Sub(8, 8, tileSide, tileSide), largeTile: w.imageFor(w.main),
	}
	columns, rows := 2*int(w.Size.X)/tileSide, 2*int(w.Size.Y)/tileSide
	cells, empty := make([]int, columns*rows), pick(w, []int{0, 0, 50, 98})
	for i := range cells {
		cells[i] = w.IntN(rareTile)
		if w.IntN(100) < empty {
			cells[i] = tilegrid.Empty
		}
	}
	rare := []int{rareTile, textureTile}[:1+w.IntN(2)]
	for range 6 {
		cells[w.IntN(rows/2)*columns+w.IntN(columns/2)] = pick(w, rare)
	}
	g := grid{tilegrid.New(w.app.Scene, sheet, columns, cells), sheet}
	w.grids, w.stages[g.Layer.Layer] = append(w.grids, g), w.main
	w.lower(g.Layer.Layer)
}

// AddMap lets the changes pick a map's layers. The map must have at least eight tiles.
func (w *World) AddMap(m *tilemap.Map) {
	for _, l := range m.Layers() {
		w.maps, w.stages[l.Layer] = append(w.maps, l), w.main
		w.lower(l.Layer)
	}
}

func (w *World) tileChanges() map[string]func() {
	// cells picks a few cells that are in view or near it.
	cells := func(set func(g grid, x, y int)) func() {
		return func() {
			alive(w, &w.grids, func(g grid) {
				for range pick(w, []int{1, 1, 3, 30}) {
					x, y := g.CellAt(w.app.Camera().View().Min.Add(w.point()))
					set(g, x, y)
				}
			})
		}
	}
	return map[string]func(){
		"grid": w.addGrid,
		"set cells": cells(func(g grid, x, y int) {
			g.SetCell(x, y, pick(w, []int{tilegrid.Empty, w.IntN(largeTile) + w.IntN(8)*tilegrid.FlipX}))
		}),
		"set large cells": cells(func(g grid, x, y int) { g.SetCell(x, y, largeTile) }),
		"clear cells": func() {
			alive(w, &w.grids, func(g grid) {
				columns, rows := g.Size()
				all, number := w.IntN(5) == 0, rareTile+w.IntN(tileKinds-rareTile)
				for i := range columns * rows {
					if all || g.Cell(i%columns, i/columns) == number {
						g.SetCell(i%columns, i/columns, tilegrid.Empty)
					}
				}
			})
		},
		"animate tiles": func() {
			alive(w, &w.grids, func(g grid) {
				g.Animate(pick(w, []int{rareTile, rareTile, w.IntN(largeTile)}), w.number(1, 30), w.IntN(largeTile), pick(w, []int{noTile, textureTile}), w.IntN(rareTile))
			})
		},
		"set map cells": func() {
			alive(w, &w.maps, func(l *tilemap.Layer) {
				for range pick(w, []int{1, 3, 30}) {
					l.SetCell(w.IntN(l.Data.Area().Dx()), w.IntN(l.Data.Area().Dy()), tiled.GID(w.IntN(9))|tiled.GID(w.IntN(8))<<29)
				}
			})
		},
	}
}
