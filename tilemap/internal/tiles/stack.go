package tiles

import (
	"image"
	"slices"
	"strconv"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/internal/engine/ext"
)

const (
	// chunkBudget is how many chunks a scene keeps, unless it shows more. They take 3 MB of records.
	chunkBudget = 1024
	// maxBlocks leaves a quarter of the store to sprites.
	maxBlocks = ext.MaxRecords / (chunkSide * chunkSide) * 3 / 4
)

// stack is all the tile layers of one scene.
type stack struct {
	app    *drowse.App
	scene  *drowse.Scene
	layers int
	hook   *drowse.Task

	skipHidden         bool // occluded and fully transparent tiles are skipped
	cacheViews         bool // the results of Collect are reused
	states, nextStates []layerState
	pixelsVersion      int // increases when pixels that were read have changed
	bitmaps            []ext.PixelsVersion

	edited []*Source // since the last sync

	chunks, blocks int
	limit          int // of chunks
	spare          []*chunk
	queries        uint64
	counts         Counts

	overflowed bool // a chunk did not fit in the store, and handleOverflow is pending
	warned     bool
	syncs      int
	retrySync  int // the value of syncs in the frame after the last handleOverflow

	scratch image.RGBA
	keys    []image.Point
	sorting []sortItem
}

type stacks map[*drowse.Scene]*stack

func stacksOf(s *drowse.Scene) stacks {
	return *ext.PerApp(s.App(), func() *stacks { return &stacks{} })
}

func joinStack(s *drowse.Scene) *stack {
	all := stacksOf(s)
	st := all[s]
	if st == nil {
		st = &stack{app: s.App(), scene: s, pixelsVersion: 1, limit: chunkBudget}
		st.hook = ext.BeforeSync(st.app, st.beforeSync)
		all[s] = st
	}
	st.layers++
	return st
}

func (st *stack) leave() {
	st.layers--
	if st.layers == 0 {
		st.hook.Stop()
		delete(stacksOf(st.scene), st.scene)
	}
}

// beforeSync runs before the store looks for changes, so that its repaints happen in the same frame.
func (st *stack) beforeSync() {
	st.syncs++
	skipHidden := !ext.IsOff(st.app, "opaque")
	st.cacheViews = !ext.IsOff(st.app, "cached-culling")
	replaced := slices.ContainsFunc(st.bitmaps, ext.PixelsVersion.Outdated)
	if replaced {
		st.pixelsVersion++
		clear(st.bitmaps)
		st.bitmaps = st.bitmaps[:0]
	}
	for _, src := range st.edited {
		src.forgetVanished()
	}
	st.updateOcclusion(skipHidden)
	if replaced || skipHidden != st.skipHidden {
		st.skipHidden = skipHidden
		for _, state := range st.states {
			state.source.measure()
			state.source.dropChunks()
			state.source.invalidateOcclusion(state.source.bounds)
		}
	}
	for _, src := range st.edited {
		src.rebuildEdited()
	}
	st.edited = slices.DeleteFunc(st.edited, func(src *Source) bool { return !src.edited })
	if st.hasTooManyChunks() && !ext.IsOff(st.app, "culling") {
		for _, state := range st.states {
			state.source.evict()
		}
		st.limit = max(chunkBudget, min(st.chunks*3/2, maxBlocks-chunkBudget))
		if len(st.spare) > 2*st.limit {
			st.spare = slices.Clone(st.spare[:2*st.limit])
		}
	}
}

// hasTooManyChunks reports whether the views have left many chunks behind, by moving or by shrinking.
func (st *stack) hasTooManyChunks() bool {
	if st.chunks <= chunkBudget {
		return false
	}
	near := 0
	for _, state := range st.states {
		near += state.source.chunksNearViews()
	}
	return st.chunks > min(st.limit, 2*near)
}

// reportOverflow records that a chunk was left out. No chunk can be freed while a frame is being
// planned, so the handling is posted.
func (st *stack) reportOverflow(src *Source) {
	if !st.overflowed {
		st.overflowed = true
		again := st.retrySync == st.syncs
		st.app.Post(func() { st.handleOverflow(src, again) })
	}
}

// handleOverflow evicts the chunks of earlier views and redraws. If that retry has just failed, the
// view itself is too large. The remaining tiles are then left out, which is better than ending the
// game.
func (st *stack) handleOverflow(src *Source, again bool) {
	st.overflowed = false
	switch {
	case !again:
		st.limit, st.retrySync = chunkBudget, st.syncs+1
		for _, state := range st.states {
			if state.source.content != nil {
				state.source.invalidateOcclusion(state.source.bounds)
			}
		}
	case !st.warned && src.content != nil:
		st.warned = true
		src.Warn("some tiles are left out, as a view can show only " + strconv.Itoa(maxBlocks) + " chunks of 8x8 cells in all layers together; zoom in, or hide layers")
	}
}

func (st *stack) newChunk() (c *chunk) {
	st.chunks++
	if n := len(st.spare); n > 0 {
		c, st.spare = st.spare[n-1], st.spare[:n-1]
		*c = chunk{}
	} else {
		c = new(chunk)
	}
	c.block.UseBuffer(c.records[:])
	return c
}

func (st *stack) freeChunk(c *chunk) {
	st.chunks--
	if len(c.block.Records()) > 0 {
		st.blocks--
		c.block.Free()
	}
	if len(st.spare) < 2*st.limit {
		st.spare = append(st.spare, c)
	}
}

// Counts is the work that a scene's tile layers have done, for tests.
type Counts struct {
	Built  int // chunks built so far
	Culled int // areas that were culled without a cached result
	Kept   int // chunks held now
}

// Count returns the counts of a scene.
func Count(s *drowse.Scene) (counts Counts) {
	if st := stacksOf(s)[s]; st != nil {
		counts = st.counts
		counts.Kept = st.chunks
	}
	return counts
}
