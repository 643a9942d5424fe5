package tilemap

import (
	"io/fs"
	"path"
	"runtime"
	"strings"
	"sync"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/tiled"
)

// Options adjust loading. The zero value shows a JSON map at (0, 0), without its text objects.
type Options struct {
	// File is the options for reading the map's files. File.Formats adds TMX and zstd. With File.Strict,
	// an image that cannot be loaded is an error too.
	File tiled.Options
	// Prepare may change the map after it is read and before any image is fetched, for example to hide
	// layers. If it returns an error, loading fails. It must not touch the scene.
	Prepare func(*tiled.Map) error
	// Pos is the position of the map's (0, 0) in the world.
	Pos geom.Vec
	// Text draws a text object into box, whose (0, 0) is the object's top left corner.
	// Package maptext has such a function.
	Text func(box drowse.Group, object *tiled.Object)
	// Warn receives warnings, such as a missing image. The default writes them to the console.
	Warn func(error)
}

// Load fetches a map by a URL or a path relative to the page, then fetches the visible images in
// parallel. It adds the map's layers above the scene's other layers. It blocks, so call it during
// setup, where it may be a job of Together. It must not run inside Async: use [LoadAsync].
func Load(s *drowse.Scene, path string, options Options) (*Map, error) {
	m := newMap(s, path, options)
	if err := m.fetch(); err != nil {
		return nil, err
	}
	if runtime.GOOS != "js" { // elsewhere the jobs of Together run in parallel
		turn := ext.PerApp(s.App(), func() *showing { return &showing{} })
		turn.Lock()
		defer turn.Unlock()
	}
	return m.finish()
}

// showing is held while Load adds a map to its scene.
type showing struct{ sync.Mutex }

// LoadAsync is [Load] for use during play. It returns at once, and calls done in the tick
// that adds the layers, unless the scene has closed.
func LoadAsync(s *drowse.Scene, path string, options Options, done func(*Map, error)) {
	m := newMap(s, path, options)
	s.Async(m.fetch, func(err error) {
		if err != nil {
			done(nil, err)
			return
		}
		done(m.finish())
	})
}

// fetch does all the work that blocks, and does not touch the scene's layers.
func (m *Map) fetch() (err error) {
	if m.Data, err = m.read(); err != nil {
		return err
	}
	if m.options.Prepare != nil {
		if err := m.options.Prepare(m.Data); err != nil {
			return err
		}
	}
	var wanted []*source
	for data := range m.Data.AllLayers() {
		l := &Layer{Data: data, owner: m, cells: untracked(data), own: visibility{data.Visible, data.Opacity}}
		m.layers, m.byData[data] = append(m.layers, l), l
		if look := data.Effective(); look.Visible && look.Opacity > 0 && look.Tint.A > 0 {
			wanted = append(wanted, l.sources()...)
		}
	}
	m.preloaded = markRequested(wanted)
	return m.fetchSources(m.preloaded)
}

// finish shows a map that has been fetched, or frees its images. Either belongs on the scene's goroutine.
func (m *Map) finish() (*Map, error) {
	for _, src := range m.preloaded {
		if src.err != nil && m.options.File.Strict {
			m.removed = true
			m.finishLoading(m.preloaded)
			return nil, src.err
		}
	}
	m.show()
	return m, nil
}

// files is the site as a file system, whose root contains every file that a map can refer to.
type files struct {
	scene *drowse.Scene
	root  string
}

// split separates the prefix of a path that an fs.FS name cannot have: a URL's host, a leading slash,
// or "../" steps.
func split(name string) (root, rest string) {
	if scheme, after, isURL := strings.Cut(name, "://"); isURL {
		host, rest, _ := strings.Cut(after, "/")
		return scheme + "://" + host + "/", path.Clean(rest)
	}
	name = path.Clean(name)
	rest = strings.TrimPrefix(name, "/")
	for strings.HasPrefix(rest, "../") {
		rest = rest[len("../"):]
	}
	return name[:len(name)-len(rest)], rest
}

func (f files) ReadFile(name string) ([]byte, error) { return f.scene.LoadFile(f.root + name) }

// Open is used only to read an image's header. A map with a root prefix skips that step.
func (f files) Open(name string) (fs.File, error) {
	if f.root != "" {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrInvalid}
	}
	return f.scene.Files().Open(name)
}
