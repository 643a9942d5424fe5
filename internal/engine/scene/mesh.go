package scene

import (
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// A mesh is a batch whose items are triangles. Each item is a sprite stretched over the rectangle around its
// triangle, so culling, damage and images need to know nothing of meshes.
//
// Each triangle has two rows in the table, and a change goes to the row that was not drawn last. The
// item's look names the row, so Sync finds the change, and finds none if the triangle is set back.

const (
	// blockTriangles is how many triangles get their rows at once.
	blockTriangles = 8
	// mostRows fit in a table of the least size that WebGL2 promises.
	mostRows = 1 << 20
)

// triangleTable is the rows of all meshes. Only a game with a mesh links its code.
type triangleTable struct {
	table[frame.Triangle]
	freeBlocks []uint32
}

// meshing is how the rest of the store reaches the triangleTable.
type meshing interface {
	uploadTriangles(f *frame.Frame)
	forgetUploads()
	covers(look *frame.Look, local geom.Vec) bool
	copyTriangles(to, from *Container)
}

func (t *triangleTable) uploadTriangles(f *frame.Frame) { t.upload(f, frame.Triangles) }

func (t *triangleTable) forgetUploads() { t.capacity = 0 }

func (t *triangleTable) covers(look *frame.Look, local geom.Vec) bool {
	return t.records[int(look.Z)].Contains(local)
}

// copyTriangles gives rows of their own to the items of to, which are copies of from's.
func (t *triangleTable) copyTriangles(to, from *Container) {
	m := to.AsMesh()
	m.Resize(len(to.children))
	to.meshFeatures = from.meshFeatures
	for i, address := range to.children {
		if look := to.store.editLook(address); look.Bits&frame.Hidden == 0 {
			triangle := t.records[int(look.Z)]
			look.Z = float32(m.rowFor(i, &triangle))
		}
	}
}

func (t *triangleTable) newBlock() uint32 {
	if len(t.freeBlocks) > 0 {
		return pop(&t.freeBlocks)
	}
	if len(t.records) == mostRows {
		panic("drowse: the meshes of a game have at most 524,288 triangles at once")
	}
	return t.grow(2 * blockTriangles)
}

// Mesh edits the triangles of a container.
type Mesh struct {
	container *Container
	table     *triangleTable
	blocks    []uint32
	wraps     []bool // by triangle: whether it reaches beyond the pixels of its entry
	wrapping  int    // how many do
}

// AsMesh turns a new, empty batch into a mesh.
func (ct *Container) AsMesh() *Mesh {
	s := ct.store
	if s.meshes == nil {
		s.meshes = &triangleTable{}
	}
	m := &Mesh{container: ct, table: s.meshes.(*triangleTable)}
	ct.meshFeatures = frame.HasTriangles
	ct.Ref().OnRemove(func() { m.table.freeBlocks, m.blocks = append(m.table.freeBlocks, m.blocks...), nil })
	return m
}

// Resize drops the last triangles, or adds ones that show nothing until they are set.
func (m *Mesh) Resize(n int) {
	for len(m.blocks)*blockTriangles < n {
		m.blocks = append(m.blocks, m.table.newBlock())
	}
	for i := n; i < len(m.wraps); i++ {
		m.setWraps(i, false)
	}
	m.wraps = reserve(m.wraps, n-len(m.wraps))[:n]
	m.container.Resize(n, nil)
}

// SetTriangle changes a triangle. All its numbers must be finite, and img must have a bitmap.
func (m *Mesh) SetTriangle(i int, img *Image, t *frame.Triangle) {
	ct := m.container
	pose, look := frame.Pose{Tint: frame.White}, frame.Look{Bits: frame.Hidden}
	shown := frame.Area(t.A, t.B, t.C) != 0 && !img.region.Empty()
	if shown {
		bounds := t.Bounds()
		size := bounds.Size()
		pose.Pos = bounds.Min
		look = frame.Look{Scale: geom.Vec{X: size.X / img.size.X, Y: size.Y / img.size.Y}, Z: float32(m.rowFor(i, t))}
	} else {
		img = nil
	}
	m.setWraps(i, shown && !img.stores(t.UVBounds()))
	ct.SetItem(i, img, look)
	if ct.batch.poses[i] != pose {
		ct.BeginEdit(i, i+1)[0] = pose
		ct.EndEdit()
	}
}

// rowFor returns a row that holds t, and leaves the one that was drawn last as it is.
func (m *Mesh) rowFor(i int, t *frame.Triangle) uint32 {
	drawn := m.blocks[i/blockTriangles] + uint32(i%blockTriangles)
	spare := drawn + blockTriangles
	if m.container.store.drawnLook(m.container.children[i]).Z == float32(spare) {
		drawn, spare = spare, drawn
	}
	if m.table.records[drawn] == *t {
		return drawn
	}
	if m.table.records[spare] != *t {
		*m.table.edit(spare) = *t
	}
	return spare
}

// stores reports whether one rectangle of the atlas holds all of the image, and a part lies within that.
func (img *Image) stores(part geom.Rect) bool {
	pieces := img.pieces()
	return pieces.X*pieces.Y == 1 && geom.V(img.region.Dx(), img.region.Dy()) == img.size && part.In(geom.Rect{Max: img.size})
}

// setWraps has the mesh drawn by the slower shader that repeats and trims only while a triangle needs it.
func (m *Mesh) setWraps(i int, wraps bool) {
	if m.wraps[i] == wraps {
		return
	}
	m.wraps[i] = wraps
	if wraps {
		m.wrapping++
	} else {
		m.wrapping--
	}
	m.container.meshFeatures = frame.HasTriangles
	if m.wrapping > 0 {
		m.container.meshFeatures |= frame.HasRepeat
	}
}
