package mesh

import (
	"strconv"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext/meshes"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// maxTriangles is the most in one mesh, and maxVertices the most that those can use.
const (
	maxTriangles = 1 << 17
	maxVertices  = 3 * maxTriangles
)

func finite(v geom.Vec) bool { return frame.Everywhere.Contains(v) }

// mustBeAlive panics as the methods of a removed node do.
func mustBeAlive(n drowse.Node) { n.Pos() }

func checkImage(img *drowse.Image) {
	if img != nil && !meshes.CanShow(img) {
		panic("drowse: a mesh or rope needs an image with pixels, and cannot show a shape or an animated tile")
	}
}

func (v *Vertex) check(i int) {
	if !finite(v.Pos) || !finite(v.UV) {
		panic("drowse: vertex " + strconv.Itoa(i) + " of a mesh has a Pos or UV that is NaN or infinite")
	}
}

func check(vertices []Vertex, indexes []int) {
	corners, what := len(indexes), " indexes"
	if indexes == nil {
		corners, what = len(vertices), " vertices and no indexes"
	}
	if corners%3 != 0 {
		panic("drowse: a mesh has " + strconv.Itoa(corners) + what + ", but needs three for each triangle")
	}
	checkSize(float64(len(vertices)), float64(corners/3))
	for at, i := range indexes {
		if i < 0 || i >= len(vertices) {
			panic("drowse: indexes[" + strconv.Itoa(at) + "] of a mesh is " + strconv.Itoa(i) + ", but there are " + strconv.Itoa(len(vertices)) + " vertices")
		}
	}
	for i := range vertices {
		vertices[i].check(i)
	}
}

// checkSize takes floats, so that a caller's product cannot overflow.
func checkSize(vertices, triangles float64) {
	if vertices > maxVertices || triangles > maxTriangles {
		panic("drowse: a mesh or rope has at most 131,072 triangles and 393,216 vertices; split it into several")
	}
}
