package physics

import (
	"slices"

	"github.com/drowse-engine/drowse/geom"
)

// maxScans is how many queries between two steps scan the awake array. For a few queries, scanning
// is cheaper than an index. After that many, the index is updated.
const maxScans = 8

// findDynamic appends the dynamic bodies that overlap or touch area. Their
// order depends on earlier queries, so no result may depend on it.
func (w *World) findDynamic(found []int32, area *box) []int32 {
	found = w.sleepers.find(found, area)
	awake := w.awake
	if w.scans < maxScans {
		w.scans++
		left, top, right, bottom := area.lo[0], area.lo[1], area.hi[0], area.hi[1]
		for at := range awake {
			m := &awake[at]
			if m.pos[1]+m.half[1] >= top && m.pos[1]-m.half[1] <= bottom && m.pos[0]+m.half[0] >= left && m.pos[0]-m.half[0] <= right {
				found = append(found, m.slot)
			}
		}
		return found
	}
	if w.scans == maxScans {
		w.scans++
		for at := range awake {
			w.lookup.put(&awake[at])
		}
	}
	return w.lookup.find(found, area)
}

// Query appends to dst the bodies that overlap area and are in none of the ignored groups. To avoid
// allocating, pass the last result with its length set to 0.
func (w *World) Query(dst []Body, area geom.Rect, ignore Groups) []Body {
	b := box{finite("an area", area.Min, 4*worldLimit), finite("an area", area.Max, 4*worldLimit)}
	if b.lo[0] > b.hi[0] || b.lo[1] > b.hi[1] {
		return dst
	}
	w.found = w.sensors.find(w.solids.find(w.findDynamic(w.found[:0], &b), &b), &b)
	slices.Sort(w.found)
	for _, i := range w.found {
		m := w.state(i)
		o := m.box()
		if m.group&ignore == 0 && o.lo[0] < b.hi[0] && b.lo[0] < o.hi[0] && o.lo[1] < b.hi[1] && b.lo[1] < o.hi[1] {
			if m.shape == boxShape || w.shapes.overlaps(m, b) {
				dst = append(dst, w.handle(i))
			}
		}
	}
	return dst
}

// Hit is where a ray ended.
type Hit struct {
	Body   Body // the zero Body for a tile
	Pos    geom.Vec
	Normal geom.Vec // points out of the face that was hit
}

// Raycast returns the first body or tile on the line between two points. It passes through sensors,
// the ignored groups and whatever it starts inside, and hits a one-way platform only from above.
func (w *World) Raycast(from, to geom.Vec, ignore Groups) (Hit, bool) {
	p, q := finite("a ray", from, 4*worldLimit), finite("a ray", to, 4*worldLimit)
	r := ray{from: p, d: xy{q[0] - p[0], q[1] - p[1]}, fraction: 2}
	if w.tiles.cells != nil && w.tiles.group&ignore == 0 {
		r.crossTiles(&w.tiles, w.shapes)
	}
	// A long ray is cast in pieces, so that it tests little beside its path and nothing beyond its hit.
	// A scan of the awake array costs the same for any area.
	pieces := 1
	if w.scans >= maxScans {
		pieces += int(lesser(greater(abs(r.d[0]), abs(r.d[1]))/64, 63))
	}
	for k := 0; k < pieces && r.fraction >= float32(k)/float32(pieces); k++ {
		area := r.span(float32(k)/float32(pieces), lesser(float32(k+1)/float32(pieces), r.fraction))
		w.found = w.solids.find(w.findDynamic(w.found[:0], &area), &area)
		for _, i := range w.found {
			switch m := w.state(i); {
			case m.group&ignore != 0:
			case m.shape == boxShape:
				r.try(m.box(), i, m.kind == OneWay)
			default:
				r = w.shapes.raycastBody(r, m)
			}
		}
	}
	if r.fraction > 1 {
		return Hit{}, false
	}
	normal, end := r.slanted, r.at(r.fraction)
	if normal == (xy{}) {
		normal[r.axis], end[r.axis] = -signOf(r.d[r.axis]), r.face
	}
	hit := Hit{Pos: end.vec(), Normal: normal.vec()}
	if r.slot != tileSlot {
		hit.Body = w.handle(r.slot)
	}
	return hit, true
}

// ray is a line, and the nearest hit on it so far.
type ray struct {
	from, d        xy
	fraction, face float32
	axis           int
	slot           int32
	slanted        xy // the normal, if the hit is not on a box
}

// nearer reports whether a hit comes before the nearest one so far.
func (r *ray) nearer(fraction float32, slot int32) bool {
	return fraction < r.fraction || fraction == r.fraction && slot < r.slot
}

func (r *ray) at(fraction float32) xy {
	return xy{r.from[0] + float32(r.d[0]*fraction), r.from[1] + float32(r.d[1]*fraction)}
}

func (r *ray) span(from, to float32) (b box) {
	p, q := r.at(from), r.at(to)
	b.span(&state{}, &p, &q, 1)
	return b
}

func (r *ray) try(b box, slot int32, oneWay bool) {
	// Like a geom.Rect, a box includes its top and left edges, so no ray slips along a seam.
	p := r.from
	for axis := range 2 {
		if r.d[axis] == 0 && p[axis] == b.lo[axis] {
			p[axis] = (b.lo[axis] + b.hi[axis]) / 2
		}
	}
	fraction, axis, ok := b.raycast(p, r.d)
	if !ok || fraction < 0 || oneWay && side(axis, r.d[axis]) != Bottom {
		return
	}
	if r.nearer(fraction, slot) {
		r.fraction, r.axis, r.slot, r.face, r.slanted = fraction, axis, slot, b.lo[axis], xy{}
		if r.d[axis] < 0 {
			r.face = b.hi[axis]
		}
	}
}

// crossTiles walks the rows or columns along the ray's longer axis, and tries
// the few cells that it crosses in each.
func (r *ray) crossTiles(g *tileGrid, shapes shapeSolver) {
	axis := 0
	if abs(r.d[1]) > abs(r.d[0]) {
		axis = 1
	}
	if r.d[axis] == 0 {
		return
	}
	across, stride := 1-axis, int(signOf(r.d[axis]))
	first := geom.Clamp(g.cell(axis, r.from[axis])-stride, 0, g.count[axis]-1)
	last := geom.Clamp(g.cell(axis, r.from[axis]+r.d[axis])+stride, 0, g.count[axis]-1)
	for line := first; line != last+stride && r.fraction > 1; line += stride {
		enter, leave := (g.edge(axis, line)-r.from[axis])/r.d[axis], (g.edge(axis, line+1)-r.from[axis])/r.d[axis]
		area := r.span(clamp(enter, 0, 1), clamp(leave, 0, 1))
		var cell [2]int
		cell[axis] = line
		end := min(g.cell(across, area.hi[across]), g.count[across]-1)
		for cell[across] = max(g.cell(across, area.lo[across]), 0); cell[across] <= end; cell[across]++ {
			if t := g.cells[cell[1]*g.count[0]+cell[0]]; t >= firstShapedTile {
				*r = shapes.raycastTile(*r, t, g.box(cell[0], cell[1]))
			} else if t != OpenTile {
				r.try(g.box(cell[0], cell[1]), tileSlot, t == OneWayTile)
			}
		}
	}
}
