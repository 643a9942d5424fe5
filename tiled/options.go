package tiled

import (
	"image"
	"strconv"

	"github.com/drowse-engine/drowse/internal/engine/format/tree"
)

// Options adjust [Load] and [LoadWorld]. The zero value reads JSON.
type Options struct {
	// Formats adds tmx.Format(), zstd.Format() or patterns.Format().
	// formats.All() is all three.
	Formats []Format
	// Project names a .tiled-project file, or exported custom types, in the
	// same file system. It has the defaults of class members, which maps omit.
	Project string
	// Strict makes the first warning an error.
	Strict bool
	Limits Limits
	// OnRead receives each file that is parsed, such as the map, a tileset or a template, once and in a fixed
	// order. A game and its server can hash them to learn whether they have the same map. It must not change data.
	OnRead func(name string, data []byte)
}

// A Format is an optional part of the file format, made by a sub-package.
type Format tree.Format

// Limits bound what a file may ask for. A zero field means its default.
type Limits struct {
	Cells  int // in all tile layers of a map together; 64 Mi by default
	Depth  int // of groups, of properties and of references; 64 by default
	Pixels int // in one image or picture; 256 Mi by default
}

func (l Limits) withDefaults() Limits {
	if l.Cells <= 0 {
		l.Cells = 64 << 20
	}
	if l.Depth <= 0 {
		l.Depth = 64
	}
	if l.Pixels <= 0 {
		l.Pixels = 256 << 20
	}
	return l
}

// CheckPixels refuses an image or picture that is past the pixel limit. Load
// decodes no images, so code that decodes one should call this first, with the real size.
func (l Limits) CheckPixels(name string, size image.Point) error {
	limit := l.withDefaults().Pixels
	if float64(size.X)*float64(size.Y) <= float64(limit) {
		return nil
	}
	return &Error{File: name, Cause: sizeText(size) + " is past the limit of " + strconv.Itoa(limit) + " pixels (Limits.Pixels)"}
}

// An Error is a fault in a file. Warnings have this type too.
type Error struct {
	File  string
	Line  int // from 1; 0 if the fault has no line
	Cause string
	err   error
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return e.File + ": " + e.Cause
	}
	return e.File + ":" + strconv.Itoa(e.Line) + ": " + e.Cause
}

// Unwrap returns the file system's error, if that was the cause.
func (e *Error) Unwrap() error { return e.err }

func sizeText(size image.Point) string { return strconv.Itoa(size.X) + "x" + strconv.Itoa(size.Y) }
