package mesh

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
)

// Grid returns a rectangle that is cut into cells of two triangles each, with the whole image stretched over it.
// The vertices are white, and go row by row from the top left: the one at (x, y) has the index y*(columns+1) + x.
func Grid(r geom.Rect, columns, rows int) (vertices []Vertex, indexes []int) {
	if columns < 1 || rows < 1 {
		panic("drowse: mesh.Grid needs at least one column and one row")
	}
	checkSize(0, 2*float64(columns)*float64(rows))
	vertices, indexes = make([]Vertex, 0, (columns+1)*(rows+1)), make([]int, 0, 6*columns*rows)
	for y := range rows + 1 {
		for x := range columns + 1 {
			if x < columns && y < rows {
				top, bottom := len(vertices), len(vertices)+columns+1
				indexes = append(indexes, top, top+1, bottom, bottom, top+1, bottom+1)
			}
			uv := geom.Vec{X: float32(x) / float32(columns), Y: float32(y) / float32(rows)}
			vertices = append(vertices, Vertex{Pos: r.At(uv), UV: uv, Color: drowse.White})
		}
	}
	return vertices, indexes
}
