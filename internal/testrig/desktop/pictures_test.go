//go:build linux

package desktop

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse/internal/testrig/browsertest"
)

const module = "github.com/drowse-engine/drowse"

// TestPictures runs the tests in the folder pictures, which need the build tag. DROWSE_PICTURES may hold more flags for them.
func TestPictures(t *testing.T) {
	browsertest.SkipIfShort(t)
	args := []string{"test", "-trimpath", "-tags=drowse_desktop", "-vet=off", "-ldflags=-w", "-count=1", "-v", "-overlay", galleryOverlay(t), "./pictures"}
	output, err := exec.CommandContext(t.Context(), "go", append(args, strings.Fields(os.Getenv("DROWSE_PICTURES"))...)...).CombinedOutput()
	text := regexp.MustCompile(`(?m)^=== .*\n`).ReplaceAllString(string(output), "")
	if err != nil || !strings.Contains(text, "--- PASS") || strings.Contains(text, "--- SKIP") {
		t.Fatalf("%v\n%s", err, text)
	}
	t.Log(text)
}

var (
	packageClause = regexp.MustCompile(`(?m)^package main\b`)
	testFunction  = regexp.MustCompile(`(?ms)^func (Test\w+)\(.*?^}`)
)

// galleryOverlay makes a library of each of the gallery's examples and its tests, so that one link does for all.
func galleryOverlay(t *testing.T) string {
	folder, replace := t.TempDir(), map[string]string{}
	put := func(name, text string) {
		name, err := filepath.Abs(name)
		replace[name] = filepath.Join(folder, strconv.Itoa(len(replace)))
		if err == nil {
			err = os.WriteFile(replace[name], []byte(text), 0o666)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	var imports, entries strings.Builder
	tested, _ := filepath.Glob("../../../examples/gallery/*/main_test.go")
	for i, first := range tested {
		dir, tests := filepath.Dir(first), ""
		files, _ := filepath.Glob(filepath.Join(dir, "*.go"))
		for _, file := range files {
			source, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			put(file, "package example")
			put(strings.TrimSuffix(file, ".go")+"_library.go", packageClause.ReplaceAllString(string(source), "package example"))
			for _, function := range testFunction.FindAllStringSubmatch(string(source), -1) {
				if strings.Contains(function[0], ".Check()") || strings.Contains(function[0], ".AssertPicture(") {
					tests += function[1] + ", "
				}
			}
		}
		put(filepath.Join(dir, "export.go"), fmt.Sprintf("package example\nimport (\"testing\"; %q)\nvar Mirror, Tests = &gallerytest.Mirror, []func(*testing.T){%s}\n",
			module+"/examples/gallery/internal/gallerytest", tests))
		fmt.Fprintf(&imports, "import e%d %q\n", i, module+"/examples/gallery/"+filepath.Base(dir))
		fmt.Fprintf(&entries, "gallery[%q], galleryMirror = e%d.Tests, e%[2]d.Mirror\n", filepath.Base(dir), i)
	}
	put("pictures/examples_test.go", fmt.Sprintf("package pictures\n%sfunc init() {\n%s}\n", &imports, &entries))
	text, _ := json.Marshal(map[string]any{"Replace": replace}) // strings always encode
	overlay := filepath.Join(folder, "overlay.json")
	if err := os.WriteFile(overlay, text, 0o666); err != nil {
		t.Fatal(err)
	}
	return overlay
}
