//go:build !js

package site_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse/internal/tools/site"
	"github.com/drowse-engine/drowse/internal/tools/site/sitetest"
)

func TestTheWasmHasTheLoopsThatTheBuildNames(t *testing.T) {
	game := sitetest.Game(t)
	settings := filepath.Join(t.TempDir(), "env")
	sitetest.Write(t, settings, "GOEXPERIMENT=nosimd\n") // as go env -w does
	build := func(env ...string) (site.Vectors, string) {
		t.Helper()
		env = append([]string{"GOTOOLCHAIN=" + site.VectorToolchain, "GOEXPERIMENT="}, env...)
		built := must(site.Build(t.Context(), site.Options{Package: game, Env: env, Fast: true}))
		return built.Vectors(), get(built, wasmPath(built)).Body.String()
	}

	// The linker writes the experiments into the program's version.
	if v, wasm := build(); v.On || !strings.Contains(v.String(), "a version of drowse that has none") || strings.Contains(wasm, "X:simd") {
		t.Errorf("an engine without vector code is built with the experiment, or the build says %q", v)
	}
	sitetest.AddVectors(t, game)
	if v, wasm := build(); !v.On || v.GoVersion != site.VectorToolchain || !strings.Contains(wasm, "vector loops") || !strings.Contains(wasm, "X:simd") {
		t.Errorf("the wasm has no vector loops, or the build says %q", v)
	}
	if v, wasm := build("GOENV=" + settings); v.On || !strings.Contains(v.String(), "nosimd") || !strings.Contains(wasm, "plain loops") {
		t.Errorf("with nosimd the wasm has no plain loops, or the build says %q", v)
	}
}

func TestAnUnknownExperimentIsReported(t *testing.T) {
	_, err := site.Load(t.Context(), site.Options{Package: sitetest.Game(t), Env: []string{"GOEXPERIMENT=smid"}})
	if err == nil || !strings.Contains(err.Error(), "unknown GOEXPERIMENT smid") {
		t.Errorf("got %v", err)
	}
}
