package shadersum

import (
	"go/ast"
	"os"
	"path/filepath"
	"strings"
)

// File is a Go file.
type File struct {
	Path   string
	Source []byte
}

// ReadFolder returns a folder's Go files, under all build tags.
func ReadFolder(dir string, withTests bool) (files []File, err error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		name := entry.Name()
		if entry.IsDir() || filepath.Ext(name) != ".go" || name[0] == '.' || name[0] == '_' || !withTests && strings.HasSuffix(name, "_test.go") {
			continue
		}
		file := File{Path: filepath.Join(dir, name)}
		if file.Source, err = os.ReadFile(file.Path); err != nil {
			return nil, err
		}
		files = append(files, file)
	}
	return files, nil
}

// Constraint returns the expression of a file's go:build line, or "".
func Constraint(file *ast.File) string {
	for _, group := range file.Comments {
		for _, comment := range group.List {
			if expr, ok := strings.CutPrefix(comment.Text, "//go:build "); ok && comment.Pos() < file.Package {
				return strings.TrimSpace(expr)
			}
		}
	}
	return ""
}
