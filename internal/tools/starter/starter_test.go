//go:build !js

package starter

import (
	"go/parser"
	"go/token"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse/internal/tools/enginesrc"
)

// goCommand runs go, which fails rather than complete a go.mod or a go.sum.
func goCommand(t *testing.T, dir string, env []string, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "go", args...)
	cmd.Dir = dir
	cmd.Env = append(append(cmd.Environ(), "GOFLAGS=-mod=readonly -buildvcs=false"), env...)
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%v go %v: %v\n%s", env, args, err, out)
	}
	return string(out)
}

func write(t *testing.T, dir string, files enginesrc.Files) {
	t.Helper()
	if err := files.Write(dir); err != nil {
		t.Fatal(err)
	}
}

func TestAMovedGamePassesItsTests(t *testing.T) {
	if testing.Short() {
		t.Skip("-short compiles no game")
	}
	made, moved := filepath.Join(t.TempDir(), "a", "Mon Été"), filepath.Join(t.TempDir(), "elsewhere")
	if err := Create(t.Context(), made); err != nil {
		t.Fatal(err)
	}
	if err := os.Rename(made, moved); err != nil {
		t.Fatal(err)
	}
	if out := goCommand(t, moved, nil, "test", "-vet=off", "./..."); !strings.HasPrefix(out, "ok  \texample.com/mon-ete") || strings.Count(out, "\n") != 1 {
		t.Errorf("go test printed:\n%s", out)
	}
	for _, env := range [][]string{nil, {"GOOS=js", "GOARCH=wasm"}, {"GOOS=windows"}} {
		goCommand(t, moved, env, "list", "-deps", enginesrc.Module+"/...")
	}
}

func TestTidyLeavesANewGamesModuleAlone(t *testing.T) {
	dir := t.TempDir()
	if err := Create(t.Context(), dir); err != nil {
		t.Fatal(err)
	}
	// With -e, the libraries' own tests may import modules that are not on this machine.
	before := goCommand(t, dir, nil, "mod", "edit", "-print")
	goCommand(t, dir, []string{"GOPROXY=off"}, "mod", "tidy", "-e")
	if after := goCommand(t, dir, nil, "mod", "edit", "-print"); after != before {
		t.Errorf("go.mod was\n%s\nand is now\n%s", before, after)
	}
}

func TestAnyNameGivesAValidModule(t *testing.T) {
	for name, want := range map[string]string{
		"mygame": "mygame", "Space Cats!": "space-cats", "Cafe\u0301": "cafe", "func": "func", "time": "time", "-x.": "x",
		"猫": "game", "v1": "v1-game", "CON": "con-game", "vendor": "vendor-game", "\"`<b>\n": "b",
	} {
		if got := modulePath(name); got != "example.com/"+want {
			t.Errorf("%q gave %s", name, got)
		}
		files, err := gameFiles(name)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := parser.ParseFile(token.NewFileSet(), name, files["main.go"], 0); err != nil {
			t.Error(err)
		}
		if both := string(files["main.go"]) + string(files["README.md"]); strings.Contains(both, title) {
			t.Errorf("%q did not replace the title", name)
		}
	}
}

func TestOnlyAVacantFolderIsUsed(t *testing.T) {
	root := t.TempDir()
	write(t, root, enginesrc.Files{"full/notes.txt": nil, "file": nil, "repo/.git/HEAD": nil, "repo/desktop.ini": nil, "go.work": []byte("go 1.26.0\n")})
	for name, want := range map[string]string{"full": "holds notes.txt", "file": "is a file", "file/game": "file"} {
		if err := Create(t.Context(), filepath.Join(root, name)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v", name, err)
		}
	}
	if files, _ := enginesrc.Read(os.DirFS(root)); len(files) != 5 {
		t.Errorf("the refusals left %d files", len(files))
	}
	t.Chdir(filepath.Join(root, "repo"))
	if err := Create(t.Context(), "."); err != nil {
		t.Fatal(err)
	}
	if out := goCommand(t, ".", []string{"GOWORK="}, "list", "./..."); out != "example.com/repo\n" {
		t.Errorf("below a workspace, go list printed %q", out)
	}
}

func TestOnlyWindowsRefusesADevicesName(t *testing.T) {
	t.Chdir(t.TempDir())
	err := Create(t.Context(), "con")
	if refused := err != nil; refused != (runtime.GOOS == "windows") || refused && !strings.Contains(err.Error(), "name of a device") {
		t.Errorf("got %v", err)
	}
}

func TestAPublishedEngineIsNotCopied(t *testing.T) {
	files := enginesrc.Files{}
	if err := addModule(files, "example.com/a", &enginesrc.Release{Version: "v1.2.3", Sum: "h1:zip", GoModSum: "h1:mod"}); err != nil {
		t.Fatal(err)
	}
	mod, sum := string(files["go.mod"]), string(files["go.sum"])
	if len(files) != 2 || strings.Contains(mod, "replace") || !strings.Contains(mod, "drowse v1.2.3\n") ||
		!strings.Contains(sum, "drowse v1.2.3 h1:zip\n") || !strings.Contains(sum, "drowse v1.2.3/go.mod h1:mod\n") {
		t.Errorf("%d files, with this go.mod:\n%s", len(files), mod)
	}
}
