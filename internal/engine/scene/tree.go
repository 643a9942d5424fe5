package scene

import (
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/damage"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// Features of a layer's content that only the planner needs.
const (
	HasBlend frame.Features = 1 << (16 + iota)
	HasPieces
	HasFlipbooks
	HasRotation
)

// Tree is the records of one layer. It knows nothing of scenes and cameras: core.StageLayer adds those.
type Tree struct {
	// Owner is the core.StageLayer.
	Owner any
	// Watchers are the pictures that show the layer. They are set before each Sync.
	Watchers []Watcher
	// UnchangedFrames counts drawn frames. It is reset whenever a record of the layer changes.
	UnchangedFrames int

	root        *Container
	override    override
	projection  uint32
	features    frame.Features
	childBounds []geom.Rect // the bounds of the root's children, when they were last measured
}

// Watcher receives a layer's damage.
type Watcher struct {
	Projection frame.Projection
	Box        frame.Box
	Damage     *damage.Set
	// Onscreen is false for a cache, which also holds what nobody sees yet.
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

// Features returns what the layer has ever contained.
func (t *Tree) Features() frame.Features { return t.features }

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
	return t.root.outerBounds
}

// DamageAll adds all that the layer showed at the last Sync to a watcher's damage. If the root
// has few children, as in the corners of a HUD, each is added by itself.
func (t *Tree) DamageAll(w Watcher) {
	root := t.root
	if !root.shown || root.source != nil || root.unmeasured || len(t.childBounds) > fewChildren {
		w.Damage.Add(w.Projection.Project(t.Extent(), w.Box))
		return
	}
	for _, pass := range t.childBounds {
		w.Damage.Add(w.Projection.Project(root.world.Bounds(pass), w.Box))
	}
}

func (t *Tree) damage(r geom.Rect) {
	for i := range t.Watchers {
		if w := &t.Watchers[i]; !w.Damage.Full() {
			if b := w.Projection.Project(r, w.Box); !b.Empty() {
				w.Damage.Add(b)
			}
		}
	}
}

// fullyDamaged reports whether more damage would change nothing.
func (t *Tree) fullyDamaged() bool {
	for i := range t.Watchers {
		if !t.Watchers[i].Damage.Full() {
			return false
		}
	}
	return true
}

// Sees reports whether any of r, in the layer's coordinates, is on the screen.
func (t *Tree) Sees(r geom.Rect) bool {
	for _, w := range t.Watchers {
		if w.Onscreen && !w.Projection.Project(r, w.Box).Empty() {
			return true
		}
	}
	return false
}

// damage repaints r, given in the container's own coordinates.
func (ct *Container) damage(r geom.Rect) {
	if ct.shown {
		r = ct.world.Bounds(r)
		if touches(r, ct.clip) {
			ct.tree.damage(r)
		}
	}
}

// Onscreen reports whether a record could be seen at the last Sync.
func (s *Store) Onscreen(address uint32) bool {
	ct := s.containers[s.Look(address).Parent]
	if !ct.shown || s.drawn(address).Tint >= frame.Transparent {
		return false
	}
	r := s.Extent(address)
	return touches(r, ct.clip) && ct.tree.Sees(r)
}

// Extent returns a record's bounds in its layer, as of the last Sync.
func (s *Store) Extent(address uint32) geom.Rect {
	look := s.Look(address)
	return s.containers[look.Parent].world.Bounds(s.boundsOf(s.drawn(address), look))
}

// BlendOf returns a record's own blend mode, or else the one that it inherits.
func (s *Store) BlendOf(address uint32) frame.Blend {
	look := s.Look(address)
	if own := look.Bits.Blend(); own != frame.Normal {
		return own
	}
	return s.containers[look.Parent].blend
}

// noteFeatures records what a child of ct needs of the renderer.
func (ct *Container) noteFeatures(pose *frame.Pose, look *frame.Look) {
	features := ct.store.uses[look.Bits.Index()].features
	if look.Bits&(frame.RepeatX|frame.RepeatY) != 0 {
		features |= frame.HasRepeat
	}
	if look.Bits&frame.Moving != 0 {
		features |= frame.HasMotion
	}
	if look.Bits.Blend() != frame.Normal {
		features |= HasBlend
	}
	if pose.Rotation != 0 {
		features |= HasRotation
		ct.store.wantTrim(look.Bits.Index())
	}
	ct.addFeatures(features)
}

func (ct *Container) addFeatures(features frame.Features) {
	ct.features |= features
	if ct.tree != nil {
		ct.tree.features |= features
	}
}
