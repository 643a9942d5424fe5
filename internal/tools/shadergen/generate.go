//go:build !js

package shadergen

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"go/format"
	"go/types"
	"slices"
	"strconv"

	"github.com/drowse-engine/drowse/internal/engine/format/shadersum"
	"github.com/drowse-engine/drowse/internal/tools/shadergen/translate"
)

// formatVersion is shader.Translation.Version.
const formatVersion = 1

// generate returns the file's contents, or nil if it cannot be compiled with these build tags.
func (o *output) generate(ctx context.Context, opts Options, pkg Package) ([]byte, error) {
	l, root, err := load(ctx, opts, pkg, o)
	if root == nil {
		return nil, err
	}
	if l.listed[translate.ShaderPackage].GoFiles == nil {
		return nil, fmt.Errorf("%s has shaders, but: %s", pkg.Dir, l.listed[translate.ShaderPackage].Error.Err)
	}
	name := "shader"
	for root.Scope().Lookup(name) != nil {
		name += "s"
	}
	header := shadersum.Header{File: o.path, Shaders: o.shaders, Sources: map[string][]string{}}
	var body []byte
	var faults []translate.Error
	for _, shader := range o.shaders {
		fn, ok := root.Scope().Lookup(shader).(*types.Func)
		if !ok {
			return nil, fmt.Errorf("%s: shader %s is declared twice, or in another package than the folder's other files", pkg.Dir, shader)
		}
		t, errs := l.Translate(fn)
		faults = append(faults, errs...)
		addSources(header.Sources, root, l.Uses(fn))
		body = fmt.Appendf(body, "%[1]s.Register(%[2]s, %[1]s.Translation{Version: %[3]d, Name: %[4]q, Params: %[5]q, Reads: %[6]d, GLSL: `\n%[7]s`})\n",
			name, shader, formatVersion, o.pkgName+"."+shader, t.Params, t.Reads, t.GLSL)
	}
	if faults != nil {
		return nil, joined(faults)
	}
	header.Sum, err = header.Hash(func(path string) (string, error) {
		if path == pkg.ImportPath {
			return pkg.Dir, nil
		}
		return l.listed[path].Dir, nil
	})
	if err != nil {
		return nil, err
	}
	return o.source(header, name, body)
}

func (o *output) source(header shadersum.Header, importName string, body []byte) ([]byte, error) {
	constraint, imported := "", strconv.Quote(translate.ShaderPackage)
	if o.constraint != "" {
		constraint = "//go:build " + o.constraint + "\n\n"
	}
	if importName != "shader" {
		imported = importName + " " + imported
	}
	return format.Source(fmt.Appendf(nil, "%s\n%spackage %s\n\nimport %s\n\nfunc init() {\n%s}\n", header, constraint, o.pkgName, imported, body))
}

func addSources(sources map[string][]string, root *types.Package, used []types.Object) {
	for _, obj := range used {
		path, name := obj.Pkg().Path(), obj.Name()
		if obj.Pkg() == root {
			path = shadersum.Own
		}
		if fn, ok := obj.(*types.Func); ok && fn.Signature().Recv() != nil {
			recv := fn.Signature().Recv().Type()
			if pointer, ok := recv.(*types.Pointer); ok {
				recv = pointer.Elem()
			}
			if named, ok := recv.(interface{ Obj() *types.TypeName }); ok {
				name = named.Obj().Name() + "." + name
			}
		}
		if i, found := slices.BinarySearch(sources[path], name); !found {
			sources[path] = slices.Insert(sources[path], i, name)
		}
	}
}

// joined returns the errors in the order of the source, each once.
func joined(faults []translate.Error) error {
	slices.SortFunc(faults, func(a, b translate.Error) int {
		return cmp.Or(cmp.Compare(a.Pos.Filename, b.Pos.Filename), a.Pos.Offset-b.Pos.Offset, cmp.Compare(a.Message, b.Message))
	})
	var errs []error
	for _, fault := range slices.Compact(faults) {
		errs = append(errs, fault)
	}
	return errors.Join(errs...)
}
