//go:build !js

package devserver_test

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"github.com/drowse-engine/drowse/internal/tools/site"
	"github.com/drowse-engine/drowse/internal/tools/site/sitetest"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestServeFollowsFoldersThatComeAndGo(t *testing.T) {
	const broken = `document.getElementById("drowse-build-error")`
	game, aside := sitetest.Game(t), t.TempDir()
	project := filepath.Dir(game)
	words, engine, art := filepath.Join(game, "words", "words.go"), filepath.Join(project, "engine"), filepath.Join(aside, "far", "art")
	sitetest.Write(t, filepath.Join(art, "far.png"), "")
	opts := site.Options{Dir: game, Assets: []string{art}}
	if runtime.GOOS != "windows" { // which cannot move a working folder
		t.Chdir(game)
		opts.Dir = ""
	}
	page := openSite(t, opts, io.Discard)
	runs := func(word string) {
		t.Helper()
		page.WaitFor(fmt.Sprintf("window.word === %q && window.heard && !%s", word, broken))
	}
	swaps := func(dir, name string) {
		t.Helper()
		sitetest.Write(t, filepath.Join(dir, name), "saved")
		page.WaitFor(fmt.Sprintf("window.game?.swapped.includes(%q)", name))
	}
	runs("one")

	t.Log("the whole project is swapped for another")
	other := filepath.Join(aside, "other")
	must(t, os.CopyFS(other, os.DirFS(project)))
	sitetest.Write(t, filepath.Join(other, "game", "words", "words.go"), sitetest.Words("swapped"))
	must(t, os.Rename(project, filepath.Join(aside, "old")))
	must(t, os.Rename(other, project))
	runs("swapped")
	sitetest.Write(t, words, sitetest.Words("saved"))
	runs("saved")
	swaps(filepath.Join(game, "assets"), "hero.png")

	for _, dir := range []string{game, engine, filepath.Dir(words), filepath.Dir(art)} {
		t.Log(dir, "is removed and put back")
		kept := filepath.Join(t.TempDir(), "kept")
		must(t, os.CopyFS(kept, os.DirFS(dir)))
		must(t, os.RemoveAll(dir))
		page.WaitFor(broken)
		must(t, os.CopyFS(dir, os.DirFS(kept)))
		runs("saved")
	}
	sitetest.Write(t, words, sitetest.Words("back")) // also lets the last reload pass
	runs("back")
	swaps(art, "far.png")

	t.Log("an embedded file comes after its folder, and that after the code")
	sitetest.Write(t, words, "package words\n\nimport _ \"embed\"\n\n//go:embed text/word.txt\nvar Word string\n")
	page.WaitFor(says("text/word.txt"))
	must(t, os.Mkdir(filepath.Join(game, "words", "text"), 0o777))
	time.Sleep(time.Second) // so that the file comes in a save of its own
	sitetest.Write(t, filepath.Join(game, "words", "text", "word.txt"), "embedded")
	runs("embedded")
	page.Errors() // a reload may cut a download short
}
