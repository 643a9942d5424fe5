package tilemap

import (
	"image"
	"math"
	"strconv"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/tiled"
	"github.com/drowse-engine/drowse/tilemap/internal/tiles"
)

// sizeUnknown makes package tiled use an image's declared size.
var sizeUnknown image.Point

// tile returns a gid's picture and its transform in a cell, or nil if the picture is missing or not
// loaded yet.
func (m *Map) tile(gid tiled.GID) *tiles.Tile {
	if t := m.tiles[gid]; t != nil {
		return t
	}
	picture := m.picture(gid.Plain())
	if picture == nil {
		return nil
	}
	size, shown := m.sizes(gid.Plain(), picture)
	p := m.Data.Place(image.Point{}, gid, size, shown)
	t := &tiles.Tile{Picture: picture, Offset: p.Center.Sub(m.Data.CellCenter(0, 0))}
	// Rotations by 90 and 180 degrees become flips, since a rotated record cannot be cached or occlude others.
	switch p.Rotation {
	case 90:
		t.Flips, p.Scale = frame.Transpose, geom.V(-p.Scale.Y, p.Scale.X)
	case 180:
		p.Scale = p.Scale.Scale(-1)
	default:
		t.Rotation = p.Rotation * degree
	}
	t.Scale, t.Flips = abs(p.Scale), t.Flips.With(frame.FlipX, p.Scale.X < 0).With(frame.FlipY, p.Scale.Y < 0)
	m.tiles[gid] = t
	return t
}

// sizes returns the size of a tile and the size of its picture, which differ in some animations.
func (m *Map) sizes(gid tiled.GID, picture *tiles.Picture) (size, shown image.Point) {
	shown = pixelSize(picture.Image)
	t, _ := m.Data.Tile(gid)
	actual := sizeUnknown
	if t.Image != nil {
		if src := m.source(t.Image); src.fetched && src.image != nil {
			actual = pixelSize(src.image)
		}
	}
	if r, ok := t.Source(actual); ok {
		return r.Size(), shown
	}
	return shown, shown
}

func pixelSize(img *drowse.Image) image.Point { return image.Pt(int(img.Size().X), int(img.Size().Y)) }

// picture returns the picture of a gid without flips, or nil if the picture is missing or not loaded yet.
func (m *Map) picture(gid tiled.GID) *tiles.Picture {
	if picture, known := m.pictures[gid]; known || gid == 0 {
		return picture
	}
	if !(waiter{sources: m.sourcesOf(nil, gid)}).ready() {
		return nil
	}
	var picture *tiles.Picture
	if t, ok := m.Data.Tile(gid); ok && len(t.Animation) > 0 {
		picture = m.animation(t)
	} else if img := m.part(t, ok); img != nil {
		picture = tiles.Still(img)
	}
	m.pictures[gid] = picture
	return picture
}

// part returns a tile's own pixels, or nil.
func (m *Map) part(t tiled.Tile, exists bool) *drowse.Image {
	if !exists || t.Image == nil {
		return nil
	}
	key := partKey{t.Tileset, t.ID}
	if img := m.parts[key]; img != nil {
		return img
	}
	whole := m.source(t.Image).image
	if whole == nil {
		return nil
	}
	r, ok := t.Source(pixelSize(whole))
	if !ok {
		m.warnImageTooSmall(t)
		return nil
	}
	m.parts[key] = whole.Sub(r.Min.X, r.Min.Y, r.Dx(), r.Dy())
	return m.parts[key]
}

type partKey struct {
	tileset *tiled.Tileset
	id      int
}

// warnImageTooSmall warns of an image that is smaller than its tileset says, which package tiled
// cannot detect.
func (m *Map) warnImageTooSmall(t tiled.Tile) {
	set := t.Tileset
	if m.warnedSmall[set] || t.Image == set.Image && set.Count > 0 && t.ID >= set.Count {
		return
	}
	m.warnedSmall[set] = true
	m.options.Warn(&tiled.Error{File: m.Data.Path, Cause: "gid " + strconv.Itoa(int(t.GID())) + " lies outside the image " + t.Image.Path})
}

func (m *Map) animation(t tiled.Tile) *tiles.Picture {
	frames, durations := make([]*drowse.Image, len(t.Animation)), make([]time.Duration, len(t.Animation))
	var first *drowse.Image
	for i, f := range t.Animation {
		frames[i], durations[i] = m.part(t.Tileset.Tile(f.ID)), f.Duration
		if first == nil {
			first = frames[i]
		}
	}
	if first == nil {
		return nil
	}
	// Tiled stretches each frame over the tile. Here all frames get the size of the largest frame.
	var size image.Point
	for _, img := range frames {
		if img != nil {
			size = image.Pt(max(size.X, pixelSize(img).X), max(size.Y, pixelSize(img).Y))
		}
	}
	for i, img := range frames {
		if img == nil {
			frames[i] = first.Sub(-size.X, -size.Y, size.X, size.Y) // outside the image, so transparent
		} else if pixelSize(img) != size {
			frames[i] = ext.NewImage(m.scene, "", stretch(img, size, t.Tileset.KeepAspect))
			m.prepare(frames[i])
			m.resampled = append(m.resampled, frames[i])
		}
	}
	return tiles.Animated(m.scene, frames, durations)
}

// stretch returns an image's pixels at another size.
func stretch(img *drowse.Image, size image.Point, keepAspect bool) frame.Pixels {
	pixels, region := ext.Pixels(img)
	from, to := image.NewRGBA(region), image.NewRGBA(image.Rectangle{Max: size})
	pixels.Read(from)
	stepX, stepY := float64(region.Dx())/float64(size.X), float64(region.Dy())/float64(size.Y)
	if keepAspect {
		stepX, stepY = max(stepX, stepY), max(stepX, stepY)
	}
	at := func(i, n int, step float64, first, length int) int {
		return first + int(math.Floor((float64(i)+0.5-float64(n)/2)*step+float64(length)/2))
	}
	for y := range size.Y {
		for x := range size.X {
			to.SetRGBA(x, y, from.RGBAAt(at(x, size.X, stepX, region.Min.X, region.Dx()), at(y, size.Y, stepY, region.Min.Y, region.Dy())))
		}
	}
	return frame.Memory{Image: to}
}
