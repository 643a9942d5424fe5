//go:build !js

package meter

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/drowse-engine/drowse/internal/tools/site"
)

// Target is a page to measure.
type Target struct{ Name, URL string }

// Remote reports whether the page is on another machine.
func (t Target) Remote() bool {
	u, err := url.Parse(t.URL)
	return err == nil && u.Hostname() != "localhost" && u.Hostname() != "127.0.0.1" && u.Hostname() != "::1"
}

// Sites turns folders, files and Go packages into pages on loopback.
type Sites struct {
	origins map[string]string
	servers []*http.Server
}

// Close stops the servers.
func (s *Sites) Close() {
	for _, server := range s.servers {
		_ = server.Close()
	}
}

// Target resolves a URL, a folder with an index.html, an HTML file or a Go
// package, each with an optional "?query". query is added to that.
func (s *Sites) Target(ctx context.Context, arg, query string) (Target, error) {
	address := arg
	if !strings.Contains(arg, "://") {
		place, own, _ := strings.Cut(arg, "?")
		page, err := s.local(ctx, place)
		if err != nil {
			return Target{}, err
		}
		address = page + "?" + own
	}
	u, err := url.Parse(address)
	if err != nil {
		return Target{}, err
	}
	if u.Scheme != "http" && u.Scheme != "https" || u.Host == "" {
		return Target{}, fmt.Errorf("%s: only http and https URLs can be measured; for a local page, give its path", arg)
	}
	u.RawQuery, u.ForceQuery = strings.Trim(u.RawQuery+"&"+strings.TrimPrefix(query, "?"), "&"), false
	return Target{Name: arg, URL: u.String()}, nil
}

func (s *Sites) local(ctx context.Context, place string) (string, error) {
	has := func(extension string) bool {
		entries, _ := os.ReadDir(place)
		for _, e := range entries {
			if strings.HasSuffix(e.Name(), extension) {
				return true
			}
		}
		return false
	}
	info, err := os.Stat(place)
	_, noIndex := os.Stat(filepath.Join(place, "index.html"))
	switch {
	case err != nil && (strings.HasPrefix(place, ".") || filepath.IsAbs(place)), place == "":
		return "", fmt.Errorf("%s: no such folder or file", place)
	case err != nil: // An import path, then.
		return s.serve(place, built(ctx, place))
	case !info.IsDir():
		if ext := strings.ToLower(filepath.Ext(place)); ext != ".html" && ext != ".htm" {
			return "", fmt.Errorf("%s: not an HTML file; give a page, its folder, a URL or a Go package", place)
		}
		origin, err := s.serve(place, folder(filepath.Dir(place)))
		return origin + url.PathEscape(filepath.Base(place)), err
	case noIndex == nil && (!has(".go") || has(".wasm")):
		return s.serve(place, folder(place))
	case has(".go"):
		pkg := place
		if !filepath.IsAbs(pkg) && !strings.HasPrefix(pkg, ".") {
			pkg = "./" + pkg
		}
		return s.serve(place, built(ctx, pkg))
	}
	return "", fmt.Errorf("%s: the folder has neither an index.html nor Go files", place)
}

type source func() (http.Handler, error)

func folder(dir string) source {
	site.FixContentTypes()
	return func() (http.Handler, error) { return http.FileServer(http.Dir(dir)), nil }
}

func built(ctx context.Context, pkg string) source {
	return func() (http.Handler, error) {
		game, err := site.Build(ctx, site.Options{Package: pkg})
		if ctx.Err() != nil {
			return nil, ErrInterrupted
		}
		return game, err
	}
}

// serve returns the root URL of a place, which it opens only once.
func (s *Sites) serve(place string, open source) (string, error) {
	if origin, ok := s.origins[place]; ok {
		return origin, nil
	}
	files, err := open()
	if err != nil {
		return "", err
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return "", err
	}
	server := &http.Server{ReadHeaderTimeout: time.Minute, Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// Isolation takes the page's clock from steps of 100 µs to 5 µs. Unlike
		// Cross-Origin-Embedder-Policy, this header lets frames of other origins load.
		w.Header().Set("Document-Isolation-Policy", "isolate-and-credentialless")
		files.ServeHTTP(w, r)
	})}
	go func() { _ = server.Serve(listener) }()
	s.servers = append(s.servers, server)
	if s.origins == nil {
		s.origins = map[string]string{}
	}
	s.origins[place] = "http://" + listener.Addr().String() + "/"
	return s.origins[place], nil
}
