package floor

import (
	"image"
	"slices"

	"github.com/drowse-engine/drowse/geom"
)

// Path returns the waypoints that lead a body to a place that was clicked, or else as near to it as
// possible. A click on an exit, or on its door or stairs, leads onto the exit. The path enters no other
// exit. Walk it with [Floor.Follow].
func (f *Floor) Path(from, to geom.Vec) []geom.Vec {
	if !f.Fits(from) {
		return nil
	}
	s := f.search(from, to)
	if step, found := s.doorstep(); found && step != to {
		if toExit := f.search(from, step); toExit.arrived() {
			s = toExit
		}
	}
	return s.straighten(s.points())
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
	otherExit // than the one that the path leads to
	shut
)

// search finds the cells that lead from one place toward another.
type search struct {
	*Floor
	from, to geom.Vec
	exit     Exit // at to
	known    []passage
	cameFrom []int32     // an index plus one; 0 is not yet reached
	nearest  image.Point // to the target, of the cells reached
}

func (f *Floor) search(from, to geom.Vec) *search {
	s := &search{
		Floor: f, from: from, to: to, exit: f.At(to).Exit,
		known: make([]passage, len(f.walls)), cameFrom: make([]int32, len(f.walls)),
	}
	s.explore()
	return s
}

func (s *search) passage(cell image.Point) passage {
	if s.blocked(cell) {
		return shut
	}
	known := &s.known[s.index(cell)]
	if *known == unknown {
		center := s.center(cell)
		switch exit := s.At(center).Exit; {
		case !s.Fits(center):
			*known = shut
		case exit != Exit{} && exit != s.exit:
			*known = otherExit
		default:
			*known = open
		}
	}
	return *known
}

func (s *search) shut(cell image.Point) bool { return s.passage(cell) != open }

func (s *search) reached(cell image.Point) bool {
	return cell.In(s.cells) && s.cameFrom[s.index(cell)] != 0
}

func (s *search) arrived() bool { return s.nearest == s.cellAt(s.to) }

// entersArea reports whether a straight walk enters the area of an exit that it should avoid. Such an area
// need not cover any cell's center.
func (s *search) entersArea(a, b geom.Vec) bool {
	return slices.ContainsFunc(s.exitAreas, func(e exitArea) bool {
		return e.exit != s.exit && !e.bounds.Contains(a) && touches(a, b, e.bounds.Grow(-0.01))
	})
}

// waypoint returns where the path passes a cell. That is its center, unless an exit lies between that and the start.
func (s *search) waypoint(cell image.Point) geom.Vec {
	center := s.center(cell)
	if cell == s.cellAt(s.from) && (!s.Fits(center) || s.entersArea(s.from, center)) {
		return s.from
	}
	return center
}

// canPass reports whether the path may go from a cell to its neighbor.
func (s *search) canPass(cell, next image.Point) bool {
	diagonal := cell.X != next.X && cell.Y != next.Y
	if s.passage(next) == shut || diagonal && (s.shut(image.Pt(next.X, cell.Y)) || s.shut(image.Pt(cell.X, next.Y))) {
		return false
	}
	a, b := s.waypoint(cell), s.center(next)
	if s.passage(next) == otherExit && s.At(a).Exit != s.At(b).Exit { // whoever starts on an exit may walk off it
		return false
	}
	return !s.entersArea(a, b)
}

var neighbors = [...]image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}

// explore searches breadth first, until it reaches the target's cell or runs out of cells.
func (s *search) explore() {
	start, goal := s.cellAt(s.from), s.cellAt(s.to)
	s.cameFrom[s.index(start)] = int32(s.index(start)) + 1
	s.nearest = start
	for queue := []image.Point{start}; len(queue) > 0 && s.nearest != goal; queue = queue[1:] {
		cell := queue[0]
		if cell == goal || s.center(cell).Dist(s.to) < s.center(s.nearest).Dist(s.to) {
			s.nearest = cell
		}
		for _, d := range neighbors {
			if next := cell.Add(d); !s.reached(next) && s.canPass(cell, next) {
				s.cameFrom[s.index(next)] = int32(s.index(cell)) + 1
				queue = append(queue, next)
			}
		}
	}
}

// points returns the start, a point in each cell on the way, and the target if a body can get there.
func (s *search) points() (points []geom.Vec) {
	if s.arrived() && s.Fits(s.to) && !s.entersArea(s.waypoint(s.nearest), s.to) {
		points = append(points, s.to)
	}
	start := s.cellAt(s.from)
	for cell := s.nearest; cell != start; cell = s.cellOf(int(s.cameFrom[s.index(cell)]) - 1) {
		points = append(points, s.center(cell))
	}
	points = append(points, s.waypoint(start), s.from)
	slices.Reverse(points)
	return points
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
	return !s.entersArea(a, b)
}
