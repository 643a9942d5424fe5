package scene

import (
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/damage"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// Notes about a layer's content that no shader needs.
const (
	HasBlend frame.Features = 1 << (16 + iota)
	HasPieces
	HasCycles
	HasTurned
)

// Layer is a tree of records that cameras see through one lens.
type Layer struct {
	// Owner is the engine's own layer.
	Owner any
	// Watchers are the pictures that show the layer. They are set before each Sync.
	Watchers []Watcher
	// Still counts drawn frames. It is reset whenever a record of the layer changes.
	Still int

	root     *Space
	lens     uint32
	features frame.Features
	parts    []geom.Rect // the bounds of the root's children, when they were last measured
}

// Watcher receives a layer's damage.
type Watcher struct {
	Lens   frame.Lens
	Box    frame.Box
	Damage *damage.Set
	// Onscreen is false for a cache, which also holds what nobody sees yet.
	Onscreen bool
}

// NewLayer returns an empty layer.
func (s *Store) NewLayer(owner any) *Layer {
	l := &Layer{Owner: owner, root: s.spaces[0].NewGroup()}
	l.root.layer = l
	s.layers = append(s.layers, l)
	return l
}

// Layers returns every layer, in no particular order.
func (s *Store) Layers() []*Layer { return s.layers }

// Root returns the space that holds all of the layer.
func (l *Layer) Root() *Space { return l.root }

// Features returns what the layer has ever contained.
func (l *Layer) Features() frame.Features { return l.features }

// Lens returns which of a camera's lenses the layer is seen through.
func (l *Layer) Lens() int { return int(l.lens) }

// SetLens changes it.
func (l *Layer) SetLens(lens int) {
	if l.lens != uint32(lens) {
		l.lens = uint32(lens)
		l.root.reshape()
	}
}

// Extent returns a rectangle around all that the layer showed at the last Sync.
func (l *Layer) Extent() geom.Rect {
	if !l.root.shown {
		return nowhere
	}
	return l.root.outer
}

// DamageAll gives a watcher all that the layer showed at the last Sync. A few things far
// apart, as in the corners of a HUD, are given one by one.
func (l *Layer) DamageAll(w Watcher) {
	root := l.root
	if !root.shown || root.source != nil || root.unmeasured || len(l.parts) > fewChildren {
		w.Damage.Add(w.Lens.Project(l.Extent(), w.Box))
		return
	}
	for _, part := range l.parts {
		w.Damage.Add(w.Lens.Project(root.world.Bounds(part), w.Box))
	}
}

func (l *Layer) damage(r geom.Rect) {
	for i := range l.Watchers {
		if w := &l.Watchers[i]; !w.Damage.Full() {
			if b := w.Lens.Project(r, w.Box); !b.Empty() {
				w.Damage.Add(b)
			}
		}
	}
}

// saturated reports whether more damage would change nothing.
func (l *Layer) saturated() bool {
	for i := range l.Watchers {
		if !l.Watchers[i].Damage.Full() {
			return false
		}
	}
	return true
}

// Sees reports whether any of r, in the layer's coordinates, is on the screen.
func (l *Layer) Sees(r geom.Rect) bool {
	for _, w := range l.Watchers {
		if w.Onscreen && !w.Lens.Project(r, w.Box).Empty() {
			return true
		}
	}
	return false
}

// damage repaints r, given in the space's own coordinates.
func (sp *Space) damage(r geom.Rect) {
	if sp.shown {
		if r = sp.world.Bounds(r); touches(r, sp.clip) {
			sp.layer.damage(r)
		}
	}
}

// Onscreen reports whether a record could be seen at the last Sync.
func (s *Store) Onscreen(address uint32) bool {
	sp := s.spaces[s.Look(address).Space]
	if !sp.shown || s.drawn(address).Tint >= frame.Transparent {
		return false
	}
	r := s.Extent(address)
	return touches(r, sp.clip) && sp.layer.Sees(r)
}

// Extent returns a record's bounds in its layer, as of the last Sync.
func (s *Store) Extent(address uint32) geom.Rect {
	look := s.Look(address)
	return s.spaces[look.Space].world.Bounds(s.boundsOf(s.drawn(address), look))
}

// BlendOf returns a record's own blend mode, or else the one that it inherits.
func (s *Store) BlendOf(address uint32) frame.Blend {
	look := s.Look(address)
	if own := look.Bits.Blend(); own != frame.Normal {
		return own
	}
	return s.spaces[look.Space].blend
}

// note records what a child of sp needs of the renderer.
func (sp *Space) note(pose *frame.Pose, look *frame.Look) {
	features := sp.store.uses[look.Bits.Index()].features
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
		features |= HasTurned
		sp.store.wantTrim(look.Bits.Index())
	}
	sp.addFeatures(features)
}

func (sp *Space) addFeatures(features frame.Features) {
	sp.features |= features
	if sp.layer != nil {
		sp.layer.features |= features
	}
}
