//go:build !js

// Package native shapes and draws text where there is no browser.
//
// The default is the Go fonts, so that pictures are the same on every machine. The system's fonts are
// read only when a style names one, or for a character that the Go fonts lack.
package native

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"unicode"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/segmenter"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gobolditalic"
	"golang.org/x/image/font/gofont/goitalic"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/gomonobold"
	"golang.org/x/image/font/gofont/gomonobolditalic"
	"golang.org/x/image/font/gofont/gomonoitalic"
	"golang.org/x/image/font/gofont/goregular"

	"github.com/drowse-engine/drowse/text/internal/layout"
	"github.com/drowse-engine/drowse/text/internal/woff2"
)

// File is a parsed font file.
type File = font.Font

// Parse reads a TTF, OTF, WOFF or WOFF2 file, or the first font of a collection.
func Parse(data []byte) (file *File, err error) {
	defer func() { // the parser trusts some of a file's offsets
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
		}
	}()
	if bytes.HasPrefix(data, []byte("wOF2")) {
		if data, err = woff2.Unpack(data); err != nil {
			return nil, err
		}
	}
	if err := checkTables(data); err != nil {
		return nil, err
	}
	// Without one more byte the parser cannot read an empty table at the very end.
	faces, err := font.ParseTTC(bytes.NewReader(append(slices.Clip(data), 0)))
	if err != nil {
		return nil, err
	}
	if len(faces) == 0 {
		return nil, errors.New("the collection is empty")
	}
	return faces[0].Font, nil
}

// checkTables rejects a truncated file, which the parser would partly accept, and a file whose table
// directory would make the parser allocate gigabytes.
func checkTables(data []byte) error {
	start, size, countAt, offsetAt := 12, 16, 4, 8
	if bytes.HasPrefix(data, []byte("ttcf")) {
		return nil
	} else if bytes.HasPrefix(data, []byte("wOFF")) {
		start, size, countAt, offsetAt = 44, 20, 12, 4
	}
	end := start + size*int(binary.BigEndian.Uint16(data[countAt:]))
	if end > len(data) {
		return errors.New("its list of tables is cut short")
	}
	for table := range slices.Chunk(data[start:end], size) {
		word := func(at int) int64 { return int64(binary.BigEndian.Uint32(table[at:])) }
		if word(offsetAt)+word(offsetAt+4) > int64(len(data)) || word(12) > woff2.MaxBytes {
			return fmt.Errorf("its %q table is cut short", table[:4])
		}
	}
	return nil
}

// Fonts is what the faces of one game share. The zero value is ready.
type Fonts struct {
	// Desktop has the fonts chosen as a browser would on this machine, for a game in a window.
	Desktop bool

	builtIn    [8]*font.Face
	system     *fontscan.FontMap
	instances  map[instanceKey]*font.Face
	emboldened map[*font.Face]bool // by a variable font's axis
	shaper     shaping.HarfbuzzShaper
	splitter   shaping.Segmenter
}

func (fs *Fonts) goFont(mono, bold, italic bool) *font.Face {
	i := 0
	for bit, on := range []bool{bold, italic, mono} {
		if on {
			i |= 1 << bit
		}
	}
	if fs.builtIn[i] == nil {
		files := [...][]byte{
			goregular.TTF, gobold.TTF, goitalic.TTF, gobolditalic.TTF,
			gomono.TTF, gomonobold.TTF, gomonoitalic.TTF, gomonobolditalic.TTF,
		}
		fs.builtIn[i], _ = font.ParseTTF(bytes.NewReader(files[i])) // they are known to parse
	}
	return fs.builtIn[i]
}

// Face returns a face that tries file, if it is not nil, then the families that exist, then the Go font.
func (fs *Fonts) Face(file *File, families []string, size float32, bold, italic bool) *Face {
	f := &Face{fonts: fs, size: size, aspect: font.Aspect{Style: font.StyleNormal, Weight: font.WeightNormal}}
	if bold {
		f.aspect.Weight = font.WeightBold
	}
	if italic {
		f.aspect.Style = font.StyleItalic
	}
	if file != nil {
		f.chosen = append(f.chosen, fs.instance(file, f.aspect.Weight))
	}
	for _, family := range families {
		f.chosen = append(f.chosen, fs.family(family, f.aspect))
	}
	f.chosen = append(slices.DeleteFunc(f.chosen, func(face *font.Face) bool { return face == nil }), fs.goFont(false, bold, italic))
	return f
}

// Boundaries finds graphemes. It does not find Thai words, which would need a dictionary.
func Boundaries(s string) []layout.Boundary {
	runes := []rune(s)
	var segments segmenter.Segmenter
	segments.Init(runes)
	boundaries := make([]layout.Boundary, len(runes))
	for graphemes := segments.GraphemeIterator(); graphemes.Next(); {
		boundaries[graphemes.Grapheme().Offset] = layout.Grapheme
	}
	// The segmenter splits a joined emoji that directly follows another emoji.
	for i := 2; i < len(runes); i++ {
		if runes[i-1] == '\u200d' && (unicode.Is(unicode.So, runes[i]) || runes[i] >= 0x1f000 && runes[i] < 0x1fb00) {
			boundaries[i] = layout.Inside
		}
	}
	return boundaries
}
