//go:build !js

package desktopbuild

import (
	"context"
	"debug/buildinfo"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/drowse-engine/drowse/internal/tools/inuse"
)

// Built is what Build has written.
type Built struct {
	// Executable is the game's absolute path. App is that of its bundle for macOS, or "".
	Executable, App string
	// Target is the system, such as "linux/amd64".
	Target string
	// Size is the executable's bytes. AssetSize is the part of them that holds the assets and the icon.
	Size, AssetSize int64
	Assets          int
}

// Build writes a game into the folder dir, as one file with its assets inside. It replaces only an earlier
// build, and only once the new one is complete. In the game's folder it updates only shaders' translations.
func Build(ctx context.Context, opts Options, dir string) (Built, error) {
	g, err := load(ctx, opts)
	if err != nil {
		return Built{}, err
	}
	if dir, err = g.Output(dir); err != nil {
		return Built{}, err
	}
	return g.build(ctx, dir)
}

func (g *game) build(ctx context.Context, dir string) (built Built, err error) {
	built = Built{Executable: filepath.Join(dir, g.fileName()), Target: g.env.GOOS + "/" + g.env.GOARCH, Assets: len(g.Assets)}
	if g.env.GOOS == "darwin" {
		built.App = filepath.Join(dir, g.name+".app")
	}
	if err := g.checkReplaceable(built); err != nil {
		return built, err
	}
	stage, discard, err := makeStage(dir)
	if err != nil {
		return built, fmt.Errorf("writing to %s: %w", g.Display(dir), err)
	}
	defer discard()
	temp, err := os.MkdirTemp("", "drowse-build-")
	if err != nil {
		return built, err
	}
	defer os.RemoveAll(temp)

	overlay, size, err := g.writeOverlay(ctx, temp)
	if err != nil {
		return built, err
	}
	built.AssetSize = size
	staged := filepath.Join(stage, "game")
	if g.env.GOOS == "windows" {
		bare := filepath.Join(temp, "game.exe")
		if err = g.compile(ctx, bare, overlay, "-H=windowsgui"); err == nil {
			err = g.addResources(staged, bare)
		}
	} else {
		err = g.compile(ctx, staged, overlay)
	}
	if err != nil {
		return built, err
	}
	if err := g.commit(stage, staged, &built); err != nil {
		return built, fmt.Errorf("writing to %s: %w", g.Display(dir), err)
	}
	return built, nil
}

// makeStage makes a folder in dir, from which a file can be renamed. Discard also removes dir, if it is new and empty.
func makeStage(dir string) (stage string, discard func(), err error) {
	var made []string
	for path := dir; path != filepath.Dir(path); path = filepath.Dir(path) {
		if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
			made = append(made, path)
		}
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return "", nil, err
	}
	stage, err = os.MkdirTemp(dir, ".drowse-stage-")
	return stage, func() {
		_ = os.RemoveAll(stage)
		for _, path := range made {
			_ = os.Remove(path)
		}
	}, err
}

// commit moves the executable into place, and for macOS its bundle.
func (g *game) commit(stage, executable string, built *Built) error {
	info, err := os.Stat(executable)
	if err != nil {
		return err
	}
	built.Size = info.Size()
	if built.App != "" {
		app := filepath.Join(stage, "app")
		if err := g.writeApp(app, executable); err != nil {
			return err
		}
		// A folder cannot be renamed over another.
		old := filepath.Join(stage, "old")
		if err := os.Rename(built.App, old); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		if err := os.Rename(app, built.App); err != nil {
			_ = os.Rename(old, built.App) // there may be none
			return err
		}
	}
	return inuse.Retry(func() error { return os.Rename(executable, built.Executable) })
}

func (g *game) checkReplaceable(built Built) error {
	executables := map[string]string{built.Executable: built.Executable}
	if built.App != "" {
		executables[built.App] = g.appExecutable(built.App)
	}
	for path, executable := range executables {
		if _, err := os.Lstat(path); err == nil && !isGame(executable) {
			return fmt.Errorf("%s is already there, and drowse did not write it: move it away, or choose another output folder or --name", g.Display(path))
		}
	}
	return nil
}

// isGame reports whether a file is a desktop game, by the build settings that Go records in it.
func isGame(path string) bool {
	if info, err := os.Stat(path); err != nil || info.Size() == 0 { // opening a pipe would block
		return false
	}
	info, err := buildinfo.ReadFile(path)
	return err == nil && slices.ContainsFunc(info.Settings, func(s debug.BuildSetting) bool {
		return s.Key == "-tags" && slices.Contains(strings.Split(s.Value, ","), Tag)
	})
}
