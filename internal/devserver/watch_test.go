//go:build !js

package devserver_test

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/drowse-engine/drowse/internal/devserver"
	"github.com/drowse-engine/drowse/internal/site/sitetest"
)

func TestWatcherFollowsNewFoldersAndSkipsEditorFiles(t *testing.T) {
	dir := t.TempDir()
	watcher, err := devserver.NewWatcher()
	if err != nil {
		t.Fatal(err)
	}
	defer watcher.Close()
	if err := watcher.AddTree(dir); err != nil {
		t.Fatal(err)
	}
	expect := func(name string) {
		t.Helper()
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		defer cancel()
		if got, err := watcher.Next(ctx); !slices.Equal(got, []string{filepath.Join(dir, name)}) {
			t.Fatalf("got %q, %v; want only %s", got, err, name)
		}
	}

	if err := os.MkdirAll(filepath.Join(dir, "a", "b"), 0o777); err != nil {
		t.Fatal(err)
	}
	expect("a")

	for _, name := range []string{".map.tmj.swp", "map.tmj~", "map.tmj.XyZ123"} {
		sitetest.Write(t, filepath.Join(dir, "a", "b", name), "{}")
	}
	if err := os.Rename(filepath.Join(dir, "a/b/map.tmj.XyZ123"), filepath.Join(dir, "a/b/map.tmj")); err != nil {
		t.Fatal(err)
	}
	expect("a/b/map.tmj")
}
