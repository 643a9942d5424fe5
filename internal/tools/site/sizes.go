//go:build !js

package site

import (
	"cmp"
	"encoding/binary"
	"errors"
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

// The wasm sections that the size report reads.
const (
	customSection = 0
	importSection = 2
	codeSection   = 10
	dataSection   = 11
)

// stripAndMeasure removes the section of function names, which is all that the
// linker's -s does to a wasm file, and uses it to size each package's code.
func stripAndMeasure(wasm []byte, importPaths []string) ([]byte, []PackageSize, error) {
	r := &wasmReader{rest: wasm}
	stripped := append(make([]byte, 0, len(wasm)), r.take(8)...)
	sections := map[int][]byte{}
	var names []byte
	for len(r.rest) > 0 {
		start := r.rest
		id, body := r.number(), r.sized()
		if custom := (&wasmReader{rest: body}); id == customSection && string(custom.sized()) == "name" {
			names = custom.rest
			continue
		}
		sections[id] = body
		stripped = append(stripped, start[:len(start)-len(r.rest)]...)
	}
	if r.truncated || sections[codeSection] == nil {
		return nil, nil, errors.New("it is not a whole wasm module")
	}

	// Go imports only functions, and those are numbered before its own.
	first := (&wasmReader{rest: sections[importSection]}).number()
	functions, owner := functionNames(names), packageFinder(importPaths)
	sizes := map[string]int{"(data: types, strings, line tables)": len(sections[dataSection])}
	other := len(stripped) - len(sections[dataSection])
	code := &wasmReader{rest: sections[codeSection]}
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
	return stripped, packages, nil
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

// wasmReader reads the wasm binary format. Past the end it sets truncated and returns nothing.
type wasmReader struct {
	rest      []byte
	truncated bool
}

func (r *wasmReader) take(n int) []byte {
	if n < 0 || n > len(r.rest) {
		r.rest, r.truncated = nil, true
		return nil
	}
	taken := r.rest[:n]
	r.rest = r.rest[n:]
	return taken
}

func (r *wasmReader) number() int {
	value, n := binary.Uvarint(r.rest)
	if n <= 0 {
		n = -1
	}
	r.take(n)
	return int(value)
}

func (r *wasmReader) sized() []byte { return r.take(r.number()) }
