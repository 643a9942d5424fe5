package render

import (
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/scene"
)

// rejoin makes a surface's damage cheap to draw through its effects. Each box that meets one is drawn with a margin
// for what the filters read, and takes several draws on other targets. Many such boxes would cost more than a full frame.
func (fx *effects) rejoin(s *Surface) {
	const mostFiltered = 40
	boxes := s.damage.Boxes()
	if len(boxes) < 2 {
		return
	}
	var filtered, margins int
	for _, box := range boxes {
		if margin, ok := fx.marginAt(s.Views, box); ok {
			filtered, margins = filtered+1, margins+int(margin)
		}
	}
	if filtered > 1 {
		s.damage.Rejoin(int32(margins/len(boxes)), mostFiltered+len(boxes)-filtered)
		s.damage.Explain("scattered changes under a filter cost as much as the whole canvas")
	}
}

// marginAt reports whether any effect is run for a box, and how far the widest of them reads beyond it.
func (fx *effects) marginAt(views []View, box frame.Box) (margin int32, ok bool) {
	add := func(e *scene.Effect, scale float32) {
		_, spread := e.Steps(scale)
		margin, ok = max(margin, spread), true
	}
	for i := 0; i < len(views); i++ {
		switch v := &views[i]; {
		case !box.Overlaps(v.Box):
		case v.Effect != nil && fx.isKept(v.Effect):
			i = endOfEffect(views, i) - 1
		case v.Effect != nil:
			add(v.Effect, v.Unit)
		case v.Tree != nil && v.Tree.Features()&scene.HasEffect != 0:
			for _, address := range fx.store.Search(v.Tree, v.Projection, box, scene.HasEffect) {
				e, _ := fx.store.EffectAt(address)
				add(e, e.Scale*v.Projection.Scale)
			}
		}
	}
	return margin, ok
}
