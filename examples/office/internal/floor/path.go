package floor

import (
	"image"
	"slices"

	"github.com/drowse-engine/drowse/geom"
)

// Path returns the waypoints that lead a body from one place to another, or else as near to it as
// possible. The path avoids exits, other than those at its two ends. Walk it with [Floor.Follow].
func (f *Floor) Path(from, to geom.Vec) []geom.Vec {
	if !f.Fits(from) {
		return nil
	}
	s := search{Floor: f, allowed: [2]Exit{f.At(from).Exit, f.At(to).Exit}, known: make([]passage, len(f.walls))}
	cells := s.explore(f.cellAt(from), to)
	points := []geom.Vec{from}
	for _, cell := range cells {
		if center := f.center(cell); f.Fits(center) {
			points = append(points, center)
		}
	}
	if cells[len(cells)-1] == f.cellAt(to) && f.Fits(to) {
		points = append(points, to)
	}
	return s.straighten(points)
}

// Follow moves a body along a path by distance. It returns the new position and the waypoints that remain.
func (f *Floor) Follow(p geom.Vec, path []geom.Vec, distance float32) (geom.Vec, []geom.Vec) {
	for len(path) > 0 {
		gap := p.Dist(path[0])
		if gap > distance {
			next := p.Toward(path[0], distance)
			if !f.Fits(next) { // by rounding, along a wall
				next = f.Slide(p, next.Sub(p))
			}
			return next, path
		}
		p, path, distance = path[0], path[1:], distance-gap
	}
	return p, nil
}

type passage uint8

const (
	unknown passage = iota
	open
	shut
)

type search struct {
	*Floor
	allowed [2]Exit
	known   []passage
}

func (s *search) shut(cell image.Point) bool {
	if s.blocked(cell) {
		return true
	}
	known := &s.known[s.index(cell)]
	if *known == unknown {
		center := s.center(cell)
		exit := s.At(center).Exit
		*known = shut
		if s.Fits(center) && (exit == Exit{} || slices.Contains(s.allowed[:], exit)) {
			*known = open
		}
	}
	return *known == shut
}

var neighbors = [...]image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}

// explore searches breadth first, and returns the cells from start to the reachable cell that is
// nearest to target.
func (s *search) explore(start image.Point, target geom.Vec) []image.Point {
	goal := s.cellAt(target)
	cameFrom := make([]int32, len(s.walls)) // an index plus one; 0 is not yet reached
	cameFrom[s.index(start)] = int32(s.index(start)) + 1
	best := start
	for queue := []image.Point{start}; len(queue) > 0 && best != goal; queue = queue[1:] {
		cell := queue[0]
		if cell == goal || s.center(cell).Dist(target) < s.center(best).Dist(target) {
			best = cell
		}
		for _, d := range neighbors {
			next := cell.Add(d)
			if s.shut(next) || cameFrom[s.index(next)] != 0 {
				continue
			}
			if d.X != 0 && d.Y != 0 && (s.shut(image.Pt(next.X, cell.Y)) || s.shut(image.Pt(cell.X, next.Y))) {
				continue
			}
			cameFrom[s.index(next)] = int32(s.index(cell)) + 1
			queue = append(queue, next)
		}
	}
	cells := []image.Point{best}
	for best != start {
		best = s.cellOf(int(cameFrom[s.index(best)]) - 1)
		cells = append(cells, best)
	}
	slices.Reverse(cells)
	return cells
}

// straighten drops the first point, and every point that a straight line can skip.
func (s *search) straighten(points []geom.Vec) []geom.Vec {
	var path []geom.Vec
	from := points[0]
	for i := 1; i < len(points); i++ {
		if i+1 < len(points) && s.clear(from, points[i+1]) || points[i] == from {
			continue
		}
		from = points[i]
		path = append(path, from)
	}
	return path
}

// clear reports whether a body can go straight from a to b. The body is widened to cover the gaps between samples.
func (s *search) clear(a, b geom.Vec) bool {
	const gap = 4
	samples := int(a.Dist(b)/gap) + 1
	for i := range samples + 1 {
		p := a.Lerp(b, float32(i)/float32(samples))
		if anyCell(s.under(p, halfBody+gap/2), s.shut) {
			return false
		}
	}
	return true
}
