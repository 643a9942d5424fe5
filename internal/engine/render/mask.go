package render

import (
	"slices"

	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/scene"
)

// drawMasked draws a box of a job through its mask, if it has one.
func (fx *effects) drawMasked(j *job, target int32, box frame.Box) {
	if j.Mask == (scene.Ref{}) {
		fx.runSteps(j, target, box, nil)
		return
	}
	v, covered := fx.findMask(j)
	if !j.Inverted {
		box = box.Intersect(covered)
	}
	var mask *scratch
	if box.Overlaps(covered) {
		mask = fx.paintMask(j, &v, box)
	}
	if mask != nil || j.Inverted {
		fx.runSteps(j, target, box, mask)
	}
	mask.release()
}

// findMask returns the view that shows a job's mask, and a box around the mask. The box is empty if the
// camera does not show the mask's layer, or if the mask holds what it masks.
func (fx *effects) findMask(j *job) (View, frame.Box) {
	tree, bounds, ok := j.MaskPlace()
	at := slices.IndexFunc(fx.batch.views, func(v View) bool { return v.Tree == tree && v.Camera == j.view.Camera })
	if !ok || at < 0 || slices.Contains(fx.masking, j.Effect) {
		return View{}, frame.Box{}
	}
	v := fx.batch.views[at]
	if fx.store.NoCulling {
		return v, unbounded
	}
	return v, v.Projection.Project(bounds, unbounded)
}

// paintMask draws a box of a job's mask. It returns nil if that is empty.
func (fx *effects) paintMask(j *job, v *View, box frame.Box) *scratch {
	list, mask := fx.takeList(), j.Mask.Address()
	defer fx.giveList(list)
	segments := fx.store.CollectRecord(list, mask, v.Projection, box)
	if len(segments) == 0 {
		return nil
	}
	fx.masking = append(fx.masking, j.Effect)
	defer func() { fx.masking = slices.Delete(fx.masking, len(fx.masking)-1, len(fx.masking)) }()
	own := fx.store.MaskAround(mask)
	return fx.paint(box, false, func() {
		fx.clear(box)
		for _, segment := range segments {
			for _, address := range segment.Records {
				if fx.store.MaskAround(address) == own { // and not a mask within the mask
					fx.drawRecord(v, box, frame.Normal, address, frame.Normal)
				}
			}
		}
	})
}
