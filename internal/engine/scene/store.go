// Package scene stores what there is to draw, and notices what changed.
//
// Every sprite, glyph, tile and group is a record: a frame.Pose and a frame.Look at
// an address. Setters write a live copy and flag its chunk. Sync compares flagged
// chunks with what was last drawn, and turns the differences into damage and uploads.
package scene

import (
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

const (
	chunkBits  = 6
	chunkSize  = 1 << chunkBits
	pageBits   = 14
	pageSize   = 1 << pageBits
	slotMask   = pageSize - 1
	pageChunks = pageSize / chunkSize

	// MaxRecords is the most sprites, groups and nearby tiles that a game can have at once.
	MaxRecords = 1 << frame.AddressBits
)

// Store holds the records of one app. It grows by pages, which never move: wasm
// memory does not shrink, so a slice that doubled would keep the memory of its old copies forever.
type Store struct {
	// Owner is the core.App.
	Owner any
	// NoCulling and NoCachedCulling are switches for measuring.
	NoCulling, NoCachedCulling bool
	// Visited counts the records that have been tested or measured, for tests and the inspector.
	Visited int
	// Changes counts the records that Sync has found changed. The planner resets it.
	Changes int

	pages      []*page
	usedChunks uint32
	freeChunks []uint32
	openChunks []uint32                 // that may have a free slot
	snapshots  []*[chunkSize]frame.Look // spare
	blank      [chunkSize]frame.Look

	containers     []*Container
	freeContainers []uint32
	containerTable table[frame.Container]
	invalid        []*Container
	rearranged     []arrangement // as they were at the last Sync
	shrunk         []*Container  // that have lost a child
	review         []*Container
	reclassified   []uint32 // records whose summary has changed, though they have not
	removed        []uint32
	toSweep        []*Container
	chunksToFree   []uint32 // chunks of freed blocks
	trees          []*Tree
	onRemove       map[uint32][]func()

	interpolation interpolationHooks // nil until the first interpolated group

	pins     pins
	rotating rotating
	meshes   meshing   // nil until there is one
	hits     hitTester // nil until the first SetHitAlpha

	edits   []edit
	effects effectHooks // nil until the first effect
	shaders shaderHooks // nil until the first shader

	materials  materialHooks // nil until the first material
	hasMargins bool

	hasArrangers bool

	imageTable
	poses, looks, motions dirtyBlocks
	hasMotion             bool

	alphaEdits uint64 // a checksum of those since the last Sync; one may be too small to change a record
	frames     int    // that have been uploaded
	version    uint64

	// Buffers for queries.
	sorter       sorter
	list         List
	drawing      bool // list is for drawing, and so leaves out the children of isolated groups
	stack, found []uint32
	items        []item
	marks        []uint64 // a bit for each record; all zero between uses
}

// The pointers come first, so the garbage collector skips the arrays.
type page struct {
	store    *Store
	base     uint32
	alpha    *[pageSize]preciseAlpha
	motion   *[pageSize]frame.Motion
	leaf     *[pageSize]uint32 // in the hierarchy of each record's parent
	watch    *[pageSize]*Watch
	material *[pageSize]frame.Material // as of the last Sync
	chunks   [pageChunks]chunk

	touched [pageChunks]bool
	hasZ    [pageChunks]bool // a look in the chunk has a Z, as of the last Sync
	live    [pageSize]frame.Pose
	drawn   [pageSize]frame.Pose
	look    [pageSize]frame.Look
	gen     [pageSize]uint16
}

type chunk struct {
	live      *[chunkSize]frame.Pose // in the page, or in a batch's own array
	before    *[chunkSize]frame.Look // the looks as last drawn, once one has been edited
	owner     *Container             // set if all its records are plain children of one container
	history   *history               // nil until it holds an interpolated record
	free      uint64                 // slots that newSlot may hand out
	open      bool                   // it is in openChunks
	observed  bool                   // a record has had an observer, which the fast path for crowds would not tell
	untouched bool                   // every look is still zero
}

// New returns an empty store.
func New() *Store {
	s := &Store{onRemove: map[uint32][]func(){}}
	s.init(s)
	s.containers = []*Container{{store: s, world: frame.Identity, tint: frame.White, clip: frame.Everywhere, shown: true}}
	s.containerTable.grow(1)
	s.Look(s.newSlot()).Bits = frame.Dead | frame.Hidden // the hole
	s.chunk(hole).untouched = false
	return s
}

func (s *Store) page(address uint32) *page { return s.pages[address>>pageBits] }

func (s *Store) chunk(address uint32) *chunk {
	return &s.pages[address>>pageBits].chunks[address&slotMask>>chunkBits]
}

// Look returns the look at an address, for reading.
func (s *Store) Look(address uint32) *frame.Look {
	return &s.pages[address>>pageBits].look[address&slotMask]
}

func (s *Store) drawn(address uint32) *frame.Pose {
	return &s.pages[address>>pageBits].drawn[address&slotMask]
}

// drawnLook returns the look at an address as of the last Sync.
func (s *Store) drawnLook(address uint32) *frame.Look {
	p, slot := s.page(address), address&slotMask
	if before := p.chunks[slot>>chunkBits].before; before != nil {
		return &before[slot%chunkSize]
	}
	return &p.look[slot]
}

// editLook returns a look to write to. It first saves the drawn look for Sync to compare with.
func (s *Store) editLook(address uint32) *frame.Look {
	p, slot := s.page(address), address&slotMask
	if c := &p.chunks[slot>>chunkBits]; c.before == nil {
		c.before = &s.blank
		if !c.untouched {
			c.before = s.snapshot()
			copy(c.before[:], p.look[slot&^(chunkSize-1):])
		}
		c.untouched = false
		p.touched[slot>>chunkBits] = true
	}
	return &p.look[slot]
}

func (s *Store) snapshot() *[chunkSize]frame.Look {
	if len(s.snapshots) == 0 {
		return new([chunkSize]frame.Look)
	}
	return pop(&s.snapshots)
}

func (s *Store) newVersion() uint64 {
	s.version++
	return s.version
}

func pop[T any](stack *[]T) T {
	last := len(*stack) - 1
	top := (*stack)[last]
	*stack = (*stack)[:last]
	return top
}

// reserve returns list with room for n more. It doubles where append would add a
// quarter, and so leaves less garbage in a heap that cannot shrink.
func reserve[T any](list []T, n int) []T {
	if len(list)+n <= cap(list) {
		return list
	}
	return append(make([]T, 0, max(len(list)+n, 2*cap(list), 4)), list...)
}

// emptied returns list without its elements, which it no longer keeps alive.
func emptied[T any](list []T) []T {
	clear(list)
	return list[:0]
}

// resized returns a list of n elements. It may lose their values as it grows.
func resized[T any](list []T, n int) []T { return reserve(list[:0], n)[:n] }
