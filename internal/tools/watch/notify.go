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

// notifier says when it is worth scanning. The system's watches stick to folders that may be
// moved or removed, so a notifier serves for one change only.
//
// Its paths have their links resolved, as a folder that is watched by two names reports by one.
type notifier struct {
	changed    chan struct{}
	system     *fsnotify.Watcher
	err        error
	listed     map[string]bool // folders in which every entry counts
	steps      map[string]bool // entries on the way to a target
	approached map[string]bool // by the unresolved path
}

func notifyOf(known snapshots) (*notifier, error) {
	system, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	n := &notifier{
		changed: make(chan struct{}, 1), system: system,
		listed: map[string]bool{}, steps: map[string]bool{}, approached: map[string]bool{},
	}
	go func() { // from the start, since an unread error blocks Add
		for range system.Errors {
			n.signal() // events were lost
		}
	}()
	for target, entries := range known {
		n.approach(target.Path)
		for path, e := range entries {
			if e.link {
				n.approach(path)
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
			if n.steps[path] || n.listed[filepath.Dir(path)] && !site.Ignored(filepath.Base(path)) {
				n.signal()
			}
		}
	}()
	return n, nil
}

// approach watches each step from the root to a path, and to where the links among them lead.
func (n *notifier) approach(path string) {
	parent := filepath.Dir(path)
	if parent == path || n.approached[path] {
		return
	}
	n.approached[path] = true
	n.approach(parent)
	dir := n.watch(parent)
	n.steps[filepath.Join(dir, filepath.Base(path))] = true
	if linked, err := os.Readlink(path); err == nil {
		if !filepath.IsAbs(linked) {
			linked = filepath.Join(dir, linked)
		}
		n.approach(filepath.Clean(linked))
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

// close does not wait, as the kernel takes tens of milliseconds over it.
func (n *notifier) close() { go n.system.Close() }
