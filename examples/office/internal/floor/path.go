package floor

import (
	"image"
	"slices"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/pathfind"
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
	route    []image.Point  // of the path, after the first
	nearest  image.Point    // to the target, of the cells that can be reached
	reach    pathfind.Field // covers those cells, if the target's is not among them
}

func (f *Floor) search(from, to geom.Vec) *search {
	s := &search{Floor: f, from: from, to: to, exit: f.At(to).Exit, known: make([]passage, len(f.walls))}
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
	_, ok := s.reach.Distance(cell)
	return ok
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

// explore finds the route to the target's cell, or else to the nearest one.
func (s *search) explore() {
	var finder pathfind.Finder
	var result pathfind.Result
	start, options := s.cellAt(s.from), pathfind.Options{Diagonal: true, CanStep: s.canPass}
	s.nearest = s.cellAt(s.to)
	if s.route, result = finder.Find(nil, s.grid, start, s.nearest, options); result.Arrived {
		return
	}
	// The finder measures from the center of the target's cell, but a click on a wall means the side that
	// it is nearer to. A field that leads back to the start covers all cells that can be reached.
	back := func(cell, previous image.Point) bool { return s.canPass(previous, cell) }
	s.reach.Build(s.grid, pathfind.Options{Diagonal: true, CanStep: back}, start)
	s.nearest = start
	for i := range s.walls {
		if cell := s.cellOf(i); s.reached(cell) && s.isBetterEnd(cell) {
			s.nearest = cell
		}
	}
	s.route, _ = finder.Find(s.route[:0], s.grid, start, s.nearest, options)
}

// isBetterEnd reports whether a cell is nearer to the target than s.nearest, or as near and a shorter walk.
func (s *search) isBetterEnd(cell image.Point) bool {
	gap, best := s.center(cell).Dist(s.to), s.center(s.nearest).Dist(s.to)
	walk, _ := s.reach.Distance(cell)
	bestWalk, _ := s.reach.Distance(s.nearest)
	return gap < best || gap == best && walk < bestWalk
}

// points returns the start, a point in each cell on the way, and the target if a body can get there.
func (s *search) points() []geom.Vec {
	points := []geom.Vec{s.from, s.waypoint(s.cellAt(s.from))}
	for _, cell := range s.route {
		points = append(points, s.center(cell))
	}
	if s.arrived() && s.Fits(s.to) && !s.entersArea(s.waypoint(s.nearest), s.to) {
		points = append(points, s.to)
	}
	return points
}

// straighten drops the first point, and every point that a straight line can skip. Unlike the finder's
// lines, these leave room for a body, and start and end anywhere in a cell.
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
