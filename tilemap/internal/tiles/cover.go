package tiles

import (
	"slices"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// stance is all that decides whether a layer hides the tiles of others, or has its own hidden.
type stance struct {
	layer   *Source
	draws   bool
	aligned bool // its cells are upright rectangles at their own size
	plain   bool // its opaque pixels come out opaque
	snug    bool
	grid    grid
	cameras uint64
}

// grid is equal for layers whose cells coincide in every camera.
type grid struct {
	cell, pos, parallax geom.Vec
	fixed               bool
}

func (l *Source) stance(skipping bool) stance {
	s := l.inner.State()
	if s.HasSprites {
		panic("drowse: a layer of tiles holds no sprites; make a layer for them and place it with PlaceAbove")
	}
	if s.Hidden || s.Pose.Tint >= frame.Transparent || l.bounds.Empty() {
		return stance{layer: l}
	}
	return stance{
		layer: l, draws: true, snug: l.snug, cameras: s.Cameras, grid: grid{l.cell, s.Pose.Pos, s.Parallax, s.Fixed},
		aligned: skipping && s.CamerasKnown && l.square && s.Pose.Rotation == 0 && s.Scale == geom.Vec{X: 1, Y: 1},
		plain:   s.Pose.Tint.Alpha() == 1 && s.Blend == frame.Normal && !s.Clipped,
	}
}

// hides reports whether a's solid tiles hide those of a lower layer, whoever looks.
func (a *stance) hides(below *stance) bool {
	return a.plain && a.aligned && below.aligned && a.grid == below.grid && below.cameras&^a.cameras == 0
}

// takeStances looks at every layer, and if any differs works out again which hides which.
func (f *stack) takeStances(skipping bool) {
	f.found = f.found[:0]
	ext.EachSource(f.scene, func(source ext.Source) {
		if l, ok := source.(*Source); ok {
			f.found = append(f.found, l.stance(skipping))
		}
	})
	if slices.Equal(f.found, f.stances) {
		return
	}
	clear(f.stances)
	f.stances, f.found = f.found, f.stances
	for i := range f.stances {
		st := &f.stances[i]
		st.layer.findCoverers(st, f.stances[i+1:])
		st.layer.grounded = st.plain && st.aligned && st.snug && !slices.ContainsFunc(f.stances[:i], func(below stance) bool {
			return below.draws && (!below.snug || !st.hides(&below))
		})
	}
}

func (l *Source) findCoverers(own *stance, above []stance) {
	var room [32]*Source
	now := room[:0]
	for i := range above {
		if above[i].hides(own) {
			now = append(now, above[i].layer)
		}
	}
	if slices.Equal(now, l.coverers) {
		return
	}
	var changed geom.Rect
	for _, other := range now {
		if !l.coveredBy(other) {
			changed = changed.Union(other.bounds)
		}
	}
	for _, other := range l.coverers {
		if !slices.Contains(now, other) {
			changed = changed.Union(other.bounds)
		}
	}
	clear(l.coverers)
	l.coverers = append(l.coverers[:0], now...)
	l.uncover(changed)
}

func (l *Source) coveredBy(above *Source) bool { return slices.Contains(l.coverers, above) }

// uncover notes that other tiles may be hidden in an area. The screen is repainted there
// anyway, but a cache that holds this layer without the higher one is not.
func (l *Source) uncover(area geom.Rect) {
	l.cover++
	l.forgetViews()
	if area = area.Intersect(l.bounds); !area.Empty() {
		l.inner.Repaint(area)
	}
}
