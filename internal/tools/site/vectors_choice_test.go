//go:build !js

package site

import (
	"strings"
	"testing"
)

func TestVectorsFollowTheVersionAndTheExperiments(t *testing.T) {
	const on, needsGo = "are on", "Set GOTOOLCHAIN=" + VectorToolchain
	for _, c := range []struct{ version, experiments, env, says string }{
		{VectorToolchain, "", "GOEXPERIMENT=simd", on},
		{"go1.27.0", "", "GOEXPERIMENT=simd", on},
		{"go1.27.12-X:nodwarf5", "", "GOEXPERIMENT=simd", on},
		{"go1.27.3 X:nodwarf5", "", "GOEXPERIMENT=simd", on},
		{"go1.27.3 (Red Hat 1.27.3-1.el10)", "", "GOEXPERIMENT=simd", on},
		{"go1.27.3", "nogreenteagc,fieldtrack", "GOEXPERIMENT=nogreenteagc,fieldtrack,simd", on},
		{"go1.27.3", "simd", "", on},
		{"go1.27.3", "none,simd", "", on},
		{"go1.27.3", "nosimd,simd", "", on},
		{"go1.27.3", "simd,nosimd", "", "has nosimd. Remove it to"},
		{"go1.27.3", "none", "", "has none. Remove it to"},
		{"go1.27.3", "simd,none,fieldtrack", "", "has none. Remove it to"},
		{"go1.26.8", "nosimd", "", "Remove it and set GOTOOLCHAIN"},
		{"go1.26.8", "", "", "this is go1.26.8. " + needsGo},
		{"go1.26.8", "simd", "", needsGo},
		{"go1.28.0", "", "", needsGo},
		{"go1.28.0", "simd", "", needsGo},
		{"go1.270.1", "simd", "", needsGo},
		{"go1.27rc1", "", "", needsGo},
		{"go1.27rc1", "simd", "", on},
		{"go1.27-devel_0a1b2c3 Mon Jun 1", "", "", needsGo},
		{"devel go1.27-0a1b2c3 Mon Jun 1", "", "", needsGo},
		{"devel go1.27-0a1b2c3 Mon Jun 1", "simd", "", on},
		{"devel +0a1b2c3", "", "", needsGo},
	} {
		v := chooseVectors(c.version, c.experiments)
		if v.On != (c.says == on) || strings.Join(v.env, " ") != c.env || !strings.Contains(v.String(), c.says) {
			t.Errorf("%s with GOEXPERIMENT=%s sets %q and says %q, want %q and %q", c.version, c.experiments, v.env, v, c.env, c.says)
		}
	}
}
