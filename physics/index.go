package physics

import "math/bits"

// index is a spatial hash for boxes that seldom move. It is a stack of grids whose cells double in
// size, each hashed into a table. A box is in one cell only: the cell of its top left corner, in
// the first grid whose cells are larger than the box.
type index struct {
	entryOf []int32 // by slot: 1 + the position in its level, or 0
	levelOf []uint8 // by slot
	levels  [sizeClasses]level
	used    uint32 // a bit for each level that holds something
	count   int
	squares *occupancy // nil in a small world
}

type level struct {
	entries []entry
	heads   []int32 // by bucket: 1 + the first entry, or 0
	largest xy
}

type entry struct {
	box
	col, row   int32
	slot       int32
	next, prev int32 // 1 + an entry in the same bucket, or 0
}

func perCell(class int) float64 { return 1 / float64(int(1)<<uint(class)) }

// head keeps the cells of a row together in memory.
func (l *level) head(col, row int32) *int32 {
	return &l.heads[int(uint32(col)+uint32(row)*0x9e3779b1>>8)&(len(l.heads)-1)]
}

func (l *level) link(at int32) {
	e := &l.entries[at-1]
	head := l.head(e.col, e.row)
	e.next, e.prev = *head, 0
	if *head != 0 {
		l.entries[*head-1].prev = at
	}
	*head = at
}

func (l *level) unlink(at int32) {
	e := &l.entries[at-1]
	if e.next != 0 {
		l.entries[e.next-1].prev = e.prev
	}
	if e.prev != 0 {
		l.entries[e.prev-1].next = e.next
	} else {
		*l.head(e.col, e.row) = e.next
	}
}

// class returns the level that m belongs in.
func (m *state) class() int { return max(sizeClass(2*greater(m.half[0], m.half[1])), 3) }

// reserve makes room for the given number of slots, and for n boxes in one level.
func (x *index) reserve(slots, class, n int) {
	if slots > len(x.entryOf) {
		x.entryOf, x.levelOf = resize(x.entryOf, slots), resize(x.levelOf, slots)
	}
	l := &x.levels[class]
	if 2*n <= len(l.heads) {
		return
	}
	l.heads = make([]int32, max(16, 1<<bits.Len(uint(2*n))))
	l.entries = withCapacity(l.entries, len(l.heads)/2)
	for at := range l.entries {
		l.link(int32(at + 1))
	}
}

// put adds the box of m or moves it.
func (x *index) put(m *state) {
	slot, class, b := m.slot, m.class(), m.box()
	width, height := b.hi[0]-b.lo[0], b.hi[1]-b.lo[1]
	l, scale := &x.levels[class], perCell(class)
	col, row := int32(cellOf(b.lo[0], scale)), int32(cellOf(b.lo[1], scale))
	l.largest[0], l.largest[1] = greater(l.largest[0], width), greater(l.largest[1], height)
	if x.has(slot) && int(x.levelOf[slot]) == class {
		if e := &l.entries[x.entryOf[slot]-1]; e.col == col && e.row == row {
			x.occupy(&e.box, class, -1)
			x.occupy(&b, class, 1)
			e.box = b
			return
		}
	}
	x.remove(slot)
	x.reserve(int(slot)+1, class, len(l.entries)+1)
	l.entries = append(l.entries, entry{box: b, col: col, row: row, slot: slot})
	l.link(int32(len(l.entries)))
	x.entryOf[slot], x.levelOf[slot] = int32(len(l.entries)), uint8(class)
	x.occupy(&b, class, 1)
	x.used |= 1 << class
	x.count++
}

func (x *index) has(slot int32) bool { return int(slot) < len(x.entryOf) && x.entryOf[slot] != 0 }

// remove takes a box out, if it is there.
func (x *index) remove(slot int32) {
	if !x.has(slot) {
		return
	}
	l := &x.levels[x.levelOf[slot]]
	at, last := x.entryOf[slot], int32(len(l.entries))
	x.occupy(&l.entries[at-1].box, int(x.levelOf[slot]), -1)
	l.unlink(at)
	if at != last {
		l.unlink(last)
		l.entries[at-1] = l.entries[last-1]
		l.link(at)
		x.entryOf[l.entries[at-1].slot] = at
	}
	l.entries = l.entries[:last-1]
	if last == 1 {
		x.used &^= 1 << x.levelOf[slot]
	}
	x.entryOf[slot] = 0
	x.count--
}

// find appends the slots of the boxes that overlap or touch area.
func (x *index) find(found []int32, area *box) []int32 {
	for used := x.levelsNear(area); used != 0; used &= used - 1 {
		class := bits.TrailingZeros32(used)
		l := &x.levels[class]
		if len(l.entries) > 8 {
			const rounding = 0.5 // of a box's size, at the edge of the world
			scale := perCell(class)
			left, right := cellOf(area.lo[0]-l.largest[0]-rounding, scale), cellOf(area.hi[0], scale)
			top, bottom := cellOf(area.lo[1]-l.largest[1]-rounding, scale), cellOf(area.hi[1], scale)
			if int64(right-left+1)*int64(bottom-top+1) < int64(len(l.entries)) {
				found = l.findInCells(found, area, int32(left), int32(top), int32(right), int32(bottom))
				continue
			}
		}
		for at := range l.entries {
			if e := &l.entries[at]; e.touches(area) {
				found = append(found, e.slot)
			}
		}
	}
	return found
}

func (l *level) findInCells(found []int32, area *box, left, top, right, bottom int32) []int32 {
	for row := top; row <= bottom; row++ {
		for col := left; col <= right; col++ {
			for at := *l.head(col, row); at != 0; {
				e := &l.entries[at-1]
				if e.touches(area) && e.col == col && e.row == row {
					found = append(found, e.slot)
				}
				at = e.next
			}
		}
	}
	return found
}
