package text

import (
	"slices"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/internal/engine/loop"
)

// labelList is the labels of one scene. It updates them in the ticks that happen anyway.
type labelList struct {
	rasterizer *rasterizer
	labels     []*Label
}

func (r *rasterizer) labelsOf(s *drowse.Scene) *labelList {
	list := r.scenes[s]
	if list == nil {
		list = &labelList{rasterizer: r}
		r.scenes[s] = list
		s.BeforeDraw(list.update)
		s.OnClose(func() { delete(r.scenes, s) })
	}
	return list
}

func (list *labelList) add(l *Label) {
	l.list, l.index, l.scaleTracker.current = list, len(list.labels), screenScaleOf(ext.AppearanceOf(l.Node))
	list.labels = append(list.labels, l)
	l.OnRemove(func() {
		last := list.labels[len(list.labels)-1]
		list.labels[l.index], last.index = last, l.index
		list.labels[len(list.labels)-1], list.labels = nil, list.labels[:len(list.labels)-1]
		l.removeOverlay()
		l.onResize.StopAll()
	})
}

func (list *labelList) update() {
	app := list.rasterizer.app
	overlaid, waiting := list.rasterizer.platform.needsOverlays(app), false
	for _, l := range list.labels {
		appearance := ext.AppearanceOf(l.Node)
		if overlaid || l.overlay != nil {
			l.updateOverlay(appearance)
			if l.overlay != nil {
				continue
			}
		}
		if appearance.Hidden {
			l.scaleTracker.ticked, l.scaleTracker.ticksToRest = false, min(l.scaleTracker.ticksToRest, 1)
			continue
		}
		if l.scaleTracker.update(screenScaleOf(appearance)) && l.style.dependsOnScale() {
			l.build()
		}
		waiting = waiting || l.scaleTracker.ticksToRest > 0
	}
	if waiting {
		ext.KeepAwake(app, loop.Cause{What: "text waiting for its scale to settle"})
	}
}

// rebuild lays out every label again, after a font has arrived.
func (list *labelList) rebuild() {
	for _, l := range slices.Clone(list.labels) { // a callback may remove some
		if l.Alive() {
			before := l.size
			l.build()
			if l.size != before {
				l.onResize.Each(func(_ *loop.Task, fn func()) { fn() })
			}
		}
	}
}
