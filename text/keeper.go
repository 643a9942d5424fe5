package text

import (
	"slices"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/internal/engine/loop"
)

// keeper looks after the labels of one scene, in the ticks that happen anyway.
type keeper struct {
	press  *press
	labels []*Label
}

func (p *press) keeperOf(s *drowse.Scene) *keeper {
	k := p.keepers[s]
	if k == nil {
		k = &keeper{press: p}
		p.keepers[s] = k
		s.BeforeDraw(k.check)
		s.OnClose(func() { delete(p.keepers, s) })
	}
	return k
}

func (k *keeper) add(l *Label) {
	l.keeper, l.index, l.focus.seen = k, len(k.labels), viewOf(ext.AppearanceOf(l.Node))
	k.labels = append(k.labels, l)
	l.OnRemove(func() {
		last := k.labels[len(k.labels)-1]
		k.labels[l.index], last.index = last, l.index
		k.labels[len(k.labels)-1], k.labels = nil, k.labels[:len(k.labels)-1]
		l.dropOverlay()
		l.onResize.StopAll()
	})
}

func (k *keeper) check() {
	app := k.press.app
	overlaid, unrested := k.press.platform.needsOverlays(app), false
	for _, l := range k.labels {
		appearance := ext.AppearanceOf(l.Node)
		if overlaid || l.overlay != nil {
			l.followOverlay(appearance.Hidden)
			if l.overlay != nil {
				continue
			}
		}
		if appearance.Hidden {
			l.focus.drawn, l.focus.unrested = false, min(l.focus.unrested, 1)
			continue
		}
		if l.focus.follow(viewOf(appearance)) && l.style.Font.bitmap() == nil {
			l.build()
		}
		unrested = unrested || l.focus.unrested > 0
	}
	if unrested {
		ext.KeepAwake(app, loop.Cause{What: "text waiting for its scale to settle"})
	}
}

// rebuild sets every label again, as the fonts have changed.
func (k *keeper) rebuild() {
	for _, l := range slices.Clone(k.labels) { // a callback may remove some
		if before := l.size; l.Alive() {
			if l.build(); l.size != before {
				l.onResize.Each(func(_ *loop.Task, fn func()) { fn() })
			}
		}
	}
}
