//go:build !js

package site_test

import (
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse/internal/tools/site"
)

func TestDownloadsStaySmall(t *testing.T) {
	if testing.Short() {
		t.Skip("-short compiles no game")
	}
	// Importing some of these links a few bytes, such as their errors. Using one links far more.
	const unused = 2000
	heavy := []string{"encoding/json", "regexp", "net/http", "image/png", "text/template"}
	for _, game := range []struct {
		dir     string
		kB      int64
		without []string
	}{
		{"../starter/game", 900, append([]string{"fmt", "reflect", "encoding/xml", "crypto", "github.com/klauspost"}, heavy...)},
		{"../../../examples/office", 1250, heavy},
	} {
		built := must(site.Build(t.Context(), site.Options{Package: game.dir, Env: []string{"GOTOOLCHAIN=" + site.VectorToolchain}}))
		for _, p := range built.Packages() {
			if p.Bytes > unused && slices.ContainsFunc(game.without, func(name string) bool { return strings.HasPrefix(p.Name+"/", name+"/") }) {
				t.Errorf("%s links %d bytes of %s", game.dir, p.Bytes, p.Name)
			}
		}
		var files, size int64
		for _, f := range must(built.Write(t.Context(), t.TempDir(), site.Quick)) {
			// A visit fetches the script under its hashed name, and not drowse.js.
			if f.Name != "drowse.js" && slices.Contains([]string{".html", ".js", ".css", ".wasm"}, path.Ext(f.Name)) {
				files, size = files+1, size+f.Brotli
			}
		}
		t.Logf("%s: %d bytes in %d files", game.dir, size, files)
		if files < 3 || size > 1000*game.kB || size < 1000*game.kB/3 {
			t.Errorf("%s has %d bytes of code under brotli in %d files, want at most %d kB", game.dir, size, files, game.kB)
		}
	}
}
