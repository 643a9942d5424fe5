//go:build !js

// Package spelling finds a file's name as its folder lists it. macOS and Windows ignore case when
// they open a file, and macOS also ignores how accents are encoded. Most web hosts do neither.
package spelling

import (
	"io/fs"
	"path"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Fold returns a key that is equal for names that differ only in case or in the encoding of accents.
func Fold(name string) string {
	return strings.Map(func(r rune) rune {
		lowest := r
		for other := unicode.SimpleFold(r); other != r; other = unicode.SimpleFold(other) {
			lowest = min(lowest, other)
		}
		return lowest
	}, norm.NFC.String(name))
}

// Index looks names up in a file system. It lists each folder once, and so misses later changes.
type Index struct {
	fsys    fs.FS
	folders map[string][]fs.DirEntry
}

// In returns an index of a file system.
func In(fsys fs.FS) Index { return Index{fsys, map[string][]fs.DirEntry{}} }

// Listed returns a path as the file system spells it. It prefers an exact match to one that
// has the same Fold, and returns "" if there is neither.
func (x Index) Listed(name string) string {
	listed := "."
	for part := range strings.SplitSeq(name, "/") {
		entries, known := x.folders[listed]
		if !known {
			entries, _ = fs.ReadDir(x.fsys, listed)
			x.folders[listed] = entries
		}
		i := slices.IndexFunc(entries, func(e fs.DirEntry) bool { return e.Name() == part })
		if i < 0 {
			i = slices.IndexFunc(entries, func(e fs.DirEntry) bool { return Fold(e.Name()) == Fold(part) })
		}
		if i < 0 {
			return ""
		}
		listed = path.Join(listed, entries[i].Name())
	}
	return listed
}

// Advice explains how a name differs from the listed one.
func Advice(name, listed string) string {
	if norm.NFC.String(name) == norm.NFC.String(listed) {
		return "the file's name encodes its accents differently, which matters on a web host"
	}
	return "the file is named " + listed + ", and capitals matter on a web host"
}
