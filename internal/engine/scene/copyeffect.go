package scene

import (
	"slices"

	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// copiedMasks pairs the masked groups of one stamp with the copies of their masks.
type copiedMasks struct {
	waiting          []*Effect // copies, which still name the original mask
	originals, twins []Ref
}

// copy gives a copy its original's effect.
func (effects) copy(c *Copier, to, from Ref) {
	if from.Look().Bits.Blend() == frame.Stencil {
		c.masks.originals, c.masks.twins = append(c.masks.originals, from), append(c.masks.twins, to)
	}
	group := from.Container()
	if group == nil || !group.MayBeIsolated() {
		return
	}
	e := to.Container().Effect(c.clock())
	e.Set(group.effect.live)
	e.SetChain(FilterChain, group.effect.chains[FilterChain])
	for i := range e.chains[FilterChain] {
		c.freezeImages(&e.chains[FilterChain][i].Shading)
	}
	if e.live.Mask.Alive() {
		c.masks.waiting = append(c.masks.waiting, e)
	}
}

// copyMasks ends a stamp. It copies the masks that lie outside the stamped node, and points each effect at its mask's copy.
func (effects) copyMasks(st *Stamps, projection frame.Projection) {
	m := &st.masks
	for i := 0; i < len(m.waiting); i++ { // a mask may have a mask
		live := &m.waiting[i].live
		if at := slices.Index(m.originals, live.Mask); at >= 0 {
			live.Mask = m.twins[at]
			continue
		}
		twin := st.place(live.Mask, projection)
		twin.EditLook().Bits = twin.Look().Bits.WithBlend(frame.Stencil).With(frame.Hidden, !live.Mask.Shown())
		m.originals, m.twins, live.Mask = append(m.originals, live.Mask), append(m.twins, twin), twin
	}
	m.waiting, m.originals, m.twins = emptied(m.waiting), emptied(m.originals), emptied(m.twins)
}
