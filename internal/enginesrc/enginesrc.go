//go:build !js

// Package enginesrc finds the source of the engine that this program was built from, for
// the commands that compile against it.
package enginesrc

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
)

// Module is the engine's module path.
const Module = "github.com/drowse-engine/drowse"

// Dir returns the folder that holds the engine's go.mod, which may be read-only. That is
// $DROWSE_SRC if it is set, and the published source for a program that "go install" fetched.
// Otherwise it is the first of: the program's own folder, the folder src in that, the one
// above it, the place where it was built, and the published source of its version.
func Dir(ctx context.Context) (string, error) {
	if dir := os.Getenv("DROWSE_SRC"); dir != "" {
		if !holdsEngine(dir) {
			return "", fmt.Errorf("DROWSE_SRC is %s, which has no go.mod of %s", dir, Module)
		}
		return filepath.Abs(dir)
	}
	var built debug.Module
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Path == Module {
		built = info.Main
	}
	return find(ctx, built, places())
}

func find(ctx context.Context, built debug.Module, places []string) (string, error) {
	if fetched := built.Sum != ""; !fetched {
		if i := slices.IndexFunc(places, holdsEngine); i >= 0 {
			return places[i], nil
		}
	}
	const advice = "set DROWSE_SRC to a copy of " + Module
	if !strings.HasPrefix(built.Version, "v") || strings.HasSuffix(built.Version, "+dirty") {
		return "", errors.New("the engine's source is no longer where this program was built; " + advice)
	}
	dir, err := download(ctx, built.Version)
	if err != nil {
		return "", fmt.Errorf("fetching the engine's source: %w\nIf it cannot be fetched, %s", err, advice)
	}
	return dir, nil
}

func places() (dirs []string) {
	if exe, err := os.Executable(); err == nil {
		if target, err := filepath.EvalSymlinks(exe); err == nil {
			exe = target
		}
		dir := filepath.Dir(exe)
		dirs = append(dirs, dir, filepath.Join(dir, "src"), filepath.Dir(dir))
	}
	if _, file, _, ok := runtime.Caller(0); ok && filepath.IsAbs(file) { // not so under -trimpath
		dirs = append(dirs, filepath.Join(file, "..", "..", ".."))
	}
	return dirs
}

func holdsEngine(dir string) bool {
	data, err := os.ReadFile(filepath.Join(dir, "go.mod"))
	words := strings.Fields(string(data))
	at := slices.Index(words, Module)
	return err == nil && at > 0 && words[at-1] == "module"
}

func download(ctx context.Context, version string) (string, error) {
	cmd := exec.CommandContext(ctx, "go", "mod", "download", "-json", Module+"@"+version)
	cmd.Dir, cmd.Env = os.TempDir(), append(os.Environ(), "GOWORK=off") // away from the user's module
	out, err := cmd.Output()
	var answer struct{ Dir, Error string }
	if json.Unmarshal(out, &answer) == nil && answer.Error != "" {
		return "", errors.New(answer.Error)
	}
	return answer.Dir, err
}
