package text

import "github.com/drowse-engine/drowse/internal/engine/ext"

// Limits on the pixels of the glyphs that labels hold, in bytes. A glyph counts once, however many show it.
const (
	// Up to spareBytes, labels out of view have their glyphs too, so that scrolling to them changes no record.
	spareBytes = 8 << 20
	// Beyond maxHeldBytes, which takes hundreds of different huge glyphs in view, glyphs are coarse.
	maxHeldBytes = 96 << 20
	// releaseEvery is how much is rasterized between two searches for labels that have left the view.
	releaseEvery = 4 << 20
)

func (l *Label) hold(g *glyph) {
	if g.holders == 0 {
		l.list.rasterizer.heldBytes += len(g.Pix)
	}
	g.holders++
	l.glyphs = append(l.glyphs, g)
}

func (l *Label) releaseGlyphs() {
	for _, g := range l.glyphs {
		g.holders--
		if g.holders == 0 {
			l.list.rasterizer.heldBytes -= len(g.Pix)
		}
	}
	clear(l.glyphs)
	l.glyphs = l.glyphs[:0]
}

// remember notes that a label is drawn.
func (r *rasterizer) remember(l *Label) {
	if !l.drawn {
		l.drawn, l.drawnIndex = true, len(r.drawn)
		r.drawn = append(r.drawn, l)
	}
}

func (r *rasterizer) forget(l *Label) {
	if l.drawn {
		end := len(r.drawn) - 1
		r.drawn[l.drawnIndex], r.drawn[end].drawnIndex = r.drawn[end], l.drawnIndex
		r.drawn[end], r.drawn, l.drawn = nil, r.drawn[:end], false
	}
}

// releaseUnseen takes the glyphs from the labels that have left the view, so that the atlas can evict them.
func (r *rasterizer) releaseUnseen() {
	if r.newBytes < releaseEvery || r.heldBytes < spareBytes {
		return
	}
	r.newBytes = 0
	ext.CountVisited(r.app, len(r.drawn))
	for i := len(r.drawn) - 1; i >= 0; i-- {
		l := r.drawn[i]
		if !l.Alive() || ext.InView(l.Node, l.bounds) { // a dead one's OnRemove has yet to run
			continue
		}
		r.forget(l)
		if l.overlay == nil && l.dependsOnScale() {
			b := l.newBuilder()
			b.postpone()
			b.finish()
		}
	}
}
