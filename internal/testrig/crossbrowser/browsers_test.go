//go:build !js

package crossbrowser

import (
	"bytes"
	"context"
	_ "embed" // for the script
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse/internal/testrig/browsertest"
	"github.com/drowse-engine/drowse/internal/tools/site"
)

const width, height = 480, 320

func TestMain(m *testing.M) {
	browsertest.Main(m)
	for _, b := range sharedBrowsers {
		b.stop()
	}
}

// browser opens blank tabs, one at a time.
type browser struct {
	name string
	open func(t testing.TB) tab
}

var chromium = browser{"Chromium", func(t testing.TB) tab {
	return browsertest.Open(t, "about:blank", browsertest.Options{Width: width, Height: height})
}}

var (
	plainFirefox     = firefoxWith("")
	resistingFirefox = browser{"Firefox that resists fingerprinting", firefoxWith(`user_pref("privacy.resistFingerprinting", true);`).open}
)

// others is the browsers that are held to Chromium's results.
var others = func() []browser {
	all := []browser{plainFirefox}
	if runtime.GOOS == "linux" {
		all = append(all, shared("WebKit", webkitProgram, func(ctx context.Context, path, dir string) (driver, error) {
			w := &webkit{}
			return w, w.launch(ctx, path, dir)
		}))
	}
	return all
}()

var everyBrowser = append([]browser{chromium}, others...)

func firefoxWith(preferences string) browser {
	return shared("Firefox", firefoxProgram, func(ctx context.Context, path, dir string) (driver, error) {
		f := &firefox{}
		return f, f.launch(ctx, path, dir, preferences)
	})
}

// in runs a test in a tab of each browser.
func in(t *testing.T, browsers []browser, test func(t *testing.T, p tab)) {
	for _, b := range browsers {
		t.Run(b.name, func(t *testing.T) { test(t, b.open(t)) })
	}
}

//go:embed testdata/prelude.js
var prelude string

var doctype = regexp.MustCompile(`(?i)<!doctype html>`)

// serve serves handler's pages with the probe, the prelude and more scripts at their start.
// WebKit's driver has no way to add them.
func serve(t testing.TB, handler http.Handler, scripts ...string) string {
	start := "<!doctype html><script>" + browsertest.ProbeScript + prelude + strings.Join(scripts, "\n") + "</script>"
	return browsertest.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		r.Header.Del("Accept-Encoding")
		if !strings.HasSuffix(r.URL.Path, "/") {
			handler.ServeHTTP(w, r)
			return
		}
		page := httptest.NewRecorder()
		handler.ServeHTTP(page, r)
		maps.Copy(w.Header(), page.Header())
		w.Header().Del("Content-Length")
		w.WriteHeader(page.Code)
		_, _ = io.Copy(w, bytes.NewReader(doctype.ReplaceAllLiteral(page.Body.Bytes(), []byte(start))))
	}))
}

func build(t testing.TB, pkg string, assets ...string) *site.Site {
	return browsertest.Build(t, site.Options{Package: pkg, Assets: assets})
}

// play opens a game and waits until it has drawn.
func play(p tab, url string) {
	p.Navigate(url)
	p.WaitFirstFrame()
}

func press(p tab, code string) {
	p.KeyDown(code)
	p.KeyUp(code)
}

// get returns the value of an expression as text.
func get(p tab, expression string) (text string) {
	p.Eval("(async () => String(await ("+expression+")))()", &text)
	return text
}

func expect(t testing.TB, p tab, expression, want string) {
	t.Helper()
	if got := get(p, expression); got != want {
		t.Errorf("%s is %q, want %q", expression, got, want)
	}
}

func do(p tab, script string) { p.Eval("(async () => {"+script+"})()", nil) }
