package scene

import (
	"image"
	"slices"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// repaint notes that an entry looks different, though no record has changed.
func (it *imageTable) repaint(id uint32) {
	u := &it.uses[id]
	if features := u.image.features(); features != u.features {
		u.features, u.reclassified, it.anyReclassified = features, true, true
	}
	if u.records == 0 {
		it.unused = append(it.unused, id)
	}
	if u.waiting { // no picture holds it
		return
	}
	it.queue(id)
	if !u.repainted {
		u.repainted = true
		it.repainted = append(it.repainted, id)
	}
}

// Repainted reports whether an image has new pixels, which the next Sync damages but does not report as a change.
func (it *imageTable) Repainted() bool { return len(it.repainted) > 0 }

// reclassifyUsers finds the records whose images have new features. It looks at every record, but
// an image's features change only with its filter, or once as its pixels begin to be edited.
func (s *Store) reclassifyUsers() {
	if !s.anyReclassified {
		return
	}
	for address := range s.usedChunks * chunkSize {
		if bits := s.Look(address).Bits; bits&frame.Group == 0 && s.uses[bits.Index()].reclassified {
			s.reclassified = append(s.reclassified, address)
		}
	}
	s.Visited += int(s.usedChunks) * chunkSize
	for id := range s.uses {
		s.uses[id].reclassified = false
	}
	s.anyReclassified = false
}

// damageRepainted damages the records whose images have new pixels.
func (s *Store) damageRepainted() {
	for _, p := range s.patches {
		if !p.container.gone {
			p.container.damage(p.area)
		}
	}
	s.patches = emptied(s.patches)
	var features frame.Features
	for _, id := range s.repainted {
		u := &s.uses[id]
		rare := u.features & (liveFeatures | HasEdits)
		switch {
		case u.records == 0:
		case rare&HasFlipbooks != 0:
			features |= HasFlipbooks
		case rare != 0:
			features |= rare
		default:
			features |= u.features
		}
	}
	s.eachUser(features, func(w *Watcher, address uint32, look *frame.Look) {
		if s.uses[look.Bits.Index()].repainted {
			s.containers[look.Parent].damageFor(w, s.boundsOf(address, s.drawn(address), look))
		}
	})
	if s.shaders != nil && len(s.repainted) > 0 {
		s.shaders.damageRepainted()
	}
	for _, id := range s.repainted {
		s.uses[id].repainted = false
	}
	s.repainted = s.repainted[:0]
}

// eachUser visits the sprites with one of the features of an image, in each picture that is not yet fully damaged.
func (s *Store) eachUser(features frame.Features, visit func(w *Watcher, address uint32, look *frame.Look)) {
	if features == 0 {
		return
	}
	for _, tree := range s.trees {
		for i := range tree.Watchers {
			if w := &tree.Watchers[i]; !w.Damage.Full() {
				for _, address := range s.Search(tree, w.Projection, w.Box, features) {
					if look := s.Look(address); look.Bits&frame.Group == 0 {
						visit(w, address, look)
					}
				}
			}
		}
	}
}

// DamageTexture damages the places at which sprites show some boxes of a render texture.
func (s *Store) DamageTexture(bitmap *Bitmap, boxes []frame.Box) {
	if s.shaders != nil {
		s.shaders.damageTexture(bitmap)
	}
	s.eachUser(HasTextures, func(w *Watcher, address uint32, look *frame.Look) {
		ct, pose, img := s.containers[look.Parent], s.drawn(address), s.uses[look.Bits.Index()].image
		if img.bitmap != bitmap || look.Bits&(frame.RepeatX|frame.RepeatY|frame.Moving) != 0 || s.isShaded(address, look) || ct.meshFeatures != 0 {
			if img.bitmap == bitmap || img.flipbook != nil && img.flipbook.shows(bitmap) {
				ct.damageFor(w, s.boundsOf(address, pose, look))
			}
			return
		}
		matrix, reach := localMatrix(pose, look), float32(0)
		if bitmap.Mipmapped() {
			reach = levelReach(ct.world.Times(matrix), w.Projection.Scale)
		}
		for _, box := range boxes {
			if texels := rectangle(box).Intersect(img.region); !texels.Empty() {
				part := s.partOfQuad(img, look, texels)
				if reach > 0 {
					part = part.Grow(reach).Intersect(s.quadOf(look))
				}
				ct.damageFor(w, matrix.Bounds(part))
			}
		}
	})
}

func rectangle(b frame.Box) image.Rectangle {
	return image.Rect(int(b.X0), int(b.Y0), int(b.X1), int(b.Y1))
}

// partOfQuad returns where a sprite shows some texels of its bitmap, in its own coordinates.
func (s *Store) partOfQuad(img *Image, look *frame.Look, texels image.Rectangle) geom.Rect {
	texels = texels.Sub(img.region.Min)
	r := geom.Rect{Min: geom.V(texels.Min.X, texels.Min.Y), Max: geom.V(texels.Max.X, texels.Max.Y)}.Add(img.offset)
	if img.Linear() {
		r = r.Grow(0.5)
	}
	if look.Bits&frame.Transpose != 0 {
		r = geom.Rect{Min: geom.Vec{X: r.Min.Y, Y: r.Min.X}, Max: geom.Vec{X: r.Max.Y, Y: r.Max.X}}
	}
	quad := s.quadOf(look)
	size := quad.Size()
	if look.Bits&frame.FlipX != 0 {
		r.Min.X, r.Max.X = size.X-r.Max.X, size.X-r.Min.X
	}
	if look.Bits&frame.FlipY != 0 {
		r.Min.Y, r.Max.Y = size.Y-r.Max.Y, size.Y-r.Min.Y
	}
	return r.Add(quad.Min)
}

func (book *flipbook) shows(bitmap *Bitmap) bool {
	return slices.ContainsFunc(book.frames, func(f *Image) bool { return f.bitmap == bitmap })
}

// Textures appends the bitmaps of the render textures that a layer shows in a box. One may be listed twice.
func (s *Store) Textures(out []*Bitmap, tree *Tree, projection frame.Projection, box frame.Box) []*Bitmap {
	for _, address := range s.Search(tree, projection, box, HasTextures) {
		img := s.uses[s.Look(address).Bits.Index()].image
		if img.flipbook == nil {
			out = append(out, img.bitmap)
			continue
		}
		for _, f := range img.flipbook.frames {
			if f.bitmap.target {
				out = append(out, f.bitmap)
			}
		}
	}
	if s.shaders != nil {
		return s.shaders.appendTextures(out, tree, projection, box)
	}
	return out
}
