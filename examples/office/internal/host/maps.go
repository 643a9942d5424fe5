//go:build !js

package host

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"log/slog"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/drowse-engine/drowse/examples/office/internal/floor"
	"github.com/drowse-engine/drowse/examples/office/internal/mapfile"
	"github.com/drowse-engine/drowse/internal/tools/site"
)

// publicFS is a folder's regular files and subfolders, without hidden files and without links that
// lead outside the folder.
type publicFS struct{ root *os.Root }

func (p publicFS) Open(name string) (fs.File, error) {
	if !fs.ValidPath(name) || name != "." && site.IgnoredPath(name) {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
	}
	// Opening a pipe would wait forever.
	if info, err := p.root.Stat(name); err == nil && !site.IsFile(info) && !info.IsDir() {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrInvalid}
	}
	return p.root.FS().Open(name)
}

func (p publicFS) has(name string) bool {
	info, err := fs.Stat(p, name)
	return err == nil && !info.IsDir()
}

// Maps is the folder that all maps come from.
type Maps struct{ files publicFS }

// NewMaps returns the maps under root.
func NewMaps(root *os.Root) *Maps { return &Maps{publicFS{root}} }

// Check returns the error that keeps a map from being a room, if any. The name is its path in the folder.
func (m *Maps) Check(name string) error {
	_, err := mapfile.Open(m.files, name)
	return err
}

// find returns the paths of the folder's files that match.
func (m *Maps) find(match func(name string) bool) (names []string) {
	_ = fs.WalkDir(m.files, ".", func(name string, entry fs.DirEntry, err error) error { // unreadable folders are skipped
		if err == nil && entry.IsDir() && entry.Name() == "node_modules" {
			return fs.SkipDir
		}
		if err == nil && match(name) && m.files.has(name) {
			names = append(names, name)
		}
		return nil
	})
	return names
}

// WarnOfWAM names each file of WorkAdventure's map editor, since what it holds is missing from the office.
func (m *Maps) WarnOfWAM(log *slog.Logger) {
	for _, name := range m.find(mapfile.IsWAM) {
		log.Warn("only Tiled's files are read, so the exits, entries, meeting rooms, other areas and furniture in this file are ignored",
			"file", filepath.Join(m.files.root.Name(), name))
	}
}

// Default picks the map that a visitor enters first: the usable one nearest the top of the folder,
// with a preference for the usual names.
func (m *Maps) Default() (string, error) {
	names := m.find(floor.IsMapName)
	rank := func(name string) int {
		stem := strings.TrimSuffix(path.Base(name), path.Ext(name))
		return -slices.Index([]string{"index", "main", "map", "office"}, stem)
	}
	slices.SortStableFunc(names, func(a, b string) int {
		return cmp.Or(cmp.Compare(strings.Count(a, "/"), strings.Count(b, "/")), cmp.Compare(rank(a), rank(b)))
	})
	var first error
	for _, name := range names {
		err := m.Check(name)
		if err == nil {
			return name, nil
		}
		if name == "office.tmj" { // this is surely the intended map, so another map must not hide its error
			return "", err
		}
		first = cmp.Or(first, err)
	}
	first = cmp.Or(first, errors.New("it has no .tmj, .json or .tmx file"))
	if wam := m.find(mapfile.IsWAM); len(wam) > 0 {
		first = fmt.Errorf("%w; %s: %w", first, wam[0], mapfile.ErrWAM)
	}
	return "", fmt.Errorf("no usable map in %s: %w", m.files.root.Name(), first)
}

// over serves the folder's files, and leaves all other paths and the page itself to page. A file that
// an open room's rules come from is served as inUse returns it, so that the page gets the same rules.
func (m *Maps) over(page http.Handler, inUse func(name string) []byte) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := strings.TrimPrefix(r.URL.Path, "/")
		data := inUse(name)
		if name == "index.html" || isProgram(name) || data == nil && !m.files.has(name) {
			page.ServeHTTP(w, r)
			return
		}
		// A web page among the maps must not act as the office's own.
		w.Header().Set("Content-Security-Policy", "sandbox allow-scripts allow-forms allow-popups")
		w.Header().Set("Drowse-Unversioned", "1") // so that a page of an earlier build takes it too
		if data == nil {
			serveFile(w, r, m.files, name)
			return
		}
		serveContent(w, r, name, fmt.Sprintf("%x", crc32.ChecksumIEEE(data)), time.Time{}, bytes.NewReader(data))
	})
}

// isProgram reports whether a file is code, which only the client's own site supplies.
func isProgram(name string) bool {
	return slices.Contains([]string{".js", ".mjs", ".wasm"}, path.Ext(name))
}
