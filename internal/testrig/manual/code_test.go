//go:build !js

package manual

import (
	"errors"
	"go/ast"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var packageClause = regexp.MustCompile(`(?m)^package \w+`)

func TestCodeCompiles(t *testing.T) {
	for _, p := range pages(t) {
		if p.path == tutorialPage {
			continue // its blocks are checked step by step
		}
		if err := checkPage(t, p); err != nil {
			t.Error(err)
		}
	}
}

func TestFaultyCodeIsFound(t *testing.T) {
	for code, want := range map[string]string{
		"hero.Fly()":                         "new.md:3: hero.Fly undefined",
		"hero.SetPos(1, 2)":                  "new.md:3: too many arguments",
		"x := := 1":                          "new.md:3: expected operand",
		"func setup() {\n\tnobody.Move()\n}": "new.md:4: undefined: nobody",
		"package main\n\nvar _ = hero":       "new.md:5: undefined: hero",
	} {
		err := checkPage(t, parsePage("new.md", "# Title\n```go\n"+code+"\n```\n"))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", code, err, want)
		}
	}
}

func checkPage(t *testing.T, p page) error {
	var faults []error
	var fragments []block
	for _, b := range p.blocks {
		if packageClause.MatchString(b.code) {
			faults = append(faults, checkProgram(from(p.path, b.line)+b.code))
		} else {
			fragments = append(fragments, b)
		}
	}
	prelude, err := parse(readFile(t, "testdata/prelude.go"))
	if err != nil {
		t.Fatal(err)
	}
	file, err := parse(join(p.path, fragments))
	if err == nil {
		addPrelude(file, prelude)
		err = check([]*ast.File{file}, true)
	}
	return errors.Join(append(faults, err)...)
}

// join makes one file of fragments. Each one's statements are nested in those of the last.
func join(path string, fragments []block) string {
	var head, declarations, body strings.Builder
	for _, b := range fragments {
		body.WriteString("{\n")
		into := &body
		for i, line := range strings.Split(b.code, "\n") {
			switch word, _, _ := strings.Cut(line, " "); {
			case word == "import":
				into = &head
			case word == "func" || word == "type":
				into = &declarations
			case line != "" && !strings.ContainsAny(line[:1], "\t})"):
				into = &body
			}
			into.WriteString(from(path, b.line+i) + line + "\n")
		}
	}
	return "package page\n" + head.String() + declarations.String() +
		"func _() error {\n" + body.String() + strings.Repeat("}\n", len(fragments)) + "return nil\n}\n"
}

// addPrelude gives file the prelude's imports and variables, except those that it has itself.
func addPrelude(file, prelude *ast.File) {
	functions := map[string]bool{}
	for _, decl := range file.Decls {
		if fn, ok := decl.(*ast.FuncDecl); ok && fn.Recv == nil {
			functions[fn.Name.Name] = true
		}
	}
	for _, decl := range prelude.Decls {
		group := decl.(*ast.GenDecl)
		group.Specs = slices.DeleteFunc(group.Specs, func(spec ast.Spec) bool {
			if value, ok := spec.(*ast.ValueSpec); ok {
				value.Names = slices.DeleteFunc(value.Names, func(name *ast.Ident) bool { return functions[name.Name] })
				return len(value.Names) == 0
			}
			return slices.ContainsFunc(file.Imports, func(own *ast.ImportSpec) bool {
				return own.Path.Value == spec.(*ast.ImportSpec).Path.Value
			})
		})
	}
	file.Decls, file.Imports = append(prelude.Decls, file.Decls...), append(prelude.Imports, file.Imports...)
}
