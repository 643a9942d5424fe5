package fake

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/platform"
)

var errDownload = errors.New("the download failed")

// Loads stands between a game and its host's loader and scheduler. It runs the jobs of Async, and holds
// back the files that they read. It holds no other read, since that would block the test itself.
type Loads struct {
	platform.Loader
	platform.Scheduler

	mu       sync.Mutex
	rules    []holdRule // the last one that matches a file decides
	waiting  []heldLoad
	jobs     int
	starting int             // jobs that have not noted their goroutine yet
	ours     map[string]bool // the goroutines of jobs, and those that they have started
	changed  chan struct{}   // a job has ended, or a load has begun to wait
}

type holdRule struct {
	pattern string
	hold    bool
}

type heldLoad struct {
	name   string
	result chan error
}

// NewLoads puts a Loads into a host.
func NewLoads(host *platform.Host) *Loads {
	l := &Loads{Loader: host.Loader, Scheduler: host.Scheduler, ours: map[string]bool{}, changed: make(chan struct{}, 1)}
	host.Loader, host.Scheduler = l, l
	return l
}

// ReadFile implements platform.Loader.
func (l *Loads) ReadFile(name string) ([]byte, error) {
	if err := l.admit(name); err != nil {
		return nil, err
	}
	return l.Loader.ReadFile(name)
}

// ReadImage implements platform.Loader.
func (l *Loads) ReadImage(name string) (frame.Pixels, error) {
	if err := l.admit(name); err != nil {
		return nil, err
	}
	return l.Loader.ReadImage(name)
}

// admit blocks while a file is held.
func (l *Loads) admit(name string) error {
	load := heldLoad{cleanPath(name), make(chan error, 1)}
	l.mu.Lock()
	held := !strings.HasPrefix(name, "data:") && l.holds(load.name) && l.inJob()
	if held {
		l.waiting = append(l.waiting, load)
	}
	l.mu.Unlock()
	if !held {
		return nil
	}
	l.signal()
	if err := <-load.result; err != nil {
		return &fs.PathError{Op: "load", Path: name, Err: err}
	}
	return nil
}

func cleanPath(name string) string {
	if strings.Contains(name, "://") {
		return name
	}
	return strings.TrimPrefix(path.Clean(name), "/")
}

func matches(pattern, name string) bool {
	pattern = cleanPath(pattern)
	matched, _ := path.Match(pattern, name) // a malformed pattern may still be a file's name
	return matched || pattern == "*" || pattern == name
}

func (l *Loads) holds(name string) bool {
	for _, rule := range slices.Backward(l.rules) {
		if matches(rule.pattern, name) {
			return rule.hold
		}
	}
	return false
}

// Hold holds back the files that match a pattern, or lets them through, also those that are waiting.
func (l *Loads) Hold(pattern string, hold bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.rules = append(l.rules, holdRule{pattern, hold})
	l.finish(func(name string) bool { return !l.holds(name) }, nil)
}

// Abort gives an error to the waiting loads that match a pattern, and reports whether there were any.
func (l *Loads) Abort(pattern string) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	before := len(l.waiting)
	l.finish(func(name string) bool { return matches(pattern, name) }, errDownload)
	return len(l.waiting) < before
}

func (l *Loads) finish(chosen func(name string) bool, err error) {
	l.waiting = slices.DeleteFunc(l.waiting, func(load heldLoad) bool {
		if !chosen(load.name) {
			return false
		}
		load.result <- err
		return true
	})
}

// Waiting returns the sorted names of the files that jobs are waiting for.
func (l *Loads) Waiting() []string {
	l.mu.Lock()
	defer l.mu.Unlock()
	var names []string
	for _, load := range l.waiting {
		names = append(names, load.name)
	}
	slices.Sort(names)
	return names
}

// Go implements platform.Scheduler.
func (l *Loads) Go(fn func()) {
	l.mu.Lock()
	l.jobs++
	l.starting++
	l.mu.Unlock()
	go func() {
		l.mu.Lock()
		l.starting--
		l.ours[goroutineID()] = true
		l.mu.Unlock()
		defer func() {
			l.mu.Lock()
			l.jobs--
			l.mu.Unlock()
			l.signal()
		}()
		fn()
	}()
}

func (l *Loads) signal() {
	select {
	case l.changed <- struct{}{}:
	default:
	}
}

// Wait returns once every job has ended, or can go no further without a held file.
func (l *Loads) Wait() {
	for {
		l.mu.Lock()
		done, someHeld := l.jobs == 0, len(l.waiting) > 0 && l.starting == 0
		l.mu.Unlock()
		if done || someHeld && l.allBlocked() {
			return
		}
		select {
		case <-l.changed:
		case <-time.After(time.Millisecond): // a goroutine that blocks on another sends no signal
		}
	}
}

func (l *Loads) allBlocked() bool {
	all := goroutines() // without the lock, or waiting for it would count as being blocked
	l.mu.Lock()
	defer l.mu.Unlock()
	for id, g := range all {
		if !g.blocked && l.descendsFromJob(id, all) {
			return false
		}
	}
	return true
}

func (l *Loads) inJob() bool {
	id := goroutineID()
	return l.ours[id] || l.descendsFromJob(id, goroutines())
}

func (l *Loads) descendsFromJob(id string, all map[string]goroutine) bool {
	if g, alive := all[id]; alive && !l.ours[id] && l.descendsFromJob(g.parent, all) {
		l.ours[id] = true // its children may outlive it
	}
	return l.ours[id]
}
