// Package mapfile reads a room's map for the server, and reads it again after an edit.
package mapfile

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/drowse-engine/drowse/examples/office/internal/floor"
	"github.com/drowse-engine/drowse/examples/office/internal/protocol"
	"github.com/drowse-engine/drowse/tiled"
	"github.com/drowse-engine/drowse/tiled/formats"
)

// ErrWAM is the cause for a file of WorkAdventure's map editor.
var ErrWAM = errors.New(`a .wam file is not read; use the Tiled map that its "mapUrl" names, with that map's tilesets`)

// IsWAM reports whether a file is one of WorkAdventure's map editor.
func IsWAM(name string) bool { return strings.EqualFold(path.Ext(name), ".wam") }

// Version is a map as it was read at one moment. It never changes.
type Version struct {
	Floor    *floor.Floor
	Checksum protocol.Checksum
	files    contents
}

// File returns the content of the map, or of one of its tilesets or templates, and nil for any other file.
func (v *Version) File(name string) []byte { return v.files[name].data }

// Source is a map in a folder that may be edited. Its methods may be called from any goroutine.
type Source struct {
	folder  fs.FS
	name    string
	current atomic.Pointer[Version]
	checks  atomic.Uint64 // how many have begun

	mu   sync.Mutex
	seen contents // at the last reading, even if that failed
}

// Open reads a map, by its path in a folder.
func Open(folder fs.FS, name string) (*Source, error) {
	switch {
	case IsWAM(name):
		return nil, fmt.Errorf("%s: %w", name, ErrWAM)
	case !floor.IsMapName(name):
		return nil, fmt.Errorf("%s: a map's name ends in .tmj, .json or .tmx", name)
	}
	s := &Source{folder: folder, name: name}
	first, err := s.read()
	if err != nil {
		return nil, err
	}
	s.current.Store(first)
	return s, nil
}

// Current returns the last usable version.
func (s *Source) Current() *Version { return s.current.Load() }

// Check reads the map again if any of its files has changed. An edit that is unusable leaves the current
// version in place, and only the first Check that sees it returns an error.
func (s *Source) Check() error {
	begun := s.checks.Load()
	s.mu.Lock()
	defer s.mu.Unlock()
	// A check that began after this call has seen all that this one must. So a crowd that enters shares a few.
	if !s.checks.CompareAndSwap(begun, begun+1) || s.seen.match(s.folder) {
		return nil
	}
	next, err := s.read()
	if err != nil {
		return err
	}
	// A missing tileset is only a warning to package tiled, but its walls would vanish.
	for name, file := range next.files {
		if file.err != nil && s.Current().files[name].err == nil {
			return fmt.Errorf("%s: %w", s.name, file.err)
		}
	}
	s.current.Store(next)
	return nil
}

func (s *Source) read() (*Version, error) {
	v := &Version{files: contents{}}
	s.seen = v.files
	parsed, err := tiled.Load(recorder{s.folder, v.files}, s.name, tiled.Options{Formats: formats.All(), OnRead: v.Checksum.Add})
	if err != nil {
		return nil, err
	}
	v.Floor, err = floor.New(parsed)
	return v, err
}

// contents is the result of reading each of a map's files, by name.
type contents map[string]content

type content struct {
	data []byte
	err  error
}

// match compares bytes, because a quick second save or a copy can leave a file's size and time as they were.
func (c contents) match(folder fs.FS) bool {
	for name, before := range c {
		data, err := fs.ReadFile(folder, name)
		if (err == nil) != (before.err == nil) || !bytes.Equal(data, before.data) {
			return false
		}
	}
	return true
}

// recorder is a folder that notes the files that are read whole, which images are not.
type recorder struct {
	fs.FS
	read contents
}

func (r recorder) ReadFile(name string) ([]byte, error) {
	data, err := fs.ReadFile(r.FS, name)
	r.read[name] = content{data, err}
	return bytes.Clone(data), err
}
