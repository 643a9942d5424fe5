//go:build !js

package glsl_test

import (
	"slices"
	"testing"

	"github.com/drowse-engine/drowse/internal/engine/backend/glsl"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

func TestBundlesFollowTheMaterialsInUse(t *testing.T) {
	var bundles glsl.Bundles
	seen, now := map[*glsl.Bundle]bool{}, 0
	for i, step := range []struct {
		set                       frame.ShaderSet
		shaders, frames, compiled int
		holds                     []int
	}{
		{0b011, 3, 1, 1, []int{0, 1}},
		{0b110, 3, 1, 1, []int{0, 1, 2}}, // it takes in the one that it overlaps
		{0b101, 3, 1, 0, []int{0, 1, 2}},
		{0b010, 3, 100, 0, []int{0, 1}},
		{0b010, 3, 100, 1, []int{1}}, // the others have stayed away
		{0b111, 3, 200, 0, []int{0, 1, 2}},
		{0b010, 34, 1, 1, []int{1, 33}}, // a new shader shares its bit
	} {
		var bundle *glsl.Bundle
		before := len(seen)
		for range step.frames {
			now++
			bundle = bundles.Choose(step.set, step.shaders, now)
			seen[bundle] = true
		}
		if compiled := len(seen) - before; compiled != step.compiled || !slices.Equal(bundle.Indexes, step.holds) {
			t.Errorf("step %d compiled %d programs and drew with %v, want %d and %v", i, compiled, bundle.Indexes, step.compiled, step.holds)
		}
	}
}
