//go:build !js

package watch

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/drowse-engine/drowse/internal/tools/site"
)

// entry describes what a path leads to, or a link that leads nowhere.
type entry struct {
	fs.FileInfo
	link bool
}

// same also compares identity, since a file that is moved into place keeps its modification time.
func (e entry) same(other entry) bool {
	if e.Mode() != other.Mode() || e.link != other.link {
		return false
	}
	return e.IsDir() || e.Size() == other.Size() && e.ModTime().Equal(other.ModTime()) && os.SameFile(e.FileInfo, other.FileInfo)
}

// snapshot is all that a target held at one moment, by path. What cannot be read is left out.
type snapshot map[string]entry

func scan(target Target) snapshot {
	s := snapshot{}
	if info, err := os.Lstat(target.Path); err == nil {
		s.add(target.Path, info, target.Deep, nil)
	}
	return s
}

// add follows links. It finds a cycle by ancestors, the folders that led here.
func (s snapshot) add(path string, info fs.FileInfo, deep bool, ancestors []fs.FileInfo) {
	link := info.Mode()&(fs.ModeSymlink|fs.ModeIrregular) != 0 // Windows calls a junction irregular
	if link {
		if linked, err := os.Stat(path); err == nil {
			info = linked
		}
	}
	s[path] = entry{info, link}
	if !info.IsDir() || !deep && len(ancestors) > 0 || slices.ContainsFunc(ancestors, func(dir fs.FileInfo) bool { return link && os.SameFile(dir, info) }) {
		return
	}
	children, _ := os.ReadDir(path)
	for _, child := range children {
		if site.Ignored(child.Name()) {
			continue
		}
		if childInfo, err := child.Info(); err == nil {
			s.add(filepath.Join(path, child.Name()), childInfo, deep, append(ancestors, info))
		}
	}
}

type snapshots map[Target]snapshot

func (all snapshots) rescan() snapshots {
	now := make(snapshots, len(all))
	for target := range all {
		now[target] = scan(target)
	}
	return now
}

func (all snapshots) changesTo(now snapshots) []Change {
	changes := map[string]Change{} // targets may overlap
	for target, before := range all {
		after := now[target]
		for path, is := range after {
			if was, existed := before[path]; !existed || !was.same(is) {
				changes[path] = Change{Path: path, Added: !existed}
			}
		}
		for path := range before {
			if _, exists := after[path]; !exists {
				changes[path] = Change{Path: path, Removed: true}
			}
		}
	}
	return slices.SortedFunc(maps.Values(changes), func(a, b Change) int { return strings.Compare(a.Path, b.Path) })
}
