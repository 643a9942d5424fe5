//go:build !js

package nodewasm_test

import (
	"bytes"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse/internal/testrig/nodewasm"
	"github.com/drowse-engine/drowse/internal/tools/reloop"
	"github.com/drowse-engine/drowse/internal/tools/site"
)

const root = "../../.."

// wasmTests names, for a folder of the module, the tests that also run as wasm. Each entry is a
// regular expression for a test's name. A package with vector files that is not here runs all its tests.
var wasmTests = map[string][]string{
	"physics": {"TheSameBits"},
}

// These tests pin their results, or compare vector loops with plain ones. Passing in every build shows
// that all builds agree, bit for bit.
func TestPackagesPassAsWasm(t *testing.T) {
	toolchains := nodewasm.Toolchains(t)
	tests := maps.Clone(wasmTests)
	for _, folder := range vectorFolders(t) {
		if tests[folder] == nil {
			tests[folder] = []string{"."}
		}
	}
	for _, folder := range slices.Sorted(maps.Keys(tests)) {
		for _, toolchain := range toolchains {
			t.Run(folder+"/"+toolchain.Name, func(t *testing.T) { runAsWasm(t, toolchain, filepath.Join(root, folder), tests[folder]) })
		}
	}
}

func runAsWasm(t *testing.T, toolchain nodewasm.Toolchain, dir string, patterns []string) {
	linked := toolchain.Build(t, "test", "-c", "-vet=off", "-ldflags=-w", dir)
	// The linker writes the experiments into the program's version.
	if version := site.VectorToolchain + "-X:simd"; toolchain.Name == "vector" && !bytes.Contains(linked, []byte(version)) {
		t.Fatalf("the tests were not built with %s", version)
	}
	// A game's wasm is rewritten before it ships, so the same is done here.
	wasm, err := reloop.Module(linked)
	if err != nil {
		t.Fatal(err)
	}
	out := toolchain.Run(t, dir, wasm, "-test.v", "-test.run="+strings.Join(patterns, "|"))
	passed := regexp.MustCompile(`(?m)^--- PASS: (\S+)`).FindAllStringSubmatch(out, -1)
	for _, pattern := range patterns {
		if !slices.ContainsFunc(passed, func(line []string) bool { return regexp.MustCompile(pattern).MatchString(line[1]) }) {
			t.Errorf("no test that matches %q has run:\n%s", pattern, out)
		}
	}
	t.Logf("%d tests passed", len(passed))
}

// vectorFolders returns the folders of the packages that import Go's vector instructions.
func vectorFolders(t *testing.T) (folders []string) {
	const format = `{{range .Imports}}{{if eq . "simd/archsimd"}}{{slice $.ImportPath (len $.Module.Path)}}/{{end}}{{end}}`
	list := exec.CommandContext(t.Context(), "go", "list", "-e", "-f", format, "./...")
	list.Dir, list.Stderr = root, os.Stderr
	list.Env = append(list.Environ(), "GOOS=js", "GOARCH=wasm", "GOEXPERIMENT=simd", "GOTOOLCHAIN="+site.VectorToolchain)
	out, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	for folder := range strings.FieldsSeq(string(out)) {
		folders = append(folders, path.Clean("."+folder))
	}
	return folders
}

func TestTheScriptsUseTheVectorToolchain(t *testing.T) {
	const file = "internal/engine/host/web/testdata/goruntime/toolchain.txt"
	text, err := os.ReadFile(filepath.Join(root, file))
	if got := strings.TrimSpace(string(text)); err != nil || got != site.VectorToolchain {
		t.Errorf("test.sh and .ci/run take their second Go from %s, which names %q and not %s (error: %v)", file, got, site.VectorToolchain, err)
	}
}
