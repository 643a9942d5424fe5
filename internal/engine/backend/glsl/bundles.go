//go:build !js

package glsl

import "github.com/drowse-engine/drowse/internal/engine/frame"

// patience is the frames in a row for which a draw puts up with a program that holds twice the shaders that it needs.
const patience = 120

// Bundle is the shaders of one program.
type Bundle struct {
	// Indexes are those of Frame.Shaders, in order.
	Indexes []int
	set     frame.ShaderSet
	known   int // how many shaders the game had. A later one may share a bit of the set.
}

// Bundles chooses the programs for the draws with materials that share their features and blend mode, as
// webgl/materials.js does. Compiling stalls the game, so a draw takes any bundle that holds its shaders, and a new
// one also takes in those of the last that it overlaps. Materials that come and go thus compile once or twice each.
type Bundles struct {
	all     []*Bundle
	choices map[frame.ShaderSet]*choice
}

type choice struct {
	bundle       *Bundle
	needs, known int
	first, last  int // frames, between which it was used in each
}

// Choose returns the bundle for a set, in a game that has some number of shaders.
func (b *Bundles) Choose(set frame.ShaderSet, shaders, frameNumber int) *Bundle {
	c := b.choices[set]
	if c == nil || c.known != shaders {
		needs := members(set, shaders)
		c = &choice{bundle: b.cover(set, needs, shaders), needs: len(needs), known: shaders, first: frameNumber, last: frameNumber}
		if b.choices == nil {
			b.choices = map[frame.ShaderSet]*choice{}
		}
		b.choices[set] = c
	}
	if c.last < frameNumber-1 {
		c.first = frameNumber
	}
	c.last = frameNumber
	if len(c.bundle.Indexes) >= max(2*c.needs, 1) && frameNumber-c.first >= patience {
		c.bundle = b.add(set, shaders)
	}
	return c.bundle
}

// cover returns the smallest bundle that holds a set, or else a new one.
func (b *Bundles) cover(set frame.ShaderSet, needs []int, shaders int) (smallest *Bundle) {
	var related frame.ShaderSet
	for _, bundle := range b.all {
		holds := set&^bundle.set == 0 && (len(needs) == 0 || needs[len(needs)-1] < bundle.known)
		if holds && (smallest == nil || len(bundle.Indexes) < len(smallest.Indexes)) {
			smallest = bundle
		}
		if bundle.set&set != 0 {
			related = bundle.set
		}
	}
	if smallest != nil {
		return smallest
	}
	return b.add(set|related, shaders)
}

func (b *Bundles) add(set frame.ShaderSet, shaders int) *Bundle {
	bundle := &Bundle{Indexes: members(set, shaders), set: set, known: shaders}
	b.all = append(b.all, bundle)
	return bundle
}

func members(set frame.ShaderSet, shaders int) (indexes []int) {
	for index := range shaders {
		if set>>(index%frame.ShaderSetBits)&1 != 0 {
			indexes = append(indexes, index)
		}
	}
	return indexes
}
