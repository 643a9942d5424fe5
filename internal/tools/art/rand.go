package art

import "math/rand/v2"

// Rand is a repeatable source of variation.
type Rand struct{ source *rand.PCG }

// NewRand returns the sequence that belongs to seed.
func NewRand(seed int) Rand { return Rand{rand.NewPCG(uint64(seed), 0x9e3779b97f4a7c15)} }

// N returns a number from 0 to n-1.
func (r Rand) N(n int) int { return int(r.source.Uint64() % uint64(n)) }

// Pick returns one of the colors.
func (r Rand) Pick(colors ...Color) Color { return colors[r.N(len(colors))] }
