package scene

import (
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// Materials keeps the materials of a store's records, and the two tables that the renderers read them from.
type Materials struct {
	store   *Store
	shaders *Shaders
	pages   []*[pageSize]*Material
	free    []*Material
	spare   Shading
	dirty   dirtyBlocks
	groups  table[frame.Material]
	trees   []*Tree // by container: the layer in which its children's materials are counted
}

// materialHooks is what the store asks of Materials. Through it, only a game with materials links that code.
type materialHooks interface {
	upload(f *frame.Frame)
	resetUploads()
	// inherit is called once a container's other settings are combined with its parent's.
	inherit(ct, parent *Container)
	// adopted is called by Sync for a sprite that has come into a container.
	adopted(address uint32)
	// dropped is called for an item that leaves its batch, and wiped for any record that is freed.
	dropped(address uint32)
	wiped(address uint32)
	copy(c *Copier, to, from uint32)
}

// Material returns the record's material. The clock is that of the record's scene.
func (r Ref) Material(clock Time) *Material { return r.Store().ensureMaterial(r.Address(), clock) }

// FindMaterial returns the record's material, or nil if it has never had one.
func (r Ref) FindMaterial() *Material { return r.Store().findMaterial(r.Address()) }

// ItemMaterial is Ref.Material for an item of a batch.
func (ct *Container) ItemMaterial(i int, clock Time) *Material {
	return ct.store.ensureMaterial(ct.children[i], clock)
}

// FindItemMaterial is Ref.FindMaterial for an item of a batch.
func (ct *Container) FindItemMaterial(i int) *Material { return ct.store.findMaterial(ct.children[i]) }

func (s *Store) findMaterial(address uint32) *Material {
	if s.materials == nil {
		return nil
	}
	return s.materials.(*Materials).at(address)
}

func (s *Store) ensureMaterial(address uint32, clock Time) *Material {
	if s.materials == nil {
		s.materials = &Materials{store: s, shaders: s.Shaders()}
	}
	t := s.materials.(*Materials)
	if m := t.at(address); m != nil {
		return m
	}
	for int(address>>pageBits) >= len(t.pages) {
		t.pages = append(t.pages, nil)
	}
	if p := s.page(address); p.material == nil {
		p.material, t.pages[address>>pageBits] = new([pageSize]frame.Material), new([pageSize]*Material)
	}
	if len(t.free) == 0 {
		t.free = append(t.free, &Material{owner: t})
	}
	m := pop(&t.free)
	m.address, m.clock = address, clock
	t.pages[address>>pageBits][address&slotMask] = m
	return m
}

func (t *Materials) at(address uint32) *Material {
	if i := int(address >> pageBits); i < len(t.pages) && t.pages[i] != nil {
		return t.pages[i][address&slotMask]
	}
	return nil
}

func (t *Materials) upload(f *frame.Frame) {
	uploadPaged(t.store, f, frame.Materials, &t.dirty, func(p *page) *[pageSize]frame.Material { return p.material })
	t.growGroups()
	t.groups.upload(f, frame.GroupMaterials)
}

func (t *Materials) resetUploads() { t.dirty.capacity, t.groups.capacity = 0, 0 }

func (t *Materials) growGroups() {
	if more := len(t.store.containers) - len(t.trees); more > 0 {
		t.groups.grow(more)
		t.trees = append(t.trees, make([]*Tree, more)...)
	}
}

func (t *Materials) inherit(ct, parent *Container) {
	s, was := t.store, ct.material
	t.growGroups()
	ct.material = s.materialAt(ct.address).Over(parent.material)
	if ct.source != nil || ct.meshFeatures != 0 { // a source culls and repaints by its records' own rectangles, and a triangle cannot grow
		ct.material.Margin = 0
	}
	if t.groups.records[ct.id] != ct.material {
		*t.groups.edit(ct.id) = ct.material
	}
	s.hasMargins = s.hasMargins || ct.material.Margin > 0
	if ct.material.Margin != was.Margin || s.hasMargins && (ct.material.Params == 0) != (was.Params == 0) {
		s.Visited += len(ct.children)
		for _, address := range ct.children {
			if look := s.Look(address); look.Bits&(frame.Group|frame.Dead) == 0 {
				ct.growRadius(address, look)
				ct.childChanged(address)
			}
		}
	}
	t.adopted(ct.address)
	if t.trees[ct.id] != ct.tree {
		t.trees[ct.id] = ct.tree
		for _, address := range ct.children {
			t.adopted(address)
		}
	}
}

func (t *Materials) adopted(address uint32) {
	if m := t.at(address); m != nil {
		t.recount(m)
	}
}

func (t *Materials) dropped(address uint32) {
	if m := t.at(address); m != nil {
		m.clear()
	}
}

func (t *Materials) wiped(address uint32) {
	if look := t.store.Look(address); look.Bits&frame.Group != 0 && int(look.Bits.Index()) < len(t.trees) {
		t.trees[look.Bits.Index()] = nil
	}
	m := t.at(address)
	if m == nil {
		return
	}
	m.counted.add(-1)
	t.shaders.release(&m.params)
	m.shading.Reset(nil)
	*m = Material{owner: t, shading: m.shading, params: m.params}
	t.store.page(address).material[address&slotMask] = frame.Material{}
	t.dirty.mark(address)
	t.pages[address>>pageBits][address&slotMask], t.free = nil, append(t.free, m)
}

// treeMaterials counts the materials in a layer, seen or not, so that a draw's program holds just their shaders.
type treeMaterials struct {
	all      int32
	byShader [frame.ShaderSetBits]int32
	shaders  frame.ShaderSet
}

// usage is one material's part in a layer's counts. The zero value has none.
type usage struct {
	tree   *Tree
	shader int // its bit, or -1 for only a fill
}

func (u usage) add(n int32) {
	if u.tree == nil {
		return
	}
	if u.tree.materials == nil {
		u.tree.materials = new(treeMaterials)
	}
	counts := u.tree.materials
	counts.all += n
	if u.shader >= 0 {
		counts.byShader[u.shader] += n
		counts.shaders &^= 1 << u.shader
		if counts.byShader[u.shader] > 0 {
			counts.shaders |= 1 << u.shader
		}
	}
}

// recount moves a material to the counts of the layer that its record is in.
func (t *Materials) recount(m *Material) {
	look := t.store.Look(m.address)
	now := usage{t.store.containers[look.Parent].tree, -1}
	if look.Bits&frame.Group != 0 {
		now.tree = t.store.containers[look.Bits.Index()].tree
	}
	switch {
	case m.params.shader != nil:
		now.shader = int(t.shaders.index(m.params.shader) % frame.ShaderSetBits)
	case m.fillWord() == 0:
		now = usage{}
	}
	if now != m.counted {
		m.counted.add(-1)
		m.counted = now
		m.counted.add(1)
	}
}

// Materials returns frame.HasMaterials if the layer has a shader or a fill, and its shaders.
func (t *Tree) Materials() (frame.Features, frame.ShaderSet) {
	if t.materials == nil || t.materials.all == 0 {
		return 0, 0
	}
	return frame.HasMaterials, t.materials.shaders
}
