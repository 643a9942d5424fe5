package text

import (
	"slices"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/internal/engine/loop"
)

// labelList is the labels of one scene. A tick visits only those whose scale has just changed in view.
type labelList struct {
	rasterizer *rasterizer
	labels     []*Label
	settling   []*Label
}

// Labels returns the labels of all of a game's scenes, in the order in which they were created. It
// includes hidden labels, and those inside controls. A test can read the screen with it.
func Labels(app *drowse.App) []*Label {
	var all []*Label
	for _, list := range rasterizerOf(app.Scene).scenes {
		all = append(all, list.labels...)
	}
	slices.SortFunc(all, func(a, b *Label) int { return a.serial - b.serial })
	return all
}

func (r *rasterizer) labelsOf(s *drowse.Scene) *labelList {
	list := r.scenes[s]
	if list == nil {
		list = &labelList{rasterizer: r}
		r.scenes[s] = list
		s.BeforeDraw(list.settle)
		s.OnClose(func() { delete(r.scenes, s) })
	}
	return list
}

func (list *labelList) add(l *Label) {
	l.list, l.index, l.scaleTracker.current = list, len(list.labels), screenScaleOf(ext.AppearanceOf(l.Node))
	list.labels = append(list.labels, l)
	list.rasterizer.created++
	l.serial = list.rasterizer.created
	l.OnRemove(func() {
		last := list.labels[len(list.labels)-1]
		list.labels[l.index], last.index = last, l.index
		list.labels[len(list.labels)-1], list.labels = nil, list.labels[:len(list.labels)-1]
		l.removeOverlay()
		l.releaseGlyphs()
		list.rasterizer.forget(l)
		l.onResize.StopAll()
	})
}

// startSettling has the next ticks watch a label's scale until it is at rest.
func (list *labelList) startSettling(l *Label) {
	if !l.settling {
		l.settling = true
		list.settling = append(list.settling, l)
		list.keepAwake()
	}
}

func (list *labelList) settle() {
	ext.CountVisited(list.rasterizer.app, len(list.settling))
	list.settling = slices.DeleteFunc(list.settling, func(l *Label) bool {
		l.settling = l.Alive() && l.settle()
		return !l.settling
	})
	if len(list.settling) > 0 {
		list.keepAwake()
	}
}

func (list *labelList) keepAwake() {
	ext.KeepAwake(list.rasterizer.app, loop.Cause{What: "text waiting for its scale to settle"})
}

// rebuild lays out every label again, after a font has arrived.
func (list *labelList) rebuild() {
	for _, l := range slices.Clone(list.labels) { // a callback may remove some
		if l.Alive() {
			before := l.size
			l.rebuild()
			if l.size != before {
				l.onResize.Each(func(_ *loop.Task, fn func()) { fn() })
			}
		}
	}
}
