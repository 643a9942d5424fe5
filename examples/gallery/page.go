//go:build !js

package main

import (
	"bytes"
	"errors"
	"go/doc"
	"go/parser"
	"go/scanner"
	"go/token"
	"html"
	"html/template"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"github.com/drowse-engine/drowse/examples/gallery/internal/catalog"
)

// examplePage is what the pages show of an example.
type examplePage struct {
	catalog.Example
	Previous, Next catalog.Example
	// About is the package's comment, and Summary its first sentence without the name.
	About, Summary string
	Lines          int
	// Source is main.go, and Page the example's own index.html if it has one.
	Source, Page template.HTML
	// Err says why a file cannot be read or parsed.
	Err error
}

func readAll(dir string) []examplePage {
	examples := make([]examplePage, len(catalog.All))
	for i := range examples {
		examples[i] = read(dir, i)
	}
	return examples
}

func read(dir string, i int) examplePage {
	all := catalog.All
	e := examplePage{Example: all[i], Previous: all[(i+len(all)-1)%len(all)], Next: all[(i+1)%len(all)]}
	folder := filepath.Join(dir, e.Name)
	e.Err = errors.Join(e.readSource(filepath.Join(folder, "main.go")), e.readPage(filepath.Join(folder, "index.html")))
	return e
}

func (e *examplePage) readSource(name string) error {
	source, err := os.ReadFile(name)
	if err != nil {
		return err
	}
	e.Lines = bytes.Count(source, []byte("\n"))
	e.Source = highlight(string(source))
	file, err := parser.ParseFile(token.NewFileSet(), name, source, parser.ParseComments)
	e.About = file.Doc.Text() // the parser returns what it has understood, also after an error
	if _, rest, _ := strings.Cut(new(doc.Package).Synopsis(e.About), " "); rest != "" {
		first, size := utf8.DecodeRuneInString(rest)
		e.Summary = strings.ToUpper(string(first)) + rest[size:]
	}
	return err
}

func (e *examplePage) readPage(name string) error {
	page, err := os.ReadFile(name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	e.Page = template.HTML(html.EscapeString(string(page)))
	return err
}

// highlight returns Go source as HTML, with a class on each token that has a color.
func highlight(source string) template.HTML {
	source = strings.ReplaceAll(source, "\r", "") // the scanner drops these from comments
	file := token.NewFileSet().AddFile("", -1, len(source))
	var tokens scanner.Scanner
	tokens.Init(file, []byte(source), nil, scanner.ScanComments)

	var out strings.Builder
	done := 0
	for pos, kind, text := tokens.Scan(); kind != token.EOF; pos, kind, text = tokens.Scan() {
		start := file.Offset(pos)
		if class := classOf(kind, source[min(start+len(text), len(source)):]); class != "" {
			out.WriteString(html.EscapeString(source[done:start]))
			out.WriteString(`<span class="` + class + `">` + html.EscapeString(text) + "</span>")
			done = start + len(text)
		}
	}
	return template.HTML(out.String() + html.EscapeString(source[done:]))
}

func classOf(kind token.Token, rest string) string {
	switch {
	case kind == token.COMMENT:
		return "comment"
	case kind.IsKeyword():
		return "keyword"
	case kind == token.STRING || kind == token.CHAR:
		return "string"
	case kind == token.INT || kind == token.FLOAT:
		return "number"
	case kind == token.IDENT && strings.HasPrefix(rest, "("):
		return "call"
	}
	return ""
}
