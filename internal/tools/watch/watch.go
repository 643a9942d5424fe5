//go:build !js

// Package watch reports saved files.
//
// It follows paths, not the files and folders that are there now. It compares what it finds
// at them with what it found before, so it does not matter how a change came about: by an
// editor's rename, a folder put back, or a parent swapped for another.
package watch

import (
	"context"
	"runtime"
	"time"

	"github.com/drowse-engine/drowse/internal/tools/site"
)

const (
	// A save is over once no file has changed for a moment. The wait is longer after a file was
	// added or removed, as that may be an editor's temporary file on a slow disk.
	quietAfterWrite  = 40 * time.Millisecond
	quietAfterRename = 300 * time.Millisecond
	maxSaveTime      = time.Second // something may never stop writing

	pollInterval = 100 * time.Millisecond
	// The pause is at least this many times as long as a scan, so that a large tree costs little.
	pausePerScan, notifiedPausePerScan = 20, 200
)

var (
	// Only Linux is asked for notifications. Windows refuses to rename a folder while one
	// inside it is watched, and on macOS every file in a watched folder is held open.
	useNotifications = runtime.GOOS == "linux"
	// Some folders send no notifications, such as those on another machine.
	notifiedPollInterval = 2 * time.Second
)

// Target is a path to follow, which must be absolute and clean and need not exist. A folder is
// followed with its entries, except those that a site leaves out.
type Target struct {
	Path string
	Deep bool // also all folders below it
}

// TargetsOf returns the folders that a program's site is made from.
func TargetsOf(program *site.Program) (targets []Target) {
	for _, dir := range program.SourceDirs {
		targets = append(targets, Target{Path: dir})
	}
	for _, dir := range program.AssetDirs {
		targets = append(targets, Target{Path: dir, Deep: true})
	}
	return targets
}

// Change is a file that was written, or a file or folder that was added or removed.
type Change struct {
	Path           string // a target's, or below one
	Added, Removed bool
}

// Watcher follows targets. The zero value is ready for one goroutine, and needs no closing.
type Watcher struct {
	known snapshots
}

// Follow replaces the targets, and loses no change to those that it had already. It reports whether
// any target is new. A new one may have changed unnoticed since the caller read it.
func (w *Watcher) Follow(targets []Target) (anyNew bool) {
	known := snapshots{}
	for _, target := range targets {
		if known[target] != nil {
			continue
		}
		known[target] = w.known[target]
		if known[target] == nil {
			known[target], anyNew = scan(target), true
		}
	}
	w.known = known
	return anyNew
}

// Poll is Next without the wait, so there may be no changes.
func (w *Watcher) Poll() []Change {
	before := w.known
	w.known = before.rescan()
	return before.changesTo(w.known)
}

// Next waits for a save, and returns what has changed since the last, sorted by path. It
// fails only when ctx ends.
func (w *Watcher) Next(ctx context.Context) ([]Change, error) {
	for ctx.Err() == nil {
		w.waitForActivity(ctx)
		now := w.settle(ctx)
		if changes := w.known.changesTo(now); len(changes) > 0 && ctx.Err() == nil {
			w.known = now
			return changes, nil
		}
	}
	return nil, ctx.Err()
}

// waitForActivity returns when something may have changed.
func (w *Watcher) waitForActivity(ctx context.Context) {
	interval, perScan := pollInterval, time.Duration(pausePerScan)
	var notified <-chan struct{}
	if useNotifications {
		if n, err := newNotifier(w.known); err == nil { // else the system's limit is reached, and polling will do
			defer n.close()
			notified, interval, perScan = n.changed, notifiedPollInterval, notifiedPausePerScan
		}
	}
	for {
		start := time.Now()
		if len(w.known.changesTo(w.known.rescan())) > 0 {
			return
		}
		select {
		case <-ctx.Done():
			return
		case <-notified:
			return
		case <-time.After(max(interval, min(perScan*time.Since(start), 20*interval))):
		}
	}
}

// settle returns the state of the targets once a save is over.
func (w *Watcher) settle(ctx context.Context) snapshots {
	now := w.known.rescan()
	start := time.Now()
	for lastChange := start; ctx.Err() == nil && time.Since(start) < maxSaveTime; {
		time.Sleep(quietAfterWrite)
		last := now
		now = w.known.rescan()
		if len(last.changesTo(now)) > 0 {
			lastChange = time.Now()
		} else if onlyWrites(w.known.changesTo(now)) || time.Since(lastChange) >= quietAfterRename {
			break
		}
	}
	return now
}

func onlyWrites(changes []Change) bool {
	for _, change := range changes {
		if change.Added || change.Removed {
			return false
		}
	}
	return true
}
