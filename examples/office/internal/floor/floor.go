// Package floor reads a Tiled map as an office floor, by WorkAdventure's conventions: where
// characters can walk, where they start, and what happens at each place. It draws nothing, so the
// page and the server share it.
//
// A position is the center of a character's body, which is a square of [BodySize] at its feet.
// Draw the center of its 32 px frame [SpriteRise] above that.
package floor

import (
	"errors"
	"image"
	"math"
	"slices"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/pathfind"
	"github.com/drowse-engine/drowse/tiled"
)

// A character's dimensions and speeds, in pixels and pixels per second.
const (
	BodySize   = 16
	SpriteRise = 8
	WalkSpeed  = 180
	RunSpeed   = 450
)

const maxCells = 2048 * 2048

// Floor is a map's rules. It never changes, and any number of goroutines may use it.
type Floor struct {
	m         *tiled.Map
	cells     image.Rectangle
	walls     []bool         // by index; all that collides
	furniture []bool         // by index; the part of walls that people can talk across
	grid      *pathfind.Grid // the walls again, for paths

	areas     []area
	exitAreas []exitArea
	layers    []layer // only those that hold rules
	tiles     map[tiled.GID][]rule
	variables map[string]string
	middle    geom.Vec // the free place nearest the map's center
}

// New reads a map's conventions. The map must not change afterwards.
func New(m *tiled.Map) (*Floor, error) {
	f := &Floor{m: m, cells: m.Area(), tiles: map[tiled.GID][]rule{}, variables: map[string]string{}}
	size := f.cells.Size()
	switch {
	case m.Orientation != tiled.Orthogonal:
		return nil, errors.New(m.Path + ": an office needs an orthogonal map, and this one is " + string(m.Orientation))
	case size.X > maxCells || size.Y > maxCells || size.X*size.Y > maxCells:
		return nil, errors.New(m.Path + ": an office has at most as many cells as a map of 2048 by 2048")
	case min(m.TileSize.X, m.TileSize.Y) < 4:
		return nil, errors.New(m.Path + ": an office needs tiles of at least 4 pixels")
	}
	f.walls = make([]bool, size.X*size.Y)
	for _, o := range m.ObjectsOfClass("variable") {
		f.variables[o.Name] = o.Properties.String("default")
	}
	f.readAreas()
	f.readLayers()
	f.findFurniture()
	var ok bool
	if f.middle, ok = f.nearestFree(f.Bounds().Center()); !ok {
		return nil, errors.New(m.Path + ": there is nowhere to stand, since the map is empty or every cell collides")
	}
	var err error
	if f.grid, err = pathfind.NewGrid(f.cells, f.cost); err != nil {
		return nil, errors.New(m.Path + ": " + err.Error())
	}
	return f, nil
}

func (f *Floor) cost(cell image.Point) int {
	if f.blocked(cell) {
		return pathfind.Blocked
	}
	return 1
}

// Bounds returns the map's rectangle. Its edges are walls.
func (f *Floor) Bounds() geom.Rect { return f.m.Bounds(f.cells) }

// Layers returns the layers, without groups, that are below the characters and those that cover
// them, each from bottom to top. The last one below is floorLayer, in whichever group it is. If the
// map has no floorLayer, all layers are below.
func (f *Floor) Layers() (below, above []*tiled.Layer) {
	all := slices.DeleteFunc(slices.Collect(f.m.AllLayers()), func(l *tiled.Layer) bool { return l.Kind == tiled.GroupLayer })
	i := slices.IndexFunc(all, func(l *tiled.Layer) bool { return l.Name == "floorLayer" && l.Kind == tiled.ObjectLayer })
	if i < 0 {
		i = slices.IndexFunc(all, func(l *tiled.Layer) bool { return l.Name == "floorLayer" })
	}
	if i < 0 {
		return all, nil
	}
	return all[: i+1 : i+1], all[i+1:]
}

func (f *Floor) index(cell image.Point) int {
	return (cell.Y-f.cells.Min.Y)*f.cells.Dx() + cell.X - f.cells.Min.X
}

func (f *Floor) cellOf(index int) image.Point {
	return image.Pt(index%f.cells.Dx(), index/f.cells.Dx()).Add(f.cells.Min)
}

func (f *Floor) cellAt(p geom.Vec) image.Point { return image.Pt(f.m.CellAt(p)) }

func (f *Floor) center(cell image.Point) geom.Vec { return f.m.CellCenter(cell.X, cell.Y) }

func (f *Floor) rect(cell image.Point) geom.Rect {
	return f.m.Bounds(image.Rectangle{Min: cell, Max: cell.Add(image.Pt(1, 1))})
}

func (f *Floor) blocked(cell image.Point) bool { return !cell.In(f.cells) || f.walls[f.index(cell)] }

// under returns the cells that a square around p overlaps. Touching a cell's edge does not count.
func (f *Floor) under(p geom.Vec, half float64) image.Rectangle {
	x, y, w, h := float64(p.X), float64(p.Y), float64(f.m.TileSize.X), float64(f.m.TileSize.Y)
	return image.Rect(
		int(math.Floor((x-half)/w)), int(math.Floor((y-half)/h)),
		int(math.Ceil((x+half)/w)), int(math.Ceil((y+half)/h)))
}

func anyCell(cells image.Rectangle, test func(image.Point) bool) bool {
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			if test(image.Pt(x, y)) {
				return true
			}
		}
	}
	return false
}

// connected returns the cells that are joined to first by their sides, through cells that take accepts.
// Take must accept each cell at most once, and must already have accepted first.
func connected(first image.Point, take func(image.Point) bool) []image.Point {
	patch := []image.Point{first}
	for i := 0; i < len(patch); i++ {
		for _, side := range sides {
			if next := patch[i].Add(side); take(next) {
				patch = append(patch, next)
			}
		}
	}
	return patch
}

// box returns the rectangle around some cells.
func (f *Floor) box(cells []image.Point) (box geom.Rect) {
	for _, cell := range cells {
		box = box.Union(f.rect(cell))
	}
	return box
}

// touches reports whether the line from a to b meets a rectangle or its edge.
func touches(a, b geom.Vec, r geom.Rect) bool {
	if max(a.X, b.X) < r.Min.X || min(a.X, b.X) > r.Max.X || max(a.Y, b.Y) < r.Min.Y || min(a.Y, b.Y) > r.Max.Y {
		return false
	}
	across, offset := geom.V(a.Y-b.Y, b.X-a.X), r.Center().Sub(a.Add(b).Scale(0.5))
	reach := geom.V(max(across.X, -across.X), max(across.Y, -across.Y)).Dot(r.Size()) / 2
	return max(across.Dot(offset), -across.Dot(offset)) <= reach
}
