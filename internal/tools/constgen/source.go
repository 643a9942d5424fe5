//go:build !js

package main

import (
	"cmp"
	"errors"
	"fmt"
	"go/ast"
	"go/build"
	"go/constant"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
)

const modulePath = "github.com/drowse-engine/drowse"

// source is the module as the wasm build sees it. It collects errors, so that one run reports them all.
type source struct {
	module   fs.FS
	files    *token.FileSet
	packages map[string]*types.Package
	errors   []error
}

func newSource(module fs.FS) *source {
	return &source{module: module, files: token.NewFileSet(), packages: map[string]*types.Package{}}
}

var wasmSizes = types.SizesFor("gc", "wasm")

// Import implements types.Importer for the module's own packages. Type errors are ignored,
// since other modules are not read. What is copied is checked for being known instead.
func (s *source) Import(importPath string) (*types.Package, error) {
	if importPath == "unsafe" {
		return types.Unsafe, nil
	}
	rest, ok := strings.CutPrefix(importPath, modulePath)
	if !ok {
		return nil, errors.New("outside the module")
	}
	if s.packages[importPath] == nil {
		config := types.Config{Importer: s, Sizes: wasmSizes, IgnoreFuncBodies: true, Error: func(error) {}}
		s.packages[importPath], _ = config.Check(importPath, s.files, s.parse(path.Clean("."+rest)), nil)
	}
	return s.packages[importPath], nil
}

func (s *source) parse(dir string) (files []*ast.File) {
	context := build.Context{GOOS: "js", GOARCH: "wasm", ReleaseTags: build.Default.ReleaseTags, JoinPath: path.Join}
	context.OpenFile = func(name string) (io.ReadCloser, error) { return s.module.Open(name) }
	names, _ := fs.Glob(s.module, path.Join(dir, "*.go")) // the pattern is valid
	for _, name := range names {
		linked, _ := context.MatchFile(dir, path.Base(name))
		if !linked || strings.HasSuffix(name, "_test.go") {
			continue
		}
		text, readErr := fs.ReadFile(s.module, name)
		file, parseErr := parser.ParseFile(s.files, name, text, parser.SkipObjectResolution)
		err := cmp.Or(readErr, parseErr)
		if err != nil {
			s.errors = append(s.errors, err)
			continue
		}
		files = append(files, file)
	}
	return files
}

// pkg is one package of the source.
type pkg struct {
	src   *source
	dir   string
	scope *types.Scope
}

func (s *source) pkg(dir string) pkg {
	checked, _ := s.Import(path.Join(modulePath, dir)) // it is in the module
	return pkg{s, dir, checked.Scope()}
}

// require reports an error at the declaration of name, unless ok.
func (p pkg) require(ok bool, name, format string, args ...any) {
	if ok {
		return
	}
	place, object := p.dir, p.scope.Lookup(name)
	if object != nil {
		place = p.src.files.Position(object.Pos()).String()
	}
	p.src.errors = append(p.src.errors, fmt.Errorf("%s: %s %s", place, name, fmt.Sprintf(format, args...)))
}

func (p pkg) constant(name string) constant.Value {
	c, ok := p.scope.Lookup(name).(*types.Const)
	if !ok || c.Val().Kind() == constant.Unknown {
		p.require(false, name, "is not a constant with a known value")
		return constant.MakeInt64(0)
	}
	return c.Val()
}

func (p pkg) integer(name string) int64 {
	n, exact := constant.Int64Val(constant.ToInt(p.constant(name)))
	p.require(exact, name, "is not an integer")
	return n
}

// enum returns the exported constants of a type in the order of their declaration, less those
// in except. Their values must differ.
func (p pkg) enum(typeName string, except ...string) (names []string) {
	declared := p.scope.Lookup(typeName)
	for _, name := range p.scope.Names() {
		c, ok := p.scope.Lookup(name).(*types.Const)
		if ok && declared != nil && c.Exported() && c.Type() == declared.Type() && !slices.Contains(except, name) {
			names = append(names, name)
		}
	}
	p.require(len(names) > 0, typeName, "has no constants")
	slices.SortFunc(names, func(a, b string) int { return cmp.Compare(p.scope.Lookup(a).Pos(), p.scope.Lookup(b).Pos()) })
	p.requireDistinct(names...)
	return names
}

func (p pkg) requireDistinct(names ...string) {
	owners := map[string]string{}
	for _, name := range names {
		value := p.constant(name).ExactString()
		p.require(owners[value] == "", name, "has the same value as %s", owners[value])
		owners[value] = name
	}
}

// requireDisjoint requires that no two of the masks share a bit, and returns their union.
func (p pkg) requireDisjoint(names ...string) (union int64) {
	for _, name := range names {
		p.require(union&p.integer(name) == 0, name, "shares a bit with another mask")
		union |= p.integer(name)
	}
	return union
}
