//go:build !js

package shadergen

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/drowse-engine/drowse/internal/engine/format/shadersum"
)

const (
	directivePrefix = "//drowse:"
	directive       = directivePrefix + "shader"
)

// output is one generated file. A package has more than one only if its shaders are not always compiled together.
type output struct {
	path       string
	pkgName    string
	constraint string
	sample     string // one of the files with its shaders
	shaders    []string
}

func (o *output) isTest() bool { return strings.HasSuffix(o.path, "_test.go") }

// findShaders returns the files that a folder's marked functions need.
func findShaders(dir string, withTests bool) (outputs []*output, err error) {
	files, err := shadersum.ReadFolder(dir, withTests)
	if err != nil {
		return nil, err
	}
	var errs []error
	for _, file := range files {
		if !bytes.Contains(file.Source, []byte(directivePrefix)) && !bytes.Contains(file.Source, []byte("// drowse:shader")) {
			continue
		}
		out, err := shadersIn(file.Path, file.Source)
		if errs = append(errs, err); out == nil {
			continue
		}
		if i := slices.IndexFunc(outputs, func(o *output) bool { return o.path == out.path }); i >= 0 {
			outputs[i].shaders = append(outputs[i].shaders, out.shaders...)
		} else {
			outputs = append(outputs, out)
		}
	}
	for _, out := range outputs {
		slices.Sort(out.shaders)
	}
	return outputs, errors.Join(errs...)
}

// shadersIn returns nil for a file without shaders.
func shadersIn(path string, source []byte) (*output, error) {
	fset := token.NewFileSet()
	file, err := parser.ParseFile(fset, path, source, parser.ParseComments|parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	documented := map[*ast.CommentGroup]*ast.FuncDecl{}
	for _, decl := range file.Decls {
		if fn, ok := decl.(*ast.FuncDecl); ok {
			documented[fn.Doc] = fn
		}
	}
	out := &output{pkgName: file.Name.Name, sample: filepath.Base(path), constraint: constraintOf(path, file)}
	var errs []error
	for _, group := range file.Comments {
		for _, comment := range group.List {
			text, fn, at := strings.TrimSpace(comment.Text), documented[group], fset.Position(comment.Pos())
			switch {
			case !strings.HasPrefix(text, directivePrefix) && text != "// drowse:shader":
			case text != directive:
				errs = append(errs, fmt.Errorf("%s: unknown directive %q: write %s, for a material as for a filter", at, text, directive))
			case fn == nil || fn.Recv != nil || fn.Body == nil || fn.Name.Name == "_":
				errs = append(errs, fmt.Errorf("%s: %s must stand directly above a top-level function that is not a method", at, directive))
			case !slices.Contains(out.shaders, fn.Name.Name):
				out.shaders = append(out.shaders, fn.Name.Name)
			}
		}
	}
	if out.shaders == nil || out.constraint == "ignore" {
		return nil, errors.Join(errs...)
	}
	out.path = filepath.Join(filepath.Dir(path), out.fileName())
	return out, errors.Join(errs...)
}

// constraintOf returns a file's build constraint, with what its name implies.
func constraintOf(path string, file *ast.File) string {
	var terms []string
	nowhere := build.Context{OpenFile: func(string) (io.ReadCloser, error) { return io.NopCloser(strings.NewReader("package p")), nil }}
	restricts := func(suffix string) bool {
		matches, _ := nowhere.MatchFile("", "x_"+suffix+".go") // reading cannot fail
		return !matches
	}
	words := strings.Split(strings.TrimSuffix(strings.TrimSuffix(filepath.Base(path), ".go"), "_test"), "_")[1:]
	for i := len(words) - 1; i >= max(len(words)-2, 0) && restricts(words[i]); i-- {
		terms = slices.Insert(terms, 0, words[i])
	}
	if line := shadersum.Constraint(file); line != "" && terms != nil {
		terms = append(terms, "("+line+")")
	} else if line != "" {
		return line
	}
	return strings.Join(terms, " && ")
}

func (o *output) fileName() string {
	name := "shaders_"
	switch o.constraint {
	case "":
	case "js":
		name += "js_"
	case "!js":
		name += "native_"
	default:
		name += fmt.Sprintf("%.3x_", sha256.Sum256([]byte(o.constraint)))
	}
	switch {
	case !strings.HasSuffix(o.sample, "_test.go"):
		return name + "gen.go"
	case strings.HasSuffix(o.pkgName, "_test"):
		return name + "gen_x_test.go"
	}
	return name + "gen_test.go"
}
