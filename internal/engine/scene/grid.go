package scene

import (
	"math"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// grid finds the children near a patch without visiting the others. It is built once
// for a crowd that mostly does not move. Large children and those that move go in a separate list.
type grid struct {
	origin     geom.Vec
	cell       float32
	cols, rows int
	starts     []uint32 // of each cell in members
	members    []uint32
	evicted    []uint32
	spare      int // how many more children may be evicted
}

func (s *Store) newGrid(children []uint32) *grid {
	const maxSide, perCell = 512, 4
	extent, sizes, counted := noBounds, float64(0), 0
	for _, address := range children {
		r := s.boundsOf(s.drawn(address), s.Look(address))
		if size := r.Size(); size.X+size.Y < frame.Far/1e3 && r.In(frame.Everywhere) {
			extent = enclose(extent, geom.Rect{Min: r.Min, Max: r.Min})
			sizes += float64(size.X+size.Y) / 2
			counted++
		}
	}
	if counted == 0 {
		return nil
	}
	size := extent.Size()
	cell := max(math.Sqrt(float64(size.X)*float64(size.Y)*perCell/float64(counted)), sizes/float64(counted),
		float64(max(size.X, size.Y))/maxSide, 1e-3)
	g := &grid{origin: extent.Min, cell: float32(cell), spare: len(children) / 16}
	g.cols, g.rows = int(size.X/g.cell)+1, int(size.Y/g.cell)+1
	g.fill(s, children)
	return g
}

func (g *grid) fill(s *Store, children []uint32) {
	const none = math.MaxUint32
	g.starts = make([]uint32, g.cols*g.rows+2)
	homes := make([]uint32, len(children))
	for i, address := range children {
		r := s.boundsOf(s.drawn(address), s.Look(address))
		homes[i] = none
		if size := r.Size(); size.X <= 2*g.cell && size.Y <= 2*g.cell {
			col, row := g.cellAt(r.Min)
			homes[i] = uint32(row*g.cols + col)
			g.starts[homes[i]+2]++
		} else if touches(r, r) {
			g.spare++
			g.evict(s, address)
		}
	}
	for i := 2; i < len(g.starts); i++ {
		g.starts[i] += g.starts[i-1]
	}
	g.members = make([]uint32, g.starts[len(g.starts)-1])
	for i, home := range homes {
		if home != none {
			g.members[g.starts[home+1]] = children[i]
			g.starts[home+1]++
		}
	}
}

func (g *grid) cellAt(p geom.Vec) (col, row int) {
	return int(geom.Clamp((p.X-g.origin.X)/g.cell, 0, float32(g.cols-1))), int(geom.Clamp((p.Y-g.origin.Y)/g.cell, 0, float32(g.rows-1)))
}

// evict takes a child out of its cell. False means that too many were evicted for the grid to be useful.
func (g *grid) evict(s *Store, address uint32) bool {
	if c, bit := s.chunk(address), uint64(1)<<(address%chunkSize); c.evicted&bit == 0 {
		c.evicted |= bit
		g.evicted = append(g.evicted, address)
		g.spare--
	}
	return g.spare >= 0
}

func (g *grid) clearEvicted(s *Store) {
	for _, address := range g.evicted {
		s.chunk(address).evicted &^= 1 << (address % chunkSize)
	}
}

// find appends the children that touch area, in no order.
func (g *grid) find(s *Store, out []uint32, area geom.Rect) []uint32 {
	if !touches(area, area) {
		return out
	}
	col0, row0 := g.cellAt(area.Min.Sub(geom.V(2*g.cell, 2*g.cell)))
	col1, row1 := g.cellAt(area.Max)
	for row := row0; row <= row1; row++ {
		members := g.members[g.starts[row*g.cols+col0]:g.starts[row*g.cols+col1+1]]
		s.Visited += len(members)
		for _, address := range members {
			settled := s.chunk(address).evicted>>(address%chunkSize)&1 == 0
			if settled && touches(s.boundsOf(s.drawn(address), s.Look(address)), area) {
				out = append(out, address)
			}
		}
	}
	return s.scan(out, g.evicted, area, frame.Far)
}
