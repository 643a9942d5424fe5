package light

import (
	"math"
	"slices"

	"github.com/drowse-engine/drowse/geom"
)

// A light is at the origin here, and its radius is 1. A bearing stands for an angle, and needs no arc tangent: it
// goes from -2 to 2 as the angle goes from -π to π, by one for each quarter turn.

func bearing(p geom.Vec) float32 {
	turn := 1 - p.X/max(max(p.X, -p.X)+max(p.Y, -p.Y), 1e-20)
	if p.Y < 0 {
		return -turn
	}
	return turn
}

func bearingOfAngle(angle float32) float32 {
	if angle >= math.Pi {
		return 2
	}
	return max(bearing(geom.Polar(angle, 1)), 1e-6)
}

// direction returns a vector with a bearing.
func direction(bearing float32) geom.Vec {
	x := 1 - max(bearing, -bearing)
	y := 1 - max(x, -x)
	if bearing < 0 {
		y = -y
	}
	return geom.Vec{X: x, Y: y}
}

// boundsBetween returns a rectangle around the part of the light between two bearings, with room for smooth edges.
func boundsBetween(from, to float32) geom.Rect {
	var r geom.Rect
	for _, bearing := range [...]float32{-2, -1, 0, 1, 2} {
		p := direction(geom.Clamp(bearing, from, to)).Unit()
		r = geom.Rect{Min: geom.V(min(r.Min.X, p.X), min(r.Min.Y, p.Y)), Max: geom.V(max(r.Max.X, p.X), max(r.Max.Y, p.Y))}
	}
	return r.Grow(1.0 / 32).Intersect(geom.XYWH(-1, -1, 2, 2))
}

// walls is the lines at which a ray enters the first solid thing, and first leaves one. A line is the points p with
// p·line = 1, so a nearer line has a greater dot product with the ray, and the zero value is none.
type walls struct{ Front, Back geom.Vec }

// sector is the bearings from its own up to the next sector's, over which the walls are the same.
type sector struct {
	from  float32
	walls walls
}

// horizon is what a light sees in each direction. Its last sector only marks the end.
type horizon struct{ sectors []sector }

func (h *horizon) reset(from, to float32) {
	h.sectors = append(h.sectors[:0], sector{from: from}, sector{from: to})
}

func cross(a, b geom.Vec) float64 { return float64(a.X)*float64(b.Y) - float64(a.Y)*float64(b.X) }

// addPolygon adds a convex polygon whose corners go clockwise, unless the light is inside it.
func (h *horizon) addPolygon(corners []geom.Vec) {
	outside := false
	for i, a := range corners {
		outside = outside || cross(a, corners[(i+1)%len(corners)]) < 0
	}
	for i := 0; outside && i < len(corners); i++ {
		h.addEdge(corners[i], corners[(i+1)%len(corners)])
	}
}

// addEdge adds an edge that goes clockwise around something solid.
func (h *horizon) addEdge(a, b geom.Vec) {
	area, along := cross(a, b), b.Sub(a)
	nearest := a.Add(along.Scale(geom.Clamp(-a.Dot(along)/along.Dot(along), 0, 1)))
	if !(math.Abs(area) > 1e-12 && nearest.Len() < 1) {
		return
	}
	line, isBack := geom.V(float64(along.Y)/area, -float64(along.X)/area), area > 0
	from, to := bearing(a), bearing(b)
	if !isBack {
		from, to = to, from
	}
	if from-to > 1 { // it passes behind the light
		h.addLine(line, isBack, from, 2)
		from = -2
	}
	h.addLine(line, isBack, from, to)
}

// addLine puts a line in the place of those that it hides between two bearings.
func (h *horizon) addLine(line geom.Vec, isBack bool, from, to float32) {
	side := func(i int) *geom.Vec {
		if isBack {
			return &h.sectors[i].walls.Back
		}
		return &h.sectors[i].walls.Front
	}
	changed := false
	for i := 0; i < len(h.sectors)-1 && h.sectors[i].from < to; i++ {
		lo, hi := max(from, h.sectors[i].from), min(to, h.sectors[i+1].from)
		if lo >= hi {
			continue
		}
		lo, hi = nearerPart(line.Sub(*side(i)), lo, hi)
		if lo < hi {
			i = h.split(i, lo)
			h.split(i, hi)
			*side(i), changed = line, true
		}
	}
	if changed {
		end := h.sectors[len(h.sectors)-1]
		h.sectors = append(slices.CompactFunc(h.sectors[:len(h.sectors)-1], func(a, b sector) bool { return a.walls == b.walls }), end)
	}
}

// nearerPart returns the bearings from lo to hi at which one line is nearer than another, given their difference.
func nearerPart(difference geom.Vec, lo, hi float32) (from, to float32) {
	first, last := difference.Dot(direction(lo)), difference.Dot(direction(hi))
	// Lines that meet at a corner are equally near there, but for rounding.
	slack := difference.Len() * 1e-5
	crossing := geom.Vec{X: -difference.Y, Y: difference.X}
	switch {
	case first <= slack && last <= slack:
		return lo, lo
	case first >= -slack && last >= -slack:
		return lo, hi
	case first > 0:
		return lo, geom.Clamp(bearing(crossing), lo, hi)
	}
	return geom.Clamp(bearing(crossing.Scale(-1)), lo, hi), hi
}

// split makes a sector start at a bearing within the i-th, and returns its index.
func (h *horizon) split(i int, at float32) int {
	if at == h.sectors[i].from {
		return i
	}
	if at < h.sectors[i+1].from {
		h.sectors = slices.Insert(h.sectors, i+1, sector{at, h.sectors[i].walls})
	}
	return i + 1
}
