package scene

import (
	"slices"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// Effect is what is done to the picture of a group, a camera or a scene as a whole: its filters, and then its mask.
// Its setters take effect at the next Sync.
type Effect struct {
	// EffectSettings, and all below that is exported, are as of the last Sync.
	EffectSettings
	// On is false while the effect does nothing.
	On bool
	// Anywhere is true if a filter may read all of the viewport.
	Anywhere bool
	// Reads is what any of the filters reads.
	Reads frame.Reads
	Placement

	store  *Store
	group  *Container // nil for a camera or a scene
	time   Time
	passes []*drawnPass
	plan   plan
	edits  uint32

	live          EffectSettings
	chains        [Chains][]FilterPass
	waiting, gone bool
}

// EffectSettings is all of an effect but its filters.
type EffectSettings struct {
	// Flat draws a group apart, though it may have no filter.
	Flat bool
	// Atop has a group that multiplies leave what is transparent below it as it is.
	Atop bool
	// Backed draws a scene over the game's background, though others may lie below it.
	Backed   bool
	Mask     Ref
	Inverted bool
}

// Chain names one of an effect's lists of filters. They run in this order.
type Chain int

// The chains.
const (
	FilterChain Chain = iota
	TransitionChain
	Chains
)

// FilterPass is one run of a shader over a picture.
type FilterPass struct {
	Shading Shading
	PassSettings
}

// PassSettings says what a pass needs, in the units of the effect's target.
type PassSettings struct {
	// Reach is how far from its pixel the shader reads along the screen's axes. It is frame.Far for anywhere in the viewport.
	Reach geom.Vec
	// Coarse is the largest side that the pass's pixels may have.
	Coarse float32
	// First marks the start of a filter. Its input is the original for the passes up to the next such.
	First bool
}

func (p *PassSettings) anywhere() bool { return max(p.Reach.X, p.Reach.Y) == frame.Far }

type drawnPass struct {
	Params
	PassSettings
}

// NewEffect returns an effect for a camera or a scene, whose owner must Release it.
func (s *Store) NewEffect(time Time) *Effect {
	s.effects = effects{}
	return &Effect{store: s, time: time}
}

// Effect returns the group's effect, which ends with the group.
func (ct *Container) Effect(time Time) *Effect {
	if ct.effect == nil {
		ct.effect = ct.store.NewEffect(time)
		ct.effect.group = ct
		ct.Ref().OnRemove(ct.effect.Release)
	}
	return ct.effect
}

// Release frees the parameters. The effect keeps its reach, for the damage of its group's removal.
func (e *Effect) Release() {
	e.gone = true
	for _, pass := range e.passes {
		e.store.Shaders().release(&pass.Params)
	}
}

// Live returns the settings as they were last set.
func (e *Effect) Live() EffectSettings { return e.live }

// Set changes the settings.
func (e *Effect) Set(settings EffectSettings) {
	if settings != e.live {
		e.live = settings
		e.touch()
	}
}

// SetChain replaces a list of filters with a copy of passes.
func (e *Effect) SetChain(chain Chain, passes []FilterPass) {
	own := e.chains[chain]
	same := len(own) == len(passes)
	for i := 0; same && i < len(own); i++ {
		same = own[i].PassSettings == passes[i].PassSettings && own[i].Shading.Equal(&passes[i].Shading)
	}
	if same {
		return
	}
	for i := range own {
		own[i].Shading.Reset(nil) // so that one which is dropped holds no image
	}
	own = slices.Grow(own[:0], len(passes))[:len(passes)]
	for i := range passes {
		own[i].PassSettings = passes[i].PassSettings
		own[i].Shading.Copy(&passes[i].Shading)
	}
	e.chains[chain] = own
	e.touch()
}

func (e *Effect) touch() {
	if !e.waiting {
		e.waiting, e.store.edits = true, append(e.store.edits, e)
	}
}

// livePasses yields the passes of all chains as they were last set.
func (e *Effect) livePasses(yield func(int, *FilterPass) bool) {
	n := 0
	for _, chain := range e.chains {
		for i := range chain {
			if !yield(n, &chain[i]) {
				return
			}
			n++
		}
	}
}

func (e *Effect) liveCount() int { return len(e.chains[FilterChain]) + len(e.chains[TransitionChain]) }

// mayBeOn reports whether the effect does anything after the next Sync.
func (e *Effect) mayBeOn() bool { return e.live != EffectSettings{} || e.liveCount() > 0 }

func (e *Effect) header() frame.ParamsHeader { return frame.ParamsHeader{Clock: e.time.at} }

// isDrawn reports whether the live state is the one of the last Sync.
func (e *Effect) isDrawn() bool {
	if e.live != e.EffectSettings || e.liveCount() != len(e.passes) {
		return false
	}
	for i, pass := range e.livePasses {
		if pass.PassSettings != e.passes[i].PassSettings || !e.store.Shaders().holds(&e.passes[i].Params, e.header(), &pass.Shading) {
			return false
		}
	}
	return true
}

func (e *Effect) apply() (changed bool) {
	e.waiting = false
	if e.gone || e.isDrawn() {
		return false
	}
	var address uint32
	if e.group != nil {
		address = e.group.address
		e.group.damageAll() // as far as the old filters reached
		e.group.invalidate()
	}
	e.resize(e.liveCount())
	e.EffectSettings, e.On, e.Anywhere, e.Reads = e.live, e.mayBeOn(), false, 0
	for i, pass := range e.livePasses {
		e.passes[i].PassSettings = pass.PassSettings
		e.store.Shaders().write(&e.passes[i].Params, address, e.header(), &pass.Shading)
		e.Anywhere, e.Reads = e.Anywhere || pass.anywhere(), e.Reads|pass.Shading.Shader.Reads
	}
	e.plan.scale = 0
	e.edits++
	return true
}

// resize sets the number of drawn passes. It keeps those that it drops, for a filter that comes and goes.
func (e *Effect) resize(n int) {
	for _, pass := range e.passes[min(n, len(e.passes)):] {
		e.store.Shaders().release(&pass.Params)
	}
	e.passes = slices.Grow(e.passes[:0], n)[:n]
	for i, pass := range e.passes {
		if pass == nil {
			e.passes[i] = new(drawnPass)
		}
	}
}

// Version changes whenever the effect may give another picture from the same input, apart from render textures.
func (e *Effect) Version() uint64 {
	s, version := e.store, uint64(e.edits)
	for _, pass := range e.passes {
		for _, id := range pass.entries {
			version += uint64(s.uses[id].image.bitmap.edits) << 16
		}
	}
	if e.Reads&frame.ReadsTime != 0 {
		version += uint64(s.Shaders().table.records[e.time.at][0]) << 32
	}
	return version
}

// Textures appends the render textures that the filters read.
func (e *Effect) Textures(out []*Bitmap) []*Bitmap {
	for _, pass := range e.passes {
		out = e.store.Shaders().texturesOf(out, &pass.Params)
	}
	return out
}
