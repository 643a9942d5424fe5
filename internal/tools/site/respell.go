//go:build !js

package site

import (
	"fmt"
	"iter"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// fold gives one form to the spellings that the disks of Windows or macOS take for the same name.
func fold(name string) string { return strings.ToLower(norm.NFC.String(name)) }

// withFolders yields a name, and then each folder above it.
func withFolders(name string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for name != "." && yield(name) {
			name = path.Dir(name)
		}
	}
}

func (o *output) sameFile(a, b string) bool {
	return sameFile(filepath.Join(o.root.Name(), a), filepath.Join(o.root.Name(), b))
}

// respelled returns the stale files that lie, on a disk that ignores case, under the name of
// a new file or folder. They must go first: the disk would keep their spelling, which a web
// host does not ignore. It fails if two new names would become one on this disk.
func (o *output) respelled(stale []string) (found []string, err error) {
	ignoresCase := o.sameFile(o.stage, strings.ToUpper(o.stage))
	spelling := map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(o.next)) {
		for part := range withFolders(name) {
			if other, ok := spelling[fold(part)]; ok && other != part && ignoresCase {
				return nil, fmt.Errorf("%s and %s are the same name on this disk, which ignores case: rename one", other, part)
			}
			spelling[fold(part)] = part
		}
	}
	for _, name := range stale {
		for part := range withFolders(name) {
			if other, ok := spelling[fold(part)]; ok && other != part && o.sameFile(part, other) {
				found = append(found, name)
				break
			}
		}
	}
	return found, nil
}
