package mesh

import "slices"

// adjacency lists the triangles that use each vertex.
type adjacency struct {
	first     []int // for each vertex and one more, an index of triangles
	triangles []int
}

func (a *adjacency) build(vertices int, indexes []int) {
	a.first = slices.Grow(a.first[:0], vertices+1)[:vertices+1]
	a.triangles = slices.Grow(a.triangles[:0], len(indexes))[:len(indexes)]
	clear(a.first)
	for _, vertex := range indexes {
		a.first[vertex]++
	}
	for i := range vertices {
		a.first[i+1] += a.first[i]
	}
	for at, vertex := range indexes { // each run is filled from its end
		a.first[vertex]--
		a.triangles[a.first[vertex]] = at / 3
	}
}

func (a *adjacency) of(vertex int) []int { return a.triangles[a.first[vertex]:a.first[vertex+1]] }
