package render

import (
	"slices"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/scene"
)

const (
	// cacheBudget holds two caches at 4800x2600.
	cacheBudget = 128 << 20
	// staticFrames is how long sprites must have been unchanged to be cached. Tiles need not wait.
	staticFrames = 30
	// planEvery is the full frames between two decisions on what to cache.
	planEvery = 30
	// quadPixels is the pixels that cost about as much as setting up a quad.
	quadPixels = 200
	// maxExactOffset is the largest camera offset at which float32 still counts single pixels.
	maxExactOffset = 1 << 23

	// uncacheable content depends on the backdrop, on time, or on where the target's edge cuts it.
	uncacheable = scene.HasBlend | scene.HasRotation | frame.HasTriangles | frame.HasRepeat | frame.HasMotion | scene.HasTime | scene.HasViewEffect
)

// watchCaches drops the caches whose layers are no longer seen as they were baked, and
// lets the others receive damage.
func (p *Planner) watchCaches() {
	p.dropCaches(func(c *cache) bool { return p.Off.Caches || !c.find(p.Canvas.Views) })
	for _, c := range p.caches {
		for _, v := range c.views {
			if v.Tree != nil {
				v.Tree.Watchers = append(v.Tree.Watchers, scene.Watcher{Projection: c.projection, Box: c.window, Damage: &c.damage})
			}
		}
	}
}

// find locates the cache's run in views.
func (c *cache) find(views []View) bool {
	if c.first+len(c.views) > len(views) || views[c.first].Tree != c.views[0].Tree {
		c.first = slices.IndexFunc(views, func(s View) bool { return s.Tree == c.views[0].Tree && s.Box == c.views[0].Box })
	}
	if c.first < 0 || c.first+len(c.views) > len(views) {
		return false
	}
	run := views[c.first:][:len(c.views)]
	projection := run[c.lead].Projection
	return projection.Unscrolled() == c.projection && isPrecise(projection) && slices.EqualFunc(run, c.views, func(now, baked View) bool {
		return now.Tree == baked.Tree && now.Box == baked.Box && now.Color == baked.Color && now.Depth == baked.Depth && now.Effect == nil
	})
}

func isPrecise(projection frame.Projection) bool {
	return geom.XYWH(-maxExactOffset, -maxExactOffset, 2*maxExactOffset, 2*maxExactOffset).Contains(projection.Offset)
}

// dropCaches repaints the canvas if it drops any: blending rounds a little differently
// through a cache, and a picture must not be a patchwork of both ways.
func (p *Planner) dropCaches(drop func(*cache) bool) {
	p.caches = slices.DeleteFunc(p.caches, func(c *cache) bool {
		if !drop(c) {
			return false
		}
		p.dropped = append(p.dropped, c.targets...)
		p.Canvas.damage.Fill("a layer cache was dropped")
		return true
	})
}

// chooseCaches adds caches only in full frames, for the same reason, and because a
// patch is cheap without them.
func (p *Planner) chooseCaches() {
	full := p.Canvas.damage.Full() && !p.repainting
	p.dropCaches(func(c *cache) bool {
		return !p.stillSuits(c, full)
	})
	if !full || p.Off.Caches {
		p.fullFrames = 0
		return
	}
	p.fullFrames++
	p.nextPlan--
	if p.fullFrames < 3 || p.nextPlan > 0 {
		return
	}
	p.nextPlan = planEvery
	for _, c := range p.caches {
		c.wanted = false
	}
	views, budget := p.Canvas.Views, cacheBudget
	for i := 0; i < len(views); {
		run, lead := p.staticRun(views[i:])
		if len(run) > 0 {
			budget -= p.keepOrCreateCache(i, run, lead, budget)
		}
		i += max(len(run), 1)
	}
	p.dropCaches(func(c *cache) bool { return !c.wanted })
}

// stillSuits reports whether a cache can hold what its layers contain now.
func (p *Planner) stillSuits(c *cache, full bool) bool {
	for _, v := range p.Canvas.Views[c.first:][:len(c.views)] {
		if v.Tree != nil && !v.Tree.Empty() && (!p.cacheable(v, p.Canvas.Views[c.first+c.lead]) || full && !isStatic(v.Tree)) {
			return false
		}
	}
	return true
}

// cacheable reports whether a view can share a cache with the one that leads it. What cannot be
// cached counts only where the cache may reach.
func (p *Planner) cacheable(v, lead View) bool {
	return v.Projection.Unscrolled() == lead.Projection.Unscrolled() && v.Projection.Offset == lead.Projection.Offset && isPrecise(v.Projection) &&
		!v.Projection.Rotation.Slanted() &&
		(v.Tree.Features()&uncacheable == 0 || len(p.store.Search(v.Tree, v.Projection, v.Box.Grow(3*margin), uncacheable)) == 0)
}

func isStatic(tree *scene.Tree) bool {
	return tree.UnchangedFrames >= staticFrames || tree.UnchangedFrames > 0 && tree.Root().Source() != nil
}

// staticRun returns the first views that one cache could hold: perhaps a fill, and then static
// layers that scroll with the first that is not empty, which is the lead.
func (p *Planner) staticRun(views []View) (run []View, lead int) {
	lead = -1
	for i, v := range views {
		switch {
		case v.Box != views[0].Box || v.Tree == nil && i > 0 || v.Effect != nil || v.Depth != views[0].Depth:
			return run, lead
		case v.Depth > 0 && views[0].Tree != nil: // only a cache with a fill is exact, and a filter may magnify any rounding
			return run, lead
		case v.Tree == nil || v.Tree.Empty():
			continue
		case lead < 0:
			lead = i
		}
		if !isStatic(v.Tree) || !p.cacheable(v, views[lead]) {
			break
		}
		run = views[:i+1]
	}
	return run, lead
}

// keepOrCreateCache keeps or makes a cache for a run if that is cheaper than drawing it, and returns the bytes that it takes.
func (p *Planner) keepOrCreateCache(first int, run []View, lead, budget int) int {
	// A cache costs one pass over the view: a plain copy at the bottom, a blended one higher up.
	cost := float32(run[0].Box.Area())
	if run[0].Tree != nil {
		cost *= 1.5
	}
	for _, c := range p.caches {
		if c.first == first && len(c.views) == len(run) && c.lead == lead {
			c.wanted = c.bytes() <= budget && p.costsMore(run, cost*0.7)
			if !c.wanted {
				return 0
			}
			return c.bytes()
		}
	}
	if !p.costsMore(run, cost*1.05) {
		return 0
	}
	c := newCache(first, run, lead, p.MaxTexture)
	if c.bytes() > budget {
		return 0
	}
	for range c.cols * c.rows {
		c.targets = append(c.targets, p.newTarget())
	}
	c.wanted = true
	p.caches = append(p.caches, c)
	return c.bytes()
}

// costsMore reports whether drawing a run directly costs more than so many pixels.
func (p *Planner) costsMore(run []View, pixels float32) bool {
	for _, v := range run {
		if v.Tree == nil {
			continue
		}
		area := v.Projection.Area(v.Box)
		for _, segment := range p.store.Collect(v.Tree, v.Projection, v.Box, scene.SinglePass) {
			for _, address := range segment.Records {
				if p.store.Look(address).Bits&frame.Group != 0 { // it has an effect
					return true
				}
				if size := p.store.Extent(address).Intersect(area).Size().Scale(v.Projection.Scale); size.X > 0 {
					pixels -= size.X*size.Y + quadPixels
				}
				if pixels < 0 {
					return true
				}
			}
		}
	}
	return false
}
