//go:build !js

package site

import (
	"bytes"
	_ "embed" // for the page and its script
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

var (
	//go:embed page.html
	defaultPage string
	//go:embed start.js
	startScript string
)

// scriptPlaceholder stands for the script's name, which is known only once the assets are.
const scriptPlaceholder = "{drowse-script}"

// moduleScript has the module check for a stale page, even if that makes the page's own scripts fail.
const moduleScript = `<script type="module" src="./` + moduleName + `"></script>`

// LiveSocket is the name of the development server's socket, by which its script is known.
const LiveSocket = ".drowse-live"

var (
	commentOrScript = regexp.MustCompile(`(?is)<!--.*?-->|<script\b.*?</script\s*>`)
	// startPlace is the comment that asks for the start script, or that script itself in a
	// page that began as a copy of a built one.
	startPlace = regexp.MustCompile(`(?i)^<!--[\s\pZ]*drowse[\s\pZ]*-->$|^<script(?s:.*)\bstart\(\s*["']\./drowse-[0-9a-f]{12}\.js["']`)
	// unclosed would swallow a script at the page's end.
	unclosed = regexp.MustCompile(`(?i)<!--|<script\b`)
)

// page returns index.html: the game's own if it has one, else the default.
func (p *Program) page() ([]byte, error) {
	page, err := p.readPage()
	if err != nil {
		return nil, err
	}
	start := fmt.Appendf(nil, "<script type=\"module\">\n%sstart(%s);\n</script>", startScript, quote("./"+scriptPlaceholder))
	var scripts []byte
	page = commentOrScript.ReplaceAllFunc(page, func(part []byte) []byte {
		switch {
		case startPlace.Match(part):
			part, start = start, nil
		case bytes.Contains(part, quote(LiveSocket)):
			part = nil
		case part[1] != '!':
			scripts = append(scripts, part...)
		}
		return part
	})
	switch {
	case start == nil:
	case !p.mountsItself(scripts):
		page = append(page, start...)
	case !bytes.Contains(page, []byte(moduleScript)):
		page = append(page, moduleScript...)
	}
	// The mark outranks whatever a host, or a page that was converted, says of the encoding.
	if utf8.Valid(page) && utf8.RuneCount(page) < len(page) {
		page = append([]byte("\ufeff"), page...)
	}
	return page, nil
}

func (p *Program) readPage() ([]byte, error) {
	page, err := os.ReadFile(p.index)
	if errors.Is(err, fs.ErrNotExist) && p.opts.Index == "" {
		return []byte(strings.Replace(defaultPage, "{title}", html.EscapeString(filepath.Base(p.dir)), 1)), nil
	}
	if err == nil {
		page, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), page)
	}
	if err != nil {
		return nil, fmt.Errorf("the custom page: %w", err)
	}
	if bytes.IndexByte(page, 0) >= 0 {
		return nil, fmt.Errorf("%s is not text that a browser can read: save it as UTF-8", p.short(p.index))
	}
	rest := commentOrScript.ReplaceAllFunc(page, func(part []byte) []byte {
		return bytes.Repeat([]byte("\n"), bytes.Count(part, []byte("\n")))
	})
	if at := unclosed.FindIndex(rest); at != nil {
		return nil, fmt.Errorf("%s:%d: this %s is never closed", p.short(p.index), 1+bytes.Count(rest[:at[0]], []byte("\n")), rest[at[0]:at[1]])
	}
	return page, nil
}

// mountsItself reports whether a page's scripts, with those among the assets, start the game.
func (p *Program) mountsItself(scripts []byte) bool {
	if len(scripts) == 0 {
		return false
	}
	p.scriptsCount = true
	assets, err := p.listAssets()
	if err != nil {
		assets = &listing{} // writing the site will say what is wrong with them
	}
	scripts = append(scripts, assets.scriptText()...)
	return bytes.Contains(scripts, []byte(moduleName)) && bytes.Contains(scripts, []byte("mount"))
}

// scriptText returns the text of all scripts. Writing the site will name one that cannot be read.
func (l *listing) scriptText() (all []byte) {
	for _, f := range l.files {
		if isScript(f.name) {
			text, _ := os.ReadFile(f.source)
			all = append(all, text...)
		}
	}
	return all
}

func isScript(name string) bool { return filepath.Ext(name) == ".js" || filepath.Ext(name) == ".mjs" }

// quote returns s as a JavaScript string that is safe inside a script element.
func quote(s string) []byte {
	quoted, _ := json.Marshal(s) // a string always encodes
	return quoted
}
