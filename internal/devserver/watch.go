//go:build !js

package devserver

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/fsnotify/fsnotify"

	"github.com/drowse-engine/drowse/internal/site"
)

// A save is a burst of events. It is over after a short silence, or after
// longestBurst if something never stops writing.
const (
	silence      = 40 * time.Millisecond
	longestBurst = time.Second
)

// Watcher reports saved files. It watches folders, never files, since many
// editors save by renaming a new file over the old. One goroutine uses it.
type Watcher struct {
	events *fsnotify.Watcher
	inTree map[string]bool // folders whose new subfolders are watched too
}

// NewWatcher returns a watcher of nothing yet, which the caller must close.
func NewWatcher() (*Watcher, error) {
	events, err := fsnotify.NewBufferedWatcher(4096)
	if err != nil {
		return nil, fmt.Errorf("watching files: %w", err)
	}
	return &Watcher{events: events, inTree: map[string]bool{}}, nil
}

// Close stops watching.
func (w *Watcher) Close() error { return w.events.Close() }

// Add watches the files directly in a folder, if it exists. Adding one twice does no harm.
func (w *Watcher) Add(dir string) error {
	if err := w.events.Add(dir); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("watching %s: %w", dir, err)
	}
	return nil
}

// AddTree watches a folder and all below it, now and later, but for hidden ones.
func (w *Watcher) AddTree(dir string) error {
	return w.addTree(filepath.Clean(dir), map[string]bool{})
}

func (w *Watcher) addTree(dir string, seen map[string]bool) error {
	resolved, _ := filepath.EvalSymlinks(dir)
	if seen[resolved] || !isDir(resolved) {
		return nil
	}
	seen[resolved], w.inTree[dir] = true, true
	if err := w.Add(dir); err != nil {
		return err
	}
	entries, _ := os.ReadDir(dir) // an unreadable folder has nothing to serve
	for _, entry := range entries {
		if !entry.Type().IsRegular() && !site.Ignored(entry.Name()) {
			if err := w.addTree(filepath.Join(dir, entry.Name()), seen); err != nil {
				return err
			}
		}
	}
	return nil
}

// Next waits for a save, and returns the paths that were written, made or removed.
// If the system dropped events, it returns every watched folder.
func (w *Watcher) Next(ctx context.Context) ([]string, error) {
	first := map[string]fsnotify.Op{} // each path's first event
	var over, overdue <-chan time.Time
	for {
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case err, open := <-w.events.Errors:
			if !open {
				return nil, fsnotify.ErrClosed
			}
			if errors.Is(err, fsnotify.ErrEventOverflow) {
				return w.events.WatchList(), nil
			}
			return nil, fmt.Errorf("watching files: %w", err)
		case event := <-w.events.Events:
			if event.Op&^fsnotify.Chmod == 0 || site.Ignored(filepath.Base(event.Name)) {
				continue
			}
			if event.Has(fsnotify.Create) && w.inTree[filepath.Dir(event.Name)] {
				if err := w.AddTree(event.Name); err != nil {
					return nil, err
				}
			}
			if len(first) == 0 {
				overdue = time.After(longestBurst)
			}
			if _, seen := first[event.Name]; !seen {
				first[event.Name] = event.Op
			}
			over = time.After(silence)
			continue
		case <-over:
		case <-overdue:
		}
		// An editor's temporary file came and went within the burst.
		maps.DeleteFunc(first, func(path string, op fsnotify.Op) bool {
			_, err := os.Lstat(path)
			return op.Has(fsnotify.Create) && err != nil
		})
		if len(first) > 0 {
			return slices.Sorted(maps.Keys(first)), nil
		}
	}
}

func isDir(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
