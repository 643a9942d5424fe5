//go:build !js

package main

import (
	"html"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse/examples/gallery/internal/catalog"
	"github.com/drowse-engine/drowse/internal/engine/format/picture"
	"github.com/drowse-engine/drowse/internal/testrig/browsertest"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

func get(handler http.Handler, path string) *httptest.ResponseRecorder {
	w := httptest.NewRecorder()
	handler.ServeHTTP(w, httptest.NewRequest(http.MethodGet, path, nil))
	return w
}

func TestEveryExampleIsListedAndPublic(t *testing.T) {
	manual, err := os.ReadFile("../../docs/gallery.md")
	if err != nil {
		t.Fatal(err)
	}
	folders, _ := filepath.Glob("*/main_test.go")
	if len(folders) != len(catalog.All) {
		t.Errorf("%d examples have tests, and the catalog lists %d", len(folders), len(catalog.All))
	}
	server, tags := newServer("."), regexp.MustCompile(`<[^>]*>`)
	for _, example := range catalog.All {
		source, err := os.ReadFile(filepath.Join(example.Name, "main.go"))
		if err != nil {
			t.Fatal(err)
		}
		if strings.Contains(string(source), "/internal/") {
			t.Errorf("%s imports an internal package", example.Name)
		}
		page := get(server, "/"+example.Name+"/").Body.String()
		if !strings.Contains(html.UnescapeString(tags.ReplaceAllString(page, "")), string(source)) {
			t.Errorf("the page of %s does not show its source letter for letter", example.Name)
		}
		if !strings.Contains(string(manual), "/"+example.Name+"/testdata/picture.png") {
			t.Errorf("docs/gallery.md lacks %s", example.Name)
		}
	}
}

func TestHighlightKeepsTextAsText(t *testing.T) {
	got := highlight("if a<b { f(\"</pre>\", 1) } // é&\r\n")
	const want = `<span class="keyword">if</span> a&lt;b { <span class="call">f</span>(<span class="string">&#34;&lt;/pre&gt;&#34;</span>, ` +
		`<span class="number">1</span>) } <span class="comment">// é&amp;</span>` + "\n"
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestInChromium(t *testing.T) {
	url := browsertest.Serve(t, newServer("."))
	page := browsertest.Open(t, url, browsertest.Options{Width: 1280, Height: 720})
	var pictures int
	page.Eval(`[...document.querySelectorAll("li img")].filter((img) => img.naturalWidth === 640).length`, &pictures)
	if pictures != len(catalog.All) {
		t.Errorf("the index shows %d pictures of %d", pictures, len(catalog.All))
	}

	page.Leave(`document.querySelector('a[href="embedding/"]').click()`)
	page.WaitFor(`frames[0]?.probe?.counts.frames > 0`)
	page.Eval(`frames[0].document.querySelector("button").click()`, nil)
	var acorn struct{ X, Y float64 }
	page.Eval(`(async () => {
		for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame);
		const frame = frames[0].frameElement.getBoundingClientRect();
		const box = frames[0].document.querySelector("#box").getBoundingClientRect();
		const scale = box.width / 640;
		return { X: frame.x + 210 * scale, Y: frame.y + box.height / 2 + (274 - 180) * scale };
	})()`, &acorn)
	page.Click(acorn.X, acorn.Y)
	page.WaitFor(`frames[0].document.querySelector("output").value.includes("acorn")`)

	for _, width := range []int{1200, 1440} {
		page.Resize(width, 600, 1)
		var wrapped int
		page.Eval(`[...document.querySelectorAll(".comment")].filter((c) => c.getClientRects().length > 1).length`, &wrapped)
		if wrapped > 0 {
			t.Errorf("%d comments wrap in a window %d px wide", wrapped, width)
		}
	}

	shapes := browsertest.Open(t, url+"shapes/play/", browsertest.Options{Width: 640, Height: 360})
	shapes.WaitFirstFrame()
	shapes.AssertAsleep()
	want, err := picture.Load("shapes/testdata/picture.png")
	if err != nil {
		t.Fatal(err)
	}
	if d := picture.Compare(shapes.Screenshot(), want, 8); d.Off*500 > d.Pixels {
		t.Errorf("the running example differs from its picture: %v", d)
	}
}
