//go:build !js

package mapview

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/drowse-engine/drowse/internal/tools/mapfile"
	"github.com/drowse-engine/drowse/internal/tools/spelling"
	"github.com/drowse-engine/drowse/internal/tools/watch"
	"github.com/drowse-engine/drowse/tiled"
	"github.com/drowse-engine/drowse/tiled/formats"
)

// loadedMap is the result of one read of the map: its files and its warnings.
type loadedMap struct {
	disk     *mapfile.Disk
	explain  func(error) error
	names    []string // of files, also missing ones, and of the folder that a world's patterns list
	contents contents
}

// contents is what the viewer fetches as maps.json.
type contents struct {
	Maps     []mapfile.Placed // none while a file is broken
	Warnings []string
}

func (r *loadedMap) load() error {
	defer func() { r.names = r.disk.Requested() }()
	options := tiled.Options{Formats: formats.All()}
	placed, err := r.disk.Maps(options, r.warn)
	if err != nil {
		return err
	}
	seen := map[string]bool{}
	for _, at := range placed {
		m, err := tiled.Load(r.disk, at.Name, options)
		if err != nil {
			return err
		}
		for _, warning := range m.Warnings {
			r.warn(warning)
		}
		for _, img := range images(m) {
			if img == nil || img.Err != nil || img.Path == "" || seen[img.Path] {
				continue
			}
			seen[img.Path] = true
			if _, err := fs.Stat(r.disk, img.Path); err != nil {
				r.warn(fmt.Errorf("%s: %w", at.Name, err))
			}
		}
	}
	r.checkSpelling()
	r.contents.Maps = placed
	return nil
}

func (r *loadedMap) warn(err error) {
	r.contents.Warnings = append(r.contents.Warnings, r.explain(err).Error())
}

// checkSpelling warns of names that a web host would not find. It skips the folders that a file
// shares with the map, since the user typed those.
func (r *loadedMap) checkSpelling() {
	indexes := map[string]spelling.Index{}
	for _, name := range r.disk.Requested() {
		shared := r.disk.Name
		for shared != "." && !strings.HasPrefix(name+"/", shared+"/") {
			shared = path.Dir(shared)
		}
		if name == shared {
			continue
		}
		if _, ok := indexes[shared]; !ok {
			indexes[shared] = spelling.In(os.DirFS(r.disk.Path(shared)))
		}
		rest := strings.TrimPrefix(name, shared+"/")
		if listed := indexes[shared].Listed(rest); listed != "" && listed != rest {
			r.warn(fmt.Errorf("%s: %s", name, spelling.Advice(rest, listed)))
		}
	}
}

func images(m *tiled.Map) (all []*tiled.Image) {
	for l := range m.AllLayers() {
		all = append(all, l.Image)
	}
	for _, set := range m.Tilesets {
		all = append(all, set.Image)
		for t := range set.Tiles() {
			all = append(all, t.Image)
		}
	}
	return all
}

func (r *loadedMap) targets() (all []watch.Target) {
	for _, name := range r.names {
		all = append(all, watch.Target{Path: r.disk.Path(name)})
	}
	return all
}

// affectedBy is false for a write to another file in the folder that a world's patterns list.
func (r *loadedMap) affectedBy(change watch.Change) bool {
	return change.Added || change.Removed || slices.ContainsFunc(r.names, func(name string) bool { return r.disk.Path(name) == change.Path })
}
