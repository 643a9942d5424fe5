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

	"github.com/drowse-engine/drowse/internal/tools/spelling"
)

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

// staleByCase returns the stale files whose name, or whose folder's name, this disk takes for a
// new one, because it ignores case. They must be removed first, or the disk would keep the old
// spelling, which matters to a web host. It fails if this disk takes two new names for one.
func (o *output) staleByCase(stale []string) (found []string, err error) {
	ignoresCase := o.sameFile(o.stage, strings.ToUpper(o.stage))
	newNames := map[string]string{} // by their folded forms
	for _, name := range slices.Sorted(maps.Keys(o.next)) {
		for part := range withFolders(name) {
			if other, ok := newNames[spelling.Fold(part)]; ok && other != part && ignoresCase {
				return nil, fmt.Errorf("%s and %s are the same name on this disk, which ignores case: rename one", other, part)
			}
			newNames[spelling.Fold(part)] = part
		}
	}
	for _, name := range stale {
		for part := range withFolders(name) {
			if other, ok := newNames[spelling.Fold(part)]; ok && other != part && o.sameFile(part, other) {
				found = append(found, name)
				break
			}
		}
	}
	return found, nil
}
