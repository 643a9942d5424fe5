package floor

import (
	"image"
	"slices"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/tiled"
)

// Maps do not say which tiles show an exit's door or stairs, so these sizes, in pixels, do.
const (
	doorReach    = 96  // from a click to the exit that it can mean
	doorHeight   = 64  // of a door in the wall above its exit
	doorFrame    = 32  // on its other sides
	smallPicture = 96  // a larger one has a rim of tiles that are mostly empty
	largePicture = 160 // anything larger is ground or wall
)

// doorstep returns where to stand to take the exit that a click on the search's target means, if any.
func (s *search) doorstep() (nearest geom.Vec, found bool) {
	if s.exit != (Exit{}) && s.Fits(s.to) {
		return s.to, true
	}
	picture := s.pictures(s.cellAt(s.to))
	anyCell(s.under(s.to, doorReach).Intersect(s.cells), func(cell image.Point) bool {
		for _, step := range s.doorsteps(cell) {
			if (!found || step.Dist(s.to) < nearest.Dist(s.to)) && (slices.Contains(picture, cell) || s.means(step)) {
				nearest, found = step, true
			}
		}
		return false
	})
	return nearest, found
}

// means reports whether the target is on the same exit as step, or is out of reach and looks like its door.
func (s *search) means(step geom.Vec) bool {
	if s.exit != (Exit{}) {
		return s.At(step).Exit == s.exit
	}
	if s.arrived() {
		return false
	}
	r := s.rect(s.cellAt(step))
	upright := geom.Rect{Min: r.Min, Max: r.Max.Add(geom.V(0, doorFrame))}
	if !s.reached(s.cellAt(step).Sub(image.Pt(0, 1))) {
		upright.Min.Y -= doorHeight
	}
	sideways := geom.Rect{Min: r.Min.Sub(geom.V(doorFrame, 0)), Max: r.Max.Add(geom.V(doorFrame, 0))}
	return upright.Contains(s.to) || sideways.Contains(s.to) || step.Dist(s.to) <= s.center(s.nearest).Dist(s.to)
}

// doorsteps returns places in a cell where a body fits and is on an exit.
func (f *Floor) doorsteps(cell image.Point) []geom.Vec {
	center := f.center(cell)
	steps := []geom.Vec{center}
	for _, e := range f.exitAreas {
		if part := e.bounds.Intersect(f.rect(cell)).Grow(-0.25); !part.Empty() {
			steps = append(steps, part.Clamp(center))
		}
	}
	return slices.DeleteFunc(steps, func(p geom.Vec) bool { return !f.Fits(p) || f.At(p).Exit == Exit{} })
}

// pictures returns the cells of the things that are drawn at a cell, above the ground. A thing is the
// connected tiles of one layer.
func (f *Floor) pictures(at image.Point) (cells []image.Point) {
	for l := range f.m.AllLayers() {
		if look := l.Effective(); l.Kind != tiled.TileLayer || !look.Visible || look.Opacity == 0 || l.Cell(at.X, at.Y) == 0 {
			continue
		}
		seen, near := map[image.Point]bool{at: true}, f.rect(at).Grow(largePicture)
		thing := connected(at, func(cell image.Point) bool {
			take := !seen[cell] && l.Cell(cell.X, cell.Y) != 0 && f.rect(cell).Overlaps(near)
			seen[cell] = true
			return take
		})
		size := f.box(thing).Size()
		onRim := slices.ContainsFunc(sides[:], func(side image.Point) bool { return l.Cell(at.X+side.X, at.Y+side.Y) == 0 })
		switch span := max(size.X, size.Y); {
		case span > largePicture:
			cells = nil // it hides the layers below
		case span <= smallPicture || !onRim:
			cells = append(cells, thing...)
		}
	}
	return cells
}
