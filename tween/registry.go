package tween

import (
	"slices"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/internal/engine/loop"
)

// registry records which of an app's tweens change which targets.
type registry struct {
	// targets has an entry for each node and scene that a tween has touched, for as long as the node or
	// scene lives. A removal hook cannot be unregistered, so it is set only once.
	targets map[any]*target
	cameras map[*drowse.Camera]*cameraEffects
	sites   map[loop.Site]*loop.Site
	started uint64
}

func newRegistry() *registry {
	return &registry{targets: map[any]*target{}, cameras: map[*drowse.Camera]*cameraEffects{}, sites: map[loop.Site]*loop.Site{}}
}

// cause gives all tweens from one place the same cause, so that they count as one.
func (r *registry) cause(site loop.Site) loop.Cause {
	if r.sites[site] == nil {
		kept := site
		r.sites[site] = &kept
	}
	return loop.Cause{What: "tween started", Site: r.sites[site]}
}

// A target is a node, a camera or a scene.
type target struct {
	claims  []*claim
	removed bool
	onIdle  func() // if not nil, is called when the last claim is released
}

type property uint8

const (
	lifetime property = iota // the tween only ends with the target
	value                    // a Value step, which no other tween can override
	pos
	scale
	rotation
	alpha
	tint
	offset
	overlay
	custom // a Property step, whose claim has a key
)

// A claim records that one step changes a property of a target.
type claim struct {
	tween      *Tween
	target     *target
	index      int // in the target's claims
	property   property
	key        any
	overridden bool
	undo       func() // if not nil, is called when the tween releases the claim
}

func (g *target) claim(t *Tween, p property) *claim {
	c := &claim{tween: t, target: g, index: len(g.claims), property: p}
	g.claims, t.claims = append(g.claims, c), append(t.claims, c)
	return c
}

// take makes older tweens give up the property.
func (c *claim) take() {
	if c.property == value {
		return
	}
	var older []*Tween
	for _, other := range c.target.claims {
		if other.property == c.property && other.key == c.key && other.tween.number < c.tween.number && !other.overridden {
			other.overridden, older = true, append(older, other.tween)
		}
	}
	for _, t := range older {
		if !slices.ContainsFunc(t.claims, func(c *claim) bool { return c.property != lifetime && !c.overridden }) {
			t.Stop()
		}
	}
}

func (t *Tween) release() {
	for _, c := range t.claims {
		all := c.target.claims
		last := len(all) - 1
		all[last].index = c.index
		all[c.index], all[last] = all[last], nil
		c.target.claims = all[:last]
		if c.undo != nil && !c.overridden {
			c.undo()
		}
		if last == 0 && c.target.onIdle != nil {
			c.target.onIdle()
		}
	}
	t.claims = nil
}

func (g *target) end(spareCaller bool) {
	g.removed = true
	for _, c := range slices.Clone(g.claims) {
		if !spareCaller || !c.tween.calling {
			c.tween.Stop()
		}
	}
}

func (r *registry) node(t *Tween, node drowse.Node) *target {
	if !node.Alive() {
		t.Stop()
		return &target{removed: true}
	}
	g := r.targets[node]
	if g == nil {
		g = &target{}
		r.targets[node] = g
		node.OnRemove(func() {
			delete(r.targets, node)
			g.end(true)
		})
	}
	return g
}

func (r *registry) watchNode(t *Tween, node drowse.Node) { r.node(t, node).claim(t, lifetime) }

func (r *registry) watchScene(t *Tween, s *drowse.Scene) {
	g := r.targets[s]
	if g == nil {
		g = &target{}
		s.OnClose(func() {
			delete(r.targets, s)
			g.end(false)
		})
		r.targets[s] = g
	}
	g.claim(t, lifetime)
}
