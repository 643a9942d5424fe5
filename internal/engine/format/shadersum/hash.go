package shadersum

import (
	"crypto/sha256"
	"fmt"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"maps"
	"path/filepath"
	"slices"
	"strings"
)

// Hash returns the sum that the header's declarations have now. Comments, layout and other declarations do not count.
func (h Header) Hash(dirOf func(importPath string) (string, error)) (string, error) {
	hash := sha256.New()
	for _, path := range slices.Sorted(maps.Keys(h.Sources)) {
		dir, err := filepath.Dir(h.File), error(nil)
		if path != Own {
			dir, err = dirOf(path)
		}
		if err != nil {
			return "", err
		}
		withTests := strings.HasSuffix(h.File, "_test.go") && dir == filepath.Dir(h.File)
		texts, err := declarations(dir, h.Sources[path], withTests)
		if err != nil {
			return "", err
		}
		fmt.Fprintf(hash, "%s %q\n", path, texts)
	}
	return fmt.Sprintf("%x", hash.Sum(nil)[:12]), nil
}

// declarations returns the tokens of the named declarations, under all build tags.
func declarations(dir string, names []string, withTests bool) (texts []string, err error) {
	files, err := ReadFolder(dir, withTests)
	if err != nil {
		return nil, err
	}
	for _, f := range files {
		source := f.Source
		// The compiler reports a syntax error. Vendoring drops the files that no build includes.
		file, _ := parser.ParseFile(token.NewFileSet(), "", source, parser.SkipObjectResolution|parser.ParseComments)
		if Constraint(file) == "ignore" {
			continue
		}
		eachDeclaration(file, func(name string, node ast.Node) {
			if slices.Contains(names, name) {
				texts = append(texts, tokens(source[node.Pos()-file.FileStart:min(node.End(), file.FileEnd)-file.FileStart]))
			}
		})
	}
	slices.Sort(texts)
	return texts, nil
}

func eachDeclaration(file *ast.File, visit func(name string, node ast.Node)) {
	ast.Inspect(file, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.File:
			return true
		case *ast.FuncDecl:
			visit(receiverPrefix(node)+node.Name.Name, node)
		case *ast.GenDecl:
			for _, spec := range node.Specs {
				switch spec := spec.(type) {
				case *ast.TypeSpec:
					visit(spec.Name.Name, spec)
				case *ast.ValueSpec:
					for _, name := range spec.Names {
						visit(name.Name, extent(node, spec))
					}
				}
			}
		}
		return false
	})
}

// extent returns the whole group for a constant whose value depends on its place there.
func extent(group *ast.GenDecl, spec *ast.ValueSpec) ast.Node {
	for node := range ast.Preorder(spec) {
		if name, ok := node.(*ast.Ident); ok && group.Tok == token.CONST && (name.Name == "iota" || spec.Values == nil) {
			return group
		}
	}
	return spec
}

func receiverPrefix(fn *ast.FuncDecl) string {
	if fn.Recv == nil || len(fn.Recv.List) == 0 {
		return ""
	}
	for node := range ast.Preorder(fn.Recv.List[0].Type) {
		if name, ok := node.(*ast.Ident); ok {
			return name.Name + "."
		}
	}
	return ""
}

// tokens drops comments and spaces, and the separators that only a line break needs.
func tokens(source []byte) string {
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile("", -1, len(source)), source, nil, 0)
	var words []string
	for {
		_, tok, text := s.Scan()
		closes := tok == token.EOF || tok == token.RBRACE || tok == token.RPAREN || tok == token.RBRACK
		if n := len(words); closes && n > 0 && (words[n-1] == ";" || words[n-1] == ",") {
			words = words[:n-1]
		}
		if tok == token.EOF {
			return strings.Join(words, " ")
		}
		if !tok.IsLiteral() {
			text = tok.String()
		}
		words = append(words, text)
	}
}
