//go:build !js

// Package mapfile opens a map or a world that was named on the command line.
package mapfile

import (
	"errors"
	"image"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/drowse-engine/drowse/tiled"
)

// Disk is the file system from its root, since a map may name files above its own folder.
type Disk struct {
	// Name is the map's or world's name in this file system.
	Name string

	root  string
	typed string // the path as the user gave it

	mu        sync.Mutex
	requested map[string]bool
}

// Open returns the disk that holds a file.
func Open(file string) (*Disk, error) {
	abs, err := filepath.Abs(file)
	if err != nil {
		return nil, err
	}
	root := filepath.VolumeName(abs) + string(filepath.Separator)
	return &Disk{Name: filepath.ToSlash(strings.TrimPrefix(abs, root)), root: root, typed: file, requested: map[string]bool{}}, nil
}

// Path returns the system's path for a name.
func (d *Disk) Path(name string) string { return filepath.Join(d.root, filepath.FromSlash(name)) }

// Open implements fs.FS. It refuses pipes and devices, whose reading might never end.
func (d *Disk) Open(name string) (fs.File, error) {
	d.mu.Lock()
	d.requested[name] = true
	d.mu.Unlock()
	// IsRegular would refuse too much: on Windows it is false for files in OneDrive and the like.
	if info, err := os.Stat(d.Path(name)); err == nil && info.Mode()&(fs.ModeNamedPipe|fs.ModeDevice|fs.ModeSocket) != 0 {
		return nil, &fs.PathError{Op: "open", Path: name, Err: errors.New("not an ordinary file")}
	}
	return os.DirFS(d.root).Open(name)
}

// Requested returns the names that Open was given, also of files that are missing.
func (d *Disk) Requested() []string {
	d.mu.Lock()
	defer d.mu.Unlock()
	return slices.Sorted(maps.Keys(d.requested))
}

// Explain rewrites the names in an error as paths relative to the one that the user typed.
func (d *Disk) Explain(err error) error {
	if err == nil {
		return nil
	}
	shown := map[string]string{}
	var patterns []string // the longest first
	for dir, typed := path.Dir(d.Name), filepath.Dir(d.typed); dir != "."; dir, typed = path.Dir(dir), filepath.Join(typed, "..") {
		patterns = append(patterns, regexp.QuoteMeta(dir+"/"))
		if typed != "." {
			shown[dir+"/"] = typed + string(filepath.Separator)
		}
	}
	folders, bad := regexp.Compile(`(?:^|[ "])(?:` + strings.Join(patterns, "|") + `)`)
	if bad != nil || len(patterns) == 0 {
		return err
	}
	return errors.New(folders.ReplaceAllStringFunc(err.Error(), func(match string) string {
		dir := strings.TrimLeft(match, ` "`)
		return match[:len(match)-len(dir)] + shown[dir]
	}))
}

// Placed is a map and where its (0, 0) lies.
type Placed struct {
	Name string
	Pos  image.Point
}

// IsWorld reports whether the file places several maps.
func (d *Disk) IsWorld() bool { return strings.EqualFold(path.Ext(d.Name), ".world") }

// Maps returns the map itself, or those of a world.
func (d *Disk) Maps(options tiled.Options, warn func(error)) ([]Placed, error) {
	if !d.IsWorld() {
		return []Placed{{Name: d.Name}}, nil
	}
	world, err := tiled.LoadWorld(d, d.Name, options)
	if err != nil {
		return nil, err
	}
	for _, warning := range world.Warnings {
		warn(warning)
	}
	if len(world.Maps) == 0 {
		return nil, &tiled.Error{File: d.Name, Cause: "the world has no maps"}
	}
	placed := make([]Placed, len(world.Maps))
	for i, m := range world.Maps {
		placed[i] = Placed{m.Path, m.Rect.Min}
	}
	return placed, nil
}
