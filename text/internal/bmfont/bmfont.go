// Package bmfont reads AngelCode's bitmap fonts, as text, XML, JSON or binary, and the JSON of msdf-atlas-gen.
// Their pages may hold a distance field.
package bmfont

import (
	"errors"
	"image"
	"slices"
	"strconv"

	"github.com/drowse-engine/drowse/geom"
)

const (
	maxPages  = 64
	maxNumber = 1 << 21
	// maxSide bounds a character's size and offsets.
	maxSide = 2048
	noBase  = maxNumber + 1
)

// Font is a description and, once SetPage has been called for each, its pages.
type Font struct {
	// Files has the file name of each page, or "" where the description gives none.
	Files []string

	size             float32
	lineHeight, base int
	chars            map[rune]char
	kerning          map[[2]rune]float32
	pages            []*image.RGBA
	sample           []rune // the first characters that have pixels
	field            distanceField
	noAlpha          bool // the pages' alpha is all zero, if they have any
}

type char struct {
	area    image.Rectangle
	offset  geom.Vec
	advance float32
	page    int
}

func (f *Font) check() error {
	if f.base == noBase {
		f.base = f.guessBase()
	}
	if f.lineHeight <= 0 || max(f.lineHeight, int(f.size), f.base, -f.base) > maxSide {
		return errors.New(`the "common" line is missing, or its sizes are not from 1 to 2048 pixels`)
	}
	if f.size == 0 {
		f.size = float32(f.lineHeight)
	}
	if len(f.chars) == 0 {
		return errors.New("the font has no characters")
	}
	if len(f.Files) == 0 {
		f.Files = []string{""}
	}
	f.pages = make([]*image.RGBA, len(f.Files))
	return f.checkChars(func(c char) bool { return c.page < 0 || c.page >= len(f.Files) }, "is on a page that is not listed")
}

// guessBase returns the bottom of a character that sits on the baseline.
func (f *Font) guessBase() int {
	for _, r := range "HAx1" {
		if c := f.chars[r]; !c.area.Empty() {
			return min(max(rounded(c.offset.Y)+c.area.Dy(), 0), f.lineHeight)
		}
	}
	return f.lineHeight
}

func (f *Font) checkChars(invalid func(char) bool, what string) error {
	first := rune(maxNumber + 1)
	for r, c := range f.chars {
		if !c.area.Empty() && invalid(c) {
			first = min(first, r)
		}
	}
	if first > maxNumber {
		return nil
	}
	return errors.New("character " + strconv.Itoa(int(first)) + " " + what)
}

// SetPage gives the font the pixels of a page, which it keeps. The name is for errors.
func (f *Font) SetPage(id int, name string, page *image.RGBA) error {
	f.pages[id] = page
	if err := f.checkChars(func(c char) bool { return c.page == id && !c.area.In(page.Rect) }, "lies outside "+name); err != nil {
		return err
	}
	if err := f.examineField(id); err != nil {
		return err
	}
	if page.Opaque() && f.FieldSpan() == 0 { // white on black
		for i := 0; i < len(page.Pix); i += 4 {
			page.Pix[i+3] = max(page.Pix[i], page.Pix[i+1], page.Pix[i+2])
		}
	} else if f.noAlpha && !slices.ContainsFunc(page.Pix, func(v uint8) bool { return v != 0 }) {
		return errors.New("the alpha channel of " + name + " is zero; export the font with the glyphs in that channel")
	}
	return nil
}
