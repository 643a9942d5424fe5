//go:build !js

package fonttest

import (
	"maps"
	"slices"

	"github.com/go-text/typesetting/font/opentype"
)

// Words returns big-endian numbers of 16 bits, of which most tables consist.
func Words(values ...int) []byte { return words(nil, values...) }

// With returns a TrueType font with more tables.
func With(ttf []byte, more map[string][]byte) []byte {
	_, content := split(ttf)
	maps.Copy(content, more)
	var tables []opentype.Table
	for _, tag := range slices.Sorted(maps.Keys(content)) {
		tables = append(tables, opentype.Table{Tag: opentype.MustNewTag(tag), Content: content[tag]})
	}
	return opentype.WriteTTF(tables)
}

// Palette is a CPAL table with red and blue.
var Palette = append(Words(0, 2, 1, 2, 0, 14, 0), 0, 0, 255, 255, 255, 0, 0, 255)
