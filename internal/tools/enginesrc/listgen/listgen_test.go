//go:build !js

package main

import (
	"bytes"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/fstest"
)

func TestTheListsAreCurrent(t *testing.T) {
	if testing.Short() {
		t.Skip("it lists the dependencies of every build")
	}
	dir := filepath.Join("..", root)
	files, err := generate(dir)
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range files {
		got, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			t.Fatal(err)
		}
		if !bytes.Equal(bytes.ReplaceAll(got, []byte("\r\n"), []byte("\n")), want) {
			t.Errorf("%s is out of date: run go generate ./internal/tools/enginesrc", name)
		}
	}
}

func TestNeedsFollowTheImportsOfPublicPackages(t *testing.T) {
	files := fstest.MapFS{}
	for name, text := range map[string]string{
		"go.mod": "module " + module + "\ngo 1.26\nrequire (\nexample.com/used v0.0.0\nexample.com/tool v0.0.0\n)\n" +
			"replace example.com/used => ./_used\nreplace example.com/tool => ./_tool\n",
		"_used/go.mod": "module example.com/used", "_used/a/a.go": "package a",
		"_tool/go.mod": "module example.com/tool", "_tool/tool.go": "package tool",
		"source.go":                             "package drowse\nimport _ \"embed\"\n//go:embed gone\nvar source string",
		"fresh/deep/deep.go":                    `package deep; import (_ "` + module + `/internal/engine/a"; _ "` + module + `/internal/other")`,
		"internal/engine/a/a.go":                "package a",
		"internal/engine/a/a_windows.go":        "//go:build drowse_desktop && cgo\n\n" + `package a; import _ "example.com/used/a"`,
		"internal/other/other.go":               "package other",
		"internal/tools/site/site.go":           `package site; import _ "example.com/tool"`,
		"internal/tools/mapview/viewer/main.go": "package main",
	} {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	dir := t.TempDir()
	if err := os.CopyFS(dir, files); err != nil {
		t.Fatal(err)
	}
	found, err := findNeeds(dir)
	if err != nil {
		t.Fatal(err)
	}
	want := []string{"fresh", "internal/engine", "internal/other", "internal/tools/mapview/viewer"}
	if got := slices.Sorted(maps.Keys(found.folders)); !slices.Equal(got, want) {
		t.Errorf("the folders are %v, want %v", got, want)
	}
	if !maps.Equal(found.libraries, map[string]string{"example.com/used": "example.com/used/a"}) {
		t.Errorf("the libraries are %v", found.libraries)
	}
}
