//go:build !js

// Package devserver serves a game while it is being written: it rebuilds on
// every save and keeps open pages up to date.
//
// Server is the whole of that. Watcher and Live are its halves, for servers
// that have other files to follow.
package devserver

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/drowse-engine/drowse/internal/site"
)

// Server is an http.Handler for the latest build of a game.
type Server struct {
	opts    site.Options
	log     io.Writer
	watcher *Watcher
	live    Live
	latest  atomic.Pointer[build] // the last good one, if there was one
	program *site.Program
	broken  bool // the latest build failed
}

type build struct {
	*site.Site
	readLayers []string
}

// New builds a game for the first time. A package that cannot be found is an
// error; one that does not compile is served as a page that says why.
// The caller must call Watch, which frees the server's resources when it returns.
func New(ctx context.Context, opts site.Options, log io.Writer) (*Server, error) {
	opts.Fast, opts.Tags = true, append(slices.Clip(opts.Tags), swapTag)
	program, err := site.Load(ctx, opts)
	if err != nil {
		return nil, err
	}
	watcher, err := NewWatcher()
	if err != nil {
		return nil, err
	}
	s := &Server{opts: opts, log: log, watcher: watcher}
	s.publish(ctx, s.build(ctx, program))
	return s, nil
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.live.Wrap(http.HandlerFunc(s.serveLatest)).ServeHTTP(w, r)
}

func (s *Server) serveLatest(w http.ResponseWriter, r *http.Request) {
	if built := s.latest.Load(); built != nil && r.URL.Path == readLayersPath {
		w.Header().Set("Content-Type", "text/plain; charset=utf-8")
		w.Header().Set("Cache-Control", "no-store")
		fmt.Fprint(w, strings.Join(built.readLayers, "\n"))
	} else if built != nil {
		built.ServeHTTP(w, r)
	} else if r.URL.Path == "/" || r.URL.Path == "/index.html" {
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		fmt.Fprint(w, `<!doctype html><title>The game does not build</title><link rel="icon" href="data:,"><body>`)
	} else {
		http.Error(w, "the game does not build yet", http.StatusServiceUnavailable)
	}
}

// Watch follows the game's files until ctx ends.
func (s *Server) Watch(ctx context.Context) error {
	defer s.watcher.Close()
	for {
		paths, err := s.watcher.Next(ctx)
		if ctx.Err() != nil {
			return nil
		}
		if err != nil {
			return err
		}
		s.apply(ctx, paths)
	}
}

// apply does the least that shows a set of changed files.
func (s *Server) apply(ctx context.Context, paths []string) {
	var rebuild, reload bool
	var swaps []string
	for _, path := range paths {
		name, asset := s.assetName(path)
		// A new folder may be a missing package or the assets, and a broken
		// build may be for an asset's name.
		rebuild = rebuild || s.program.IsSource(path) || name == "." || !asset && isDir(path) || asset && s.broken
		if asset && maySwap(path) {
			swaps = append(swaps, name)
		} else if asset {
			reload = true
		}
	}
	if rebuild {
		before, start := s.version(), time.Now()
		assetDirs := s.program.AssetDirs
		program, err := site.Load(ctx, s.opts)
		if err == nil {
			err = s.build(ctx, program)
		}
		if s.publish(ctx, err); s.version() != before {
			fmt.Fprintf(s.log, "Rebuilt in %.1f s\n", time.Since(start).Seconds())
		}
		reload = reload || s.version() != before || !slices.Equal(assetDirs, s.program.AssetDirs)
	}
	if reload {
		s.live.Reload()
	} else if len(swaps) > 0 {
		s.live.swap(swaps)
	}
}

// build watches before it compiles, so that no save falls between the two.
func (s *Server) build(ctx context.Context, program *site.Program) error {
	s.program = program
	var errs []error
	for _, dir := range program.SourceDirs {
		errs = append(errs, s.watcher.Add(dir))
	}
	for _, dir := range program.AssetDirs {
		errs = append(errs, s.watcher.AddTree(dir))
	}
	if err := errors.Join(errs...); err != nil {
		fmt.Fprintln(s.log, "Some changes will go unnoticed:", err)
	}
	built, err := program.Build(ctx)
	if err == nil {
		s.latest.Store(&build{built, readLayers(program)})
	}
	return err
}

// publish tells the terminal and the pages how a build ended.
func (s *Server) publish(ctx context.Context, err error) {
	switch {
	case ctx.Err() != nil:
	case err != nil:
		fmt.Fprintln(s.log, err)
		s.live.SetError(err.Error())
	case s.broken:
		fmt.Fprintln(s.log, "The game builds again")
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

// maySwap reports whether a file is the game's to judge, which reloads the page for one that it cannot swap.
func maySwap(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir() && !slices.Contains([]string{".html", ".css", ".js", ".mjs"}, strings.ToLower(filepath.Ext(path)))
}
