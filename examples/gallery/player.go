//go:build !js

package main

import (
	"context"
	"net/http"
	"path/filepath"
	"slices"
	"sync"

	"github.com/drowse-engine/drowse/internal/tools/site"
	"github.com/drowse-engine/drowse/internal/tools/watch"
)

// player serves one example's site. It looks for edits only on a visit, so that saving a file
// of the engine does not start a build of every example.
type player struct {
	dir string

	mu      sync.Mutex
	watcher watch.Watcher
	program *site.Program
	site    *site.Site // nil unless the latest build succeeded
}

func (p *player) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	built, err := p.current(r.Context())
	if err != nil {
		render(w, http.StatusInternalServerError, "failure", err)
		return
	}
	built.ServeHTTP(w, r)
}

func (p *player) current(ctx context.Context) (_ *site.Site, err error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if changes := p.watcher.Poll(); p.site != nil && !slices.ContainsFunc(changes, p.needsBuild) {
		return p.site, nil
	}
	p.site = nil
	options := site.Options{Dir: filepath.Dir(p.dir), Package: "./" + filepath.Base(p.dir), Fast: true} // errors name the package
	if p.program, err = site.Load(ctx, options); err != nil {
		return nil, err
	}
	p.watcher.Follow(watch.TargetsOf(p.program)) // before the build, so that it misses no save
	p.site, err = p.program.Build(ctx)
	return p.site, err
}

// needsBuild is false for an edited asset, which a site reads from disk. A new entry may be the assets' folder.
func (p *player) needsBuild(change watch.Change) bool {
	return change.Added || change.Removed || p.program.IsSource(change.Path)
}
