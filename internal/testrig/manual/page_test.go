//go:build !js

package manual

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const root = "../../.."

// page is a Markdown file, taken apart at its fences.
type page struct {
	path   string
	prose  []string // its lines, with those of fenced blocks left empty
	blocks []block  // of Go
}

type block struct {
	tag  string // what follows the language
	line int    // of the first line of code
	code string
}

func parsePage(path, markdown string) page {
	p := page{path: path}
	var open *block
	var indent string
	var isGo bool
	for line := range strings.Lines(strings.ReplaceAll(markdown, "\r\n", "\n")) {
		before, info, _ := strings.Cut(line, "```")
		fence := before != line && strings.TrimSpace(before) == ""
		prose := ""
		switch {
		case fence && open == nil:
			language, tag, _ := strings.Cut(strings.TrimSpace(info), " ")
			open, indent, isGo = &block{tag: tag, line: len(p.prose) + 2}, before, language == "go"
		case fence:
			if isGo {
				p.blocks = append(p.blocks, *open)
			}
			open = nil
		case open != nil:
			open.code += strings.TrimPrefix(line, indent)
		default:
			prose = strings.TrimSpace(line)
		}
		p.prose = append(p.prose, prose)
	}
	return p
}

func readPage(t *testing.T, path string) page {
	t.Helper()
	return parsePage(path, readFile(t, path))
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

// pages returns the Markdown files at the top of the project and under docs.
func pages(t *testing.T) (all []page) {
	t.Helper()
	for _, pattern := range []string{"*.md", "docs/*.md"} {
		paths, _ := filepath.Glob(filepath.Join(root, pattern)) // fails only for a bad pattern
		for _, path := range paths {
			all = append(all, readPage(t, path))
		}
	}
	if len(all) == 0 {
		t.Fatal("found no pages")
	}
	return all
}
