//go:build !js

package main

import (
	"bytes"
	"context"
	_ "embed" // for the pages
	"html/template"
	"net/http"
	"path/filepath"
	"sync"

	"github.com/drowse-engine/drowse/examples/gallery/internal/catalog"
	"github.com/drowse-engine/drowse/internal/tools/site"
)

//go:embed pages.html
var pagesText string

var pages = template.Must(template.New("").Parse(pagesText))

// newServer serves the examples under dir. It reads their files on every visit.
func newServer(dir string) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, _ *http.Request) {
		examples, err := readAll(dir)
		render(w, "index", examples, err)
	})
	mux.HandleFunc("GET /logo.png", func(w http.ResponseWriter, r *http.Request) {
		http.ServeFile(w, r, filepath.Join(dir, "sprites", "assets", "dormouse.png"))
	})
	for i, example := range catalog.All {
		root, folder := "/"+example.Name, filepath.Join(dir, example.Name)
		mux.HandleFunc("GET "+root+"/{$}", func(w http.ResponseWriter, _ *http.Request) {
			page, err := read(dir, i)
			render(w, "example", page, err)
		})
		mux.HandleFunc("GET "+root+"/picture.png", func(w http.ResponseWriter, r *http.Request) {
			http.ServeFile(w, r, filepath.Join(folder, "testdata", "picture.png"))
		})
		mux.Handle("GET "+root+"/play/", http.StripPrefix(root+"/play", &player{dir: dir, index: i}))
	}
	return mux
}

func render(w http.ResponseWriter, name string, data any, err error) {
	var page bytes.Buffer
	if err == nil {
		err = pages.ExecuteTemplate(&page, name, data)
	}
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	w.Write(page.Bytes())
}

// player serves one example's site, which it builds on the first visit and after an edit.
type player struct {
	dir   string
	index int

	mu     sync.Mutex
	site   *site.Site
	source template.HTML // what site was built from
}

func (p *player) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	built, err := p.current(r.Context())
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	built.ServeHTTP(w, r)
}

func (p *player) current(ctx context.Context) (*site.Site, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	page, err := read(p.dir, p.index)
	if err != nil {
		return nil, err
	}
	if source := page.Source + page.Page; source != p.source {
		built, err := site.Build(ctx, site.Options{Dir: filepath.Join(p.dir, page.Name), Fast: true})
		if err != nil {
			return nil, err
		}
		p.site, p.source = built, source
	}
	return p.site, nil
}
