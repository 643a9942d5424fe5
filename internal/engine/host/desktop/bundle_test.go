//go:build !js

package desktop

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/drowse-engine/drowse/internal/engine/format/bundle"
)

func bundleOf(t *testing.T, name string) string {
	var file strings.Builder
	w, err := bundle.NewWriter(&file, bundle.Header{Name: name, Parameters: []string{"level=1"}, Icon: []byte(name)})
	if err := errors.Join(err, w.Add("a.txt", strings.NewReader(name), false), w.Close()); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func TestWhereAProgramFindsItsAssets(t *testing.T) {
	t.Chdir(t.TempDir())
	err := os.CopyFS(".", fstest.MapFS{"assets/a.txt": {Data: []byte("desktop.test")}, "run.zip": {Data: []byte(bundleOf(t, "run"))}})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { embedded = "" })
	for _, c := range []struct{ name, variable, embedded string }{
		{"desktop.test", "", ""}, {"run", "run.zip", ""}, {"built", "run.zip", bundleOf(t, "built")},
	} {
		t.Setenv(bundle.Variable, c.variable)
		embedded = c.embedded
		program, err := thisProgram()
		if err != nil {
			t.Fatal(err)
		}
		if text, err := fs.ReadFile(program.Assets, "a.txt"); program.Name != c.name || string(text) != c.name {
			t.Errorf("%s is named %s, and has the asset %q, %v", c.name, program.Name, text, err)
		}
		if c.variable != "" && (string(program.Icon) != c.name || !slices.Equal(program.Args, append([]string{"level=1"}, os.Args[1:]...))) {
			t.Errorf("%s has the icon %q and the arguments %q", c.name, program.Icon, program.Args)
		}
	}
	embedded = ""
	t.Setenv(bundle.Variable, filepath.Join("assets", "a.txt"))
	if program, err := thisProgram(); err == nil || program.Name == "" {
		t.Errorf("a damaged bundle gave the name %q and %v", program.Name, err)
	}
}

// anyCase opens files as macOS and Windows do.
type anyCase fstest.MapFS

func (f anyCase) Open(name string) (fs.File, error) {
	return fstest.MapFS(f).Open(strings.ToLower(name))
}

func TestCapitalsMatterInAFolderOfAssets(t *testing.T) {
	folder := exactFolder{anyCase{"maps/town.tmj": {}}}
	for name, want := range map[string]error{"maps/town.tmj": nil, "maps/Town.tmj": fs.ErrNotExist, "Maps/town.tmj": fs.ErrNotExist, "/maps": fs.ErrNotExist} {
		if _, err := folder.Open(name); !errors.Is(err, want) {
			t.Errorf("%s gave %v", name, err)
		}
	}
}
