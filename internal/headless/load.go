package headless

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"io/fs"
	"path"
	"strings"

	// The formats that browsers and Tiled share.
	_ "image/gif"
	_ "image/jpeg"

	// The rest of them.
	_ "golang.org/x/image/bmp"
	_ "golang.org/x/image/webp"

	"github.com/drowse-engine/drowse/internal/frame"
)

// ReadFile implements engine.Loader.
func (h *Host) ReadFile(name string) ([]byte, error) {
	if strings.Contains(name, "://") {
		return nil, fmt.Errorf("%s: only a browser fetches URLs: %w", name, fs.ErrNotExist)
	}
	return fs.ReadFile(h.Files, strings.TrimPrefix(path.Clean(name), "/"))
}

// ReadImage implements engine.Loader.
func (h *Host) ReadImage(name string) (frame.Pixels, error) {
	data, err := h.ReadFile(name)
	if err != nil {
		return nil, err
	}
	return h.DecodeImage(name, data)
}

// DecodeImage implements engine.Loader.
func (h *Host) DecodeImage(name string, data []byte) (frame.Pixels, error) {
	config, _, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("%s: not an image that can be read: %w", name, err)
	}
	if limit := cmp.Or(h.MaxPixels, frame.MaxPixels); int64(config.Width)*int64(config.Height) > int64(limit) {
		return nil, fmt.Errorf("%s: %dx%d is over the limit of %d pixels an image", name, config.Width, config.Height, limit)
	}
	img, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("%s: the image is broken: %w", name, err)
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
