//go:build !js

package host

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/drowse-engine/drowse/examples/office/internal/floor"
	"github.com/drowse-engine/drowse/internal/tools/site"
	"github.com/drowse-engine/drowse/tiled"
	"github.com/drowse-engine/drowse/tiled/formats"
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

var errWAM = errors.New(`a .wam file is not read; use the Tiled map that its "mapUrl" names, with that map's tilesets`)

// Maps is the folder that all maps come from.
type Maps struct{ files publicFS }

// NewMaps returns the maps under root.
func NewMaps(root *os.Root) *Maps { return &Maps{publicFS{root}} }

// Floor reads a map, by its path in the folder.
func (m *Maps) Floor(name string) (*floor.Floor, error) {
	if isWAM(name) {
		return nil, fmt.Errorf("%s: %w", name, errWAM)
	}
	if !floor.IsMapName(name) {
		return nil, fmt.Errorf("%s: a map's name ends in .tmj, .json or .tmx", name)
	}
	parsed, err := tiled.Load(m.files, name, tiled.Options{Formats: formats.All()})
	if err != nil {
		return nil, err
	}
	return floor.New(parsed)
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

func isWAM(name string) bool { return strings.EqualFold(path.Ext(name), ".wam") }

// WarnOfWAM names each file of WorkAdventure's map editor, since what it holds is missing from the office.
func (m *Maps) WarnOfWAM(log *slog.Logger) {
	for _, name := range m.find(isWAM) {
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
		_, err := m.Floor(name)
		if err == nil {
			return name, nil
		}
		if name == "office.tmj" { // this is surely the intended map, so another map must not hide its error
			return "", err
		}
		first = cmp.Or(first, err)
	}
	first = cmp.Or(first, errors.New("it has no .tmj, .json or .tmx file"))
	if wam := m.find(isWAM); len(wam) > 0 {
		first = fmt.Errorf("%w; %s: %w", first, wam[0], errWAM)
	}
	return "", fmt.Errorf("no usable map in %s: %w", m.files.root.Name(), first)
}

// over serves the folder's files, and leaves all other paths and the page itself to page.
func (m *Maps) over(page http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := strings.TrimPrefix(r.URL.Path, "/")
		if name == "index.html" || isProgram(name) || !m.files.has(name) {
			page.ServeHTTP(w, r)
			return
		}
		// A web page among the maps must not act as the office's own.
		w.Header().Set("Content-Security-Policy", "sandbox allow-scripts allow-forms allow-popups")
		serveFile(w, r, m.files, name)
	})
}

// isProgram reports whether a file is code, which only the client's own site supplies.
func isProgram(name string) bool {
	return slices.Contains([]string{".js", ".mjs", ".wasm"}, path.Ext(name))
}
