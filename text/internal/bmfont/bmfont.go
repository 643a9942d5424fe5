// Package bmfont reads AngelCode's bitmap fonts, in their text and XML forms.
package bmfont

import (
	"bytes"
	"errors"
	"image"
	"strconv"
	"strings"
)

const (
	maxPages  = 64
	maxNumber = 1 << 21
	// maxSide bounds a character's size and offsets.
	maxSide = 2048
)

// Font is a description and, once SetPage has been called for each, its pages.
type Font struct {
	// Files names the pages, from the description's folder.
	Files []string

	size, lineHeight, base int
	chars                  map[rune]char
	kerning                map[[2]rune]int
	pages                  []*image.RGBA
}

type char struct {
	area          image.Rectangle
	offset        image.Point
	advance, page int
}

// Is reports whether data looks like a description of any form.
func Is(data []byte) bool {
	head := bytes.TrimLeft(data[:min(len(data), 1024)], "\ufeff \t\r\n")
	return bytes.HasPrefix(head, []byte("info")) || bytes.HasPrefix(head, []byte("common")) || bytes.HasPrefix(head, []byte("BMF")) ||
		bytes.HasPrefix(head, []byte("<")) && bytes.Contains(head, []byte("<common"))
}

// Parse reads a description.
func Parse(data []byte) (*Font, error) {
	if bytes.HasPrefix(data, []byte("BMF")) {
		return nil, errors.New("this bitmap font is in the binary form; export it as text or XML")
	}
	f := &Font{chars: map[rune]char{}, kerning: map[[2]rune]int{}}
	s := newScanner(string(data))
	promised, found := 0, 0
	for s.next() {
		switch s.tag {
		case "chars":
			promised = s.optional("count")
		case "char":
			found++
		}
		if f.read(s); s.err != nil {
			return nil, errors.New("line " + strconv.Itoa(s.line) + ": " + s.err.Error())
		}
	}
	// Some exporters count one too many, for the character that stands for missing ones.
	if found < promised-1 || s.xml && !s.closed {
		return nil, errors.New("the file is cut short, after " + strconv.Itoa(found) + " characters")
	}
	return f, f.check()
}

func (f *Font) read(s *scanner) {
	switch s.tag {
	case "info":
		f.size = s.optional("size")
		f.size = max(f.size, -f.size) // a negative size is that of the letters, not of their cell
	case "common":
		f.lineHeight, f.base = s.number("lineHeight"), s.number("base")
		if s.optional("packed") != 0 {
			s.fail("characters are packed into color channels; export the font without that")
		}
	case "page":
		id := s.number("id")
		if id < 0 || id >= maxPages {
			s.fail("a page's id must be from 0 to 63")
			return
		}
		f.Files = append(f.Files, make([]string, max(id+1-len(f.Files), 0))...)
		f.Files[id] = strings.ReplaceAll(s.values["file"], `\`, "/")
	case "char":
		corner, size := image.Pt(s.number("x"), s.number("y")), image.Pt(s.number("width"), s.number("height"))
		c := char{
			area: image.Rectangle{Min: corner, Max: corner.Add(size)}, offset: image.Pt(s.number("xoffset"), s.number("yoffset")),
			advance: s.number("xadvance"), page: s.optional("page"),
		}
		if min(size.X, size.Y) < 0 || max(size.X, size.Y, c.offset.X, c.offset.Y, -c.offset.X, -c.offset.Y, c.advance, -c.advance) > maxSide {
			s.fail("a character's size must be from 0 to 2048 pixels")
		}
		f.chars[rune(s.number("id"))] = c
	case "kerning":
		f.kerning[[2]rune{rune(s.number("first")), rune(s.number("second"))}] = s.number("amount")
	}
}

func (f *Font) check() error {
	if f.lineHeight <= 0 || max(f.lineHeight, f.size, f.base, -f.base) > maxSide {
		return errors.New(`the "common" line is missing, or its sizes are not from 1 to 2048 pixels`)
	}
	if f.size == 0 {
		f.size = f.lineHeight
	}
	if len(f.chars) == 0 {
		return errors.New("the font has no characters")
	}
	for id, file := range f.Files {
		if file == "" {
			return errors.New("page " + strconv.Itoa(id) + " names no file")
		}
	}
	f.pages = make([]*image.RGBA, len(f.Files))
	return f.firstFault(func(c char) bool { return c.page < 0 || c.page >= len(f.Files) }, "is on a page that is not listed")
}

func (f *Font) firstFault(faulty func(char) bool, what string) error {
	first := rune(maxNumber + 1)
	for r, c := range f.chars {
		if !c.area.Empty() && faulty(c) {
			first = min(first, r)
		}
	}
	if first > maxNumber {
		return nil
	}
	return errors.New("character " + strconv.Itoa(int(first)) + " " + what)
}

// SetPage gives the font the pixels of Files[id], which it keeps.
func (f *Font) SetPage(id int, page *image.RGBA) error {
	if page.Opaque() { // white on black
		for i := 0; i < len(page.Pix); i += 4 {
			page.Pix[i+3] = max(page.Pix[i], page.Pix[i+1], page.Pix[i+2])
		}
	}
	f.pages[id] = page
	return f.firstFault(func(c char) bool { return c.page == id && !c.area.In(page.Rect) }, "lies outside "+f.Files[id])
}
