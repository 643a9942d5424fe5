package drowse

import (
	"bytes"
	"io/fs"
	"path"
	"time"

	"github.com/drowse-engine/drowse/internal/engine/core"
)

// ErrLoadInTick is the cause of an error from loading inside a callback, where waiting would freeze
// the page. Load in the setup function, or through [Scene.Async].
var ErrLoadInTick = core.ErrLoadInTick

// LoadFile fetches a file by a URL, or by its path relative to the page, which is where the game's
// assets are served. A path is taken literally: spaces, # and % need no escaping. The error for a
// missing file matches fs.ErrNotExist.
//
// Like all loading it blocks, so call it from the setup function or from another goroutine.
func (s *Scene) LoadFile(path string) ([]byte, error) { return s.inner().App().ReadFile(path) }

// LoadImage fetches and decodes a PNG, JPEG, GIF, WebP or BMP file of up to 268 million pixels.
func (s *Scene) LoadImage(path string) (*Image, error) {
	img, err := s.inner().LoadImage(path)
	return (*Image)(img), err
}

// DecodeImage is LoadImage for a file's bytes. The name is used in error messages.
func (s *Scene) DecodeImage(name string, data []byte) (*Image, error) {
	img, err := s.inner().DecodeImage(name, data)
	return (*Image)(img), err
}

// LoadImages fetches images in parallel.
func (s *Scene) LoadImages(paths ...string) ([]*Image, error) {
	images, jobs := make([]*Image, len(paths)), make([]func() error, len(paths))
	for i, path := range paths {
		jobs[i] = func() (err error) {
			images[i], err = s.LoadImage(path)
			return err
		}
	}
	if err := s.Together(jobs...); err != nil {
		return nil, err
	}
	return images, nil
}

// Together runs jobs in parallel and waits for all of them. Use it to load files of different
// kinds. It returns the error of the first job that failed. The jobs must not touch the scene.
func (s *Scene) Together(jobs ...func() error) error { return s.inner().App().Together(jobs) }

// Async is for loading during play. It runs work, which must not touch the scene, on another goroutine,
// and then calls done in a tick with work's error. If the scene has closed by then, done is not called.
func (s *Scene) Async(work func() error, done func(error)) {
	must(work != nil && done != nil, nilCallback)
	s.inner().Async(work, done)
}

// Files returns LoadFile as a file system. It cannot list folders.
func (s *Scene) Files() fs.FS { return files{s} }

type files struct{ scene *Scene }

func (f files) ReadFile(name string) ([]byte, error) {
	if !fs.ValidPath(name) {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrInvalid}
	}
	return f.scene.LoadFile(name)
}

func (f files) Open(name string) (fs.File, error) {
	data, err := f.ReadFile(name)
	if err != nil {
		return nil, err
	}
	return &file{bytes.NewReader(data), path.Base(name)}, nil
}

// file is its own fs.FileInfo.
type file struct {
	*bytes.Reader
	name string
}

func (f *file) Stat() (fs.FileInfo, error) { return f, nil }
func (f *file) Close() error               { return nil }
func (f *file) Name() string               { return f.name }
func (f *file) Mode() fs.FileMode          { return 0o444 }
func (f *file) ModTime() time.Time         { return time.Time{} }
func (f *file) IsDir() bool                { return false }
func (f *file) Sys() any                   { return nil }
