//go:build !js

package site

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// PackageSize is how many bytes of the wasm are one package's code.
type PackageSize struct {
	Name  string // an import path, or a description in parentheses
	Bytes int
}

// Packages divides the wasm's bytes among packages, largest first. It is empty
// for a fast build.
func (s *Site) Packages() []PackageSize { return s.packages }

// packageSizes divides a wasm of total bytes among packages, by the names of its functions.
func packageSizes(m wasmModule, total int, importPaths []string) []PackageSize {
	// Go imports only functions, and those are numbered before its own.
	first := (&wasmReader{rest: m.body(importSection)}).number()
	functions, owner := functionNames(m.names), packageFinder(importPaths)
	sizes := map[string]int{"(data: types, strings, line tables)": len(m.body(dataSection))}
	other := total - len(m.body(dataSection))
	code := &wasmReader{rest: m.body(codeSection)}
	for i := range code.number() {
		size := len(code.sized())
		if pkg := owner(functions[first+i]); pkg != "" {
			sizes[pkg] += size
			other -= size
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

func functionNames(section []byte) map[int]string {
	const functionSubsection = 1
	names := map[int]string{}
	for r := (&wasmReader{rest: section}); len(r.rest) > 0; {
		if id, sub := r.number(), (&wasmReader{rest: r.sized()}); id == functionSubsection {
			for range sub.number() {
				index := sub.number()
				names[index] = string(sub.sized())
			}
		}
	}
	return names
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
