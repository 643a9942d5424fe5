package ext

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/scene"
)

// Source makes a layer's records on demand, as a tile layer does.
type Source = scene.Source

// Pass selects some of a source's records.
type Pass = scene.Pass

// The passes. Package scene describes them.
const (
	SinglePass  = scene.SinglePass
	OpaquePass  = scene.OpaquePass
	BlendedPass = scene.BlendedPass
	LivePass    = scene.LivePass
	EveryPass   = scene.EveryPass
)

// MaxRecords is the most sprites, groups and built tiles that a game can have at once.
const MaxRecords = scene.MaxRecords

// SourceLayer is a source's handle on the layer that it fills. Rectangles are in the layer's own coordinates.
type SourceLayer struct{ layer *core.StageLayer }

// SetSource makes source the content of an empty layer.
func SetSource(layer drowse.Layer, source Source) SourceLayer {
	l := layerOf(layer.Node)
	l.SetSource(source)
	return SourceLayer{l}
}

// EachSource visits the sources of a scene's layers, from the bottom up.
func EachSource(s *drowse.Scene, visit func(Source)) {
	for _, l := range sceneOf(s).Layers() {
		if source := l.Root().Source(); source != nil {
			visit(source)
		}
	}
}

// Extend sets the bounds that hold all the source's records. It repaints nothing.
func (l SourceLayer) Extend(bounds geom.Rect) { l.layer.Root().Extend(bounds) }

// Repaint damages a rectangle. The engine does not compare a source's records, so it must be told.
func (l SourceLayer) Repaint(r geom.Rect) { l.layer.Root().Repaint(r) }

// CountVisited adds to the number of records that culling has tested.
func (l SourceLayer) CountVisited(records int) { l.layer.Scene().App().Store.Visited += records }

// LayerState is what a source needs to know of its layer, beyond the public getters.
type LayerState struct {
	// Tint and Hidden are what the layer is drawn with, after OverrideLayer.
	Tint               frame.Color
	Hidden, HasSprites bool
	// Shaded is true if a shader or an effect changes the layer's picture, or if it is a mask. It then neither hides other layers, nor is hidden by them.
	Shaded bool
	// Rotated is true if a camera rotates the layer.
	Rotated bool
	// Cameras has a bit for each camera that draws the layer, if CamerasKnown.
	Cameras      uint64
	CamerasKnown bool
}

// State returns the layer's state now.
func (l SourceLayer) State() LayerState {
	root := l.layer.Root()
	state := LayerState{Tint: l.layer.Tint(root.Ref().Pose().Tint), Hidden: !root.Ref().Shown(), HasSprites: root.HasChildren(), Rotated: l.layer.Rotated()}
	m := root.Ref().FindMaterial()
	state.Shaded = m != nil && m.Shading().Shader != nil || root.MayBeIsolated() || root.Ref().Look().Bits.Blend() == frame.Stencil
	state.Cameras, state.CamerasKnown = l.layer.CameraMask()
	return state
}

// EachView visits the cameras and caches that showed the layer at the last sync, with the
// pixels that each covers. Their projection applies after the layer's own transform.
func (l SourceLayer) EachView(visit func(projection frame.Projection, box frame.Box)) {
	for _, w := range l.layer.Watchers {
		visit(w.Projection, w.Box)
	}
}

// ShownArea converts an area that a view covers to the layer's own coordinates. It is false
// if the layer was hidden at the last sync, or is scaled to nothing.
func (l SourceLayer) ShownArea(world geom.Rect) (geom.Rect, bool) {
	matrix := l.layer.Root().Ref().Matrix()
	inverse, ok := matrix.Inverse()
	extent := l.layer.Extent()
	return inverse.Bounds(world), ok && extent.Min.X <= extent.Max.X // a hidden layer's is NaN
}

// Block is records that a source has built. They never change, and cause no damage.
// The source frees the block, at the latest when its layer is removed.
type Block struct{ block scene.Block }

// UseBuffer has an empty block keep its addresses in buffer, so that Add need not allocate.
func (b *Block) UseBuffer(buffer []uint32) { b.block.Records = buffer[:0] }

// Add appends a record.
func (b *Block) Add(to SourceLayer, img *drowse.Image, pose frame.Pose, look frame.Look) {
	b.block.Add(to.layer.Root(), (*scene.Image)(img), pose, look)
}

// Records returns the addresses for Source.Collect, in the order of Add.
func (b *Block) Records() []uint32 { return b.block.Records }

// Free empties the block. Its records stay valid until the frame is drawn.
func (b *Block) Free() { b.block.Free() }
