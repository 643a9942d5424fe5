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
	// stillFrames is how long sprites must have stood still to be cached. Tiles need not wait.
	stillFrames = 30
	// planEvery is the full frames between two weighings of the caches.
	planEvery = 30
	// quadPixels is the pixels that cost about as much as setting up a quad.
	quadPixels = 200
	// farthest is the largest camera offset at which float32 still counts single pixels.
	farthest = 1 << 23

	// uncacheable content depends on the backdrop, on time, or on where the target's edge cuts it.
	uncacheable = scene.HasBlend | scene.HasTurned | frame.HasRepeat | frame.HasMotion
)

// watchCaches drops the caches whose layers are no longer seen as they were baked, and
// lets the others receive damage.
func (p *Planner) watchCaches() {
	p.dropCaches(func(c *cache) bool { return p.Off.Caches || !c.find(p.Canvas.Shots) })
	for _, c := range p.caches {
		for _, shot := range c.shots {
			if shot.Layer != nil {
				shot.Layer.Watchers = append(shot.Layer.Watchers, scene.Watcher{Lens: frame.Lens{Scale: c.scale}, Box: c.window, Damage: &c.damage})
			}
		}
	}
}

// find locates the cache's run in shots.
func (c *cache) find(shots []Shot) bool {
	if c.first+len(c.shots) > len(shots) || shots[c.first].Layer != c.shots[0].Layer {
		c.first = slices.IndexFunc(shots, func(s Shot) bool { return s.Layer == c.shots[0].Layer && s.Box == c.shots[0].Box })
	}
	if c.first < 0 || c.first+len(c.shots) > len(shots) {
		return false
	}
	run := shots[c.first:][:len(c.shots)]
	lens := run[len(run)-1].Lens
	return lens.Scale == c.scale && near(lens) && slices.EqualFunc(run, c.shots, func(now, baked Shot) bool {
		return now.Layer == baked.Layer && now.Box == baked.Box && now.Color == baked.Color &&
			(now.Layer == nil || now.Lens.Scale == lens.Scale && now.Lens.Offset == lens.Offset)
	})
}

func near(lens frame.Lens) bool {
	return geom.XYWH(-farthest, -farthest, 2*farthest, 2*farthest).Contains(lens.Offset)
}

// dropCaches repaints the canvas if it drops any: blending rounds a little differently
// through a cache, and a picture must not be a patchwork of both ways.
func (p *Planner) dropCaches(drop func(*cache) bool) {
	p.caches = slices.DeleteFunc(p.caches, func(c *cache) bool {
		if !drop(c) {
			return false
		}
		p.dropped = append(p.dropped, c.targets...)
		p.Canvas.damage.Fill()
		return true
	})
}

// chooseCaches adds caches only in full frames, for the same reason, and because a
// patch is cheap without them.
func (p *Planner) chooseCaches() {
	full := p.Canvas.damage.Full() && !p.repainting
	p.dropCaches(func(c *cache) bool {
		return slices.ContainsFunc(c.shots, func(s Shot) bool {
			return s.Layer != nil && (s.Layer.Features()&uncacheable != 0 || full && !still(s.Layer))
		})
	})
	if !full || p.Off.Caches {
		p.streak = 0
		return
	}
	p.streak++
	if p.nextPlan--; p.streak < 3 || p.nextPlan > 0 {
		return
	}
	p.nextPlan = planEvery
	for _, c := range p.caches {
		c.wanted = false
	}
	shots, budget := p.Canvas.Shots, cacheBudget
	for i := 0; i < len(shots); {
		run := stillRun(shots[i:])
		if len(run) > 0 {
			budget -= p.consider(i, run, budget)
		}
		i += max(len(run), 1)
	}
	p.dropCaches(func(c *cache) bool { return !c.wanted })
}

func still(layer *scene.Layer) bool {
	return layer.Still >= stillFrames || layer.Still > 0 && layer.Root().Source() != nil
}

// stillRun returns the first shots that one cache could hold: perhaps a fill, and then
// still layers behind one lens.
func stillRun(shots []Shot) []Shot {
	from := 0
	if shots[0].Layer == nil {
		from = 1
	}
	end := from
	for ; end < len(shots); end++ {
		s, lens := shots[end], shots[from].Lens
		if s.Layer == nil || s.Box != shots[0].Box || s.Lens.Scale != lens.Scale || s.Lens.Offset != lens.Offset ||
			!near(lens) || !still(s.Layer) || s.Layer.Features()&uncacheable != 0 {
			break
		}
	}
	if end == from {
		return nil
	}
	return shots[:end]
}

// consider keeps or makes a cache for a run if it pays, and returns the bytes that it takes.
func (p *Planner) consider(first int, run []Shot, budget int) int {
	// A cache costs one pass over the view: a plain copy at the bottom, a blended one higher up.
	price := float32(run[0].Box.Area())
	if run[0].Layer != nil {
		price *= 1.5
	}
	for _, c := range p.caches {
		if c.first == first && len(c.shots) == len(run) {
			if c.wanted = c.bytes() <= budget && p.costsMore(run, price*0.7); !c.wanted {
				return 0
			}
			return c.bytes()
		}
	}
	if !p.costsMore(run, price*1.05) {
		return 0
	}
	c := newCache(first, run, p.MaxTexture)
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
func (p *Planner) costsMore(run []Shot, pixels float32) bool {
	for _, shot := range run {
		if shot.Layer == nil {
			continue
		}
		area := shot.Lens.Area(shot.Box)
		for _, segment := range p.store.Collect(shot.Layer, area, scene.Whole) {
			for _, address := range segment.Records {
				if size := p.store.Extent(address).Intersect(area).Size().Scale(shot.Lens.Scale); size.X > 0 {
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
