//go:build !js

// Package shadergen keeps the generated files of shaders current. It needs only the standard library and the go
// command, so that any game can run it from the engine's own module.
package shadergen

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/drowse-engine/drowse/internal/engine/format/shadersum"
	"github.com/drowse-engine/drowse/internal/tools/shadergen/translate"
)

// ShaderPackage is the import path that every program with a shader links.
const ShaderPackage = translate.ShaderPackage

// Options says how to find the packages.
type Options struct {
	Dir  string   // where the go command runs, which picks the module
	Tags []string // build tags
	Env  []string // more KEY=value pairs for the go command
	// Check changes no file, and makes one that is not current an error.
	Check bool
}

// Run translates the shaders of the packages that some patterns name, or of the one in Dir. It returns the
// files that it wrote or removed, and every error.
func Run(ctx context.Context, opts Options, patterns ...string) (changed []string, err error) {
	packages, err := goList(ctx, opts, browser, append([]string{"-find", "--"}, patterns...))
	if err != nil {
		return nil, err
	}
	// A pattern passes over a package that has no file for the platform.
	more, err := goList(ctx, opts, native, append([]string{"-find", "--"}, patterns...))
	if err != nil {
		return nil, err
	}
	maps.Copy(packages, more)
	if len(packages) == 0 {
		return nil, fmt.Errorf("%s names no package", patterns)
	}
	always := func(*output, shadersum.Header) bool { return true }
	var errs []error
	for _, path := range slices.Sorted(maps.Keys(packages)) {
		pkg := packages[path]
		if pkg.Dir == "" {
			errs = append(errs, fmt.Errorf("%s: %s", path, pkg.Error.Err))
			continue
		}
		files, err := update(ctx, opts, Package{ImportPath: path, Dir: pkg.Dir}, true, always)
		changed, errs = append(changed, files...), append(errs, err)
	}
	return changed, errors.Join(errs...)
}

// Package is one package of a program.
type Package struct {
	ImportPath, Dir string
	// ReadOnly is set for a package in the module cache or in a vendor folder.
	ReadOnly bool
}

// Refresh prepares a program's packages, without their tests, for the compiler. It translates only where a sum shows
// a change, so it usually starts no go command. It writes nothing in a read-only package, and returns an error instead.
func Refresh(ctx context.Context, opts Options, packages []Package) error {
	dirs := map[string]string{}
	for _, pkg := range packages {
		dirs[pkg.ImportPath] = pkg.Dir
	}
	if dirs[ShaderPackage] == "" {
		return nil
	}
	dirOf := func(path string) (string, error) { return dirs[path], nil }
	var errs []error
	for _, pkg := range packages {
		_, err := update(ctx, opts, pkg, false, func(out *output, old shadersum.Header) bool {
			return !slices.Equal(out.shaders, old.Shaders) || old.Check(dirOf) != nil
		})
		errs = append(errs, err)
	}
	return errors.Join(errs...)
}

// update translates those of a package's outputs that wanted picks, and removes the generated files without a shader.
func update(ctx context.Context, opts Options, pkg Package, withTests bool, wanted func(*output, shadersum.Header) bool) (changed []string, err error) {
	outputs, err := findShaders(pkg.Dir, withTests)
	if err != nil {
		return nil, err
	}
	headers, err := shadersum.Headers(pkg.Dir, withTests)
	if err != nil {
		return nil, err
	}
	files := map[string][]byte{}
	for path := range headers {
		files[path] = nil
	}
	var errs []error
	for _, out := range outputs {
		delete(files, out.path)
		if !wanted(out, headers[out.path]) {
			continue
		}
		source, err := out.generate(ctx, opts, pkg)
		if errs = append(errs, err); source != nil {
			files[out.path] = source
		}
	}
	for _, path := range slices.Sorted(maps.Keys(files)) {
		wrote, err := replace(path, files[path], opts.Check || pkg.ReadOnly)
		if errors.Is(err, errStale) && pkg.ReadOnly {
			err = fmt.Errorf("the shaders of %s have a missing or stale translation, which only its author can update: use another version of it", pkg.ImportPath)
		}
		if errs = append(errs, err); wrote {
			changed = append(changed, path)
		}
	}
	return changed, errors.Join(errs...)
}

var errStale = errors.New(`is stale: run "drowse shaders" or "go generate" in its package`)

// replace gives a generated file new contents, or removes it for nil. It reports whether it did.
func replace(path string, source []byte, check bool) (bool, error) {
	old, err := os.ReadFile(path)
	switch {
	case err != nil && !errors.Is(err, fs.ErrNotExist):
		return false, err
	case err == nil && !shadersum.IsGenerated(old):
		return false, fmt.Errorf("%s is in the way of the shaders' translation: rename it", path)
	case bytes.Equal(bytes.ReplaceAll(old, []byte("\r\n"), []byte("\n")), source):
		return false, nil
	case check:
		return false, fmt.Errorf("%s %w", path, errStale)
	case source == nil:
		return true, os.Remove(path)
	}
	// The go command and the watcher ignore a name that starts with a dot.
	temp, err := os.CreateTemp(filepath.Dir(path), ".shaders-")
	if err != nil {
		return false, err
	}
	defer os.Remove(temp.Name())
	_, err = temp.Write(source)
	if err := errors.Join(err, temp.Chmod(0o644), temp.Close()); err != nil {
		return false, err
	}
	return true, os.Rename(temp.Name(), path)
}
