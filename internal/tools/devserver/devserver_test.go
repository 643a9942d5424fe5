//go:build !js

package devserver_test

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/drowse-engine/drowse/internal/testrig/browsertest"
	"github.com/drowse-engine/drowse/internal/tools/devserver"
	"github.com/drowse-engine/drowse/internal/tools/site"
	"github.com/drowse-engine/drowse/internal/tools/site/sitetest"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

func open(t testing.TB, game string) *browsertest.Page {
	t.Helper()
	return openSite(t, site.Options{Dir: game}, io.Discard)
}

func openSite(t testing.TB, opts site.Options, terminal io.Writer) *browsertest.Page {
	t.Helper()
	browsertest.SkipIfShort(t)
	server, err := devserver.New(t.Context(), opts, terminal)
	if err != nil {
		t.Fatal(err)
	}
	var watching sync.WaitGroup
	watching.Go(func() { server.Watch(t.Context()) })
	t.Cleanup(watching.Wait)
	// The page counts its socket's messages, so that a test knows when it is listening.
	return browsertest.Open(t, browsertest.Serve(t, server), browsertest.Options{Script: `
		window.WebSocket = class extends WebSocket {
			constructor(url) { super(url); this.addEventListener("message", () => { window.heard = (window.heard ?? 0) + 1 }) }
		}`})
}

// saveByRename saves as many editors do.
func saveByRename(t testing.TB, path, text string) {
	t.Helper()
	temporary := filepath.Join(filepath.Dir(path), ".save.tmp")
	sitetest.Write(t, temporary, text)
	if err := os.Rename(temporary, path); err != nil {
		t.Fatal(err)
	}
}

func says(text string) string { return fmt.Sprintf("document.body.innerText.includes(%q)", text) }

func TestSavesReachThePage(t *testing.T) {
	game := sitetest.Game(t)
	words := filepath.Join(game, "words", "words.go")
	page := open(t, game)
	page.WaitFor(`window.word === "one" && window.heard`)
	page.AssertAsleep()

	saveByRename(t, words, sitetest.Words("two"))
	page.WaitFor(`window.word === "two" && window.heard`)

	page.Eval("window.samePage = true", nil)
	saveByRename(t, filepath.Join(game, "assets", "hero.png"), "new")
	page.WaitFor(`window.samePage && game.swapped.includes("hero.png")`)

	saveByRename(t, words, "package words\n\nconst Word int = \"<b>bold</b>\"\n")
	page.WaitFor(says(`words.go:3:18: cannot use "<b>bold</b>"`))
	saveByRename(t, words, sitetest.Words("two"))
	page.WaitFor("window.samePage && !" + says("words.go"))

	sitetest.Write(t, filepath.Join(game, "assets", "maps", "café #1.tmj"), "{}")
	page.WaitFor(`window.samePage && game.swapped.includes("maps/café #1.tmj")`)
	sitetest.Write(t, filepath.Join(game, "assets", "page.css"), "")
	page.WaitFor(`!window.samePage && window.word === "two"`)

	sitetest.Write(t, filepath.Join(game, "../engine/internal/engine/host/web/linked/part.js"), `export default () => "edited";`)
	page.WaitFor(`window.game?.parts === "linked:edited" && window.word`)
	page.Errors() // a reload may cut a download short
}

func TestAGameThatStartsBroken(t *testing.T) {
	game := sitetest.Game(t)
	if err := os.RemoveAll(filepath.Join(game, "words")); err != nil {
		t.Fatal(err)
	}
	page := open(t, game)
	page.WaitFor(says("main.go:2:"))

	words := filepath.Join(game, "words", "words.go")
	sitetest.Write(t, words, "package words\n\nvar Word = func() string { panic(`oh`) }()\n")
	page.WaitFor("window.game?.ready.then(() => true)")
	if console := strings.Join(page.Console(), "\n"); !strings.Contains(console, filepath.ToSlash(words)+":3") {
		t.Errorf("the panic does not name the real file:\n%s", console)
	}
	page.Errors()
}

func TestListen(t *testing.T) {
	first, firstURL, err := devserver.Listen("")
	if err != nil {
		t.Fatal(err)
	}
	defer first.Close()
	second, secondURL, err := devserver.Listen("")
	if err != nil {
		t.Fatal(err)
	}
	defer second.Close()
	if firstURL == secondURL || !strings.HasPrefix(second.Addr().String(), "127.0.0.1:") {
		t.Errorf("the default addresses are %s and %s", firstURL, secondURL)
	}
	if _, _, err := devserver.Listen(first.Addr().String()); err == nil || !strings.Contains(err.Error(), "--addr") {
		t.Errorf("a busy address that was asked for gave %v", err)
	}
	if _, _, err := devserver.Listen(strings.Replace(first.Addr().String(), "127.0.0.1", "0.0.0.0", 1)); err == nil {
		t.Error("it listens on all addresses, though its URL leads to another server")
	}
}
