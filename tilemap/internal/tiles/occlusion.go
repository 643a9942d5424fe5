package tiles

import (
	"slices"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// layerState is everything that decides whether a layer occludes other layers, or is occluded by them.
type layerState struct {
	source    *Source
	draws     bool
	aligned   bool // its cells are axis-aligned and unscaled, and no shader changes them
	unblended bool // its opaque pixels come out opaque
	fitsCells bool
	rotated   bool // by a camera
	shaded    bool
	grid      grid
	cameras   uint64
}

// grid is equal for layers whose cells coincide in every camera.
type grid struct {
	cell, pos, parallax geom.Vec
	fixed               bool
}

func (src *Source) layerState(skipHidden bool) layerState {
	s, node := src.layer.State(), src.Node
	if s.HasSprites {
		panic("drowse: a layer of tiles holds no sprites; make a layer for them and place it with PlaceAbove")
	}
	if s.Hidden || s.Tint >= frame.Transparent || src.bounds.Empty() {
		return layerState{source: src}
	}
	return layerState{
		source: src, draws: true, fitsCells: src.fitsCells, rotated: s.Rotated, shaded: s.Shaded, cameras: s.Cameras,
		grid:      grid{src.cell, node.Pos(), node.Parallax(), node.Fixed()},
		aligned:   skipHidden && !s.Shaded && s.CamerasKnown && src.square && node.Rotation() == 0 && node.Scale() == geom.Vec{X: 1, Y: 1},
		unblended: s.Tint.Alpha() == 1 && node.Blend() == drowse.BlendNormal && node.Clip() == geom.Rect{},
	}
}

// occludes reports whether a's opaque tiles hide the tiles of a lower layer in every camera.
func (a *layerState) occludes(below *layerState) bool {
	return a.unblended && a.aligned && below.aligned && a.grid == below.grid && below.cameras&^a.cameras == 0
}

// updateOcclusion reads every layer's state. If any has changed, it recomputes which layers occlude which.
func (st *stack) updateOcclusion(skipHidden bool) {
	st.nextStates = st.nextStates[:0]
	ext.EachSource(st.scene, func(source ext.Source) {
		if src, ok := source.(*Source); ok {
			st.nextStates = append(st.nextStates, src.layerState(skipHidden))
		}
	})
	if slices.Equal(st.nextStates, st.states) {
		return
	}
	clear(st.states)
	st.states, st.nextStates = st.nextStates, st.states
	for i := range st.states {
		state := &st.states[i]
		if src := state.source; src.rotated != state.rotated {
			src.rotated = state.rotated
			src.invalidateOcclusion(src.bounds)
		}
		if src := state.source; state.draws && src.shaded != state.shaded {
			src.shaded = state.shaded
			src.invalidate()
		}
		state.source.findOccluders(state, st.states[i+1:])
		state.source.hasOpaquePass = state.unblended && state.aligned && state.fitsCells &&
			!slices.ContainsFunc(st.states[:i], func(below layerState) bool {
				return below.draws && (!below.fitsCells || below.rotated || !state.occludes(&below))
			})
	}
}

func (src *Source) findOccluders(own *layerState, above []layerState) {
	var buffer [32]*Source
	now := buffer[:0]
	for i := range above {
		if above[i].occludes(own) {
			now = append(now, above[i].source)
		}
	}
	if slices.Equal(now, src.occluders) {
		return
	}
	var changed geom.Rect
	for _, other := range now {
		if !src.occludedBy(other) {
			changed = changed.Union(other.bounds)
		}
	}
	for _, other := range src.occluders {
		if !slices.Contains(now, other) {
			changed = changed.Union(other.bounds)
		}
	}
	clear(src.occluders)
	src.occluders = append(src.occluders[:0], now...)
	src.invalidateOcclusion(changed)
}

func (src *Source) occludedBy(above *Source) bool { return slices.Contains(src.occluders, above) }

// invalidateOcclusion records that the set of hidden tiles may have changed in an area. The screen is
// repainted there anyway, but a layer cache that holds this layer without the higher layer needs an
// explicit repaint.
func (src *Source) invalidateOcclusion(area geom.Rect) {
	src.occlusionVersion++
	src.invalidateViews()
	area = area.Intersect(src.bounds)
	if !area.Empty() {
		src.layer.Repaint(area)
	}
}
