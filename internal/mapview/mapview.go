//go:build !js

// Package mapview serves the map viewer, and the files of one map or world.
package mapview

import (
	"context"
	"encoding/json"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/drowse-engine/drowse/internal/devserver"
	"github.com/drowse-engine/drowse/internal/enginesrc"
	"github.com/drowse-engine/drowse/internal/mapfile"
	"github.com/drowse-engine/drowse/internal/site"
	"github.com/drowse-engine/drowse/tiled"
	"github.com/drowse-engine/drowse/tiled/formats"
)

// Server is the viewer's http.Handler.
type Server struct {
	file    string
	warn    func(error)
	handler http.Handler
	live    devserver.Live
	watcher *devserver.Watcher
	current atomic.Pointer[reading]
}

// reading is what the map named when it was last read.
type reading struct {
	disk  *mapfile.Disk
	maps  []mapfile.Placed
	names []string
}

// New reads a map and builds the viewer. The caller must call Watch, which frees the
// server's resources when it returns.
func New(ctx context.Context, file string, warn func(error)) (_ *Server, err error) {
	s := &Server{file: file, warn: warn}
	if s.watcher, err = devserver.NewWatcher(); err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			s.watcher.Close()
		}
	}()
	if err := s.read(); err != nil {
		return nil, err
	}
	source, err := enginesrc.Dir()
	if err != nil {
		return nil, err
	}
	viewer, err := site.Build(ctx, site.Options{Package: filepath.Join(source, "internal", "mapview", "viewer"), Env: []string{"GOWORK=off"}, Fast: true})
	if err != nil {
		return nil, fmt.Errorf("building the viewer: %w", err)
	}
	mux := http.NewServeMux()
	mux.Handle("/", s.live.Wrap(viewer))
	mux.HandleFunc("GET /maps.json", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		_ = json.NewEncoder(w).Encode(s.current.Load().maps) // it fails only if the page has gone
	})
	mux.HandleFunc("GET /files/{name...}", s.serveFile)
	s.handler = mux
	return s, nil
}

// read finds the files that the map needs, and watches them. After an error those are
// the ones up to the fault.
func (s *Server) read() error {
	disk, err := mapfile.Open(s.file)
	if err != nil {
		return err
	}
	r := &reading{disk: disk}
	err = r.load(func(err error) { s.warn(disk.Explain(err)) })
	r.names = append(r.names, disk.Asked()...)
	s.current.Store(r)
	for _, name := range r.names {
		if err := s.watcher.Add(filepath.Dir(disk.Path(name))); err != nil {
			s.warn(err)
		}
	}
	return disk.Explain(err)
}

func (r *reading) load(warn func(error)) (err error) {
	options := tiled.Options{Formats: formats.All()}
	if r.maps, err = r.disk.Maps(options, warn); err != nil {
		return err
	}
	for _, at := range r.maps {
		m, err := tiled.Load(r.disk, at.Name, options)
		if err != nil {
			return err
		}
		for _, warning := range m.Warnings {
			warn(warning)
		}
		for _, img := range images(m) {
			if img == nil || img.Err != nil || img.Path == "" || slices.Contains(r.names, img.Path) {
				continue
			}
			r.names = append(r.names, img.Path)
			if _, err := fs.Stat(r.disk, img.Path); err != nil {
				warn(fmt.Errorf("%s: %w", at.Name, err))
			}
		}
	}
	return nil
}

func images(m *tiled.Map) (all []*tiled.Image) {
	for l := range m.AllLayers() {
		all = append(all, l.Image)
	}
	for _, set := range m.Tilesets {
		all = append(all, set.Image)
		for t := range set.Tiles() {
			all = append(all, t.Image)
		}
	}
	return all
}

// ServeHTTP answers only requests for this machine by name, so that no other site can
// read the files by pointing a name of its own here.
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
func (s *Server) Watch(ctx context.Context) error {
	defer s.watcher.Close()
	for {
		saved, err := s.watcher.Next(ctx)
		if ctx.Err() != nil {
			return nil
		} else if err != nil {
			return err
		}
		if !slices.ContainsFunc(saved, s.current.Load().needs) {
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

// needs reports whether a path is one of the files, or a folder of theirs, or lies in a
// folder that a world's pattern lists.
func (r *reading) needs(path string) bool {
	return slices.ContainsFunc(r.names, func(name string) bool {
		own := r.disk.Path(name)
		return own == path || strings.HasPrefix(own, path+string(os.PathSeparator)) ||
			own == filepath.Dir(path) && !site.Ignored(filepath.Base(path))
	})
}
