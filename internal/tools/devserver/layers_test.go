//go:build !js

package devserver

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse/internal/tools/site"
	"github.com/drowse-engine/drowse/internal/tools/site/sitetest"
)

func TestReadLayers(t *testing.T) {
	game := sitetest.Game(t)
	sitetest.Write(t, filepath.Join(game, "../engine/tiled/tiled.go"), "package tiled")
	sitetest.Write(t, filepath.Join(game, "../engine/tilemap/tilemap.go"), `package tilemap; import _ "`+tiledPackage+`"; var _ = m.Layers[0].Cell`)
	for code, want := range map[string]string{
		`m.Layer("roof").SetCell(0, 0, 1)`:                        ``,
		`m.Layer("walls").Cell(0, 0); node.Layer()`:               `"walls"`,
		"m.Data.Layer(`a/\"b\"`).Cells(r); m.Layer(\"caf\\xe9\")": `"a/\"b\"" "caf\xe9"`,
		`m.Layer(name).Cell(0, 0)`:                                `*`,
		`for l := range m.Data.AllLayers() { at = l.Cell }`:       `*`,
	} {
		sitetest.Write(t, filepath.Join(game, "words", "words.go"), `package words; import _ "`+tilemapPackage+`"; func _() { `+code+` }`)
		program, err := site.Load(t.Context(), site.Options{Dir: game})
		if err != nil {
			t.Fatal(err)
		}
		if got := strings.Join(readLayers(program), " "); got != want {
			t.Errorf("%s reads %s, want %s", code, got, want)
		}
	}
}
