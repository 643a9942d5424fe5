//go:build !js

package sitetest

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

const engineModule = "github.com/drowse-engine/drowse"

// Module writes a module that uses the real engine, in a folder with a space in its name. A go.mod among the files
// holds further lines. Under go test -short it skips the test.
func Module(t testing.TB, path string, files map[string]string) string {
	t.Helper()
	if testing.Short() {
		t.Skip("-short runs no go command")
	}
	_, self, _, _ := runtime.Caller(0)
	engine, dir := filepath.Join(self, "../../../../.."), filepath.Join(t.TempDir(), "my game")
	read := func(name string) string {
		data, err := os.ReadFile(filepath.Join(engine, name))
		if err != nil {
			t.Fatal(err)
		}
		return string(data)
	}
	for name, text := range files {
		Write(t, filepath.Join(dir, name), text)
	}
	Write(t, filepath.Join(dir, "go.sum"), read("go.sum"))
	Write(t, filepath.Join(dir, "go.mod"), strings.Replace(read("go.mod"), engineModule, path, 1)+
		fmt.Sprintf("require %s v0.0.0\nreplace %[1]s => %q\n%s", engineModule, engine, files["go.mod"]))
	return dir
}
