//go:build !js

package enginesrc

import (
	"archive/zip"
	"bytes"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"strings"
	"testing"
)

func TestSourceHasEveryPublicPackage(t *testing.T) {
	files, err := Source()
	if err != nil {
		t.Fatal(err)
	}
	carries := map[string]bool{}
	for name := range files {
		carries[filepath.Dir(filepath.FromSlash(name))] = true
	}
	list := exec.CommandContext(t.Context(), "go", "list", "-e", "-find", "-f", `{{if and .GoFiles (ne .Name "main")}}{{.ImportPath}}{{end}}`, Module+"/...")
	out, err := list.Output()
	if err != nil || len(out) == 0 {
		t.Fatalf("go list gave %v", err)
	}
	for _, pkg := range strings.Fields(string(out)) {
		dir := filepath.Clean("." + strings.TrimPrefix(pkg, Module))
		top, _, _ := strings.Cut(filepath.ToSlash(dir), "/")
		if !carries[dir] && top != "internal" && top != "examples" && top != "bench" {
			t.Errorf("%s is not embedded: run go generate ./internal/tools/enginesrc", dir)
		}
	}
}

func TestDirMendsItsCache(t *testing.T) {
	files, parent := Files{"go.mod": []byte("module a"), "b/c.go": []byte("package b")}, t.TempDir()
	for range 2 {
		dir, err := files.cache(parent)
		if err != nil {
			t.Fatal(err)
		}
		if err := os.Remove(filepath.Join(dir, "b", "c.go")); err != nil {
			t.Fatal(err)
		}
	}
	if entries, _ := os.ReadDir(parent); len(entries) != 1 {
		t.Errorf("the cache holds %v", entries)
	}
}

func TestAFailedWriteLeavesNothing(t *testing.T) {
	parent := t.TempDir()
	clashing := Files{"a/b": nil, "c": nil, "c/d": nil}
	if err := clashing.Write(filepath.Join(parent, "x", "y")); err == nil {
		t.Error("a file passed for a folder")
	}
	if entries, _ := os.ReadDir(parent); len(entries) > 0 {
		t.Errorf("it left %v", entries)
	}
}

func TestOnlyAVersionOnTheProxyIsPublished(t *testing.T) {
	proxy := t.TempDir()
	goMod := "module " + Module + "\n"
	err := Files{
		"v0.9.9.info": []byte(`{"Version": "v0.9.9"}`),
		"v0.9.9.mod":  []byte(goMod),
		"v0.9.9.zip":  zipped(t, Module+"@v0.9.9/go.mod", goMod),
	}.Write(filepath.Join(proxy, Module, "@v"))
	if err != nil {
		t.Fatal(err)
	}
	t.Setenv("GOPROXY", "file:///"+strings.TrimPrefix(filepath.ToSlash(proxy), "/"))
	t.Setenv("GOSUMDB", "off")
	t.Setenv("GONOPROXY", "none")
	t.Setenv("GOFLAGS", "-modcacherw")
	t.Setenv("GOMODCACHE", t.TempDir())
	for version, want := range map[string]bool{"v0.9.9": true, "v0.9.8": false, "v0.9.9+dirty": false, "(devel)": false} {
		release := published(t.Context(), debug.Module{Version: version})
		if want != (release != nil) || want && (release.Version != version || release.Sum == "" || release.GoModSum == "") {
			t.Errorf("%s gave %+v", version, release)
		}
	}
}

func zipped(t *testing.T, name, text string) []byte {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	file, err := archive.Create(name)
	if err == nil {
		_, err = file.Write([]byte(text))
	}
	if err := errors.Join(err, archive.Close()); err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}
