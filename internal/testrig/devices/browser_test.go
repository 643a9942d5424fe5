//go:build !js

package devices_test

import (
	"fmt"
	"net/http"
	"slices"
	"testing"

	"github.com/drowse-engine/drowse/internal/testrig/browsertest"
	"github.com/drowse-engine/drowse/internal/tools/site"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

// listen gathers the game's reports from its start.
const listen = `
	window.lines = [];
	Object.defineProperty(window, "game", { configurable: true, set(value) {
		Object.defineProperty(window, "game", { value });
		value.on("log", (line) => lines.push(line));
	} });
`

// page runs testdata/devices.
type page struct {
	*browsertest.Page
	t *testing.T
}

func open(t *testing.T, query, script string, routes map[string]http.HandlerFunc) page {
	t.Helper()
	mux := http.NewServeMux()
	mux.Handle("/sub/", http.StripPrefix("/sub", browsertest.Build(t, site.Options{Package: "./testdata/devices"})))
	for path, handler := range routes {
		mux.Handle("/sub/"+path, handler)
	}
	p := page{browsertest.Open(t, browsertest.Serve(t, mux)+"sub/", browsertest.Options{Query: query, Script: listen + script}), t}
	p.WaitFirstFrame()
	return p
}

func (p page) send(name, data string) {
	p.t.Helper()
	p.Eval(fmt.Sprintf("game.send(%q, %q)", name, data), nil)
}

// take waits for n reports, and takes all there are.
func (p page) take(n int) (lines []string) {
	p.t.Helper()
	p.WaitFor(fmt.Sprint("lines.length >= ", n))
	p.Eval("lines.splice(0)", &lines)
	return lines
}

func (p page) expect(want ...string) {
	p.t.Helper()
	if got := p.take(len(want)); !slices.Equal(got, want) {
		p.t.Fatalf("the game reported %q, want %q", got, want)
	}
}
