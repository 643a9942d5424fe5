package headless

import (
	"cmp"
	"encoding/base64"
	"fmt"
	"image"
	"io/fs"
	"net/url"
	"path"
	"strings"

	"github.com/drowse-engine/drowse/internal/engine/format/imagefile"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// ReadFile implements platform.Loader.
func (h *Host) ReadFile(name string) ([]byte, error) {
	if strings.HasPrefix(name, "data:") {
		return readDataURL(name)
	}
	if strings.Contains(name, "://") {
		return nil, fmt.Errorf("%s: only a browser fetches URLs: %w", name, fs.ErrNotExist)
	}
	return fs.ReadFile(h.Files, strings.TrimPrefix(path.Clean(name), "/"))
}

func readDataURL(address string) ([]byte, error) {
	header, body, _ := strings.Cut(address, ",")
	text, err := url.PathUnescape(body)
	data := []byte(text)
	if err == nil && strings.HasSuffix(header, ";base64") {
		data, err = base64.RawStdEncoding.DecodeString(strings.TrimRight(strings.Join(strings.Fields(text), ""), "="))
	}
	if err != nil {
		return nil, fmt.Errorf("%s: the URL is broken: %w", header, err)
	}
	return data, nil
}

// ReadImage implements platform.Loader.
func (h *Host) ReadImage(name string) (frame.Pixels, error) {
	data, err := h.ReadFile(name)
	if err != nil {
		return nil, err
	}
	return h.DecodeImage(name, data)
}

// DecodeImage implements platform.Loader.
func (h *Host) DecodeImage(name string, data []byte) (frame.Pixels, error) {
	img, err := imagefile.Decode(data, cmp.Or(h.MaxPixels, frame.MaxPixels))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	if !h.IgnoreOrientation {
		img = imagefile.Upright(img, data)
	}
	return decoded{img}, nil
}

// decoded converts colors only as they are read, since a map uses little of its tilesets.
type decoded struct{ image image.Image }

func (d decoded) Size() image.Point { return d.image.Bounds().Size() }

func (d decoded) Read(dst *image.RGBA) {
	convert(dst, d.image, dst.Rect.Min.Add(d.image.Bounds().Min))
}

func (decoded) Close() {}
