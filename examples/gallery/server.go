//go:build !js

package main

import (
	"bytes"
	_ "embed" // for the pages
	"html/template"
	"net/http"
	"path/filepath"

	"github.com/drowse-engine/drowse/examples/gallery/internal/catalog"
)

//go:embed pages.html
var pagesText string

var pages = template.Must(template.New("").Parse(pagesText))

// newServer serves the examples under dir. It reads their files on every visit.
func newServer(dir string) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, _ *http.Request) {
		render(w, http.StatusOK, "index", readAll(dir))
	})
	mux.HandleFunc("GET /logo.png", func(w http.ResponseWriter, r *http.Request) {
		http.ServeFile(w, r, filepath.Join(dir, "sprites", "assets", "dormouse.png"))
	})
	for i, example := range catalog.All {
		root, folder := "/"+example.Name, filepath.Join(dir, example.Name)
		mux.HandleFunc("GET "+root+"/{$}", func(w http.ResponseWriter, _ *http.Request) {
			page, status := read(dir, i), http.StatusOK
			if page.Err != nil {
				status = http.StatusInternalServerError
			}
			render(w, status, "example", page)
		})
		mux.HandleFunc("GET "+root+"/picture.png", func(w http.ResponseWriter, r *http.Request) {
			http.ServeFile(w, r, filepath.Join(folder, "testdata", "picture.png"))
		})
		mux.Handle("GET "+root+"/play/", http.StripPrefix(root+"/play", &player{dir: folder}))
	}
	return mux
}

func render(w http.ResponseWriter, status int, name string, data any) {
	var page bytes.Buffer
	if err := pages.ExecuteTemplate(&page, name, data); err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	w.Write(page.Bytes())
}
