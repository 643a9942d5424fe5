package scene

import (
	"slices"

	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/packer"
)

// imageTable gives the pictures that records show their entries and their room in the atlas.
type imageTable struct {
	store   *Store
	entries table[frame.Entry]
	uses    []use // by entry
	free    map[int][]uint32
	atlas   *packer.Atlas

	queued    []uint32 // to be placed, uploaded or written again
	unused    []uint32 // may have no record left
	repainted []uint32 // look different under the same id
	patches   []patch
	flipbooks []*Image
	encoded   []frame.Entry
	full      bool
}

type use struct {
	image             *Image
	records           int32
	length            uint16
	queued, repainted bool
	trimmed           bool
	features          frame.Features
}

func (l *imageTable) init(s *Store) {
	l.store, l.free, l.atlas = s, map[int][]uint32{}, packer.New(frame.PageSize)
	l.entries.grow(1) // entry 0 shows nothing
	l.uses = make([]use, 1)
}

func (l *imageTable) newEntry(length int, features frame.Features) (id uint32) {
	if free := l.free[length]; len(free) > 0 {
		id = pop(&free)
		l.free[length] = free
	} else {
		if id = l.entries.grow(length); len(l.entries.records) > int(frame.IndexMask) {
			panic("drowse: more than 524,287 different images and shapes in use at once")
		}
		l.uses = grow2x(l.uses, length)[:len(l.entries.records)]
	}
	l.uses[id] = use{length: uint16(length), features: features}
	l.unused = append(l.unused, id)
	return id
}

// entryOf returns the entry of an image. It lasts beyond the next Sync only if a record keeps it.
func (l *imageTable) entryOf(img *Image) uint32 {
	if img == nil {
		return 0
	}
	if img.entry != 0 && int(img.entry) < len(l.uses) && l.uses[img.entry].image == img {
		return img.entry
	}
	if img.entry != 0 || img.bitmap != nil && img.bitmap.store != nil && img.bitmap.store != l.store {
		panic("drowse: an image belongs to the app that first showed it")
	}
	switch {
	case img.shape != nil:
		img.entry = l.addShape(img.shape)
	case img.flipbook != nil:
		img.entry = l.addFlipbook(img)
	default:
		img.bitmap.store = l.store
		pieces := img.pieces()
		img.entry = l.newEntry(pieces.X*pieces.Y, img.features())
	}
	l.uses[img.entry].image = img
	if img.shape == nil {
		*l.entries.edit(img.entry) = frame.Entry{Size: img.size}
		l.queue(img.entry)
	}
	return img.entry
}

func (img *Image) features() frame.Features {
	if img.flipbook != nil {
		var all frame.Features
		for _, f := range img.flipbook.frames {
			all |= f.features()
		}
		if img.flipbook.clock == nil {
			return all &^ HasPieces
		}
		return all | HasFlipbooks
	}
	features := frame.HasNearest
	if img.Linear() {
		features = frame.HasLinear
	}
	if pieces := img.pieces(); pieces.X*pieces.Y > 1 {
		features |= HasPieces
	}
	return features
}

func (l *imageTable) retain(id uint32) { l.uses[id].records++ }

func (l *imageTable) release(id uint32) {
	if l.uses[id].records--; l.uses[id].records == 0 && id != 0 {
		l.unused = append(l.unused, id)
	}
}

func (l *imageTable) queue(id uint32) {
	if !l.uses[id].queued {
		l.uses[id].queued = true
		l.queued = append(l.queued, id)
	}
}

// dropUnused frees entries that no record shows. One with pixels in the atlas stays
// until the room is needed, as an animation will soon show it again.
func (l *imageTable) dropUnused() {
	for len(l.unused) > 0 {
		id := pop(&l.unused)
		if u := &l.uses[id]; u.records == 0 && u.length > 0 && (u.image == nil || len(u.image.slots) == 0) {
			l.drop(id)
		}
	}
	if len(l.queued) > 2*len(l.uses) { // nothing has been drawn for long
		l.queued = l.queued[:0]
		for id := range l.uses {
			if l.uses[id].queued {
				l.queued = append(l.queued, uint32(id))
			}
		}
	}
}

func (l *imageTable) drop(id uint32) {
	u := l.uses[id]
	if img := u.image; img != nil {
		l.unplace(img)
		img.entry = 0
		if img.flipbook != nil {
			for _, f := range img.flipbook.frames {
				l.release(f.entry)
			}
			l.flipbooks = slices.DeleteFunc(l.flipbooks, func(c *Image) bool { return c == img })
		}
	}
	l.uses[id] = use{}
	l.free[int(u.length)] = append(l.free[int(u.length)], id)
}

// repaint notes that an entry looks different, though no record has changed.
func (l *imageTable) repaint(id uint32) {
	u := &l.uses[id]
	l.queue(id)
	if !u.repainted {
		u.repainted = true
		l.repainted = append(l.repainted, id)
	}
	if u.records == 0 {
		l.unused = append(l.unused, id)
	}
	if features := u.image.features(); features != u.features { // the filter changed
		u.features = features
		for _, ct := range l.store.containers[1:] {
			if ct != nil {
				ct.addFeatures(features & frame.ShaderFeatures)
			}
		}
	}
}

// DamageRepainted damages the records whose pictures have changed under them.
// Only what is watched is searched.
func (s *Store) DamageRepainted() {
	for _, p := range s.patches {
		if !p.container.gone {
			p.container.damage(p.area)
		}
	}
	s.patches = emptied(s.patches)
	if len(s.repainted) == 0 {
		return
	}
	onlyFlipbooks := true
	for _, id := range s.repainted {
		onlyFlipbooks = onlyFlipbooks && s.uses[id].features&HasFlipbooks != 0
	}
	for _, tree := range s.trees {
		if onlyFlipbooks && tree.features&HasFlipbooks == 0 {
			continue
		}
		for _, w := range tree.Watchers {
			if !w.Damage.Full() {
				s.damageUsers(tree, w)
			}
		}
	}
	for _, id := range s.repainted {
		s.uses[id].repainted = false
	}
	s.repainted = s.repainted[:0]
}

func (s *Store) damageUsers(tree *Tree, w Watcher) {
	for _, segment := range s.Collect(tree, w.Projection.Area(w.Box), SinglePass) {
		for _, address := range segment.Records {
			if s.uses[s.Look(address).Bits.Index()].repainted {
				w.Damage.Add(w.Projection.Project(s.Extent(address), w.Box))
			}
		}
	}
}

// Pieces returns how many quads the record at an address takes.
func (s *Store) Pieces(address uint32) uint32 {
	u := &s.uses[s.Look(address).Bits.Index()]
	if u.features&HasPieces == 0 {
		return 1
	}
	return uint32(u.length)
}

// BitmapAt returns the bitmap that the record at an address shows, or nil.
func (s *Store) BitmapAt(address uint32) *Bitmap {
	img := s.uses[s.Look(address).Bits.Index()].image
	if img != nil && img.flipbook != nil {
		img = img.flipbook.frames[img.flipbook.current]
	}
	if img == nil {
		return nil
	}
	return img.bitmap
}
