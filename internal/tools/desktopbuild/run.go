//go:build !js

package desktopbuild

import (
	"bytes"
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"github.com/drowse-engine/drowse/internal/engine/format/bundle"
	"github.com/drowse-engine/drowse/internal/engine/host/desktop"
	"github.com/drowse-engine/drowse/internal/tools/site"
)

// keptFor is how long the cache keeps a game that has not been run.
const keptFor = 7 * 24 * time.Hour

// Command compiles a game for this machine, and returns the command that starts it with these arguments.
// The game has the assets that Build would give it, but reads them from their folders. Its executable is
// kept in the user's cache, so it is linked again only when its code has changed.
func Command(ctx context.Context, opts Options, args ...string) (*exec.Cmd, error) {
	if err := desktop.CheckParameters(args); err != nil {
		return nil, err
	}
	opts.Target = hostTarget
	g, err := load(ctx, opts)
	if err != nil {
		return nil, err
	}
	cache, stage, err := openCache()
	if err != nil {
		return nil, fmt.Errorf("making a folder for the game's executable: %w", err)
	}
	defer os.RemoveAll(stage)

	// Other runs may use the cache at the same time, so files enter it only by renaming.
	folder := filepath.Join(cache, digest(fmt.Append(nil, g.Main.Dir, g.Main.GoFiles, opts.Tags, opts.Env, g.env)))
	executable, staged := filepath.Join(folder, g.fileName()), filepath.Join(stage, "game.exe")
	_ = os.Link(executable, staged) // the go command leaves a file alone that is up to date
	if err := g.compile(ctx, staged, ""); err != nil {
		return nil, err
	}
	if err := keep(executable, staged); err != nil {
		return nil, err
	}
	var links bytes.Buffer
	if err := g.writeBundle(ctx, &links, func(w bundle.Writer, a site.Asset) error { return w.Link(a.Name, a.Path) }); err != nil {
		return nil, err
	}
	bundleFile, staged := filepath.Join(cache, digest(links.Bytes())+".zip"), filepath.Join(stage, bundleName)
	if err := os.WriteFile(staged, links.Bytes(), 0o666); err != nil {
		return nil, err
	}
	if err := keep(bundleFile, staged); err != nil {
		return nil, err
	}
	_ = os.Chtimes(folder, time.Now(), time.Now()) // at worst it is compiled again
	trim(cache)
	cmd := exec.Command(executable, args...)
	cmd.Env = append(os.Environ(), bundle.Variable+"="+bundleFile)
	return cmd, nil
}

// openCache returns the folder of the games that have been run, and a new folder inside it.
func openCache() (cache, stage string, err error) {
	if cache, err = os.UserCacheDir(); err == nil {
		cache = filepath.Join(cache, "drowse", "run")
		if stage, _, err = makeStage(cache); err == nil {
			return cache, stage, nil
		}
	}
	if cache, err = os.MkdirTemp("", "drowse-run-"); err == nil {
		stage, _, err = makeStage(cache)
	}
	return cache, stage, err
}

// keep moves a file into the cache.
func keep(path, staged string) error {
	old, oldErr := os.Stat(path)
	if next, err := os.Stat(staged); err == nil && oldErr == nil && os.SameFile(old, next) {
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	if os.Rename(staged, path) == nil {
		return nil
	}
	_ = os.Rename(path, staged+".old") // Windows lets a running program be moved, but not replaced
	return os.Rename(staged, path)
}

func trim(cache string) {
	entries, _ := os.ReadDir(cache) // the next run tries again
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > keptFor {
			_ = os.RemoveAll(filepath.Join(cache, entry.Name()))
		}
	}
}

func digest(data []byte) string { return fmt.Sprintf("%.8x", sha256.Sum256(data)) }
