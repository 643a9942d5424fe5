package core

import (
	"slices"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/scene"
)

// Placer keeps something on the page, such as an HTML element, over a record.
type Placer struct {
	all    *placers
	record scene.Ref
	place  func() (onPage bool) // nil once stopped
	layer  *placedLayer
	onPage int // its index in layer.onPage, or -1
	due    bool
}

// placers finds the placers whose records may have moved on the page, without visiting the others.
type placers struct {
	layers []*placedLayer
	due    []*Placer
}

// placedLayer is a layer that holds records with placers.
type placedLayer struct {
	*StageLayer
	count  int
	onPage []*Placer
	seen   pageView
}

// pageView is all that a record's place on the page depends on, beside the records of its layer.
type pageView struct {
	projection       frame.Projection
	viewport, screen geom.Rect
	toScreen         frame.Projection
	enlarge, ratio   float32
	area             geom.Rect // of the layer; empty if the page shows none of it
	reachable        bool
}

// OnPlace calls place at the end of this tick, and of each in which the record may have moved on the
// page, come or gone. Place reports whether the record is on the page, and must not change the scene.
func OnPlace(r scene.Ref, place func() (onPage bool)) *Placer {
	a := LayerOf(r).Scene().app
	all := PerApp(a, func() *placers {
		all := &placers{}
		a.updatePlacers = func() { all.update(a.Store) }
		return all
	})
	p := &Placer{all: all, record: r, place: place, onPage: -1}
	r.Observe(p)
	p.Changed()
	return p
}

// Changed has place called at the end of the tick.
func (p *Placer) Changed() {
	if !p.due {
		p.due = true
		p.all.due = append(p.all.due, p)
	}
}

// Stop ends the calls. So does removing the record.
func (p *Placer) Stop() {
	if p.record.Alive() {
		p.record.Unobserve(p)
	}
	p.place = nil
	p.Changed()
}

func (all *placers) update(store *scene.Store) {
	for _, l := range all.layers {
		if slices.Contains(l.stage.layers, l.StageLayer) { // or else it has been removed
			l.follow(store)
		}
	}
	for i := 0; i < len(all.due); i++ { // one placer may ask for another
		p := all.due[i]
		store.Visited++
		p.due = false
		p.setOnPage(false)
		if p.place == nil || !p.record.Alive() {
			p.setLayer(nil)
			continue
		}
		p.setLayer(LayerOf(p.record))
		p.setOnPage(p.place())
	}
	clear(all.due)
	all.due = all.due[:0]
	all.layers = slices.DeleteFunc(all.layers, func(l *placedLayer) bool { return l.count == 0 })
}

func (p *Placer) setLayer(to *StageLayer) {
	if p.layer != nil {
		if p.layer.StageLayer == to {
			return
		}
		p.layer.count--
		p.layer = nil
	}
	if to == nil {
		return
	}
	all := p.all
	at := slices.IndexFunc(all.layers, func(l *placedLayer) bool { return l.StageLayer == to })
	if at < 0 {
		at = len(all.layers)
		all.layers = append(all.layers, &placedLayer{StageLayer: to, seen: to.pageView()})
	}
	p.layer = all.layers[at]
	p.layer.count++
}

func (p *Placer) setOnPage(on bool) {
	switch l := p.layer; {
	case on:
		p.onPage = len(l.onPage)
		l.onPage = append(l.onPage, p)
	case p.onPage >= 0:
		end := len(l.onPage) - 1
		l.onPage[p.onPage], l.onPage[end].onPage = l.onPage[end], p.onPage
		l.onPage[end], l.onPage, p.onPage = nil, l.onPage[:end], -1
	}
}

func (l *StageLayer) pageView() pageView {
	camera, screen := l.Camera(), &l.Scene().app.screen
	if !l.OnCanvas() || !camera.draws(l) {
		return pageView{}
	}
	viewport := camera.Viewport()
	return pageView{
		projection: camera.projection(l.parallax, l.fixed), viewport: viewport, screen: screen.mapping.rect, toScreen: screen.mapping.projection,
		enlarge: screen.enlarge, ratio: screen.ratio, reachable: l.Scene().Reachable(),
		area: camera.view(l.parallax, l.fixed),
	}
}

// follow notes the placers that a change of the layer's camera or scene concerns: those on the page,
// and those in the part of the layer that has come into view.
func (l *placedLayer) follow(store *scene.Store) {
	before, now := l.seen, l.pageView()
	if now == before {
		return
	}
	l.seen = now
	for _, p := range l.onPage {
		p.Changed()
	}
	if len(l.onPage) == l.count || now.area.Empty() {
		return
	}
	// The margin covers rounding, and a record that the old view only just missed.
	margin := 2 / now.projection.Scale
	whole, kept := now.area.Grow(margin), now.area.Intersect(before.area).Grow(-margin)
	// The old area's corners were not on the page if it lay around a slanted view.
	if kept.Empty() || before.projection.Rotation.Slanted() || now.reachable != before.reachable || now.screen != before.screen {
		store.NotifyObserversIn(l.Tree, whole)
		return
	}
	if now.area.Min.X < before.area.Min.X {
		store.NotifyObserversIn(l.Tree, geom.Rect{Min: whole.Min, Max: geom.Vec{X: kept.Min.X, Y: whole.Max.Y}})
	}
	if now.area.Max.X > before.area.Max.X {
		store.NotifyObserversIn(l.Tree, geom.Rect{Min: geom.Vec{X: kept.Max.X, Y: whole.Min.Y}, Max: whole.Max})
	}
	if now.area.Min.Y < before.area.Min.Y {
		store.NotifyObserversIn(l.Tree, geom.Rect{Min: whole.Min, Max: geom.Vec{X: whole.Max.X, Y: kept.Min.Y}})
	}
	if now.area.Max.Y > before.area.Max.Y {
		store.NotifyObserversIn(l.Tree, geom.Rect{Min: geom.Vec{X: whole.Min.X, Y: kept.Max.Y}, Max: whole.Max})
	}
}
