//go:build !js

package devserver

import (
	"log"
	"net/http"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/drowse-engine/drowse/internal/tools/site"
	"github.com/drowse-engine/drowse/internal/tools/spelling"
)

// maxWarnings limits the missing assets, and the reports, for one load of the page.
const maxWarnings = 100

// notAssets are what browsers ask for by themselves, and the code of an earlier build.
var notAssets = regexp.MustCompile(`^(favicon\.ico|apple-touch-icon.*|\.well-known/.*|.*\.(m?js|css)\.map|(game|drowse)-[0-9a-f]{12}\.(wasm|js))$`)

type missingAsset struct {
	Path string `json:"path"`
	Text string `json:"text"`
}

// warnings shows missing assets in the terminal and the pages, and prints what the pages report.
// It is reset whenever the game's page is loaded.
type warnings struct {
	log  *log.Logger
	live *Live

	mu      sync.Mutex
	missing []missingAsset
	printed []report
}

// serve serves a build, and notes what it does not have.
func (ws *warnings) serve(w http.ResponseWriter, r *http.Request, built *build) {
	if isGamePage(r) {
		ws.reset()
	}
	name := strings.TrimPrefix(path.Clean("/"+r.URL.Path), "/")
	built.ServeHTTP(onNotFound{w, func() { ws.addMissing(name, built.assetDirs) }}, r)
}

type onNotFound struct {
	http.ResponseWriter
	call func()
}

func (w onNotFound) WriteHeader(status int) {
	if status == http.StatusNotFound {
		w.call()
	}
	w.ResponseWriter.WriteHeader(status)
}

func (ws *warnings) reset() {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	ws.printed = nil
	ws.setMissing(nil)
}

func (ws *warnings) addMissing(name string, assetDirs []string) {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	if notAssets.MatchString(name) || len(ws.missing) >= maxWarnings ||
		slices.ContainsFunc(ws.missing, func(m missingAsset) bool { return m.Path == name }) {
		return
	}
	text := name + " is not among the assets"
	if site.IgnoredPath(name) {
		text += ": hidden files and backups are left out"
	} else if listed := listedName(name, assetDirs); listed != "" && listed != name {
		text += ": " + spelling.Advice(name, listed)
	}
	ws.log.Print("drowse: warning: ", printable(text))
	ws.setMissing(append(slices.Clip(ws.missing), missingAsset{name, text}))
}

// dropFound ends the warnings about files that have appeared.
func (ws *warnings) dropFound(assetDirs []string) {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	ws.setMissing(slices.DeleteFunc(slices.Clone(ws.missing), func(m missingAsset) bool {
		found := listedName(m.Path, assetDirs) == m.Path && !site.IgnoredPath(m.Path)
		if found {
			ws.log.Print("Found ", printable(m.Path))
		}
		return found
	}))
}

func (ws *warnings) setMissing(missing []missingAsset) {
	if !slices.Equal(missing, ws.missing) {
		ws.missing = missing
		ws.live.update(func(s *state) { s.Missing = missing })
	}
}

// print prints a report once, however many pages send it.
func (ws *warnings) print(r report) {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	if len(ws.printed) >= maxWarnings || slices.Contains(ws.printed, r) {
		return
	}
	ws.printed = append(ws.printed, r)
	if r.Fatal {
		ws.log.Print("The game has stopped: ", printable(strings.ReplaceAll(r.Text, "\n\n", "\n")))
	} else {
		ws.log.Print("drowse: warning: ", printable(r.Text))
	}
}

// listedName returns the name of the asset that is spelled most like one, or "".
func listedName(name string, assetDirs []string) (closest string) {
	for _, dir := range assetDirs {
		if listed := spelling.In(os.DirFS(dir)).Listed(name); listed != "" && closest != name {
			closest = listed
		}
	}
	return closest
}

// printable replaces control characters, so that a page cannot send escape sequences to the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}
