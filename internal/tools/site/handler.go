//go:build !js

package site

import (
	"bytes"
	"fmt"
	"io"
	"mime"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/klauspost/compress/gzip"

	"github.com/drowse-engine/drowse/internal/tools/spelling"
)

// maxGzipped bounds the files that the handler compresses and keeps in memory.
const maxGzipped = 64 << 20

// ServeHTTP serves the site, with gzip if the browser accepts it. Files with
// hashed names are cached forever; all others are checked on every use.
func (s *Site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		w.Header().Set("Allow", "GET, HEAD")
		http.Error(w, "method not allowed", http.StatusMethodNotAllowed)
		return
	}
	name := strings.TrimPrefix(path.Clean("/"+r.URL.Path), "/")
	if name == "" || strings.HasSuffix(r.URL.Path, "/") {
		name = path.Join(name, pageName)
	}
	w.Header().Set("Cache-Control", "no-cache")
	if data, ok := s.generated[name]; ok {
		if !isEntryPoint(name) {
			w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
		}
		s.serve(w, r, name, s.Version(), io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data))))
		return
	}
	source, info := s.findAsset(name)
	if info == nil {
		http.NotFound(w, r)
		return
	}
	f, err := os.Open(source)
	if err != nil {
		http.Error(w, name+" cannot be read", http.StatusForbidden)
		return
	}
	defer f.Close()
	version := fmt.Sprintf("%x-%x", info.ModTime().UnixNano(), info.Size())
	s.serve(w, r, name, version, io.NewSectionReader(f, 0, info.Size()))
}

// findAsset accepts a name only as it is spelled on disk, as a web host would.
func (s *Site) findAsset(name string) (string, os.FileInfo) {
	local, err := filepath.Localize(name)
	if err != nil || IgnoredPath(name) {
		return "", nil
	}
	for _, dir := range slices.Backward(s.program.AssetDirs) {
		source := filepath.Join(dir, local)
		if info, err := os.Stat(source); err == nil && IsFile(info) && spelling.In(os.DirFS(dir)).Listed(name) == name {
			return source, info
		}
	}
	return "", nil
}

func (s *Site) serve(w http.ResponseWriter, r *http.Request, name, version string, content *io.SectionReader) {
	header := w.Header()
	header.Set("Content-Type", contentType(name))
	if compressible(name) && content.Size() <= maxGzipped {
		header.Add("Vary", "Accept-Encoding")
		if acceptsGzip(r) && r.Header.Get("Range") == "" {
			data, err := s.gzip(name, version, content)
			if err != nil {
				http.Error(w, name+" cannot be read", http.StatusInternalServerError)
				return
			}
			header.Set("Content-Encoding", "gzip")
			header.Set("Content-Length", strconv.Itoa(len(data)))
			content, version = io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data))), version+"-gzip"
		}
	}
	header.Set("ETag", `"`+version+`"`)
	http.ServeContent(w, r, name, time.Time{}, content)
}

func acceptsGzip(r *http.Request) bool {
	for item := range strings.SplitSeq(r.Header.Get("Accept-Encoding"), ",") {
		if coding, params, _ := mime.ParseMediaType(item); coding == "gzip" {
			weight, err := strconv.ParseFloat(params["q"], 64)
			return err != nil || weight > 0
		}
	}
	return false
}

// gzipped is the latest version of one file, compressed.
type gzipped struct {
	sync.Mutex
	version string
	data    []byte
}

func (s *Site) gzip(name, version string, content io.Reader) ([]byte, error) {
	entry, _ := s.gzipped.LoadOrStore(name, new(gzipped))
	cached := entry.(*gzipped)
	cached.Lock()
	defer cached.Unlock()
	if cached.version != version {
		level := gzip.DefaultCompression
		if s.program.opts.Fast {
			level = gzip.BestSpeed
		}
		var buffer bytes.Buffer
		if err := encode(&buffer, content, ".gz", level); err != nil {
			return nil, err
		}
		cached.version, cached.data = version, buffer.Bytes()
	}
	return cached.data, nil
}

// contentType does not trust the system's table for what a game depends on:
// Windows often calls JavaScript plain text.
func contentType(name string) string {
	ext := strings.ToLower(path.Ext(name))
	switch ext {
	case ".js", ".mjs":
		return "text/javascript; charset=utf-8"
	case ".wasm":
		return "application/wasm"
	case ".html":
		return "text/html" // a page names its own encoding, as it must on other hosts
	case ".css":
		return "text/css; charset=utf-8"
	case ".json", ".tmj", ".tsj", ".tj", ".world":
		return "application/json"
	case ".webmanifest":
		return "application/manifest+json"
	case ".xml", ".tmx", ".tsx", ".tx":
		return "application/xml"
	}
	if known := mime.TypeByExtension(ext); known != "" {
		return known
	}
	return "application/octet-stream"
}
