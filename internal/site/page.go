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
	"strings"
)

var (
	//go:embed page.html
	defaultPage string
	//go:embed start.js
	startScript string
)

// startMarker is where a page wants the script that starts the game.
const startMarker = "<!-- drowse -->"

// page returns index.html: the game's own if it has one, else the default.
func (p *Program) page(scriptName string) ([]byte, error) {
	page, err := os.ReadFile(p.index)
	if errors.Is(err, fs.ErrNotExist) && p.opts.Index == "" {
		page = []byte(strings.Replace(defaultPage, "{title}", html.EscapeString(filepath.Base(p.dir)), 1))
	} else if err != nil {
		return nil, fmt.Errorf("the custom page: %w", err)
	}
	// A page with no script of its own has no other way to start the game.
	if !bytes.Contains(page, []byte(startMarker)) && !bytes.Contains(bytes.ToLower(page), []byte("<script")) {
		page = append(page, startMarker...)
	}
	script := fmt.Sprintf("<script type=\"module\">\n%sstart(%s);\n</script>", startScript, quote("./"+scriptName))
	return bytes.Replace(page, []byte(startMarker), []byte(script), 1), nil
}

// quote returns s as a JavaScript string that is safe inside a script element.
func quote(s string) []byte {
	quoted, _ := json.Marshal(s) // a string always encodes
	return quoted
}
