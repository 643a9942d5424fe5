package tilemap

import (
	"image"
	"image/color"
	"slices"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/tiled"
)

// source is an image file, which is fetched once and only when something draws it.
type source struct {
	ref     *tiled.Image
	claimed bool // it has been asked for
	fetched bool // and has come, or failed

	// The goroutine that fetches it sets these.
	image *drowse.Image
	err   error
}

// sourceKey is equal for tilesets that name the same file.
type sourceKey struct {
	path  string
	key   color.NRGBA
	alone *tiled.Image // if it is no file
}

func (m *Map) source(ref *tiled.Image) *source {
	key := sourceKey{path: ref.Path, key: ref.Transparent}
	if ref.Path == "" || ref.Err != nil {
		key.alone = ref
	}
	if m.sources[key] == nil {
		// The reader has warned of a reference that leads nowhere.
		m.sources[key] = &source{ref: ref, claimed: ref.Err != nil, fetched: ref.Err != nil}
	}
	return m.sources[key]
}

// sourcesOf appends the images that a gid draws.
func (m *Map) sourcesOf(all []*source, gid tiled.GID) []*source {
	t, ok := m.Data.Tile(gid)
	add := func(t tiled.Tile, ok bool) {
		if ok && t.Image != nil && (len(all) == 0 || all[len(all)-1].ref != t.Image) {
			all = append(all, m.source(t.Image))
		}
	}
	if len(t.Animation) == 0 || t.Image != nil && t.Image.Size == sizeUnknown {
		add(t, ok)
	}
	for _, f := range t.Animation {
		add(t.Tileset.Tile(f.ID))
	}
	return all
}

// claim returns those of the sources that nobody has asked for yet, each once.
func claim(sources []*source) (fresh []*source) {
	for _, src := range sources {
		if !src.claimed {
			src.claimed = true
			fresh = append(fresh, src)
		}
	}
	return fresh
}

// fetchSources loads images in parallel. Each keeps its own error.
func (m *Map) fetchSources(sources []*source) error {
	jobs := make([]func() error, len(sources))
	for i, src := range sources {
		jobs[i] = func() error {
			if src.image, src.err = m.readImage(src.ref); src.err != nil {
				src.err = &ext.NamedError{Name: m.Data.Path, Err: src.err}
			}
			return nil
		}
	}
	return m.scene.Together(jobs...)
}

func (m *Map) readImage(ref *tiled.Image) (*drowse.Image, error) {
	name := m.files.root + ref.Path
	loader, err := ext.Loader(m.scene.App(), name)
	if err != nil {
		return nil, err
	}
	var pixels frame.Pixels
	if ref.Data != nil {
		name = "embedded image"
		pixels, err = loader.DecodeImage(name, ref.Data)
	} else {
		pixels, err = loader.ReadImage(name)
	}
	if err != nil {
		return nil, err
	}
	if err := m.options.File.Limits.CheckPixels(name, pixels.Size()); err != nil {
		pixels.Close()
		return nil, err
	}
	if ref.Transparent.A != 0 {
		// Without a name its pixels are not swapped for unkeyed ones when the file is saved.
		name, pixels = "", keyed{pixels, ref.Transparent}
	}
	return ext.NewImage(m.scene, name, pixels), nil
}

// arrived takes over images that have been fetched.
func (m *Map) arrived(sources []*source) {
	for _, src := range sources {
		if src.fetched = true; src.err != nil && !m.removed {
			m.options.Warn(src.err)
		}
		if m.removed {
			src.free()
		}
	}
}

// waiter is something to do once images have come.
type waiter struct {
	sources []*source
	then    func()
}

func (w waiter) ready() bool {
	return !slices.ContainsFunc(w.sources, func(src *source) bool { return !src.fetched })
}

// need calls then once the sources have come or failed, which may be at once.
func (m *Map) need(sources []*source, then func()) {
	w := waiter{sources, then}
	if w.ready() {
		then()
		return
	}
	m.waiting = append(m.waiting, w)
	fresh := claim(sources)
	if len(fresh) == 0 {
		return
	}
	m.scene.Async(func() error { return m.fetchSources(fresh) }, func(error) {
		m.arrived(fresh)
		waiting := m.waiting
		m.waiting = nil
		for _, w := range waiting {
			m.need(w.sources, w.then)
		}
	})
}

// hiddenNode is something whose images are not needed until it is shown.
type hiddenNode struct {
	node drowse.Node
	then func()
}

// whenShown has the next reveal that finds a node visible call then.
func (m *Map) whenShown(node drowse.Node, then func()) {
	m.hidden = append(m.hidden, hiddenNode{node, then})
}

func (m *Map) reveal() {
	m.hidden = slices.DeleteFunc(m.hidden, func(h hiddenNode) bool {
		if !h.node.Alive() {
			return true
		}
		if ext.AppearanceOf(h.node).Hidden || h.node.Alpha() == 0 || h.node.Layer().Alpha() == 0 {
			return false
		}
		h.then()
		return true
	})
	if len(m.hidden) == 0 {
		m.watch.Stop()
	}
}

func (m *Map) freeSources() {
	for _, src := range m.sources {
		if src.fetched {
			src.free()
		}
	}
	for _, img := range m.resampled {
		img.Free()
	}
}

func (src *source) free() {
	if src.image != nil {
		src.image.Free()
	}
}

// keyed is pixels in which one opaque color stands for none.
type keyed struct {
	frame.Pixels
	key color.NRGBA
}

func (k keyed) Read(dst *image.RGBA) {
	k.Pixels.Read(dst)
	key := [4]uint8{k.key.R, k.key.G, k.key.B, 255}
	for y := range dst.Rect.Dy() {
		for row := dst.Pix[y*dst.Stride:][:4*dst.Rect.Dx()]; len(row) > 0; row = row[4:] {
			if [4]uint8(row) == key {
				clear(row[:4])
			}
		}
	}
}
