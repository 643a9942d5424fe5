//go:build !js

package site_test

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/evanw/esbuild/pkg/api"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/drowse-engine/drowse/internal/testrig/browsertest"
	"github.com/drowse-engine/drowse/internal/tools/site"
	"github.com/drowse-engine/drowse/internal/tools/site/sitetest"
)

func TestSiteOnOtherHosts(t *testing.T) {
	out := t.TempDir()
	must(must(site.Build(t.Context(), site.Options{Package: sitetest.Game(t)})).Write(t.Context(), out, site.None))
	var wasmRequests atomic.Int32
	files := http.FileServer(http.Dir(out))
	mux := http.NewServeMux()
	mux.HandleFunc("/{host}/deep/", func(w http.ResponseWriter, r *http.Request) {
		host, ext := r.PathValue("host"), filepath.Ext(r.URL.Path)
		switch {
		case host == "plain" && ext != "":
			w.Header().Set("Content-Type", "text/plain")
		case host == "partial" && ext == ".js":
			http.NotFound(w, r)
			return
		case host == "good" && ext == ".wasm":
			wasmRequests.Add(1)
		}
		http.StripPrefix("/"+host+"/deep", files).ServeHTTP(w, r)
	})
	mux.HandleFunc("/app", func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, `<!doctype html><iframe src="/framed/deep/"></iframe><div id="box"></div>
			<script type="module">import { mount } from "/embedded/deep/drowse.js"; mount(box);</script>`)
	})
	url := browsertest.Serve(t, mux)

	t.Run("below a path", func(t *testing.T) {
		page := browsertest.Open(t, url+"good/deep/", browsertest.Options{})
		page.WaitFor(`window.word === "one" && game.element === document.body && game.parts === "linked:here"`)
		if n := wasmRequests.Load(); n != 1 {
			t.Errorf("the wasm was fetched %d times", n)
		}
	})
	t.Run("wrong MIME types", func(t *testing.T) {
		page := browsertest.Open(t, url+"plain/deep/", browsertest.Options{})
		page.WaitFor(`window.word === "one"`)
		if errs := page.Errors(); len(errs) != 1 || !strings.Contains(errs[0], "MIME") {
			t.Errorf("want only the browser's complaint about the type, got %q", errs)
		}
	})
	t.Run("embedded and in an iframe", func(t *testing.T) {
		browsertest.Open(t, url+"app", browsertest.Options{}).WaitFor(`window.word === "one" && frames[0].word === "one"`)
	})
	for address, want := range map[string]string{url + "partial/deep/": "did not load (404)", "file:///" + strings.TrimPrefix(filepath.ToSlash(out), "/") + "/index.html": "web server"} {
		t.Run(want, func(t *testing.T) {
			page := browsertest.Open(t, address, browsertest.Options{})
			page.WaitFor(fmt.Sprintf("document.body.innerText.includes(%q)", want))
			page.Errors()
		})
	}

	script := must(os.ReadFile(must(filepath.Glob(filepath.Join(out, "drowse-*.js")))[0]))
	if !strings.Contains(string(script), "The Go Authors") || strings.Contains(string(script), "absent") {
		t.Error("the bundle must keep Go's notice and leave out parts that are not linked")
	}
}

func TestCustomPage(t *testing.T) {
	const (
		top   = "<!doctype html>\r\n<link rel=icon href=data:,><h1>Café</h1><div id=drowse></div>\r\n"
		mount = `import { mount } from "./drowse.js"; window.game = mount(drowse)`
	)
	for name, files := range map[string][2]string{
		"marker":                 {"\ufeff" + top + "<script></script><!-- drowse -->\r\n"},
		"markers as typed":       {top + "<script>// mount drowse.js\n</script><!--Drowse\u00a0\n--><!-- drowse -->"},
		"no script":              {top + "</html>"},
		"another script":         {top + "<script>window.visits = 1</script><!-- <script>" + mount + "</script> -->"},
		"the module, not called": {top + `<script type="module" src="drowse.js"></script>`},
		"own script":             {top + `<script type="module">` + mount + `</script>`},
		"own script in a file":   {top + `<script type="module" src="main.js"></script>`, mount},
		"a copy of a served one": {top + `<script type="module">start("./drowse-0123456789ab.js");</script><script>follow(".drowse-live")</script>`},
		"UTF-16":                 {must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(top))},
		"Windows-1252":           {must(charmap.Windows1252.NewEncoder().String(top + "<meta charset=windows-1252>"))},
	} {
		t.Run(name, func(t *testing.T) {
			game := sitetest.Game(t)
			sitetest.Write(t, filepath.Join(game, "index.html"), files[0])
			sitetest.Write(t, filepath.Join(game, "assets", "main.js"), files[1])
			page := browsertest.Open(t, browsertest.Serve(t, browsertest.Build(t, site.Options{Package: game})), browsertest.Options{})
			page.WaitFor(`window.word === "one" && game.element.id === "drowse" && document.body.innerText.includes("Café")`)
			var mounts int
			page.Eval("window.mounts", &mounts)
			if mounts != 1 {
				t.Errorf("the game was started %d times", mounts)
			}
		})
	}
}

func TestPagesThatCannotShowTheGame(t *testing.T) {
	game := sitetest.Game(t)
	for page, want := range map[string]string{
		"<!-- a\n-->\n<script src=a.js />": "index.html:3: this <script is never closed",
		"<!-- drowse ->":                   "index.html:1: this <!-- is never closed",
		"<\x00p\x00>\x00":                  "save it as UTF-8",
	} {
		sitetest.Write(t, filepath.Join(game, "index.html"), page)
		if _, err := site.Build(t.Context(), site.Options{Dir: game, Fast: true}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want an error with %q", page, err, want)
		}
	}
	sitetest.Write(t, filepath.Join(game, "index.html"), `<canvas id="drowse"></canvas>`)
	page := browsertest.Open(t, browsertest.Serve(t, browsertest.Build(t, site.Options{Package: game})), browsertest.Options{})
	page.WaitFor(`document.body.innerText.includes("to a div")`)
	page.Errors()
}

func TestABrowserThatCannotParseTheModuleIsToldThatItIsOld(t *testing.T) {
	built := browsertest.Build(t, site.Options{Package: sitetest.Game(t)})
	page := browsertest.Open(t, browsertest.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if filepath.Ext(r.URL.Path) != ".js" {
			built.ServeHTTP(w, r)
			return
		}
		w.Header().Set("Content-Type", "text/javascript")
		fmt.Fprint(w, "syntax of the future")
	})), browsertest.Options{})
	page.WaitFor(`document.body.innerText.includes("too old. It needs Safari 16.4, Firefox 125")`)
	page.Errors()

	// The script that says so must itself parse there.
	lower := func(target api.Target) string {
		options := api.TransformOptions{Target: target, Supported: map[string]bool{"dynamic-import": true}}
		return string(api.Transform(string(must(os.ReadFile("start.js"))), options).Code)
	}
	if old := lower(api.ES2017); old == "" || old != lower(api.ESNext) {
		t.Error("start.js has syntax from after 2017")
	}
}
