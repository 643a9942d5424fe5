package scene

import (
	"slices"

	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/packer"
)

// imageTable allocates an entry, and room in the atlas, for each image that a record shows.
type imageTable struct {
	store   *Store
	entries table[frame.Entry]
	uses    []entryUse // by entry
	free    map[int][]uint32
	atlas   *packer.Atlas

	queued    []uint32 // to be placed, uploaded or written again
	unused    []uint32 // may have no record left
	repainted []uint32 // look different under the same id
	patches   []patch
	flipbooks []*Image
	encoded   []frame.Entry
	full      bool

	placedArea, mostPlaced int // in the atlas: now, and at most since it last shrank
	idleArea               int // at most this much of that is disposable, and shown by no record
	anyReclassified        bool
	waiting                int // entries
	inUse, dropFrom        int // entries that are taken, and the number at which idle ones are dropped
}

type entryUse struct {
	image             *Image
	records           int32
	length            uint16
	queued, repainted bool
	trimmed           bool
	waiting           bool // no frame has drawn it, so it has no room in the atlas
	reclassified      bool // its features have changed
	features          frame.Features
}

func (it *imageTable) init(s *Store) {
	it.store, it.free, it.atlas = s, map[int][]uint32{}, packer.New(frame.PageSize)
	it.entries.grow(1) // entry 0 shows nothing
	it.uses = make([]entryUse, 1)
}

func (it *imageTable) newEntry(length int, features frame.Features) (id uint32) {
	if free := it.free[length]; len(free) > 0 {
		id = pop(&free)
		it.free[length] = free
	} else {
		id = it.entries.grow(length)
		if len(it.entries.records) > int(frame.IndexMask) {
			panic("drowse: more than 524,287 different images and shapes in use at once")
		}
		it.uses = reserve(it.uses, length)[:len(it.entries.records)]
	}
	it.uses[id] = entryUse{length: uint16(length), features: features}
	it.unused = append(it.unused, id)
	it.inUse++
	return id
}

// entryOf returns the entry of an image. It lasts beyond the next Sync only if a record keeps it.
func (it *imageTable) entryOf(img *Image) uint32 {
	if img == nil {
		return 0
	}
	if img.entry != 0 && int(img.entry) < len(it.uses) && it.uses[img.entry].image == img {
		return img.entry
	}
	if img.entry != 0 || img.bitmap != nil && img.bitmap.store != nil && img.bitmap.store != it.store {
		panic("drowse: an image belongs to the app that first showed it")
	}
	switch {
	case img.shape != nil:
		img.entry = it.addShape(img.shape)
	case img.flipbook != nil:
		img.entry = it.addFlipbook(img)
	default:
		img.bitmap.enter(img, it.store)
		pieces := img.pieces()
		img.entry = it.newEntry(pieces.X*pieces.Y, img.features())
	}
	it.uses[img.entry].image = img
	if img.shape == nil {
		*it.entries.edit(img.entry) = frame.Entry{Size: img.size}
		it.uses[img.entry].waiting = true
		it.waiting++
	}
	return img.entry
}

// want has an entry placed in the atlas, as a frame is about to draw it.
func (it *imageTable) want(id uint32) {
	if it.uses[id].waiting {
		it.wantWaiting(id)
	}
}

func (it *imageTable) wantWaiting(id uint32) {
	img := it.uses[id].image
	if img.bitmap != nil && img.bitmap.target { // only Capture can give it pixels
		return
	}
	it.admit(id)
	if book := img.flipbook; book != nil {
		for _, f := range book.frames {
			it.want(f.entry)
		}
		if book.clock != nil {
			book.current, _ = book.at(book.clock.Now())
		}
	}
}

func (it *imageTable) admit(id uint32) {
	it.uses[id].waiting = false
	it.waiting--
	it.queue(id)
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
	if img.bitmap.sampler != nil {
		features |= img.bitmap.sampler.features()
	}
	if pieces := img.pieces(); pieces.X*pieces.Y > 1 {
		features |= HasPieces
	}
	if img.bitmap.target {
		features |= HasTextures
	} else if img.bitmap.replaced > 1 {
		features |= HasEdits
	}
	return features
}

func (it *imageTable) retain(id uint32) { it.uses[id].records++ }

func (it *imageTable) release(id uint32) {
	it.uses[id].records--
	if it.uses[id].records == 0 && id != 0 {
		it.unused = append(it.unused, id)
	}
}

func (it *imageTable) queue(id uint32) {
	if !it.uses[id].queued {
		it.uses[id].queued = true
		it.queued = append(it.queued, id)
	}
}

// dropUnused frees entries that no record shows. An entry with pixels in the atlas stays
// until the room or the entry is needed, because an animation may soon show it again.
func (it *imageTable) dropUnused() {
	const mostIdle = 1 << 14
	if it.inUse > it.dropFrom+mostIdle {
		it.dropIdle()
		it.dropFrom = it.inUse + min(it.inUse, (int(frame.IndexMask)-it.inUse)/2)
	}
	for len(it.unused) > 0 {
		id := pop(&it.unused)
		if u := &it.uses[id]; u.records == 0 && u.length > 0 && (u.image == nil || len(u.image.slots) == 0) {
			it.drop(id)
		} else {
			it.idleArea += u.idleArea()
		}
	}
	if len(it.queued) > 2*len(it.uses) { // nothing has been drawn for long
		it.queued = it.queued[:0]
		for id := range it.uses {
			if it.uses[id].queued {
				it.queued = append(it.queued, uint32(id))
			}
		}
	}
}

// dropIdle frees every image's entry that no record shows.
func (it *imageTable) dropIdle() {
	for id := range it.uses {
		if u := &it.uses[id]; u.records == 0 && u.image != nil {
			it.drop(uint32(id))
		}
	}
}

func (it *imageTable) drop(id uint32) {
	u := it.uses[id]
	if img := u.image; img != nil {
		it.unplace(img)
		img.entry = 0
		if img.bitmap != nil {
			img.bitmap.leave(img)
		}
		if img.flipbook != nil {
			for _, f := range img.flipbook.frames {
				it.release(f.entry)
			}
			it.flipbooks = slices.DeleteFunc(it.flipbooks, func(c *Image) bool { return c == img })
		}
	}
	it.uses[id] = entryUse{}
	it.inUse--
	if u.waiting {
		it.waiting--
	}
	it.free[int(u.length)] = append(it.free[int(u.length)], id)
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
