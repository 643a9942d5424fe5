//go:build !js

package site

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"

	"github.com/drowse-engine/drowse/internal/tools/inuse"
	"github.com/drowse-engine/drowse/internal/tools/spelling"
)

// commit moves the staged files into place and removes the stale ones.
func (o *output) commit() error {
	var stale []string
	for name := range o.old {
		if _, kept := o.next[name]; !kept && o.unchanged(name) {
			stale = append(stale, name)
		}
	}
	inTheWay, err := o.staleByCase(stale)
	if err != nil {
		return err
	}
	// The entry points go last, so that a folder that is being served never names a missing file.
	var names, entries []string
	for _, name := range slices.Sorted(maps.Keys(o.next)) {
		obstacles, err := o.obstacles(name, stale)
		if err != nil {
			return err
		}
		inTheWay = append(inTheWay, obstacles...)
		if isEntryPoint(name) {
			entries = append(entries, name)
		} else {
			names = append(names, name)
		}
	}

	// If this stops halfway, the next Write must recognize both the old and the new files as its own.
	both := maps.Clone(o.next)
	maps.Copy(both, o.old)
	if err := o.writeManifest(both); err != nil {
		return err
	}
	if err := o.remove(inTheWay); err != nil {
		return err
	}
	for _, name := range append(names, entries...) {
		if _, err := o.root.Stat(o.staged(name)); err != nil {
			continue // a compressed copy that was up to date
		}
		if err := o.root.MkdirAll(path.Dir(name), 0o777); err != nil {
			return err
		}
		if err := o.moveIntoPlace(name); err != nil {
			return err
		}
	}
	stale = slices.DeleteFunc(stale, func(name string) bool { return slices.Contains(inTheWay, name) })
	if err := o.remove(stale); err != nil {
		return err
	}
	return o.writeManifest(o.next)
}

// obstacles returns the stale files that must be removed before name can be written,
// or an error if anything else is in its way.
func (o *output) obstacles(name string, stale []string) (found []string, err error) {
	foreign := func(name string) error {
		return fmt.Errorf("%s is already there, and drowse did not write it: move it away, or choose another output folder", name)
	}
	for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
		if _, err := o.root.Lstat(dir); err != nil {
			continue
		}
		if slices.Contains(stale, dir) {
			return []string{dir}, nil
		}
		if info, err := o.root.Stat(dir); err != nil || !info.IsDir() {
			return nil, foreign(dir)
		}
	}
	info, err := o.root.Lstat(name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case err != nil:
		return nil, err
	case info.IsDir():
		err := fs.WalkDir(o.root.FS(), name, func(inner string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() && !slices.Contains(stale, inner) {
				return foreign(inner)
			}
			found = append(found, inner)
			return err
		})
		slices.Reverse(found)
		return found, err
	case o.old[name].Digest != "":
		return nil, nil
	case slices.ContainsFunc(stale, func(old string) bool { return spelling.Fold(old) == spelling.Fold(name) && o.sameFile(old, name) }):
		return nil, nil // only its spelling changes
	case o.digest(name) != o.next[name].Digest:
		return nil, foreign(name)
	}
	return nil, nil
}

// remove removes files, and the folders that this leaves empty.
func (o *output) remove(names []string) error {
	for _, name := range names {
		err := inuse.Retry(func() error { return o.root.Remove(name) })
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
			if info, err := o.root.Lstat(dir); err != nil || !info.IsDir() || o.root.Remove(dir) != nil {
				break
			}
		}
	}
	return nil
}

func (o *output) writeManifest(m manifest) error {
	data, err := json.MarshalIndent(m, "", "\t")
	if err != nil {
		return err
	}
	if err := o.root.WriteFile(o.staged(manifestName), data, 0o666); err != nil {
		return err
	}
	return o.moveIntoPlace(manifestName)
}

func (o *output) moveIntoPlace(name string) error {
	return inuse.Retry(func() error { return o.root.Rename(o.staged(name), name) })
}
