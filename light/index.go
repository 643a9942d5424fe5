package light

import (
	"math"
	"slices"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext"
)

// index finds the items that touch an area. It has a grid for each size of item, and lists an item only in the cell
// of its corner, so moving one is cheap. The zero value is empty.
type index[T any] struct{ grids []*grid[T] }

type grid[T any] struct {
	side    float64 // of a cell, which is at least that of an item
	entries []*entry[T]
	cells   map[cell]*entry[T] // the first in each
}

type cell struct{ x, y float64 }

// entry is an item's place in an index.
type entry[T any] struct {
	item       T
	bounds     geom.Rect
	grid       *grid[T]
	at         int // in the grid's entries
	last, next *entry[T]
}

func (e *entry[T]) listed() bool { return e.grid != nil }

func (g *grid[T]) cellAt(p geom.Vec) cell {
	return cell{math.Floor(float64(p.X) / g.side), math.Floor(float64(p.Y) / g.side)}
}

// put lists an entry with new bounds, unless they are not finite.
func (x *index[T]) put(e *entry[T], bounds geom.Rect) {
	x.remove(e)
	size := float64(max(bounds.Size().X, bounds.Size().Y))
	if !(size <= math.MaxFloat32) {
		return
	}
	_, exponent := math.Frexp(size)
	side := math.Ldexp(4, exponent&^1)
	at := slices.IndexFunc(x.grids, func(g *grid[T]) bool { return g.side == side })
	if at < 0 {
		at, x.grids = len(x.grids), append(x.grids, &grid[T]{side: side, cells: map[cell]*entry[T]{}})
	}
	g := x.grids[at]
	key := g.cellAt(bounds.Min)
	e.bounds, e.grid, e.at, e.last, e.next = bounds, g, len(g.entries), nil, g.cells[key]
	if e.next != nil {
		e.next.last = e
	}
	g.cells[key], g.entries = e, append(g.entries, e)
}

func (*index[T]) remove(e *entry[T]) {
	g := e.grid
	if g == nil {
		return
	}
	if e.next != nil {
		e.next.last = e.last
	}
	switch key := g.cellAt(e.bounds.Min); {
	case e.last != nil:
		e.last.next = e.next
	case e.next != nil:
		g.cells[key] = e.next
	default:
		delete(g.cells, key)
	}
	end := len(g.entries) - 1
	g.entries[end].at = e.at
	g.entries[e.at], g.entries[end] = g.entries[end], nil
	g.entries, e.grid, e.last, e.next = g.entries[:end], nil, nil, nil
}

// find appends the items that touch an area, and counts those that it tests as an app's work.
func (x *index[T]) find(out []T, area geom.Rect, app *drowse.App) []T {
	tested := 0
	test := func(e *entry[T]) {
		tested++
		if b := e.bounds; b.Min.X <= area.Max.X && area.Min.X <= b.Max.X && b.Min.Y <= area.Max.Y && area.Min.Y <= b.Max.Y {
			out = append(out, e.item)
		}
	}
	for _, g := range x.grids {
		first, last := g.cellAt(area.Min), g.cellAt(area.Max)
		columns, rows := last.x-first.x+2, last.y-first.y+2
		if !(columns*rows < float64(len(g.entries))) {
			for _, e := range g.entries {
				test(e)
			}
			continue
		}
		for i := range int(columns * rows) {
			for e := g.cells[cell{first.x - 1 + float64(i%int(columns)), first.y - 1 + float64(i/int(columns))}]; e != nil; e = e.next {
				test(e)
			}
		}
	}
	ext.CountVisited(app, tested)
	return out
}
