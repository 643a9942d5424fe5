//go:build !js

package desktop

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"io"
	"io/fs"
	"net/http"
	"net/url"
	"path"
	"strings"
	"time"

	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/host/headless"
)

const (
	// maxDownload is the most bytes of a file that is loaded by its URL.
	maxDownload  = 1 << 30
	downloadTime = 5 * time.Minute
)

// ErrNoPage is why a relative URL fails in a game that was started without --page-url.
var ErrNoPage = errors.New("a game in a window has no page that a relative URL could start from; give a whole URL, or start it with --page-url")

// Files is a platform.Loader. It reads the game's assets, and fetches URLs. Any goroutine may call its methods.
type Files struct {
	local headless.Host
	page  *url.URL
}

// NewFiles returns a loader. Assets may be nil. If page is not nil, files that are no assets are fetched from beside it.
func NewFiles(assets fs.FS, page *url.URL) *Files {
	if assets == nil {
		assets = noFiles{}
	}
	return &Files{local: headless.Host{Files: assets}, page: page}
}

type noFiles struct{}

func (noFiles) Open(name string) (fs.File, error) {
	return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
}

// Page returns the address that --page-url gave, or nil.
func (f *Files) Page() *url.URL { return f.page }

// Resolve returns the whole URL for one that may be relative to the page.
func (f *Files) Resolve(address string) (*url.URL, error) {
	if f.page != nil {
		return f.page.Parse(address)
	}
	parsed, err := url.Parse(address)
	if err == nil && !parsed.IsAbs() {
		return nil, ErrNoPage
	}
	return parsed, err
}

// Open opens an asset or a URL. An asset that is stored uncompressed is read only as it is needed.
func (f *Files) Open(name string) (io.ReadSeekCloser, error) {
	if file, err := f.local.Files.Open(assetName(name)); err == nil {
		if seeker, ok := file.(io.ReadSeekCloser); ok && !isURL(name) {
			return seeker, nil
		}
		file.Close()
	}
	data, err := f.ReadFile(name)
	if err != nil {
		return nil, err
	}
	return memoryFile{bytes.NewReader(data)}, nil
}

type memoryFile struct{ io.ReadSeeker }

func (memoryFile) Close() error { return nil }

func assetName(name string) string { return strings.TrimPrefix(path.Clean(name), "/") }

func isURL(name string) bool {
	lower := strings.ToLower(name[:min(len(name), len("https://"))])
	return strings.HasPrefix(lower, "http://") || lower == "https://" || strings.HasPrefix(name, "//")
}

// ReadFile implements platform.Loader.
func (f *Files) ReadFile(name string) (data []byte, err error) {
	switch {
	case strings.HasPrefix(name, "data:"):
		return f.local.ReadFile(name)
	case isURL(name):
		data, err = f.download(name)
	default:
		data, err = f.readAsset(name)
		if errors.Is(err, fs.ErrNotExist) && f.page != nil {
			data, err = f.download((&url.URL{Path: name}).String())
		}
	}
	if err != nil {
		return nil, &fs.PathError{Op: "load", Path: name, Err: err}
	}
	return data, nil
}

func (f *Files) readAsset(name string) ([]byte, error) {
	if !fs.ValidPath(assetName(name)) {
		return nil, fs.ErrNotExist
	}
	data, err := fs.ReadFile(f.local.Files, assetName(name))
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return data, err
}

func (f *Files) download(address string) ([]byte, error) {
	whole, err := f.Resolve(address)
	if err != nil {
		return nil, err
	}
	client := http.Client{Timeout: downloadTime}
	response, err := client.Get(whole.String())
	if err != nil {
		return nil, errors.Unwrap(err) // without the URL again
	}
	defer response.Body.Close()
	switch status := response.StatusCode; {
	case status == http.StatusNotFound || status == http.StatusGone:
		return nil, fs.ErrNotExist
	case status/100 != 2:
		return nil, fmt.Errorf("the server answered %s", response.Status)
	case response.ContentLength > maxDownload:
		return nil, fmt.Errorf("it has %d bytes, and the limit is %d", response.ContentLength, maxDownload)
	}
	return io.ReadAll(http.MaxBytesReader(nil, response.Body, maxDownload))
}

// ReadImage implements platform.Loader.
func (f *Files) ReadImage(name string) (frame.Pixels, error) {
	data, err := f.ReadFile(name)
	if err != nil {
		return nil, err
	}
	return f.DecodeImage(name, data)
}

// DecodeImage implements platform.Loader.
func (f *Files) DecodeImage(name string, data []byte) (frame.Pixels, error) {
	return f.local.DecodeImage(name, data)
}

// EncodePNG implements platform.Loader.
func (f *Files) EncodePNG(img *image.RGBA) ([]byte, error) { return f.local.EncodePNG(img) }
