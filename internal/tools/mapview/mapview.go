//go:build !js

// Package mapview serves the map viewer, and the files of one map or world.
package mapview

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"path/filepath"
	"slices"
	"sync/atomic"

	"github.com/drowse-engine/drowse/internal/tools/devserver"
	"github.com/drowse-engine/drowse/internal/tools/enginesrc"
	"github.com/drowse-engine/drowse/internal/tools/mapfile"
	"github.com/drowse-engine/drowse/internal/tools/site"
	"github.com/drowse-engine/drowse/internal/tools/watch"
)

// Server is the viewer's http.Handler.
type Server struct {
	// The map as it was first opened. It has the absolute path, which stays valid if the
	// working folder is replaced, and the path that the user typed, for error messages.
	opened  *mapfile.Disk
	warn    func(error)
	handler http.Handler
	live    devserver.Live
	watcher watch.Watcher
	current atomic.Pointer[loadedMap]
}

// New reads a map and builds the viewer.
func New(ctx context.Context, file string, warn func(error)) (*Server, error) {
	opened, err := mapfile.Open(file)
	if err != nil {
		return nil, err
	}
	s := &Server{opened: opened, warn: warn}
	if err := s.read(); err != nil {
		return nil, err
	}
	source, err := enginesrc.Dir()
	if err != nil {
		return nil, err
	}
	viewer, err := site.Build(ctx, site.Options{Package: filepath.Join(source, "internal", "tools", "mapview", "viewer"), Env: []string{"GOWORK=off"}, Fast: true})
	if err != nil {
		return nil, fmt.Errorf("building the viewer: %w", err)
	}
	mux := http.NewServeMux()
	mux.Handle("/", s.live.Wrap(viewer))
	mux.HandleFunc("GET /maps.json", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		_ = json.NewEncoder(w).Encode(s.current.Load().contents) // it fails only if the page has gone
	})
	mux.HandleFunc("GET /files/{name...}", s.serveFile)
	s.handler = mux
	return s, nil
}

// read finds the files that the map needs, and watches them. After an error, it watches those
// that it had reached. If a file was not watched yet, it reads again, since it may have missed a save.
func (s *Server) read() error {
	for {
		disk, err := mapfile.Open(s.opened.Path(s.opened.Name))
		if err != nil {
			return err
		}
		r := &loadedMap{disk: disk, explain: s.opened.Explain}
		err = r.load()
		if s.watcher.Follow(r.targets()) {
			continue
		}
		s.current.Store(r)
		for _, warning := range r.contents.Warnings {
			s.warn(errors.New(warning))
		}
		return s.opened.Explain(err)
	}
}

// ServeHTTP answers only requests for localhost or an IP address, so that no other site can
// read the files through DNS rebinding.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	host, _, err := net.SplitHostPort(r.Host)
	if err != nil {
		host = r.Host
	}
	if host != "localhost" && net.ParseIP(host) == nil {
		http.Error(w, "Open the viewer by the address that drowse view printed.", http.StatusForbidden)
		return
	}
	s.handler.ServeHTTP(w, r)
}

func (s *Server) serveFile(w http.ResponseWriter, r *http.Request) {
	current, name := s.current.Load(), r.PathValue("name")
	if !slices.Contains(current.names, name) {
		http.NotFound(w, r)
		return
	}
	data, err := fs.ReadFile(current.disk, name)
	if err != nil {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("Content-Type", "application/octet-stream") // never a page, whatever the map names
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Write(data)
}

// Watch reloads the pages whenever one of the map's files is saved, until ctx ends.
func (s *Server) Watch(ctx context.Context) {
	for {
		changes, err := s.watcher.Next(ctx)
		if err != nil {
			return // ctx has ended
		}
		if !slices.ContainsFunc(changes, s.current.Load().affectedBy) {
			continue
		}
		if err := s.read(); err != nil {
			s.warn(err)
			s.live.SetError(err.Error())
			continue
		}
		s.live.SetError("")
		s.live.Reload()
	}
}
