//go:build !js

package host

import (
	"cmp"
	"fmt"
	"io"
	"io/fs"
	"mime"
	"net/http"
	"os"
	"path"
	"strings"
	"time"
)

// Folder serves a site that was built beforehand, with its .br and .gz copies where the
// browser accepts them.
func Folder(root *os.Root) http.Handler {
	files := publicFS{root}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), "index.html")
		if !files.has(name) {
			http.NotFound(w, r)
			return
		}
		w.Header().Set("Vary", "Accept-Encoding")
		for _, packed := range []struct{ encoding, suffix string }{{"br", ".br"}, {"gzip", ".gz"}} {
			if accepts(r, packed.encoding) && files.has(name+packed.suffix) {
				w.Header().Set("Content-Encoding", packed.encoding)
				w.Header().Set("Content-Type", cmp.Or(mime.TypeByExtension(path.Ext(name)), "application/octet-stream"))
				name += packed.suffix
				break
			}
		}
		serveFile(w, r, files, name)
	})
}

// accepts ignores an encoding that has a weight, which may be zero; browsers send none.
func accepts(r *http.Request, encoding string) bool {
	for offer := range strings.SplitSeq(r.Header.Get("Accept-Encoding"), ",") {
		if strings.TrimSpace(offer) == encoding {
			return true
		}
	}
	return false
}

func serveFile(w http.ResponseWriter, r *http.Request, files fs.FS, name string) {
	file, err := files.Open(name)
	if err != nil {
		http.NotFound(w, r)
		return
	}
	defer file.Close()
	info, err := file.Stat()
	content, seeks := file.(io.ReadSeeker)
	if err != nil || !seeks {
		http.Error(w, "The file cannot be read.", http.StatusInternalServerError)
		return
	}
	serveContent(w, r, name, fmt.Sprintf("%x-%x", info.ModTime().UnixNano(), info.Size()), info.ModTime(), content)
}

// serveContent has the browser check its copy by version. Last-Modified alone would miss a second
// save within one second, and a file that is replaced by an older one.
func serveContent(w http.ResponseWriter, r *http.Request, name, version string, modified time.Time, content io.ReadSeeker) {
	w.Header().Set("ETag", `"`+version+`"`)
	w.Header().Set("Cache-Control", "no-cache")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	http.ServeContent(w, r, name, modified, content)
}
