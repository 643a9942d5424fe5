package scene

import (
	"slices"

	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// A shader may read images and the time, which change without any record. This file finds and damages such readers.

// holdImages keeps the images among p's parameters in the atlas, in place of those that it had.
func (t *Shaders) holdImages(p *Params, address uint32, images []imageParam) {
	s, listed := t.store, len(p.entries) > 0
	for _, id := range p.entries {
		s.release(id)
	}
	p.entries = p.entries[:0]
	for _, param := range images {
		id := s.entryOf(param.image)
		s.retain(id)
		s.want(id)
		p.entries = append(p.entries, id)
	}
	switch {
	case !listed && len(images) > 0:
		p.address, t.readers[address] = address, append(t.readers[address], p)
	case listed && len(images) == 0:
		t.readers[p.address] = slices.DeleteFunc(t.readers[p.address], func(other *Params) bool { return other == p })
		if len(t.readers[p.address]) == 0 {
			delete(t.readers, p.address)
		}
	}
}

func (t *Shaders) damageRepainted() {
	t.damageReaders(func(id uint32) bool { return t.store.uses[id].repainted })
}

func (t *Shaders) damageTexture(bitmap *Bitmap) {
	t.damageReaders(func(id uint32) bool { return t.store.uses[id].image.bitmap == bitmap })
}

// damageReaders damages the records whose shaders read one of the entries that have changed.
func (t *Shaders) damageReaders(changed func(entry uint32) bool) {
	reads := func(p *Params) bool { return slices.ContainsFunc(p.entries, changed) }
	for _, tree := range t.store.trees {
		t.store.damageFound(tree, HasImageParams, func(address uint32) bool { return slices.ContainsFunc(t.readers[address], reads) })
	}
}

// appendTextures appends the render textures that the shaders of a layer read in a box.
func (t *Shaders) appendTextures(out []*Bitmap, tree *Tree, projection frame.Projection, box frame.Box) []*Bitmap {
	for _, address := range t.store.Search(tree, projection, box, HasImageParams) {
		for _, p := range t.readers[address] {
			out = t.texturesOf(out, p)
		}
	}
	return out
}

func (t *Shaders) texturesOf(out []*Bitmap, p *Params) []*Bitmap {
	for _, id := range p.entries {
		if bitmap := t.store.uses[id].image.bitmap; bitmap.target {
			out = append(out, bitmap)
		}
	}
	return out
}

// DamageTimed damages the records of a layer whose shaders read the time.
func (s *Store) DamageTimed(tree *Tree) {
	s.damageFound(tree, HasTime, func(uint32) bool { return true })
}

// ShowsTimed reports whether the user sees a record of a layer whose shader reads the time.
func (s *Store) ShowsTimed(tree *Tree) bool {
	return tree.Features()&HasTime != 0 && slices.ContainsFunc(tree.Watchers, func(w Watcher) bool {
		return w.Onscreen && slices.ContainsFunc(s.Search(tree, w.Projection, w.Box, HasTime), func(address uint32) bool {
			return s.Shaders().paints(w, address)
		})
	})
}

// paints reports whether a record that a search has found paints any of a view. A group's children may all lie around it.
func (t *Shaders) paints(w Watcher, address uint32) bool {
	look := t.store.Look(address)
	if look.Bits&frame.Group == 0 {
		return true
	}
	t.probe.Resize(w.Box)
	w.Damage = &t.probe
	return t.store.containers[look.Bits.Index()].damageContent(&w, 0)
}

// damageFound damages the chosen ones among the sprites and groups of a layer that have a feature.
func (s *Store) damageFound(tree *Tree, feature frame.Features, chosen func(address uint32) bool) {
	if tree.Features()&feature == 0 {
		return
	}
	for i := range tree.Watchers {
		w := &tree.Watchers[i]
		if w.Damage.Full() {
			continue
		}
		for _, address := range s.Search(tree, w.Projection, w.Box, feature) {
			switch look := s.Look(address); {
			case !chosen(address):
			case look.Bits&frame.Group != 0:
				s.containers[look.Bits.Index()].damageContent(w, 0)
			default:
				s.containers[look.Parent].damageFor(w, s.boundsOf(address, s.drawn(address), look))
			}
		}
	}
}
