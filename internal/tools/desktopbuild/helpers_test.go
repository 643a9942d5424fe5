//go:build !js

package desktopbuild

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse/internal/tools/site/sitetest"
)

// tinyHost prints its bundle, and each asset that the command line names.
const tinyHost = `package desktop
import ("io/fs"; "os"; "strings"; _ "unsafe"; "github.com/drowse-engine/drowse/internal/engine/format/bundle")
//go:linkname embedded github.com/drowse-engine/drowse.bundle
var embedded string
func Run(word string) {
	data := embedded
	if data == "" { file, _ := os.ReadFile(os.Getenv("DROWSE_BUNDLE")); data = string(file) }
	b, err := bundle.Read(strings.NewReader(data), int64(len(data)))
	if err != nil { panic(err) }
	print(word, "|", b.Name, "|", strings.Join(b.Parameters, " "), "|", string(b.Icon[1:4]))
	for _, name := range os.Args[1:] { text, _ := fs.ReadFile(b, name); print("|", string(text)) }
}`

// tinyGame returns the folder of a game whose engine has a desktop host without a window, and so links at once.
func tinyGame(t *testing.T) string {
	t.Helper()
	dir := oldGame(t)
	const bundleFile = "internal/engine/format/bundle/bundle.go"
	for name, text := range map[string]string{
		"run.go":                              "//go:build drowse_desktop\n\npackage drowse\nimport \"" + hostPackage + "\"\nfunc Run(word string) { desktop.Run(word) }",
		bundleFile:                            read(t, "../../../"+bundleFile),
		"internal/engine/host/desktop/run.go": tinyHost,
	} {
		sitetest.Write(t, filepath.Join(dir, "../engine", name), text)
	}
	return dir
}

// oldGame returns the folder of a game whose engine has no desktop host.
func oldGame(t *testing.T) string {
	t.Helper()
	dir := sitetest.Game(t)
	sitetest.Write(t, filepath.Join(dir, "../engine/run.go"), "package drowse\nfunc Run(string) {}")
	return dir
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// output runs a game in an empty folder.
func output(t *testing.T, cmd *exec.Cmd) string {
	t.Helper()
	cmd.Dir = t.TempDir()
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	return string(out)
}

// names lists all that a folder holds.
func names(t *testing.T, dir string) string {
	t.Helper()
	var all []string
	err := filepath.WalkDir(dir, func(path string, _ os.DirEntry, err error) error {
		all = append(all, filepath.ToSlash(strings.TrimPrefix(path, dir)))
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return strings.Join(all[1:], " ")
}

func assertError(t *testing.T, err error, want ...string) {
	t.Helper()
	for _, part := range want {
		if err == nil || !strings.Contains(filepath.ToSlash(err.Error()), part) || strings.Count(err.Error(), "\n") > 6 {
			t.Errorf("want a short error with %q, but got: %v", part, err)
		}
	}
}
