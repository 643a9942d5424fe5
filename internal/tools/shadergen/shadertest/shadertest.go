//go:build !js

// Package shadertest makes modules for the tests of shaders.
package shadertest

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse/internal/tools/shadergen/translate"
)

// Module writes a module that uses this engine, in a folder with a space in its name. A file go.mod holds further lines.
func Module(t testing.TB, path string, files map[string]string) string {
	t.Helper()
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
	Write(t, filepath.Join(dir, "go.mod"), strings.Replace(read("go.mod"), translate.Engine, path, 1)+
		fmt.Sprintf("require %s v0.0.0\nreplace %[1]s => %q\n%s", translate.Engine, engine, files["go.mod"]))
	return dir
}

// Write writes a file, and the folders above it.
func Write(t testing.TB, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}
