//go:build !js

// Package translate turns a type-checked shader function into GLSL ES 3.00.
package translate

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

// The import paths of the packages that the translator knows.
const (
	Engine        = "github.com/drowse-engine/drowse"
	ShaderPackage = Engine + "/shader"
	geomPackage   = Engine + "/geom"
)

// Program is the source of some shaders, and of all that they may use.
type Program struct {
	Fset *token.FileSet
	Info *types.Info

	files      []*ast.File
	typeErrors []types.Error
	decls      map[types.Object]ast.Node // a FuncDecl, TypeSpec or ValueSpec
	written    map[*ast.FuncDecl]varSet
	mutable    varSet // the package-level variables that may change
}

// NewProgram returns a program without files. Its packages must be checked with its Fset and Info.
func NewProgram() *Program {
	return &Program{
		Fset: token.NewFileSet(),
		Info: &types.Info{
			Types: map[ast.Expr]types.TypeAndValue{}, Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{},
			Selections: map[*ast.SelectorExpr]*types.Selection{}, Instances: map[*ast.Ident]types.Instance{},
		},
		decls: map[types.Object]ast.Node{}, written: map[*ast.FuncDecl]varSet{},
	}
}

// Add adds a checked package. Its errors count only if they lie in a declaration that a shader uses.
func (p *Program) Add(files []*ast.File, errs []types.Error) {
	p.files, p.typeErrors = append(p.files, files...), append(p.typeErrors, errs...)
	for _, file := range files {
		var previous *ast.ValueSpec
		ast.Inspect(file, func(node ast.Node) bool {
			switch node := node.(type) {
			case *ast.File:
				return true
			case *ast.GenDecl:
				previous = nil
				return true
			case *ast.FuncDecl:
				p.decls[p.Info.Defs[node.Name]] = node
			case *ast.TypeSpec:
				p.decls[p.Info.Defs[node.Name]] = node
			case *ast.ValueSpec:
				if previous == nil || node.Values != nil || node.Type != nil { // a bare constant repeats the one before
					previous = node
				}
				for _, name := range node.Names {
					p.decls[p.Info.Defs[name]] = previous
				}
			}
			return false
		})
	}
	delete(p.decls, nil)
}

// Uses returns a function, and the declarations outside the engine's core and the standard library that it depends on.
func (p *Program) Uses(fn *types.Func) []types.Object {
	used := []types.Object{fn}
	for i := 0; i < len(used); i++ {
		ast.Inspect(p.decls[used[i]], func(node ast.Node) bool {
			name, _ := node.(*ast.Ident)
			for _, obj := range p.meanings(name) {
				if p.decls[obj] != nil && !isBuiltIn(obj.Pkg()) && !slices.Contains(used, obj) {
					used = append(used, obj)
				}
			}
			return true
		})
	}
	return used
}

// meanings returns what a name refers to. A method of a type parameter may be any method of that name.
func (p *Program) meanings(name *ast.Ident) (objects []types.Object) {
	fn, isFunc := p.Info.Uses[name].(*types.Func)
	if !isFunc {
		return []types.Object{p.Info.Uses[name]}
	}
	if recv := fn.Signature().Recv(); recv == nil || !types.IsInterface(recv.Type()) {
		return []types.Object{fn.Origin()}
	}
	for obj, decl := range p.decls {
		if method, ok := decl.(*ast.FuncDecl); ok && method.Recv != nil && obj.Id() == fn.Id() {
			objects = append(objects, obj)
		}
	}
	return objects
}

// isBuiltIn is true for the engine's packages whose results never change.
func isBuiltIn(pkg *types.Package) bool {
	path := pkg.Path()
	return path == Engine || path == ShaderPackage || path == geomPackage || strings.HasPrefix(path, Engine+"/internal/engine/")
}

// Error is a fault at one place in the source.
type Error struct {
	Pos     token.Position
	Message string
}

func (e Error) Error() string { return e.Pos.String() + ": " + e.Message }

func (p *Program) typeErrorsIn(objects []types.Object) (errs []Error) {
	for _, err := range p.typeErrors {
		if slices.ContainsFunc(objects, func(o types.Object) bool { return p.decls[o].Pos() <= err.Pos && err.Pos < p.decls[o].End() }) {
			errs = append(errs, Error{p.Fset.Position(err.Pos), err.Msg})
		}
	}
	return errs
}
