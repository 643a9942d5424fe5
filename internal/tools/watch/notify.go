//go:build !js

package watch

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/fsnotify/fsnotify"

	"github.com/drowse-engine/drowse/internal/tools/site"
)

// notifier signals when a scan may find a change. The system's watches follow folders, not paths,
// and a folder may be moved or removed. So a notifier is used for one change only.
//
// Its paths have their links resolved, since a folder watched under two names reports under only one.
type notifier struct {
	changed   chan struct{}
	system    *fsnotify.Watcher
	err       error
	listed    map[string]bool // folders in which every entry counts
	ancestors map[string]bool // entries on the way to a target
	visited   map[string]bool // paths that watchAncestors has seen, with links unresolved
}

func newNotifier(known snapshots) (*notifier, error) {
	system, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	n := &notifier{
		changed: make(chan struct{}, 1), system: system,
		listed: map[string]bool{}, ancestors: map[string]bool{}, visited: map[string]bool{},
	}
	go func() { // from the start, since an unread error blocks Add
		for range system.Errors {
			n.signal() // events were lost
		}
	}()
	for target, entries := range known {
		n.watchAncestors(target.Path)
		for path, e := range entries {
			if e.link {
				n.watchAncestors(path)
			}
			if e.IsDir() && (target.Deep || path == target.Path) {
				n.listed[n.watch(path)] = true
			}
		}
	}
	if n.err != nil {
		return nil, errors.Join(n.err, system.Close())
	}
	go func() {
		for event := range system.Events {
			path := filepath.Clean(event.Name)
			if n.ancestors[path] || n.listed[filepath.Dir(path)] && !site.Ignored(filepath.Base(path)) {
				n.signal()
			}
		}
	}()
	return n, nil
}

// watchAncestors watches each folder from the root to a path, and does the same for the targets of links.
func (n *notifier) watchAncestors(path string) {
	parent := filepath.Dir(path)
	if parent == path || n.visited[path] {
		return
	}
	n.visited[path] = true
	n.watchAncestors(parent)
	dir := n.watch(parent)
	n.ancestors[filepath.Join(dir, filepath.Base(path))] = true
	if linked, err := os.Readlink(path); err == nil {
		if !filepath.IsAbs(linked) {
			linked = filepath.Join(dir, linked)
		}
		n.watchAncestors(filepath.Clean(linked))
	}
}

// watch returns the folder's resolved path. One that is missing is noticed from its parent.
func (n *notifier) watch(dir string) string {
	resolved, err := filepath.EvalSymlinks(dir)
	if err != nil {
		return dir
	}
	if err := n.system.Add(resolved); err != nil && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, fs.ErrPermission) {
		n.err = err
	}
	return resolved
}

func (n *notifier) signal() {
	select {
	case n.changed <- struct{}{}:
	default:
	}
}

// close does not wait, since closing takes the kernel tens of milliseconds.
func (n *notifier) close() { go n.system.Close() }
