package text

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"strings"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/internal/engine/format/assetfile"
	"github.com/drowse-engine/drowse/internal/engine/format/filekind"
	"github.com/drowse-engine/drowse/text/internal/bmfont"
)

const (
	maxFontBytes  = 64 << 20
	maxPagePixels = 16 << 20 // of all a bitmap font's pages
)

// Font is a typeface that can be shown at any size. Characters that it lacks come from the system's
// fonts, except in a bitmap font. Any scene of the game may use a font, even after the scene that
// loaded it has closed.
type Font struct {
	families string // separated by line feeds
	file     *fontFile

	// A font from DistanceField has only these.
	base   *Font
	fields fieldBuilder
}

// fontFile is a loaded font. It has either a bitmap or outlines.
type fontFile struct {
	bitmap   *bmfont.Font
	fields   fieldBuilder // if the bitmap holds a distance field
	outlines outlines
}

// plain returns the font that DistanceField was given, or else f.
func (f *Font) plain() *Font {
	if f != nil && f.base != nil {
		return f.base
	}
	return f
}

// fieldBuilder returns nil unless the font is drawn from distance fields. To make those, the platform must hand out what it draws.
func (f *Font) fieldBuilder(p *platform) fieldBuilder {
	switch {
	case f.bitmap() != nil:
		return f.plain().file.fields
	case f != nil && p.canRasterize():
		return f.fields
	}
	return nil
}

func (f *Font) bitmap() *bmfont.Font {
	f = f.plain()
	if f == nil || f.file == nil {
		return nil
	}
	return f.file.bitmap
}

// Family returns the first of the named fonts that the system has or that the page's CSS declares. End
// the list with "sans-serif", "serif" or "monospace". When a font from the page's CSS arrives late,
// labels are updated automatically. Outside a browser, "sans-serif" and "monospace" are the Go fonts.
func Family(names ...string) *Font { return &Font{families: strings.Join(names, "\n")} }

// LoadFont fetches a TTF, OTF, WOFF or WOFF2 file of up to 64 MB, or a BMFont description
// (text, XML, JSON or binary) and the pages beside it. Those may hold a distance field (SDF or MSDF), and the
// JSON of msdf-atlas-gen is read too. A path is fetched once and kept for the whole game.
//
// Like all loading it blocks, so call it during setup or from another goroutine.
func LoadFont(s *drowse.Scene, path string) (*Font, error) { return LoadFontWithImages(s, path) }

// LoadFontWithImages is LoadFont for a BMFont whose images have other paths than the file says, for
// example after renaming them. Pass one path for each page, in the order of the pages' ids.
func LoadFontWithImages(s *drowse.Scene, path string, images ...string) (*Font, error) {
	file, err := rasterizerOf(s).load(s, path, images)
	if err != nil {
		return nil, err
	}
	return &Font{file: file}, nil
}

// LoadFontAsync is LoadFont without blocking. Labels show the default font until the font arrives, and
// keep the default if loading fails. The function done then receives the error or nil, unless the
// scene has closed.
func LoadFontAsync(s *drowse.Scene, path string, done func(error)) *Font {
	r, font, open := rasterizerOf(s), &Font{}, s.OnClose(func() {})
	var file *fontFile
	// Labels of other scenes may use the font, so it must arrive even if this scene closes.
	ext.RealTime(r.app).Async(func() (err error) {
		file, err = r.load(s, path, nil)
		return err
	}, func(err error) {
		font.file = file
		r.rebuild()
		if open.Active() && done != nil {
			done(err)
		}
		open.Stop()
	})
	return font
}

func (r *rasterizer) load(s *drowse.Scene, path string, images []string) (*fontFile, error) {
	key := path + "\x00" + strings.Join(images, "\x00")
	r.mu.Lock()
	file := r.files[key]
	r.mu.Unlock()
	if file != nil {
		return file, nil
	}
	data, err := s.LoadFile(path)
	if err != nil {
		return nil, err
	}
	if file, err = r.decode(path, data, images); err != nil {
		return nil, &ext.NamedError{Name: path, Err: err}
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.files[key] = file
	return file, nil
}

func (r *rasterizer) decode(path string, data []byte, images []string) (file *fontFile, err error) {
	file = &fontFile{}
	hasSignature := func(signature string) bool { return len(data) >= 20 && bytes.HasPrefix(data, []byte(signature)) }
	packed := hasSignature("wOFF") || hasSignature("wOF2")
	switch {
	case len(data) > maxFontBytes || packed && binary.BigEndian.Uint32(data[16:]) > maxFontBytes:
		err = errors.New("the font is larger than 64 MB; keep only the characters that the game needs")
	case (packed || hasSignature("\x00\x01\x00\x00") || hasSignature("OTTO") || hasSignature("true") || hasSignature("ttcf")) && len(images) == 0:
		if file.outlines, err = r.platform.parse(data); err != nil {
			err = &ext.NamedError{Name: "the font is damaged", Err: err}
		}
	case bmfont.Is(data):
		file.bitmap, err = r.loadBitmap(path, data, images)
		if err == nil && file.bitmap.FieldSpan() > 0 {
			file.fields = fields{}
		}
	case len(images) > 0:
		err = wrongFormat(data, "a BMFont, the only kind of font that has images")
	default:
		err = wrongFormat(data, "a TTF, OTF, WOFF, WOFF2 or BMFont file")
	}
	return file, err
}

func wrongFormat(data []byte, want string) error {
	if kind := filekind.Of(data); kind != "" {
		want += ", but " + kind
	}
	return errors.New("not " + want)
}

func (r *rasterizer) loadBitmap(path string, data []byte, images []string) (*bmfont.Font, error) {
	font, err := bmfont.Parse(data)
	if err != nil {
		return nil, err
	}
	remedy := ""
	if len(images) == 0 {
		remedy, images = "text.LoadFontWithImages", nil
		for _, name := range font.Files {
			images = append(images, assetfile.Image(path, name))
		}
	}
	if err := assetfile.CheckCount(len(font.Files), len(images)); err != nil {
		return nil, err
	}
	loader, err := ext.Loader(r.app, path)
	if err != nil {
		return nil, err
	}
	pixelsLeft := maxPagePixels
	for id, file := range images {
		name := assetfile.Label(file)
		pixels, err := loader.ReadImage(file)
		if err != nil {
			return nil, &assetfile.ImageError{Path: file, Err: err, Remedy: remedy}
		}
		size := pixels.Size()
		pixelsLeft -= size.X * size.Y
		if pixelsLeft < 0 {
			pixels.Close()
			return nil, errors.New("with " + name + " its pages have more than 16 million pixels")
		}
		page := image.NewRGBA(image.Rectangle{Max: size})
		pixels.Read(page)
		pixels.Close()
		if err := font.SetPage(id, name, page); err != nil {
			return nil, err
		}
	}
	return font, nil
}
