//go:build !js

package manual

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

var tutorialPage = filepath.Join(root, "docs", "tutorial.md")

// The finished game is played by its own test, which is one of the files compared here.
func TestTutorialAddsUpToItsExample(t *testing.T) {
	files := map[string]string{}
	for _, b := range readPage(t, tutorialPage).blocks {
		name, adds := strings.CutPrefix(b.tag, "+")
		switch {
		case name == "":
			t.Fatalf("%s:%d: the block names no file", tutorialPage, b.line)
		case adds:
			files[name] = strings.TrimSuffix(files[name], "}\n") + b.code + "}\n"
		default:
			files[name] = b.code
		}
		if err := checkProgram(slices.Collect(maps.Values(files))...); err != nil {
			t.Errorf("%s:%d: after this block the game does not compile: %v", tutorialPage, b.line, err)
		}
	}
	paths, _ := filepath.Glob(filepath.Join(root, "examples", "tutorial", "*.go"))
	if len(paths) == 0 || len(paths) != len(files) {
		t.Errorf("the page has %d files, and the example %d", len(files), len(paths))
	}
	for _, path := range paths {
		if got := files[filepath.Base(path)]; got != readFile(t, path) {
			t.Errorf("%s differs from the page, which gives:\n%s", path, got)
		}
	}
}
