//go:build !js

package site

import (
	"io"
	"path"
	"strings"

	"github.com/andybalholm/brotli"
	"github.com/klauspost/compress/gzip"
)

// Compression says how hard Write works on the .gz and .br copies of files.
type Compression int

// The amounts of compression.
const (
	Quick Compression = iota
	Best              // the highest levels for all files, which is many times slower
	None              // no compressed copies
)

// level returns the encoder's level for a file's copy with this extension.
func (c Compression) level(name, ext string) int {
	switch {
	// Every player downloads the code, and a packed wasm is an eighth smaller at this level.
	case ext == ".br" && (c == Best || path.Ext(name) == ".wasm" || path.Ext(name) == ".js"):
		return brotli.BestCompression
	case ext == ".br":
		return 9 // the next level is ten times slower
	case c == Best:
		return gzip.BestCompression
	}
	return 7
}

// compressible reports whether files of this kind are not compressed already.
func compressible(name string) bool {
	switch strings.ToLower(path.Ext(name)) {
	case ".wasm", ".js", ".mjs", ".html", ".css", ".svg", ".txt", ".csv", ".json", ".xml",
		".tmj", ".tsj", ".tj", ".world", ".tmx", ".tsx", ".tx", ".fnt", ".ttf", ".otf", ".wav", ".bmp":
		return true
	}
	return false
}

// encode copies r to w as ".gz" or ".br".
func encode(w io.Writer, r io.Reader, ext string, level int) (err error) {
	var encoder io.WriteCloser
	if ext == ".br" {
		encoder = brotli.NewWriterLevel(w, level)
	} else if encoder, err = gzip.NewWriterLevel(w, level); err != nil {
		return err
	}
	if _, err := io.Copy(encoder, r); err != nil {
		return err
	}
	return encoder.Close()
}
