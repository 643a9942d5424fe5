//go:build !js

package site

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// Ignored reports whether a file or folder of this name stays out of a site:
// hidden files and editors' backups, except the few that web hosts read.
func Ignored(name string) bool {
	switch name {
	case ".well-known", ".nojekyll", ".htaccess":
		return false
	case "Thumbs.db", "desktop.ini":
		return true
	}
	return strings.HasPrefix(name, ".") || strings.HasSuffix(name, "~") ||
		strings.HasPrefix(name, "#") && strings.HasSuffix(name, "#")
}

// IgnoredPath reports whether a slash-separated path, or a folder in it, is Ignored.
func IgnoredPath(name string) bool { return slices.ContainsFunc(strings.Split(name, "/"), Ignored) }

// IsFile reports whether info is that of an ordinary file. Windows calls those in OneDrive irregular.
func IsFile(info fs.FileInfo) bool { return info.Mode().Type()&^fs.ModeIrregular == 0 }

func (p *Program) findAssets() error {
	own := filepath.Join(p.dir, "assets")
	if info, err := os.Stat(own); err == nil && info.IsDir() {
		p.AssetDirs = append(p.AssetDirs, own)
	}
	for _, name := range p.opts.Assets {
		dir := p.abs(name)
		info, err := os.Stat(dir)
		switch {
		case name == "" || errors.Is(err, fs.ErrNotExist):
			return fmt.Errorf("the asset folder %q does not exist", name)
		case err != nil:
			return fmt.Errorf("the asset folder: %w", err)
		case !info.IsDir():
			return fmt.Errorf("the asset folder %q is a file: name the folder that holds it", name)
		case !slices.Contains(p.AssetDirs, dir):
			p.AssetDirs = append(p.AssetDirs, dir)
		}
	}
	return nil
}

// checkClashes refuses assets that have a generated file's name. Case is
// ignored, as it is by the file systems of macOS and Windows.
func (s *Site) checkClashes() error {
	for _, dir := range s.program.AssetDirs {
		entries, err := os.ReadDir(dir)
		if err != nil {
			return err
		}
		for _, entry := range entries {
			source := filepath.Join(dir, entry.Name())
			name := strings.TrimSuffix(strings.TrimSuffix(strings.ToLower(entry.Name()), ".gz"), ".br")
			if _, clash := s.generated[name]; !clash || source == s.program.index && entry.Name() == pageName {
				continue
			}
			advice := "rename it"
			if name == pageName {
				advice += ", or make it the game's page with --index"
			}
			return fmt.Errorf("the asset %s clashes with the generated %s: %s", s.program.displayPath(source), name, advice)
		}
	}
	return nil
}

// file is one file of a site: an asset on disk, or data that was generated or rewritten.
type file struct {
	name   string // with slashes, from the site's root
	source string // the asset's path
	data   []byte
}

func (f file) open() (io.ReadCloser, error) {
	if f.data == nil {
		return os.Open(f.source)
	}
	return io.NopCloser(bytes.NewReader(f.data)), nil
}

// listing is every file of a site at one moment.
type listing struct {
	files   map[string]file
	folders []string // the folders walked, with links resolved
}

func (p *Program) listAssets() (*listing, error) {
	l := &listing{files: map[string]file{}}
	for _, dir := range p.AssetDirs {
		if err := l.walk(dir, "", nil); err != nil {
			return nil, err
		}
	}
	return l, nil
}

// list returns the site as it is shipped.
func (s *Site) list() (*listing, error) {
	l, err := s.program.listAssets()
	if err != nil {
		return nil, err
	}
	template, offline := s.template, s.program.opts.Offline
	if offline {
		if template, err = s.makeInstallable(l, template); err != nil {
			return nil, err
		}
	}
	versions, template, err := l.addVersions(template)
	if err != nil {
		return nil, err
	}
	generated, script := s.generate(template, versions)
	for name, data := range generated {
		l.files[name] = file{name: name, data: data}
	}
	if offline {
		if err := s.addWorker(l, script, versions); err != nil {
			return nil, err
		}
	}
	return l, l.checkFolders()
}

// checkFolders refuses a name that is both a file's and a folder's.
func (l *listing) checkFolders() error {
	for _, f := range l.files {
		for dir := path.Dir(f.name); dir != "."; dir = path.Dir(dir) {
			if other, ok := l.files[dir]; ok {
				return fmt.Errorf("the assets %s and %s clash: %s is a file for one and a folder for the other", other.source, f.source, dir)
			}
		}
	}
	return nil
}

func (l *listing) sorted() []file {
	return slices.SortedFunc(maps.Values(l.files), func(a, b file) int { return strings.Compare(a.name, b.name) })
}

// walk follows symbolic links. It finds a cycle by ancestors, the folders that led here.
func (l *listing) walk(dir, prefix string, ancestors []string) error {
	resolved, err := filepath.EvalSymlinks(dir)
	if err != nil {
		return err
	}
	if slices.Contains(ancestors, resolved) {
		return fmt.Errorf("the asset folder %s links back to %s, which contains it", dir, resolved)
	}
	l.folders = append(l.folders, resolved)
	entries, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		if Ignored(entry.Name()) {
			continue
		}
		source, name := filepath.Join(dir, entry.Name()), prefix+entry.Name()
		info, err := os.Stat(source)
		switch {
		case err != nil:
			return fmt.Errorf("reading an asset: %w", err)
		case info.IsDir():
			if err := l.walk(source, name+"/", append(ancestors, resolved)); err != nil {
				return err
			}
		case IsFile(info):
			l.files[name] = file{name: name, source: source}
		default:
			return fmt.Errorf("the asset %s is neither a file nor a folder", source)
		}
	}
	return nil
}

// checkOutside refuses an output that the next build would take for an asset.
func (l *listing) checkOutside(output string) error {
	output, err := filepath.Abs(output)
	if err != nil {
		return err
	}
	resolved, err := filepath.EvalSymlinks(nearestExisting(output))
	if err != nil {
		return err
	}
	for _, folder := range l.folders {
		if rel, err := filepath.Rel(folder, resolved); err == nil && filepath.IsLocal(rel) {
			return fmt.Errorf("the output %s is inside the asset folder %s: choose a place outside it", output, folder)
		}
	}
	return nil
}
