//go:build !js

package site_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/drowse-engine/drowse/internal/tools/site"
	"github.com/drowse-engine/drowse/internal/tools/site/sitetest"
)

func TestARenameThatChangesOnlyCaseReachesTheSite(t *testing.T) {
	game, out := sitetest.Game(t), t.TempDir()
	built := must(site.Build(t.Context(), site.Options{Package: game, Fast: true}))
	must(built.Write(t.Context(), out, site.None))
	// Where case counts, a second link makes both spellings one file, as they are elsewhere.
	_ = os.Link(filepath.Join(out, "hero.png"), filepath.Join(out, "Hero.png"))

	must(0, os.RemoveAll(filepath.Join(game, "assets")))
	sitetest.Write(t, filepath.Join(game, "assets/Hero.png"), "new")
	sitetest.Write(t, filepath.Join(game, "assets/Maps/other.tmj"), "other")
	must(built.Write(t.Context(), out, site.None))
	files := contents(os.DirFS(out))
	for name, want := range map[string]string{"Hero.png": "new", "hero.png": "", "Maps/other.tmj": "other", "maps/café #1.tmj": ""} {
		if files[name] != want {
			t.Errorf("%s holds %q, want %q", name, files[name], want)
		}
	}
}

func TestNamesThatDifferOnlyInCaseAreBothWrittenOrRefused(t *testing.T) {
	game, more, out := sitetest.Game(t), t.TempDir(), t.TempDir()
	sitetest.Write(t, filepath.Join(more, "HERO.png"), "loud")
	built := must(site.Build(t.Context(), site.Options{Package: game, Assets: []string{more}, Fast: true}))
	_, err := built.Write(t.Context(), out, site.None)
	if _, missing := os.Stat(filepath.Join(more, "hero.png")); missing == nil {
		wantError(t, err, "HERO.png and hero.png are the same name")
	} else if files := contents(os.DirFS(out)); err != nil || files["HERO.png"] != "loud" || files["hero.png"] == "" {
		t.Errorf("%d files, %v", len(files), err)
	}
}
