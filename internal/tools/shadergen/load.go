//go:build !js

package shadergen

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"go/ast"
	"go/build"
	"go/parser"
	"go/types"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/drowse-engine/drowse/internal/engine/format/shadersum"
	"github.com/drowse-engine/drowse/internal/tools/shadergen/translate"
)

type platform struct{ goos, goarch string }

var browser, native = platform{"js", "wasm"}, platform{runtime.GOOS, runtime.GOARCH}

// listed is the part of "go list -json" that matters here.
type listed struct {
	ImportPath, Dir string
	Standard        bool
	GoFiles         []string
	Error           struct{ Err string }
}

func goList(ctx context.Context, opts Options, on platform, args []string) (map[string]listed, error) {
	flags := []string{"list", "-e", "-json=ImportPath,Dir,Standard,GoFiles,Error"}
	if len(opts.Tags) > 0 {
		flags = append(flags, "-tags="+strings.Join(opts.Tags, ","))
	}
	cmd := exec.CommandContext(ctx, "go", append(flags, args...)...)
	var stderr bytes.Buffer
	cmd.Dir, cmd.Stderr = opts.Dir, &stderr
	cmd.Env = slices.Concat(cmd.Environ(), opts.Env, []string{"GOOS=" + on.goos, "GOARCH=" + on.goarch, "CGO_ENABLED=0"})
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("go list: %w\n%s", err, bytes.TrimSpace(stderr.Bytes()))
	}
	packages := map[string]listed{}
	for decoder := json.NewDecoder(bytes.NewReader(out)); decoder.More(); {
		var pkg listed
		if err := decoder.Decode(&pkg); err != nil {
			return nil, fmt.Errorf("reading the output of go list: %w", err)
		}
		packages[pkg.ImportPath] = pkg
	}
	return packages, nil
}

// loader checks packages from source. It compiles nothing, so it works while a game has errors outside its shaders.
type loader struct {
	*translate.Program
	listed  map[string]listed
	checked map[string]*types.Package
	own     string // the import path of the folder with the shaders
}

// load returns the package with an output's shaders, or nil if neither platform compiles them.
func load(ctx context.Context, opts Options, pkg Package, out *output) (*loader, *types.Package, error) {
	for _, on := range []platform{browser, native} {
		selector := build.Default
		selector.GOOS, selector.GOARCH, selector.BuildTags, selector.CgoEnabled = on.goos, on.goarch, opts.Tags, false
		if matches, _ := selector.MatchFile(pkg.Dir, out.sample); !matches {
			continue
		}
		l := &loader{Program: translate.NewProgram(), checked: map[string]*types.Package{}, own: pkg.ImportPath}
		files, err := l.parseFolder(selector, pkg.Dir, out.isTest())
		if err != nil {
			return nil, nil, err
		}
		if l.listed, err = goList(ctx, opts, on, append([]string{"-deps", "--"}, importsOf(files)...)); err != nil {
			return nil, nil, err
		}
		external := func(file *ast.File) bool {
			return strings.HasSuffix(file.Name.Name, "_test") && strings.HasSuffix(l.Fset.File(file.Pos()).Name(), "_test.go")
		}
		inside := slices.DeleteFunc(slices.Clone(files), external)
		root := l.check(pkg.ImportPath, inside)
		if root.Name() != out.pkgName {
			root = l.check(pkg.ImportPath+"_test", slices.DeleteFunc(files, func(file *ast.File) bool { return !external(file) }))
		}
		return l, root, nil
	}
	return nil, nil, nil
}

func (l *loader) parseFolder(selector build.Context, dir string, withTests bool) (files []*ast.File, err error) {
	sources, err := shadersum.ReadFolder(dir, withTests)
	if err != nil {
		return nil, err
	}
	for _, f := range sources {
		if matches, _ := selector.MatchFile(dir, filepath.Base(f.Path)); !matches || shadersum.IsGenerated(f.Source) {
			continue
		}
		file, err := parser.ParseFile(l.Fset, f.Path, f.Source, parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		files = append(files, file)
	}
	return files, nil
}

func importsOf(files []*ast.File) []string {
	paths := []string{translate.ShaderPackage}
	for _, file := range files {
		for _, spec := range file.Imports {
			path, _ := strconv.Unquote(spec.Path.Value) // the parser has checked it
			paths = append(paths, path)
		}
	}
	return paths
}

func (l *loader) check(path string, files []*ast.File) *types.Package {
	var errs []types.Error
	config := types.Config{
		Importer:         importer{l, path},
		IgnoreFuncBodies: l.listed[path].Standard,
		Sizes:            types.SizesFor("gc", browser.goarch),
		Error: func(err error) {
			if typeError, ok := errors.AsType[types.Error](err); ok {
				errs = append(errs, typeError)
			}
		},
	}
	l.checked[path] = nil                               // ends an import cycle
	pkg, _ := config.Check(path, l.Fset, files, l.Info) // config.Error has all errors
	if !l.listed[path].Standard {
		l.Add(files, errs)
	}
	l.checked[path] = pkg
	return pkg
}

// importer gives one package its imports.
type importer struct {
	*loader
	from string
}

var errSkipped = errors.New("not needed for shaders")

// Import passes over most of the engine and of the standard library. The checker is silent about what they would declare.
func (i importer) Import(path string) (*types.Package, error) {
	pkg := i.listed[path]
	inEngine := func(path string) bool { return strings.HasPrefix(path+"/", translate.Engine+"/") }
	switch checked, seen := i.checked[path]; {
	case path == "unsafe":
		return types.Unsafe, nil
	case checked != nil:
		return checked, nil
	case seen, pkg.GoFiles == nil, i.listed[i.from].Standard,
		inEngine(i.from) && strings.TrimSuffix(i.from, "_test") != i.own && !inEngine(path) && path != "math",
		strings.HasPrefix(path, translate.Engine+"/internal/engine/") && !strings.HasSuffix(path, "/frame"):
		return nil, errSkipped
	}
	var files []*ast.File
	for _, name := range pkg.GoFiles {
		// A file with a syntax error still has the declarations before it.
		if file, _ := parser.ParseFile(i.Fset, filepath.Join(pkg.Dir, name), nil, parser.SkipObjectResolution); file != nil {
			files = append(files, file)
		}
	}
	return i.check(path, files), nil
}
