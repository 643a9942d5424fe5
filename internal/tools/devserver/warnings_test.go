//go:build !js

package devserver_test

import (
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/drowse-engine/drowse/internal/testrig/mapcases"
	"github.com/drowse-engine/drowse/internal/tools/site"
	"github.com/drowse-engine/drowse/internal/tools/site/sitetest"
)

type terminal struct {
	mu   sync.Mutex
	text string
}

func (term *terminal) Write(p []byte) (int, error) {
	term.mu.Lock()
	defer term.mu.Unlock()
	term.text += string(p)
	return len(p), nil
}

func (term *terminal) String() string {
	term.mu.Lock()
	defer term.mu.Unlock()
	return term.text
}

func (term *terminal) waitFor(t *testing.T, text string) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !strings.Contains(term.String(), text); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("the terminal does not say %q:\n%s", text, term)
		}
	}
}

func TestWarningsShowInThePageAndTheTerminalUntilMended(t *testing.T) {
	const calm = `window.game?.ready.then(() => window.heard && !document.querySelector("[role=status]"))`
	withTiles := func(gids ...uint32) string {
		return string(mapcases.Files(4, 4, nil, mapcases.Layer("ground", 4, 4, gids...))["map.tmj"].Data)
	}
	assets, term := t.TempDir(), new(terminal)
	at := func(name string) string { return filepath.Join(assets, name) }
	must(t, os.CopyFS(assets, mapcases.Files(4, 4, nil, mapcases.Layer("ground", 4, 4, mapcases.Stone))))
	must(t, os.Rename(at("stones.png"), at("Stones.png")))
	page := openSite(t, site.Options{Package: "./testdata/town", Assets: []string{assets}}, term)
	both := func(text string) {
		t.Helper()
		page.WaitFor(says(text))
		term.waitFor(t, text)
	}

	both("stones.png is not among the assets: the file is named Stones.png")
	page.WaitFor(says("map.tmj: stones.png"))
	term.waitFor(t, "drowse: warning: map.tmj: load stones.png")
	if text := page.Text(); strings.Count(text, "stones.png") != 1 {
		t.Errorf("the page does not name the image once: %q", text)
	}
	page.AssertAsleep()
	must(t, os.Rename(at("Stones.png"), at("stones.png")))
	page.WaitFor(calm)
	term.waitFor(t, "Found stones.png")

	saveByRename(t, at("map.tmj"), withTiles(9999))
	both("9999")
	saveByRename(t, at("map.tmj"), withTiles(mapcases.Brick))
	page.WaitFor(calm)

	page.Eval(`fetch("favicon.ico").then(() => game.send("load", "levels/<b>é\x1b.txt"))`, nil)
	page.WaitFor(says("levels/<b>é"))
	term.waitFor(t, "levels/<b>é\ufffd.txt is not among the assets")
	if strings.Contains(term.String()+page.Text(), "favicon") {
		t.Error("the browser's own request gave a warning")
	}
	page.Eval(`document.querySelector("[role=status] button").click()`, nil)
	page.WaitFor(calm)

	page.Eval(`game.send("load", "levels/2.txt")`, nil)
	both("levels/2.txt is not")
	sitetest.Write(t, at("levels/2.txt"), "")
	page.WaitFor(calm)

	page.Leave("location.reload()")
	page.WaitFor(calm)
	page.Eval(`game.send("block")`, nil)
	both("testdata/town/main.go:14")
	page.WaitFor(calm) // the game's own message is enough
	page.Errors()
}
