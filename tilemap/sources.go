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
	ref       *tiled.Image
	requested bool // its fetch has started
	fetched   bool // its fetch has finished or failed

	// The goroutine that fetches it sets these.
	image *drowse.Image
	err   error
}

// sourceKey is equal for tilesets that name the same file.
type sourceKey struct {
	path   string
	key    color.NRGBA
	unique *tiled.Image // set if the image is not a file
}

func (m *Map) source(ref *tiled.Image) *source {
	key := sourceKey{path: ref.Path, key: ref.Transparent}
	if ref.Path == "" || ref.Err != nil {
		key.unique = ref
	}
	if m.sources[key] == nil {
		// Package tiled has already warned of an invalid reference.
		m.sources[key] = &source{ref: ref, requested: ref.Err != nil, fetched: ref.Err != nil}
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

// markRequested marks the sources as requested, and returns those that were not, without duplicates.
func markRequested(sources []*source) (fresh []*source) {
	for _, src := range sources {
		if !src.requested {
			src.requested = true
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
		// An image without a name is not reloaded when its file is saved, which would lose the color key.
		name, pixels = "", colorKeyed{pixels, ref.Transparent}
	}
	return ext.NewImage(m.scene, name, pixels), nil
}

// finishLoading records that images have been fetched, and frees them if the map was removed meanwhile.
func (m *Map) finishLoading(sources []*source) {
	for _, src := range sources {
		src.fetched = true
		m.prepare(src.image)
		if src.err != nil && !m.removed {
			m.options.Warn(src.err)
		}
		if m.removed {
			src.free()
		}
	}
}

// waiter is a callback that waits for images to load.
type waiter struct {
	sources []*source
	then    func()
}

func (w waiter) ready() bool {
	return !slices.ContainsFunc(w.sources, func(src *source) bool { return !src.fetched })
}

// whenLoaded calls then once the sources have loaded or failed, which may be at once.
func (m *Map) whenLoaded(sources []*source, then func()) {
	w := waiter{sources, then}
	if w.ready() {
		then()
		return
	}
	m.waiting = append(m.waiting, w)
	fresh := markRequested(sources)
	if len(fresh) == 0 {
		return
	}
	m.scene.Async(func() error { return m.fetchSources(fresh) }, func(error) {
		m.finishLoading(fresh)
		waiting := m.waiting
		m.waiting = nil
		for _, w := range waiting {
			m.whenLoaded(w.sources, w.then)
		}
	})
}

// hiddenNode is a node whose images are not needed until it is shown.
type hiddenNode struct {
	layer *Layer
	node  drowse.Node
	then  func()
}

// whenShown makes loadShown call then once it finds the node visible.
func (l *Layer) whenShown(node drowse.Node, then func()) {
	l.owner.hidden = append(l.owner.hidden, hiddenNode{l, node, then})
}

func (m *Map) loadShown() {
	m.hidden = slices.DeleteFunc(m.hidden, func(h hiddenNode) bool {
		if !h.node.Alive() {
			return true
		}
		if ext.AppearanceOf(h.node).Hidden || h.node.Alpha() == 0 || h.layer.effective().alpha == 0 {
			return false
		}
		h.then()
		return true
	})
	if len(m.hidden) == 0 {
		m.revealTask.Stop()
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

// colorKeyed is pixels in which one opaque color means transparent.
type colorKeyed struct {
	frame.Pixels
	key color.NRGBA
}

func (k colorKeyed) Read(dst *image.RGBA) {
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
