package tilemap

import (
	"io/fs"
	"path"
	"strings"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/tiled"
)

// Options adjust loading. The zero value shows a JSON map at (0, 0), without its texts.
type Options struct {
	// File says how the map's files are read. Its Formats add TMX and zstd, and its Strict
	// also makes an image that cannot be loaded an error.
	File tiled.Options
	// Prepare may change the map once it is read, before any image is fetched: to hide
	// layers, say. Its error ends the loading. It must not touch the scene.
	Prepare func(*tiled.Map) error
	// Pos is where the map's (0, 0) lies in the world.
	Pos geom.Vec
	// Text draws a text object into box, whose (0, 0) is the object's top left corner.
	// Package maptext has such a function.
	Text func(box drowse.Group, object *tiled.Object)
	// Warn hears of what is left out, such as a missing image. The default writes to the console.
	Warn func(error)
}

// Load fetches a map by its path from the page or by a URL, then in parallel the images that
// it shows, and adds its layers above the scene's others. It blocks, and is for the set-up.
func Load(s *drowse.Scene, path string, options Options) (*Map, error) {
	m := newMap(s, path, options)
	if err := m.fetch(); err != nil {
		return nil, err
	}
	m.show()
	return m, nil
}

// LoadAsync is [Load] for use during play. It returns at once, and calls done in the tick
// that adds the layers, unless the scene has closed.
func LoadAsync(s *drowse.Scene, path string, options Options, done func(*Map, error)) {
	m := newMap(s, path, options)
	s.Async(m.fetch, func(err error) {
		if err != nil {
			done(nil, err)
			return
		}
		m.show()
		done(m, nil)
	})
}

// fetch does all that blocks, and touches no layer.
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
	m.first = claim(wanted)
	if err := m.fetchSources(m.first); err != nil {
		return err
	}
	for _, src := range m.first {
		if src.err != nil && m.options.File.Strict {
			m.removed = true
			m.arrived(m.first)
			return src.err
		}
	}
	return nil
}

// files is the site from a root that holds all that a map can name.
type files struct {
	scene *drowse.Scene
	root  string
}

// split cuts off the start of a path that a file system's names cannot have: a URL's host,
// a slash, or steps upwards.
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

// Open serves only a look at an image's header, which a map below a root goes without.
func (f files) Open(name string) (fs.File, error) {
	if f.root != "" {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrInvalid}
	}
	return f.scene.Files().Open(name)
}
