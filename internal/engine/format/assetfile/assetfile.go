// Package assetfile has what atlases and bitmap fonts share: each is a text file that refers to images.
package assetfile

import (
	"bytes"
	"errors"
	"io/fs"
	"path"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Text returns a file as UTF-8 with LF line ends. UTF-16, which Adobe Animate writes, needs its byte order mark.
func Text(data []byte) []byte {
	data, _, _ = transform.Bytes(unicode.BOMOverride(transform.Nop), data) // these decoders never fail
	text := string(data)
	return []byte(strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n"))
}

// IsJSON reports whether a text begins like JSON.
func IsJSON(text []byte) bool { return startsWith(text, '{') || startsWith(text, '[') }

// IsXML reports whether a text begins like XML.
func IsXML(text []byte) bool { return startsWith(text, '<') }

func startsWith(text []byte, c byte) bool {
	text = bytes.TrimLeft(text, " \t\n")
	return len(text) > 0 && text[0] == c
}

// Beside resolves a name that is found in a file against that file's path or URL.
func Beside(file, name string) string {
	if strings.Contains(name, "://") || strings.HasPrefix(name, "data:") {
		return name
	}
	name = strings.ReplaceAll(name, `\`, "/")
	if strings.HasPrefix(name, "/") || strings.Contains(name, ":/") { // some tools write the artist's own path
		name = path.Base(name)
	}
	if !strings.Contains(file, "://") {
		return path.Join(path.Dir(file), name)
	}
	file, _, _ = strings.Cut(file, "?")
	for _, escape := range [...][2]string{{"%", "%25"}, {"#", "%23"}, {"?", "%3F"}} {
		name = strings.ReplaceAll(name, escape[0], escape[1])
	}
	return file[:strings.LastIndexByte(file, '/')+1] + name
}

// Image is Beside for an image. If name is empty, it returns the file's path with the extension .png.
func Image(file, name string) string {
	if name != "" {
		return Beside(file, name)
	}
	if strings.Contains(file, "://") {
		file, _, _ = strings.Cut(file, "?")
	}
	return strings.TrimSuffix(file, path.Ext(file)) + ".png"
}

// CheckCount returns an error unless a caller has named one image for each page.
func CheckCount(pages, images int) error {
	if pages == images {
		return nil
	}
	return errors.New("it needs one image for each page; pages: " + strconv.Itoa(pages) + ", images given: " + strconv.Itoa(images))
}

// Label returns an image's name for error messages, since a data: URL is too long to read.
func Label(image string) string {
	if strings.HasPrefix(image, "data:") {
		return "the embedded image"
	}
	return image
}

// ImageError is the failure to load a page.
type ImageError struct {
	Path string
	Err  error
	// Remedy names the function that lets a caller give the image's path. It is empty if the caller
	// already used that function.
	Remedy string
}

func (e *ImageError) Error() string {
	text := strings.ReplaceAll(e.Err.Error(), e.Path, Label(e.Path))
	if e.Remedy != "" && errors.Is(e.Err, fs.ErrNotExist) {
		text += "; if it was renamed, use " + e.Remedy
	}
	return text
}

func (e *ImageError) Unwrap() error { return e.Err }
