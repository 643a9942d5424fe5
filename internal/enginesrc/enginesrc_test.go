//go:build !js

package enginesrc

import (
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"
	"testing"
)

func TestDirWorksFromAnyFolder(t *testing.T) {
	want, _ := filepath.Abs("../..")
	t.Chdir(t.TempDir())
	t.Setenv("DROWSE_SRC", "")
	if got, err := Dir(t.Context()); got != want {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
	t.Setenv("DROWSE_SRC", ".")
	if _, err := Dir(t.Context()); err == nil {
		t.Error("an empty folder passed for the engine")
	}
}

func TestFind(t *testing.T) {
	t.Setenv("GOPROXY", "off")
	module := func(text string) string {
		dir := t.TempDir()
		if err := os.WriteFile(filepath.Join(dir, "go.mod"), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
		return dir
	}
	game, engine := module("module game\nrequire "+Module+" v1.0.0\n"), module("module "+Module+"\r\n")
	for _, c := range []struct {
		built  debug.Module
		places []string
		want   string
	}{
		{debug.Module{Version: "v0.9.9"}, []string{game, engine}, engine},
		{debug.Module{Version: "(devel)"}, []string{game}, "set DROWSE_SRC"},
		{debug.Module{Version: "v0.9.9"}, nil, "fetching"},
		{debug.Module{Version: "v0.9.9", Sum: "h1:"}, []string{engine}, "fetching"},
	} {
		got, err := find(t.Context(), c.built, c.places)
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, c.want) {
			t.Errorf("%+v gave %q", c, got)
		}
	}
}
