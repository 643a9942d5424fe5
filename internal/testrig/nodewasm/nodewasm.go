//go:build !js

// Package nodewasm builds Go programs for wasm with each Go that drowse supports, and runs them under Node.
package nodewasm

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// Toolchain is a version of Go, with its settings.
type Toolchain struct {
	Name string
	env  []string
}

// Toolchains returns the local Go with plain loops, and then a Go with vector instructions. It skips the
// test under -short.
func Toolchains(t testing.TB) []Toolchain {
	t.Helper()
	if testing.Short() {
		t.Skip("needs Node and a second Go")
	}
	return []Toolchain{
		{"plain", []string{"GOEXPERIMENT="}},
		{"vector", []string{"GOEXPERIMENT=simd", "GOTOOLCHAIN=" + "go1.27.3"}},
	}
}

// Build runs a go command that writes one program, such as build or test -c, and returns the wasm.
func (c Toolchain) Build(t testing.TB, verb string, args ...string) []byte {
	t.Helper()
	out := filepath.Join(t.TempDir(), "program.wasm")
	c.goCommand(t, slices.Concat([]string{verb, "-buildvcs=false", "-o", out}, args)...)
	wasm, err := os.ReadFile(out)
	if err != nil {
		t.Fatal(err)
	}
	return wasm
}

// Run runs a program in a folder and returns what it prints. The test fails if the program does.
func (c Toolchain) Run(t testing.TB, dir string, wasm []byte, args ...string) string {
	t.Helper()
	file := filepath.Join(t.TempDir(), "program.wasm")
	if err := os.WriteFile(file, wasm, 0o600); err != nil {
		t.Fatal(err)
	}
	starter := filepath.Join(strings.TrimSpace(c.goCommand(t, "env", "GOROOT")), "lib", "wasm", "wasm_exec_node.js")
	cmd := exec.CommandContext(t.Context(), "node", append([]string{"--stack-size=8192", starter, file}, args...)...)
	// Go's wasm has only a few kB for the environment.
	cmd.Dir, cmd.Env = dir, []string{"PATH=" + os.Getenv("PATH")}
	return output(t, cmd)
}

func (c Toolchain) goCommand(t testing.TB, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "go", args...)
	cmd.Env = slices.Concat(cmd.Environ(), c.env, []string{"GOOS=js", "GOARCH=wasm"})
	return output(t, cmd)
}

func output(t testing.TB, cmd *exec.Cmd) string {
	t.Helper()
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s%s", cmd, err, out, &stderr)
	}
	return string(out)
}
