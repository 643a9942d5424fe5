//go:build !js

package site

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/drowse-engine/drowse/internal/tools/wasm"
)

// PackageSize is how many bytes of the wasm are one package's code.
type PackageSize struct {
	Name  string // an import path, or a description in parentheses
	Bytes int
}

// Packages divides the bytes of the unpacked wasm among packages, largest first.
// It is empty for a fast build.
func (s *Site) Packages() []PackageSize { return s.packages }

// packageSizes divides a wasm among packages, by the names of its functions.
func packageSizes(m *wasm.Module, importPaths []string) []PackageSize {
	owner, data := packageFinder(importPaths), len(m.Body(wasm.DataSection))
	sizes := map[string]int{"(data: types, strings, line tables)": data}
	other := len(m.Encode()) - data
	for _, f := range m.Functions() {
		if pkg := owner(f.Name); pkg != "" {
			sizes[pkg] += len(f.Code)
			other -= len(f.Code)
		}
	}
	sizes["(other)"] = other

	var packages []PackageSize
	for _, name := range slices.Sorted(maps.Keys(sizes)) {
		packages = append(packages, PackageSize{name, sizes[name]})
	}
	slices.SortStableFunc(packages, func(a, b PackageSize) int { return cmp.Compare(b.Bytes, a.Bytes) })
	return packages
}

var mangled = regexp.MustCompile(`[^\w.]`)

// packageFinder returns a function from a name in the wasm to its package. The
// linker escapes the dots of a path's last element, then turns punctuation into "_".
func packageFinder(importPaths []string) func(function string) string {
	byPrefix := map[string]string{"main": "main"}
	for _, path := range importPaths {
		last := strings.LastIndexByte(path, '/') + 1
		symbol := path[:last] + strings.ReplaceAll(path[last:], ".", "%2e")
		byPrefix[mangled.ReplaceAllString(symbol, "_")] = path
	}
	return func(function string) string {
		for i, c := range function {
			if c == '.' && byPrefix[function[:i]] != "" {
				return byPrefix[function[:i]]
			}
		}
		return ""
	}
}
