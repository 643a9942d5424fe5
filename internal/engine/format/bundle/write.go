//go:build !js

package bundle

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"io"
	"io/fs"
	"strings"
)

// Writer writes a bundle. It records no dates, so the same contents give the same bytes.
type Writer struct{ archive *zip.Writer }

// NewWriter starts a bundle.
func NewWriter(w io.Writer, header Header) (Writer, error) {
	text, _ := json.Marshal(header) // strings and bytes always encode
	writer := Writer{zip.NewWriter(w)}
	return writer, writer.add(&zip.FileHeader{Name: headerName, Method: zip.Deflate}, bytes.NewReader(text))
}

// Add adds an asset. One that is compressed must be unpacked whole before it can be streamed.
func (w Writer) Add(name string, content io.Reader, compress bool) error {
	header := &zip.FileHeader{Name: assetPrefix + name}
	if compress {
		header.Method = zip.Deflate
	}
	return w.add(header, content)
}

// Link adds an asset that stays on the disk, at an absolute path.
func (w Writer) Link(name, path string) error {
	header := &zip.FileHeader{Name: assetPrefix + name}
	header.SetMode(fs.ModeSymlink)
	return w.add(header, strings.NewReader(path))
}

func (w Writer) add(header *zip.FileHeader, content io.Reader) error {
	entry, err := w.archive.CreateHeader(header)
	if err == nil {
		_, err = io.Copy(entry, content)
	}
	return err
}

// Close ends the bundle.
func (w Writer) Close() error { return w.archive.Close() }
