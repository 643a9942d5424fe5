package scene

import (
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// Source gives a container its records on demand, as a tile layer does. It builds them in
// blocks when they are asked for, and says itself what must be repainted.
type Source interface {
	// Collect appends, in draw order, at least the records that touch area, which is in
	// the container's coordinates and may be far larger than the content.
	Collect(out []uint32, area geom.Rect, pass Pass) []uint32
	// Stack is equal for sources that hide each other's records, such as the layers of one map.
	Stack() any
	// Mipmapped reports whether any record, built or not, shows an image with mipmaps.
	Mipmapped() bool
	// Live reports whether any record, built or not, shows an image that is Live.
	Live() bool
}

// Pass selects some of a source's records.
type Pass uint8

// The bottom run of layers whose sources share a Stack is drawn in two passes: first every layer's
// opaque records, without blending, and then every layer's other records. All else takes SinglePass.
const (
	SinglePass Pass = iota
	// OpaquePass is opaque records under which no earlier record of the stack shows.
	OpaquePass
	// BlendedPass is all the others.
	BlendedPass
	// LivePass is not drawn. It is only the records whose image is Live, in any order.
	LivePass
	// EveryPass is all records, also those that another source hides.
	EveryPass
)

// SetSource makes source the content of an empty layer's root. Its bounds start empty.
func (ct *Container) SetSource(source Source) {
	ct.source, ct.content = source, summary{}
	ct.invalidate()
}

// Extend gives a source other bounds, which must hold all its records. It repaints nothing.
func (ct *Container) Extend(bounds geom.Rect) {
	ct.content.bounds = bounds
	ct.markStale()
}

// addSourceFeatures notes features in the middle of a frame. A source keeps them, as it may build such records again.
func (ct *Container) addSourceFeatures(features frame.Features) {
	ct.content.features |= features
	ct.outer.features |= features
}

// Source returns the container's source, or nil.
func (ct *Container) Source() Source { return ct.source }

// HasLiveSource reports whether the tree is a source's that may build records of Live images.
func (t *Tree) HasLiveSource() bool { return t.root.source != nil && t.root.source.Live() }

// Repaint damages r, in the container's coordinates, at the next Sync.
func (ct *Container) Repaint(r geom.Rect) {
	ct.store.patches = append(ct.store.patches, patch{ct, r})
}

type patch struct {
	container *Container
	area      geom.Rect
}

// Block is records that a source has built. They never change, and cause no damage.
// Its owner frees it, at the latest when the container is removed.
type Block struct {
	// Records are the addresses, in the order of Add.
	Records []uint32
	store   *Store
}

// Add appends a record to the block, and returns its address.
func (b *Block) Add(ct *Container, img *Image, pose frame.Pose, look frame.Look) uint32 {
	s := ct.store
	b.store = s
	var address uint32
	if n := len(b.Records); n%chunkSize == 0 {
		address = s.newChunk()
	} else {
		address = b.Records[n-1] + 1
	}
	look.Parent = ct.id
	look.Bits |= frame.Bits(s.entryOf(img))
	s.retain(look.Bits.Index())
	*s.drawn(address), *s.Look(address) = pose, look
	s.poses.mark(address)
	s.looks.mark(address)
	s.want(look.Bits.Index())
	if pose.Rotation != 0 {
		s.wantTrim(look.Bits.Index())
	}
	ct.addSourceFeatures(s.featuresOf(&pose, &look))
	b.Records = append(b.Records, address)
	return address
}

// Free empties the block. Its records stay valid until the next Sync, so a source may
// evict one in the middle of a frame.
func (b *Block) Free() {
	for i := 0; i < len(b.Records); i += chunkSize {
		b.store.chunksToFree = append(b.store.chunksToFree, b.Records[i])
	}
	b.Records = b.Records[:0]
}
