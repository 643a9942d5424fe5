package scene

import (
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// Features of records that the shaders need not know of.
const (
	HasBlend frame.Features = 1 << (16 + iota)
	HasPieces
	HasFlipbooks
	HasRotation
	HasTextures // shows a render texture
	HasEdits    // shows an image whose pixels keep changing
	HasAnimation
	HasExposeHook
	HasEffect      // is an isolated group
	HasViewEffect  // has a filter whose picture does not scroll with the layer
	HasTime        // has a shader that reads the time
	HasImageParams // has a shader that reads further images
	// onlyDue narrows a search for HasAnimation to the sprites whose next frame is due. No record has it.
	onlyDue
)

// summary describes some records, so that a search can pass them all by.
type summary struct {
	bounds   geom.Rect
	cover    float32 // the area that they may paint, which is at most that of bounds
	features frame.Features
}

// nothing is the summary of no record.
var nothing = summary{bounds: noBounds}

func (a *summary) empty() bool { return !touches(a.bounds, a.bounds) }

func areaOf(r geom.Rect) float32 { return (r.Max.X - r.Min.X) * (r.Max.Y - r.Min.Y) }

func (a *summary) add(b *summary) {
	if b.empty() {
		return
	}
	a.bounds, a.cover, a.features = enclose(a.bounds, b.bounds), a.cover+b.cover, a.features|b.features
	if area := areaOf(a.bounds); a.cover > area {
		a.cover = area
	}
}

// dense reports whether repainting the bounds wastes too little to look at each of so many records.
// More records may waste more, as each would cost a draw call.
func (a *summary) dense(records int) bool {
	return a.features&frame.HasClip == 0 && areaOf(a.bounds) <= a.cover*(1.5+float32(min(records, 768))/256)
}

// matches reports whether any of the records may touch area and have one of the features.
// Zero features match every record.
func (a *summary) matches(area geom.Rect, features frame.Features) bool {
	return touches(a.bounds, area) && (features == 0 || a.features&features != 0)
}

// summaryOf describes a record as of the last Sync, in its parent's coordinates.
func (s *Store) summaryOf(address uint32) summary {
	pose, look := s.drawn(address), s.drawnLook(address)
	switch {
	case look.Bits&frame.Hidden != 0:
		return nothing
	case look.Bits&frame.Group != 0:
		return s.containers[look.Bits.Index()].outer
	}
	own := summary{bounds: s.boundsOf(address, pose, look), features: s.featuresOf(pose, look) | s.shaderFeatures(address)}
	if pose.Tint < frame.Transparent && !own.empty() { // a transparent sprite can still be picked
		own.cover = areaOf(own.bounds)
	}
	if w := s.watchAt(address); w != nil && pose.Tint < frame.Transparent {
		matrix := localMatrix(pose, look)
		own.bounds, own.features = enclose(own.bounds, matrix.Bounds(s.withMargin(w.quad(look), address, look))), own.features|w.Kind
	}
	return own
}

// featuresOf returns what a sprite needs of the renderer.
func (s *Store) featuresOf(pose *frame.Pose, look *frame.Look) frame.Features {
	features := s.uses[look.Bits.Index()].features
	if look.Bits&(frame.RepeatX|frame.RepeatY) != 0 {
		features |= frame.HasRepeat
	}
	if look.Bits&frame.Moving != 0 {
		features |= frame.HasMotion
	}
	return features | placementFeatures(pose, look)
}

func placementFeatures(pose *frame.Pose, look *frame.Look) (features frame.Features) {
	if look.Bits.Blend() != frame.Normal {
		features |= HasBlend
	}
	if pose.Rotation != 0 {
		features |= HasRotation
	}
	return features
}

// enclose is Union for rectangles that may be noBounds.
func enclose(all, r geom.Rect) geom.Rect {
	if !touches(r, r) {
		return all
	}
	if !(all.Min.X <= r.Min.X) {
		all.Min.X = r.Min.X
	}
	if !(all.Min.Y <= r.Min.Y) {
		all.Min.Y = r.Min.Y
	}
	if !(all.Max.X >= r.Max.X) {
		all.Max.X = r.Max.X
	}
	if !(all.Max.Y >= r.Max.Y) {
		all.Max.Y = r.Max.Y
	}
	return all
}
