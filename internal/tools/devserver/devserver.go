//go:build !js

// Package devserver serves a game while it is being written: it rebuilds on
// every save and keeps open pages up to date.
//
// Server is the whole of that. Live is the part that talks to the pages, for
// servers that have other files to follow.
package devserver

import (
	"context"
	"fmt"
	"io"
	"log"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/drowse-engine/drowse/internal/tools/site"
	"github.com/drowse-engine/drowse/internal/tools/watch"
)

// swapTag builds the code with which a running game swaps in a saved map.
const swapTag = "drowse_serve"

// readLayersPath is where a game that links an older engine asks which layers' cells it reads.
// The answer * means all, so it reloads the page for any changed cell.
const readLayersPath = "/.drowse-read-layers"

// Server is an http.Handler for the latest build of a game.
type Server struct {
	opts     site.Options
	log      *log.Logger
	watcher  watch.Watcher
	followed []watch.Target
	live     Live
	warnings warnings
	latest   atomic.Pointer[build] // the last build that succeeded, or nil
	program  *site.Program
	broken   bool // the latest build failed
}

type build struct {
	*site.Site
	assetDirs []string
}

// New builds a game for the first time. A package that cannot be found is an
// error; one that does not compile is served as a page that says why.
func New(ctx context.Context, opts site.Options, output io.Writer) (_ *Server, err error) {
	opts.Fast, opts.Tags = true, append(slices.Clip(opts.Tags), swapTag)
	// The working folder may be replaced later, and the process would stay in the old one.
	if opts.Dir, err = filepath.Abs(opts.Dir); err != nil {
		return nil, err
	}
	program, err := site.Load(ctx, opts)
	if err != nil {
		return nil, err
	}
	s := &Server{opts: opts, log: log.New(output, "", 0)}
	s.warnings.log, s.warnings.live = s.log, &s.live
	s.live.onReport = s.warnings.print
	s.publish(ctx, s.build(ctx, program))
	return s, nil
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.live.Wrap(http.HandlerFunc(s.serveLatest)).ServeHTTP(w, r)
}

func (s *Server) serveLatest(w http.ResponseWriter, r *http.Request) {
	built := s.latest.Load()
	switch {
	case built != nil && r.URL.Path == readLayersPath:
		w.Header().Set("Content-Type", "text/plain; charset=utf-8")
		w.Header().Set("Cache-Control", "no-store")
		fmt.Fprint(w, "*")
	case built != nil:
		s.warnings.serve(w, r, built)
	case isGamePage(r):
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		fmt.Fprint(w, `<!doctype html><title>The game does not build</title><link rel="icon" href="data:,"><body>`)
	default:
		http.Error(w, "the game does not build yet", http.StatusServiceUnavailable)
	}
}

func isGamePage(r *http.Request) bool { return r.URL.Path == "/" || r.URL.Path == "/index.html" }

// Watch follows the game's files until ctx ends.
func (s *Server) Watch(ctx context.Context) {
	for {
		changes, err := s.watcher.Next(ctx)
		if err != nil {
			return // ctx has ended
		}
		s.apply(ctx, changes)
	}
}

// apply shows changed files in the cheapest way: by a swap, a reload or a rebuild.
func (s *Server) apply(ctx context.Context, changes []watch.Change) {
	var rebuild, reload bool
	var swaps []string
	for _, change := range changes {
		name, asset := s.assetName(change.Path)
		newFolder := !asset && change.Added && isDir(change.Path)
		// A new folder may be a missing package or the assets. A build may have failed because
		// of an asset's name, or because any file was missing.
		rebuild = rebuild || s.program.IsSource(change.Path) || name == "." || newFolder || s.broken && (asset || change.Added)
		if newFolder && s.broken {
			s.followed = append(s.followed, watch.Target{Path: change.Path, Deep: true})
		}
		if asset && maySwap(change.Path) {
			swaps = append(swaps, name)
		} else if asset {
			reload = true
		}
	}
	if rebuild {
		before, start := s.version(), time.Now()
		assetDirs := s.program.AssetDirs
		s.watcher.Follow(s.followed)
		program, err := site.Load(ctx, s.opts)
		if err == nil {
			err = s.build(ctx, program)
		}
		s.publish(ctx, err)
		if s.version() != before {
			s.log.Printf("Rebuilt in %.1f s", time.Since(start).Seconds())
		}
		reload = reload || s.version() != before || !slices.Equal(assetDirs, s.program.AssetDirs)
	}
	s.warnings.dropFound(s.program.AssetDirs)
	if reload {
		s.live.Reload()
	} else if len(swaps) > 0 {
		s.live.swap(swaps)
	}
}

// build starts watching before it compiles, so that it misses no save. It stops watching the
// earlier folders only after a success, since a broken program may not list a folder that is gone.
func (s *Server) build(ctx context.Context, program *site.Program) error {
	s.program = program
	targets := watch.TargetsOf(program)
	s.followed = append(s.followed, targets...)
	s.watcher.Follow(s.followed)
	built, err := program.Build(ctx)
	if err != nil {
		return err
	}
	before := s.latest.Swap(&build{built, program.AssetDirs})
	if before == nil || before.Vectors().String() != built.Vectors().String() {
		s.log.Print(built.Vectors())
	}
	s.followed = targets
	s.watcher.Follow(targets)
	return nil
}

// publish tells the terminal and the pages how a build ended.
func (s *Server) publish(ctx context.Context, err error) {
	switch {
	case ctx.Err() != nil:
	case err != nil:
		s.log.Print(err)
		s.live.SetError(err.Error())
	case s.broken:
		s.log.Print("The game builds again")
		s.live.SetError("")
	}
	s.broken = err != nil
}

func (s *Server) version() string {
	if built := s.latest.Load(); built != nil {
		return built.Version()
	}
	return ""
}

// assetName returns a file's path in the site, if it is in an asset folder.
func (s *Server) assetName(path string) (string, bool) {
	for _, dir := range s.program.AssetDirs {
		if rel, err := filepath.Rel(dir, path); err == nil && filepath.IsLocal(rel) {
			return filepath.ToSlash(rel), true
		}
	}
	return "", false
}

func isDir(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// maySwap reports whether a changed file is offered to the game. The game reloads the page if it cannot swap it.
func maySwap(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir() && !slices.Contains([]string{".html", ".css", ".js", ".mjs"}, strings.ToLower(filepath.Ext(path)))
}
