//go:build !js

// Package maprender writes a picture of a map, through package tilemap and the software renderer.
package maprender

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/host/headless"
	"github.com/drowse-engine/drowse/internal/tools/mapfile"
	"github.com/drowse-engine/drowse/tiled"
	"github.com/drowse-engine/drowse/tiled/formats"
	"github.com/drowse-engine/drowse/tilemap"
	"github.com/drowse-engine/drowse/tilemap/maptext"
)

// Options are the render command's flags.
type Options struct {
	Hide    []string
	Elapsed time.Duration
	Origin  *image.Point // the pixel at which the map's (0, 0) lies; nil frames the map
	Size    image.Point  // zero for the map's
	Scale   float64      // zero means 1
	Strict  bool
	Limits  tiled.Limits
	Warn    func(error)
}

// Picture is a loaded map and its framing.
type Picture struct {
	disk    *mapfile.Disk
	options Options
	host    *headless.Host
	app     *core.App
	maps    []*tilemap.Map
	bounds  image.Rectangle // of the maps, in the world
	hidden  map[string]bool // the names in Hide that matched a layer
	err     error           // the first warning that counts as an error
	drawing bool

	origin, size image.Point
}

// Load reads a map or a world, and the images that it shows.
func Load(file string, options Options) (*Picture, error) {
	disk, err := mapfile.Open(file)
	if err != nil {
		return nil, err
	}
	options.Scale = cmp.Or(options.Scale, 1)
	p := &Picture{disk: disk, options: options, hidden: map[string]bool{}}
	p.host = &headless.Host{Files: disk, MaxSide: pieceWidth, MaxPixels: options.Limits.Pixels, IgnoreOrientation: true}
	p.app = core.New(p.host.Parts(), core.Config{Background: frame.Transparent, Nearest: true})
	if err := p.load(); err != nil {
		return nil, disk.Explain(err)
	}
	return p, nil
}

func (p *Picture) load() error {
	o, s := p.options, p.app.Main()
	file := tiled.Options{Formats: formats.All(), Strict: o.Strict, Limits: o.Limits}
	placed, err := p.disk.Maps(file, p.warn)
	if err != nil {
		return err
	}
	s.Camera().SetZoom(float32(o.Scale))
	for _, at := range placed {
		m, err := tilemap.Load((*drowse.Scene)(s), at.Name, tilemap.Options{
			File: file, Pos: geom.V(at.Pos.X, at.Pos.Y), Text: maptext.Draw, Warn: p.warn,
			Prepare: func(m *tiled.Map) error {
				p.bounds = p.bounds.Union(p.boundsOf(m).Add(at.Pos))
				p.flatten(m)
				freeze(m, o.Elapsed)
				return p.computeFrame()
			},
		})
		if err != nil {
			return err
		}
		p.maps = append(p.maps, m)
	}
	for _, name := range o.Hide {
		if !p.hidden[name] {
			o.Warn(p.disk.Explain(fmt.Errorf("%s: there is no layer %q to hide", p.disk.Name, name)))
		}
	}
	if o.Origin == nil { // a camera moves by whole pixels, so the maps move by the remainder
		rest := geom.V(-float64(p.bounds.Min.X)-float64(p.origin.X)/o.Scale, -float64(p.bounds.Min.Y)-float64(p.origin.Y)/o.Scale)
		for _, m := range p.maps {
			for _, l := range m.Layers() {
				l.Move(rest)
			}
		}
	}
	for _, m := range p.maps {
		roundAsTiled(m, o.Scale)
	}
	return errors.Join(p.err, p.app.SetOff("caches,sliding"))
}

func (p *Picture) warn(err error) {
	switch {
	case p.err != nil:
	case p.drawing: // the only warning while drawing is of a piece with too many tiles
		p.err = fmt.Errorf("%s: too many tiles fall on the same pixels to be drawn; raise --scale, or use --hide-layer", p.disk.Name)
	case p.options.Strict:
		p.err = err
	default:
		p.options.Warn(p.disk.Explain(err))
	}
}

// flatten removes parallax and hides layers. As in Tiled, a name matches every layer that has it,
// ignoring case. If no layer does, it may match a group or a path.
func (p *Picture) flatten(m *tiled.Map) {
	layers := slices.Collect(m.AllLayers())
	for _, l := range layers {
		l.Parallax = geom.V(1, 1)
	}
	for _, name := range p.options.Hide {
		matches := func(l *tiled.Layer) bool { return l.Kind != tiled.GroupLayer && strings.EqualFold(l.Name, name) }
		if !slices.ContainsFunc(layers, matches) {
			matches = func(l *tiled.Layer) bool { return strings.EqualFold(l.Name, name) || strings.EqualFold(l.Path(), name) }
		}
		for _, l := range layers {
			if matches(l) {
				l.Visible, p.hidden[name] = false, true
			}
		}
	}
}

// freeze reduces each animation to the frame that it shows, so that only that frame is scaled.
func freeze(m *tiled.Map, elapsed time.Duration) {
	for _, set := range m.Tilesets {
		for t := range set.Tiles() {
			id, _ := t.FrameAt(elapsed)
			for i := range t.Animation {
				t.Animation[i].ID = id
			}
		}
	}
}

// boundsOf returns the part of the picture that a map covers. Tiled makes no room for layer offsets in a world.
func (p *Picture) boundsOf(m *tiled.Map) image.Rectangle {
	if !p.disk.IsWorld() {
		return m.PictureBounds()
	}
	r := m.Bounds(m.Area())
	return image.Rect(int(r.Min.X), int(r.Min.Y), int(r.Max.X), int(r.Max.Y))
}

// computeFrame computes the origin and the size, and refuses a picture that is too large.
func (p *Picture) computeFrame() error {
	o := p.options
	scaled := func(v int) int {
		return int(geom.Clamp(math.Floor(float64(v)*o.Scale+1e-6), -math.MaxInt32, math.MaxInt32))
	}
	p.origin = *cmp.Or(o.Origin, &image.Point{X: scaled(-p.bounds.Min.X), Y: scaled(-p.bounds.Min.Y)})
	p.size = cmp.Or(o.Size, image.Pt(max(scaled(p.bounds.Dx()), 1), max(scaled(p.bounds.Dy()), 1)))
	if err := o.Limits.CheckPixels(p.disk.Name, p.size); err != nil {
		return fmt.Errorf("%w\nDraw less with --scale or --size, or raise --max-pixels", err)
	}
	return nil
}
