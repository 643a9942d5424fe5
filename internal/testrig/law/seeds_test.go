//go:build !js

package law

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"sync"
	"testing"
)

var (
	seedCount = flag.Uint64("seeds", 4, "how many fixed seeds to run")
	seedFlag  = flag.String("seed", "", `a number runs that seed alone, and "fresh" adds a random seed to the fixed ones`)
)

// freshSeed is the same for every test of a run, so that one number replays them all.
var freshSeed = sync.OnceValue(func() uint64 {
	seed := uint64(rand.Uint32())
	fmt.Printf("The fresh seed is %d. To replay it: go test ./internal/testrig/law -seed=%[1]d\n", seed)
	return seed
})

// chooseSeeds returns the seeds that a value of the -seed flag asks for.
func chooseSeeds(value string, fixed uint64, fresh func() uint64) ([]uint64, error) {
	var seeds []uint64
	for seed := range fixed {
		seeds = append(seeds, seed)
	}
	switch value {
	case "":
		return seeds, nil
	case "fresh":
		return append(seeds, fresh()), nil
	}
	seed, err := strconv.ParseUint(value, 10, 64)
	if err != nil {
		return nil, fmt.Errorf(`-seed=%s: want a whole number or "fresh"`, value)
	}
	return []uint64{seed}, nil
}

func seeds(t *testing.T) []uint64 {
	fixed := *seedCount
	if testing.Short() {
		fixed = min(fixed, 1)
	}
	chosen, err := chooseSeeds(*seedFlag, fixed, freshSeed)
	if err != nil {
		t.Fatal(err)
	}
	if len(chosen) == 0 {
		t.Fatal("-seeds=0 leaves no seed to run: add -seed=fresh")
	}
	return chosen
}

func TestTheSeedFlag(t *testing.T) {
	for value, want := range map[string][]uint64{"": {0, 1}, "fresh": {0, 1, 77}, "123": {123}, "0": {0}, "-1": nil, "new": nil} {
		got, err := chooseSeeds(value, 2, func() uint64 { return 77 })
		if !slices.Equal(got, want) || (err != nil) != (want == nil) {
			t.Errorf("-seed=%s runs %v (%v), want %v", value, got, err, want)
		}
	}
}
