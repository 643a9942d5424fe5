package scene

import (
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/damage"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// Tree is the records of one layer. It knows nothing of scenes and cameras: core.StageLayer adds those.
type Tree struct {
	// Owner is the core.StageLayer.
	Owner any
	// Watchers are the pictures that show the layer. They are set before each Sync.
	Watchers []Watcher
	// UnchangedFrames counts drawn frames. It is reset whenever a record of the layer changes in a watcher's box.
	UnchangedFrames int

	root       *Container
	override   override
	projection uint32
	materials  *treeMaterials
}

// Watcher receives a layer's damage.
type Watcher struct {
	Projection frame.Projection
	Box        frame.Box
	Damage     *damage.Set
	// Spread is that of the filters of the camera and the scene. Box includes what they read around the viewport.
	Spread frame.Spread
	// Onscreen is false for a render texture that nothing shows, and for a cache, which also holds what nobody sees yet.
	Onscreen bool
}

// NewTree returns an empty layer.
func (s *Store) NewTree(owner any) *Tree {
	t := &Tree{Owner: owner, root: s.containers[0].NewGroup()}
	t.root.tree = t
	s.trees = append(s.trees, t)
	return t
}

// Trees returns every layer, in no particular order.
func (s *Store) Trees() []*Tree { return s.trees }

// Root returns the container that holds all of the layer.
func (t *Tree) Root() *Container { return t.root }

// Features returns what the layer contained at the last Sync.
func (t *Tree) Features() frame.Features { return t.root.outer.features }

// Projection returns the layer's index in a draw call's array of projections.
func (t *Tree) Projection() int { return int(t.projection) }

// SetProjection changes it.
func (t *Tree) SetProjection(projection int) {
	if t.projection != uint32(projection) {
		t.projection = uint32(projection)
		t.root.invalidate()
	}
}

// Extent returns a rectangle around all that the layer showed at the last Sync.
func (t *Tree) Extent() geom.Rect {
	if !t.root.shown {
		return noBounds
	}
	return t.root.outer.bounds
}

// Cover returns the area that the layer's records may paint, as far as that was measured.
func (t *Tree) Cover() float32 { return t.root.outer.cover }

// Empty reports whether the layer showed nothing at all at the last Sync.
func (t *Tree) Empty() bool { return !t.root.shown || t.root.outer.empty() }

// Extent returns a record's bounds in its layer, as of the last Sync.
func (s *Store) Extent(address uint32) geom.Rect {
	look := s.Look(address)
	return s.containers[look.Parent].world.Bounds(s.boundsOf(address, s.drawn(address), look))
}

// BlendOf returns a record's own blend mode, or else the one that it inherits.
func (s *Store) BlendOf(address uint32) frame.Blend {
	look := s.Look(address)
	own, inherited := look.Bits.Blend(), s.containers[look.Parent].blend
	if own == frame.Normal || inherited == frame.Stencil {
		return inherited
	}
	return own
}
