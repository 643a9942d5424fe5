// Package mesh draws textured triangles with vertex colors, and ropes and trails that are made of them.
//
// A [Mesh] is an ordinary node. It shares the sprites' draw call, is picked on its triangles, and is sorted among
// its siblings as one unit. Changing a vertex repaints only the triangles around it:
//
//	vertices, indexes := mesh.Grid(geom.XYWH(0, 0, 120, 80), 12, 8)
//	flag := mesh.New(layer, img, vertices, indexes)
//
// Bad input, such as an index out of range or a position that is not finite, panics with a message that names it.
package mesh

import (
	"slices"
	"strconv"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
)

// Vertex is a corner of a mesh's triangles.
type Vertex struct {
	// Pos is in the mesh's own coordinates.
	Pos geom.Vec
	// UV is the point of the image, from (0, 0) at its top left to (1, 1). Beyond that the image repeats.
	UV geom.Vec
	// Color multiplies the image's colors and opacity, and is blended across each triangle.
	Color drowse.Color
}

// Mesh is a node that shows triangles. Later ones are drawn over earlier ones, whichever way their corners go round.
type Mesh struct {
	drowse.Node
	triangles triangles
	vertices  []Vertex
	indexes   []int
	edited    []Vertex  // the copy that Edit hands out
	users     adjacency // empty until a vertex is changed alone
	editing   bool
}

// New adds a mesh to parent. With a nil image it shows plain colors. [Mesh.Set] describes the other arguments.
func New(parent drowse.Parent, img *drowse.Image, vertices []Vertex, indexes []int) *Mesh {
	checkImage(img)
	check(vertices, indexes)
	m := &Mesh{}
	m.Node, m.triangles = newTriangles(parent, img)
	m.Set(vertices, indexes)
	return m
}

// Set replaces all triangles. Each three indexes name the vertices of one; with nil indexes, each three
// vertices make one. It copies both slices, and triangles that stay the same cause no redraw.
//
// If the mesh has an image and no vertex has a Color, they all get White and not black.
func (m *Mesh) Set(vertices []Vertex, indexes []int) {
	m.mustBeReady()
	check(vertices, indexes)
	m.vertices = append(m.vertices[:0], vertices...)
	if m.triangles.image != nil && !slices.ContainsFunc(vertices, func(v Vertex) bool { return v.Color != 0 }) {
		for i := range m.vertices {
			m.vertices[i].Color = drowse.White
		}
	}
	m.indexes, m.users.first = append(m.indexes[:0], indexes...), m.users.first[:0]
	if indexes == nil {
		for i := range vertices {
			m.indexes = append(m.indexes, i)
		}
	}
	m.triangles.Resize(len(m.indexes) / 3)
	m.writeAll()
}

// Image returns the image that the mesh shows, or nil.
func (m *Mesh) Image() *drowse.Image { return m.triangles.image }

// SetImage shows another image: a whole one, a part of a sheet, or a render texture's. Nil shows plain colors.
func (m *Mesh) SetImage(img *drowse.Image) {
	m.mustBeReady()
	checkImage(img)
	if img != m.triangles.image {
		m.triangles.image = img
		m.writeAll()
	}
}

// Len returns the number of vertices.
func (m *Mesh) Len() int { return len(m.vertices) }

// Vertex returns the vertex with an index.
func (m *Mesh) Vertex(i int) Vertex {
	if i < 0 || i >= len(m.vertices) {
		panic("drowse: a mesh of " + strconv.Itoa(len(m.vertices)) + " vertices has no vertex " + strconv.Itoa(i))
	}
	return m.vertices[i]
}

// SetVertex changes one vertex. It takes the same time however large the mesh is.
func (m *Mesh) SetVertex(i int, v Vertex) {
	m.mustBeReady()
	if v == m.Vertex(i) {
		return
	}
	v.check(i)
	m.vertices[i] = v
	if len(m.users.first) == 0 {
		m.users.build(len(m.vertices), m.indexes)
	}
	for _, triangle := range m.users.of(i) {
		m.write(triangle)
	}
}

// Edit passes all the vertices to fn, which may change them but must not keep the slice. Vertices that stay
// the same cause no redraw.
func (m *Mesh) Edit(fn func(vertices []Vertex)) {
	m.mustBeReady()
	m.edited, m.editing = append(m.edited[:0], m.vertices...), true
	defer func() { m.editing = false }()
	fn(slices.Clip(m.edited))
	if !m.Alive() {
		return
	}
	for i := range m.edited {
		m.edited[i].check(i)
	}
	before, now := m.vertices, m.edited
	m.vertices, m.edited = now, before
	for at := 0; at < len(m.indexes); at += 3 {
		a, b, c := m.indexes[at], m.indexes[at+1], m.indexes[at+2]
		if before[a] != now[a] || before[b] != now[b] || before[c] != now[c] {
			m.write(at / 3)
		}
	}
}

func (m *Mesh) mustBeReady() {
	mustBeAlive(m.Node)
	if m.editing {
		panic("drowse: a mesh cannot be changed inside its own Edit, except through the slice")
	}
}

func (m *Mesh) write(triangle int) {
	corners := m.indexes[3*triangle:]
	m.triangles.set(triangle, &m.vertices[corners[0]], &m.vertices[corners[1]], &m.vertices[corners[2]])
}

func (m *Mesh) writeAll() {
	for triangle := range len(m.indexes) / 3 {
		m.write(triangle)
	}
}
