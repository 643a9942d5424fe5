//go:build !js

package devserver_test

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse/internal/tools/site"
	"github.com/drowse-engine/drowse/internal/tools/site/sitetest"
)

func TestAToolchainLineSwitchesVectorsOn(t *testing.T) {
	game, term := sitetest.Game(t), new(terminal)
	sitetest.AddVectors(t, game)
	page := openSite(t, site.Options{Dir: game, Env: []string{"GOTOOLCHAIN=auto", "GOEXPERIMENT="}}, term)
	lines := 1
	if strings.HasPrefix(runtime.Version(), "go1.26") {
		page.WaitFor(`window.loops === "plain loops" && window.heard`)
		term.waitFor(t, "Vector instructions are off")
		lines++
	}

	goMod := filepath.Join(game, "go.mod")
	text, err := os.ReadFile(goMod)
	must(t, err)
	saveByRename(t, goMod, string(text)+"\ntoolchain "+site.VectorToolchain+"\n")
	term.waitFor(t, "Vector instructions are on")
	page.WaitFor(`window.loops === "vector loops" && window.heard`)

	saveByRename(t, filepath.Join(game, "words", "words.go"), sitetest.Words("two"))
	page.WaitFor(`window.word === "two"`)
	if got := strings.Count(term.String(), "Vector instructions"); got != lines {
		t.Errorf("the terminal names the setting %d times, want %d:\n%s", got, lines, term)
	}
}
