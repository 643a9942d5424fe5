package light

import (
	"image"
	"slices"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext/lights"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// Tiles is a tile layer whose solid cells cast shadows.
type Tiles struct {
	lighting *Lighting
	layer    drowse.Node
	cells    lights.Cells
	solid    func(col, row int) bool
	size     geom.Vec
	toLayer  frame.Matrix // from columns and rows, as the lights know it
	stops    []func()
}

// AddTiles makes the solid cells of a layer of package tilemap or tilegrid cast shadows, even while that layer is
// hidden. If solid is nil, every cell with a tile is solid. The shadows follow the layer's SetCell, and end when it
// is removed. The cell that a light is in does not block that light.
//
// The map must be orthogonal.
func (l *Lighting) AddTiles(layer drowse.AnyNode, solid func(col, row int) bool) *Tiles {
	t := &Tiles{lighting: l, layer: layer.AsNode(), solid: solid}
	grid := lights.GridOf(t.layer)
	if grid != nil {
		t.cells, t.size = grid.Cells()
	}
	if t.cells == nil || t.layer.Scene() != l.Scene() {
		panic("drowse: AddTiles needs an orthogonal tile layer of the lighting's scene; for other walls, use NewBox")
	}
	if solid == nil {
		t.solid = t.cells.Filled
	}
	t.stops = []func(){grid.OnEdit(t.Refresh), lights.OnMove(t.layer, t.place)}
	l.tiles = append(l.tiles, t)
	t.place()
	return t
}

// Refresh says that the function solid has a new answer for a cell whose tile has not changed.
func (t *Tiles) Refresh(col, row int) {
	t.lighting.changed(t.toLayer.Bounds(geom.XYWH(col, row, 1, 1)))
}

// Remove ends the shadows of the tiles.
func (t *Tiles) Remove() {
	for _, stop := range t.stops {
		stop()
	}
	t.stops = nil
	t.lighting.tiles = slices.DeleteFunc(t.lighting.tiles, func(other *Tiles) bool { return other == t })
	t.refreshAll()
}

func (t *Tiles) refreshAll() {
	area := t.cells.Area()
	t.lighting.changed(t.toLayer.Bounds(geom.XYWH(area.Min.X, area.Min.Y, area.Dx(), area.Dy())))
}

func (t *Tiles) place() {
	if !t.layer.Alive() {
		t.Remove()
		return
	}
	m := lights.Matrix(t.layer)
	m = m.Times(frame.Compose(geom.Vec{}, 0, t.size))
	if m != t.toLayer {
		t.refreshAll()
		t.toLayer = m
		t.refreshAll()
	}
}

// block adds the outline of the solid cells in an area to the horizon of a light. Neighbors have no edge between
// them, and each straight run of edges is one wall.
func (t *Tiles) block(toLight frame.Matrix, area geom.Rect) {
	toCells, ok := t.toLayer.Inverse()
	m := toLight.Times(t.toLayer)
	fromLight, _ := m.Inverse()
	near := toCells.Bounds(area)
	cells := image.Rectangle{Min: cellAt(near.Min), Max: cellAt(near.Max)}.Inset(-2).Intersect(t.cells.Area())
	if !ok || cells.Empty() {
		return
	}
	// The copy has a border of open cells.
	l, own, grid := t.lighting, cellAt(fromLight.T), cells.Inset(-1)
	l.solid = slices.Grow(l.solid[:0], grid.Dx()*grid.Dy())
	for y := grid.Min.Y; y < grid.Max.Y; y++ {
		for x := grid.Min.X; x < grid.Max.X; x++ {
			p := image.Pt(x, y)
			l.solid = append(l.solid, p.In(cells) && p != own && t.solid(x, y))
		}
	}
	for _, across := range [...]image.Point{{X: 1}, {Y: 1}} {
		l.horizon.addOutline(l.solid, grid, across, &m)
	}
}

func cellAt(p geom.Vec) image.Point {
	const far = 1 << 29
	p = geom.XYWH(-far, -far, 2*far, 2*far).Clamp(p).Floor()
	return image.Pt(int(p.X), int(p.Y))
}

// addOutline adds the edges between solid and open cells that are a step across from each other.
func (h *horizon) addOutline(solid []bool, grid image.Rectangle, across image.Point, toLight *frame.Matrix) {
	along, size := image.Pt(across.Y, across.X), grid.Size()
	dot := func(a, b image.Point) int { return a.X*b.X + a.Y*b.Y }
	stride := image.Pt(1, size.X)
	for line := 1; line < dot(size, across); line++ {
		corner := func(i int) geom.Vec {
			p := grid.Min.Add(across.Mul(line)).Add(along.Mul(i))
			return toLight.Apply(geom.V(p.X, p.Y))
		}
		var start int
		var before, after bool // of the run from start
		for i := range dot(size, along) {
			at := line*dot(stride, across) + i*dot(stride, along)
			nextBefore, nextAfter := solid[at-dot(stride, across)], solid[at]
			if nextBefore == before && nextAfter == after {
				continue
			}
			if before != after {
				a, b := corner(start), corner(i)
				if clockwise := after == (across.Y == 1); clockwise != (toLight.Det() > 0) {
					a, b = b, a
				}
				h.addEdge(a, b)
			}
			start, before, after = i, nextBefore, nextAfter
		}
	}
}
