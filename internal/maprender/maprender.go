//go:build !js

// Package maprender writes a picture of a map, through package tilemap and the software renderer.
package maprender

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine"
	"github.com/drowse-engine/drowse/internal/frame"
	"github.com/drowse-engine/drowse/internal/headless"
	"github.com/drowse-engine/drowse/internal/mapfile"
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
	app     *engine.App
	maps    []*tilemap.Map
	bounds  image.Rectangle // of the maps, in the world
	hidden  map[string]bool // the names that a layer had
	fault   error           // the first warning, if they are errors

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
	p.host = &headless.Host{Files: disk, MaxSide: pieceWidth, MaxPixels: options.Limits.Pixels}
	p.app = engine.New(p.host, engine.Config{Background: frame.Transparent, Nearest: true})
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
	// Tiled still shows a frame at the very end of its duration.
	s.Clock().Advance(max(o.Elapsed-1, 0))
	s.Camera().SetZoom(float32(o.Scale))
	for _, at := range placed {
		m, err := tilemap.Load((*drowse.Scene)(s), at.Name, tilemap.Options{
			File: file, Pos: geom.V(at.Pos.X, at.Pos.Y), Text: maptext.Draw, Warn: p.warn,
			Prepare: func(m *tiled.Map) error {
				p.bounds = p.bounds.Union(m.PictureBounds().Add(at.Pos))
				p.flatten(m)
				return p.frame()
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
	if o.Origin == nil { // a camera moves by whole pixels, and the maps go the rest of the way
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
	return errors.Join(p.fault, p.app.SetOff("caches,sliding"))
}

func (p *Picture) warn(err error) {
	if !p.options.Strict {
		p.options.Warn(p.disk.Explain(err))
	} else if p.fault == nil {
		p.fault = err
	}
}

// flatten takes away parallax and hides layers. As in Tiled, a name stands for every layer
// that has it, in any case. Failing those, it may be that of a group, or a path.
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

// frame works out the origin and the size, and refuses a picture that is too large.
func (p *Picture) frame() error {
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

// A picture is drawn in pieces, so that memory does not grow with it.
const (
	pieceWidth  = 8192
	piecePixels = 1 << 19
	pieceTiles  = 1 << 19
)

func (p *Picture) pieceSize() image.Point {
	var density float64 // at most so many tiles to a pixel
	for _, m := range p.maps {
		cell := m.Data.TileSize
		density = max(density, 2*float64(len(m.Layers()))/(float64(cell.X)*float64(cell.Y)*p.options.Scale*p.options.Scale))
	}
	pixels := geom.Clamp(pieceTiles/density, 1, piecePixels)
	width := min(p.size.X, pieceWidth, int(pixels))
	height := geom.Clamp(min(int(pixels)/width, 8*piecePixels/p.size.X), 1, pieceWidth)
	even := func(all, most int) int { return (all-1)/((all-1)/most+1) + 1 }
	return image.Pt(even(p.size.X, width), even(p.size.Y, height))
}

// WritePNG draws the picture.
func (p *Picture) WritePNG(ctx context.Context, w io.Writer) (err error) {
	piece, camera := p.pieceSize(), p.app.Main().Camera()
	p.app.Handle(engine.Event{Kind: engine.Resize, Pos: geom.V(piece.X, piece.Y), Ratio: 1})
	middle := piece.Add(image.Pt(1, 1)).Div(2)
	out := newEncoder(w, p.size)
	defer func() { err = cmp.Or(err, out.close(), p.disk.Explain(p.fault)) }()
	for y := 0; y < p.size.Y; y += piece.Y {
		band := out.band(min(piece.Y, p.size.Y-y))
		for x := 0; x < p.size.X; x += piece.X {
			at := middle.Add(image.Pt(x, y)).Sub(p.origin)
			camera.SetPos(geom.V(float64(at.X)/p.options.Scale, float64(at.Y)/p.options.Scale))
			p.app.Tick(0)
			if err := cmp.Or(ctx.Err(), p.host.Err); err != nil {
				return err
			}
			band.put(x, p.host.Canvas())
		}
		out.write(band)
	}
	return nil
}
