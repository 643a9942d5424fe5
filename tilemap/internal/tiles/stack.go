package tiles

import (
	"image"
	"slices"
	"strconv"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/internal/engine/ext"
)

const (
	// budget is the chunks that a scene keeps, unless it shows more: 3 MB of records.
	budget = 1024
	// mostBlocks leaves a quarter of the store to sprites.
	mostBlocks = ext.MaxRecords / (side * side) * 3 / 4
)

// stack is all the tile layers of one scene.
type stack struct {
	app     *drowse.App
	scene   *drowse.Scene
	members int
	hook    *drowse.Task

	skipping       bool // hidden and clear tiles are left out
	keepViews      bool // the answers of Collect are reused
	stances, found []stance
	era            int // rises when pixels that were read have changed
	bitmaps        []ext.PixelsVersion

	chunks, blocks int
	limit          int // of chunks
	spare          []*chunk
	queries        uint64
	counts         Counts

	starved  bool // a chunk has found no room, and relieve is due
	warned   bool
	settles  int
	relieved int // the settle that followed the last relief

	scratch image.RGBA
	keys    []image.Point
	sorting []placed
}

type stacks map[*drowse.Scene]*stack

func stacksOf(s *drowse.Scene) stacks {
	return *ext.PerApp(s.App(), func() *stacks { return &stacks{} })
}

func join(s *drowse.Scene) *stack {
	all := stacksOf(s)
	f := all[s]
	if f == nil {
		f = &stack{app: s.App(), scene: s, era: 1, limit: budget}
		f.hook = ext.BeforeSync(f.app, f.settle)
		all[s] = f
	}
	f.members++
	return f
}

func (f *stack) leave() {
	if f.members--; f.members == 0 {
		f.hook.Stop()
		delete(stacksOf(f.scene), f.scene)
	}
}

// settle runs before the store looks for changes, so that what it repaints is in that frame.
func (f *stack) settle() {
	f.settles++
	skipping := !ext.IsOff(f.app, "opaque")
	f.keepViews = !ext.IsOff(f.app, "cached-culling")
	replaced := slices.ContainsFunc(f.bitmaps, ext.PixelsVersion.Outdated)
	if replaced {
		f.era++
		clear(f.bitmaps)
		f.bitmaps = f.bitmaps[:0]
	}
	f.takeStances(skipping)
	if replaced || skipping != f.skipping {
		f.skipping = skipping
		for _, st := range f.stances {
			st.layer.dropChunks()
			st.layer.uncover(st.layer.bounds)
		}
	}
	if f.chunks > f.limit && !ext.IsOff(f.app, "culling") {
		for _, st := range f.stances {
			st.layer.evict()
		}
		f.limit = max(budget, min(f.chunks*3/2, mostBlocks-budget))
	}
}

// starve notes that a chunk was left out. Nothing can be done for it while a frame is being planned.
func (f *stack) starve(l *Source) {
	if !f.starved {
		f.starved = true
		again := f.relieved == f.settles
		f.app.Post(func() { f.relieve(l, again) })
	}
}

// relieve draws again without the chunks of earlier views. If that has just failed, the view
// itself is too large, and goes without the rest, which beats ending the game.
func (f *stack) relieve(l *Source, again bool) {
	f.starved = false
	switch {
	case !again:
		f.limit, f.relieved = budget, f.settles+1
		for _, st := range f.stances {
			if st.layer.content != nil {
				st.layer.uncover(st.layer.bounds)
			}
		}
	case !f.warned && l.content != nil:
		f.warned = true
		l.Warn("some tiles are left out, as a view can show only " + strconv.Itoa(mostBlocks) + " chunks of 8x8 cells in all layers together; zoom in, or hide layers")
	}
}

func (f *stack) newChunk() (c *chunk) {
	f.chunks++
	if n := len(f.spare); n > 0 {
		c, f.spare = f.spare[n-1], f.spare[:n-1]
		*c = chunk{}
	} else {
		c = new(chunk)
	}
	c.block.UseBuffer(c.records[:])
	return c
}

func (f *stack) freeChunk(c *chunk) {
	f.chunks--
	if len(c.block.Records()) > 0 {
		f.blocks--
		c.block.Free()
	}
	if len(f.spare) < 2*f.limit {
		f.spare = append(f.spare, c)
	}
}

// Counts is the work that a scene's tile layers have done, for tests.
type Counts struct {
	Built  int // chunks, in all
	Listed int // areas that were culled afresh
	Kept   int // chunks, now
}

// Count returns the counts of a scene.
func Count(s *drowse.Scene) (counts Counts) {
	if f := stacksOf(s)[s]; f != nil {
		counts = f.counts
		counts.Kept = f.chunks
	}
	return counts
}
