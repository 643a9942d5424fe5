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

// moduleScript loads the module by itself, so that it detects a stale page even if that page's own scripts fail.
const moduleScript = `<script type="module" src="./` + moduleName + `"></script>`

// LiveSocket is the name of the development server's socket. A script that mentions it is that server's.
const LiveSocket = ".drowse-live"

var (
	commentOrScript = regexp.MustCompile(`(?is)<!--.*?-->|<script\b.*?</script\s*>`)
	// startMarker is the comment that asks for the start script, or that script itself in a
	// page that began as a copy of a built one.
	startMarker = regexp.MustCompile(`(?i)^<!--[\s\pZ]*drowse[\s\pZ]*-->$|^<script(?s:.*)\bstart\(\s*["']\./drowse-[0-9a-f]{12}\.js["']`)
	// unclosed matches the start of a comment or script. One that never ends would swallow a script added after it.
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
	page = commentOrScript.ReplaceAllFunc(addedTag.ReplaceAll(page, nil), func(part []byte) []byte {
		switch {
		case startMarker.Match(part):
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
	// A byte order mark overrides the encoding that the host declares, or that a converted page still does.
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
		return nil, fmt.Errorf("%s is not text that a browser can read: save it as UTF-8", p.displayPath(p.index))
	}
	rest := commentOrScript.ReplaceAllFunc(page, func(part []byte) []byte {
		return bytes.Repeat([]byte("\n"), bytes.Count(part, []byte("\n")))
	})
	if at := unclosed.FindIndex(rest); at != nil {
		return nil, fmt.Errorf("%s:%d: this %s is never closed", p.displayPath(p.index), 1+bytes.Count(rest[:at[0]], []byte("\n")), rest[at[0]:at[1]])
	}
	return page, nil
}

// mountsItself reports whether a page's scripts, with those among the assets, start the game.
func (p *Program) mountsItself(scripts []byte) bool {
	if len(scripts) == 0 {
		return false
	}
	p.pageUsesScripts = true
	assets, err := p.listAssets()
	if err != nil {
		assets = &listing{} // Write reports the error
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
