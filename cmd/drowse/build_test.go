//go:build !js

package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse/internal/tools/site/sitetest"
)

func TestBuildWritesASiteAZipAndAReport(t *testing.T) {
	t.Chdir(sitetest.Game(t))
	sitetest.Write(t, "more, art/extra.png", "extra")
	report, err := execute(t, "build", "--zip", "--assets", "more, art")
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"runtime", "--sizes", ".wasm", "assets (3)", "total", "\nVector instructions are off: "} {
		if !strings.Contains(report, want) {
			t.Errorf("the report lacks %q:\n%s", want, report)
		}
	}
	if _, err := execute(t, "build", ".", "-o", "a/b", "--zip", "named.zip", "--compress", "none", "--offline", "--strip"); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"site/index.html.br", "site/extra.png", "site.zip", "a/b/drowse.js", "a/b/drowse-worker.js", "named.zip"} {
		if _, err := os.Stat(name); err != nil {
			t.Error(err)
		}
	}
	for dir, want := range map[string]bool{"site": true, "a/b": false} {
		names, _ := filepath.Glob(dir + "/game-*.wasm")
		wasm, err := os.ReadFile(strings.Join(names, ""))
		if err != nil || strings.Contains(string(wasm), "example.com/game/main.go") != want {
			t.Errorf("the wasm in %s names its source: %v (error: %v)", dir, !want, err)
		}
	}
}

func TestBuildWarnsOfAZipThatItchWouldRefuse(t *testing.T) {
	t.Chdir(sitetest.Game(t))
	for i := range 1000 {
		sitetest.Write(t, fmt.Sprintf("assets/%d.png", i), "")
	}
	var warnings strings.Builder
	root := newRootCommand()
	root.SetArgs([]string{"build", "--zip", "--compress", "none"})
	root.SetOut(io.Discard)
	root.SetErr(&warnings)
	if err := root.ExecuteContext(t.Context()); err != nil || !strings.Contains(warnings.String(), "itch.io takes at most 1000") {
		t.Errorf("got %v and the warnings %q", err, &warnings)
	}
}
