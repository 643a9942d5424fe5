//go:build !js

package enginesrc

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/drowse-engine/drowse/internal/tools/inuse"
)

// Files is a tree of files, by slash-separated path.
type Files map[string][]byte

// Read returns all the files of fsys.
func Read(fsys fs.FS) (Files, error) {
	files := Files{}
	err := fs.WalkDir(fsys, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name], err = fs.ReadFile(fsys, name)
		}
		return err
	})
	return files, err
}

// Write writes the files below dir, and replaces none. After an error it removes every
// file and folder that it made.
func (f Files) Write(dir string) error {
	var made createdPaths
	for _, name := range slices.Sorted(maps.Keys(f)) {
		if err := made.file(filepath.Join(dir, filepath.FromSlash(name)), f[name]); err != nil {
			for _, path := range slices.Backward(made) {
				_ = os.Remove(path) // the first error says more
			}
			return err
		}
	}
	return nil
}

// createdPaths is the paths that have been made, oldest first.
type createdPaths []string

func (c *createdPaths) file(path string, data []byte) error {
	if err := c.folder(filepath.Dir(path)); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	*c = append(*c, path)
	if _, err := file.Write(data); err != nil {
		_ = file.Close()
		return err
	}
	return file.Close()
}

func (c *createdPaths) folder(path string) error {
	if _, err := os.Stat(path); err == nil || path == filepath.Dir(path) {
		return err
	}
	if err := c.folder(filepath.Dir(path)); err != nil {
		return err
	}
	if err := os.Mkdir(path, 0o777); err != nil {
		return err
	}
	*c = append(*c, path)
	return nil
}

// cache returns a folder in parent that holds the files, and is named after them.
func (f Files) cache(parent string) (string, error) {
	sum := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(f)) {
		fmt.Fprintf(sum, "%s %d %s", name, len(f[name]), f[name])
	}
	dir := filepath.Join(parent, fmt.Sprintf("engine-%x", sum.Sum(nil)[:8]))
	if f.equal(dir) {
		return dir, nil
	}
	if err := os.MkdirAll(parent, 0o777); err != nil {
		return "", err
	}
	temp, err := os.MkdirTemp(parent, "unpacking-")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(temp)
	if err := f.Write(temp); err != nil {
		return "", err
	}
	// The folder is in the way if another program has just made it, or a cache cleaner has deleted some of its files.
	if os.Rename(temp, dir) == nil || f.equal(dir) {
		return dir, nil
	}
	if err := os.RemoveAll(dir); err != nil {
		return "", err
	}
	return dir, inuse.Retry(func() error { return os.Rename(temp, dir) })
}

func (f Files) equal(dir string) bool {
	found, err := Read(os.DirFS(dir))
	return err == nil && maps.EqualFunc(f, found, bytes.Equal)
}
