//go:build !js

package site_test

import (
	"bytes"
	"compress/gzip"
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/drowse-engine/drowse/internal/testrig/browsertest"
	"github.com/drowse-engine/drowse/internal/tools/site"
	"github.com/drowse-engine/drowse/internal/tools/site/sitetest"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func wantError(t *testing.T, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		t.Errorf("got error %v, want one with %q", err, text)
	}
}

func get(handler http.Handler, path string, header ...string) *httptest.ResponseRecorder {
	request := httptest.NewRequest(http.MethodGet, path, nil)
	for i := 0; i < len(header); i += 2 {
		request.Header.Set(header[i], header[i+1])
	}
	response := httptest.NewRecorder()
	handler.ServeHTTP(response, request)
	return response
}

func wasmPath(s *site.Site) string {
	script := regexp.MustCompile(`/drowse-\w+\.js`).FindString(get(s, "/drowse.js").Body.String())
	return "/" + regexp.MustCompile(`game-\w+\.wasm`).FindString(get(s, script).Body.String())
}

func TestBadInputIsNamed(t *testing.T) {
	for name, c := range map[string]struct {
		opts       site.Options
		file, text string
		want       string
	}{
		"missing folder":  {opts: site.Options{Package: "./nowhere"}, want: "./nowhere: no such folder"},
		"unknown package": {opts: site.Options{Package: "nowhere"}, want: "neither a folder nor a known package"},
		"pattern":         {opts: site.Options{Package: "./..."}, want: "is a pattern"},
		"not main":        {opts: site.Options{Package: "words"}, want: "is package words, not package main"},
		"no Go files":     {opts: site.Options{Package: "assets"}, want: "no Go files"},
		"not Go":          {opts: site.Options{Package: "go.mod"}, want: "not a Go package"},
		"missing assets":  {opts: site.Options{Assets: []string{"art"}}, want: `asset folder "art" does not exist`},
		"assets a file":   {opts: site.Options{Assets: []string{"go.mod"}}, want: "is a file"},
		"missing page":    {opts: site.Options{Index: "page.html"}, want: "page.html"},
		"type error":      {file: "words/words.go", text: "package words\n\nconst Word = nothing\n", want: "\n" + filepath.FromSlash("words/words.go:3:14: undefined")},
		"empty main":      {file: "main.go", want: "main.go:1:1"},
		"no engine":       {file: "main.go", text: "package main\nfunc main() {}", want: "does not use drowse"},
		"clash":           {file: "assets/Index.html", want: "clashes with the generated index.html"},
		"broken part":     {file: "../engine/internal/engine/host/web/linked/part.js", text: "export default (", want: "part.js:1"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c.opts.Dir, c.opts.Fast = sitetest.Game(t), true
			if c.file != "" {
				sitetest.Write(t, filepath.Join(c.opts.Dir, c.file), c.text)
			}
			_, err := site.Build(t.Context(), c.opts)
			wantError(t, err, c.want)
		})
	}
}

func TestEveryWayToNameAPackage(t *testing.T) {
	game := sitetest.Game(t)
	for _, opts := range []site.Options{
		{Package: game},
		{Package: filepath.Join(game, "main.go")},
		{Dir: filepath.Dir(game), Package: "game"},
		{Dir: filepath.Join(game, "words"), Package: "example.com/game"},
	} {
		program, err := site.Load(t.Context(), opts)
		if err != nil || len(program.AssetDirs) != 1 || !program.IsSource(filepath.Join(game, "words", "new.go")) {
			t.Errorf("%+v gave %+v, %v", opts, program, err)
		}
	}
}

func gzippedSize(data []byte) int {
	var packed bytes.Buffer
	w := must(gzip.NewWriterLevel(&packed, gzip.BestSpeed))
	must(w.Write(data))
	must(0, w.Close())
	return packed.Len()
}

func TestReleaseIsShrunkAndWeighed(t *testing.T) {
	game := sitetest.Game(t)
	built := must(site.Build(t.Context(), site.Options{Package: game}))
	wasm := get(built, wasmPath(built)).Body.Bytes()
	if bytes.Contains(wasm, []byte(game)) {
		t.Error("the wasm names the folder it was built in")
	}

	cmd := exec.Command("go", "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", "linker.wasm")
	cmd.Dir, cmd.Env = game, append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	must(cmd.Output())
	ours, linkers := gzippedSize(wasm), gzippedSize(must(os.ReadFile(filepath.Join(game, "linker.wasm"))))
	if ours > linkers*95/100 {
		t.Errorf("the wasm has %d bytes under gzip, and the linker's stripped one has %d", ours, linkers)
	}

	total, sizes := 0, map[string]int{}
	for _, p := range built.Packages() {
		total += p.Bytes
		sizes[p.Name] = p.Bytes
	}
	if total != len(wasm) || sizes["runtime"] < total/4 || sizes["syscall/js"] == 0 || sizes["main"] == 0 || sizes["(other)"] > total/20 {
		t.Errorf("%d bytes are divided as %v", len(wasm), sizes)
	}
}

func TestHandler(t *testing.T) {
	game, extra := sitetest.Game(t), t.TempDir()
	sitetest.Write(t, filepath.Join(extra, "hero.png"), "the later folder")
	built := must(site.Build(t.Context(), site.Options{Package: game, Assets: []string{extra}, Fast: true}))

	plain, packed := get(built, wasmPath(built), "Accept-Encoding", "gzip;q=0"), get(built, wasmPath(built), "Accept-Encoding", "br, gzip")
	if unpacked := must(io.ReadAll(must(gzip.NewReader(packed.Body)))); !bytes.Equal(unpacked, plain.Body.Bytes()) {
		t.Error("the gzipped wasm differs from the plain one")
	}
	if h := packed.Header(); h.Get("Content-Type") != "application/wasm" || h.Get("Content-Encoding") != "gzip" {
		t.Errorf("the wasm's header is %v", h)
	}
	if got := get(built, "/hero.png").Body.String(); got != "the later folder" {
		t.Errorf("hero.png is %q", got)
	}
	for _, path := range []string{"/.secret", "/maps/", "/maps", "/main.go", "/../main.go"} {
		if code := get(built, path).Code; code != http.StatusNotFound {
			t.Errorf("%s gave %d", path, code)
		}
	}

	const mapPath = "/maps/caf%C3%A9%20%231.tmj"
	tag := get(built, mapPath, "Accept-Encoding", "gzip").Header().Get("ETag")
	if code := get(built, mapPath, "Accept-Encoding", "gzip", "If-None-Match", tag).Code; code != http.StatusNotModified {
		t.Errorf("an unchanged map gave %d", code)
	}
	sitetest.Write(t, filepath.Join(game, "assets/maps/café #1.tmj"), "changed")
	changed := get(built, mapPath, "Accept-Encoding", "gzip", "If-None-Match", tag)
	if got := must(io.ReadAll(must(gzip.NewReader(changed.Body)))); string(got) != "changed" {
		t.Errorf("a changed map is served as %q", got)
	}
}

func TestWhatCountsAsAFile(t *testing.T) {
	for mode, want := range map[fs.FileMode]bool{0o644: true, fs.ModeIrregular: true, fs.ModeDir | fs.ModeIrregular: false, fs.ModeNamedPipe: false} {
		if got := site.IsFile(must(fs.Stat(fstest.MapFS{"a": {Mode: mode}}, "a"))); got != want {
			t.Errorf("%v is a file: %v", mode, got)
		}
	}
}
