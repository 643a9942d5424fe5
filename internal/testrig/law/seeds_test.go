//go:build !js

package law

import (
	"cmp"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"sync"
	"testing"
)

var (
	seedCount = flag.Uint64("seeds", 0, "how many seeds to run: by default four fixed ones, or one with a number for -seed")
	seedFlag  = flag.String("seed", "", `a number is the first seed to run, and "fresh" adds a random seed to the fixed ones`)
)

// freshSeed is the same for every test of a run, so that one number replays them all.
var freshSeed = sync.OnceValue(func() uint64 {
	seed := uint64(rand.Uint32())
	fmt.Printf("The fresh seed is %d. To replay it: go test ./internal/testrig/law -seed=%[1]d\n", seed)
	return seed
})

// chooseSeeds returns the seeds that the flags ask for. A count of zero means the default.
func chooseSeeds(value string, count, fixed uint64, fresh func() uint64) ([]uint64, error) {
	from := func(first, n uint64) (seeds []uint64) {
		for i := range cmp.Or(count, n) {
			seeds = append(seeds, first+i)
		}
		return seeds
	}
	switch value {
	case "":
		return from(0, fixed), nil
	case "fresh":
		return append(from(0, fixed), fresh()), nil
	}
	seed, err := strconv.ParseUint(value, 10, 64)
	if err != nil {
		return nil, fmt.Errorf(`-seed=%s: want a whole number or "fresh"`, value)
	}
	return from(seed, 1), nil
}

func seeds(t *testing.T) []uint64 {
	fixed := uint64(4)
	if testing.Short() {
		fixed = 1
	}
	chosen, err := chooseSeeds(*seedFlag, *seedCount, fixed, freshSeed)
	if err != nil {
		t.Fatal(err)
	}
	return chosen
}

func TestTheSeedFlag(t *testing.T) {
	for value, want := range map[string][]uint64{"": {0, 1}, "fresh": {0, 1, 77}, "123": {123}, "0": {0}, "-1": nil, "new": nil} {
		got, err := chooseSeeds(value, 0, 2, func() uint64 { return 77 })
		if !slices.Equal(got, want) || (err != nil) != (want == nil) {
			t.Errorf("-seed=%s runs %v (%v), want %v", value, got, err, want)
		}
	}
	if got, _ := chooseSeeds("7", 3, 2, nil); !slices.Equal(got, []uint64{7, 8, 9}) {
		t.Errorf("-seed=7 -seeds=3 runs %v", got)
	}
}
