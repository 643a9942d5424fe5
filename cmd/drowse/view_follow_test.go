//go:build !js

package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/drowse-engine/drowse/internal/testrig/browsertest"
	"github.com/drowse-engine/drowse/internal/testrig/mapcases"
	"github.com/drowse-engine/drowse/internal/tools/mapview"
	"github.com/drowse-engine/drowse/internal/tools/site/sitetest"
)

// openViewer views a map until the test ends.
func openViewer(t *testing.T, file string) *browsertest.Page {
	t.Helper()
	browsertest.SkipIfShort(t)
	server, err := mapview.New(t.Context(), file, func(error) {})
	must(t, err)
	var watching sync.WaitGroup
	watching.Go(func() { server.Watch(t.Context()) })
	t.Cleanup(watching.Wait)
	return browsertest.Open(t, browsertest.Serve(t, server), browsertest.Options{Width: 640, Height: 400})
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func says(text string) string { return fmt.Sprintf("document.body.innerText.includes(%q)", text) }

// mapWithLayer returns a map whose only layer has a name, which the viewer's panel shows.
func mapWithLayer(name string, fields mapcases.Fields) fstest.MapFS {
	return mapcases.Files(20, 20, fields, mapcases.Layer(name, 20, 20, mapcases.Stone, mapcases.Brick))
}

func TestViewFollowsFoldersThatComeAndGo(t *testing.T) {
	root := t.TempDir()
	project := filepath.Join(root, "project")
	folder := filepath.Join(project, "maps")
	must(t, os.CopyFS(folder, mapWithLayer("first", nil)))
	file := filepath.Join(folder, "map.tmj")
	if runtime.GOOS != "windows" { // which cannot remove a working folder
		t.Chdir(folder)
		file = "map.tmj"
	}
	page := openViewer(t, file)
	page.WaitFor(says("first"))
	save := func(layer string, fields mapcases.Fields) {
		t.Helper()
		sitetest.Write(t, filepath.Join(folder, "map.tmj"), string(mapWithLayer(layer, fields)["map.tmj"].Data))
		page.WaitFor(says(layer))
	}

	must(t, os.RemoveAll(project))
	page.WaitFor(`document.querySelector("[role=alert]")`)
	must(t, os.CopyFS(folder, mapWithLayer("put back", nil)))
	page.WaitFor(says("put back"))
	save("saved once", nil)

	must(t, os.CopyFS(filepath.Join(root, "other", "maps"), mapWithLayer("swapped in", nil)))
	must(t, os.Rename(project, filepath.Join(root, "old")))
	must(t, os.Rename(filepath.Join(root, "other"), project))
	page.WaitFor(says("swapped in"))
	save("saved twice", nil)

	save("new tileset", mapcases.Fields{"tilesets": []mapcases.Fields{{"firstgid": 1, "source": "../sets/new/set.tsj"}}})
	page.WaitFor(says("set.tsj"))
	art := filepath.Join(project, "art", "new")
	sitetest.Write(t, filepath.Join(art, "A.png"), string(mapWithLayer("", nil)["stones.png"].Data))
	sitetest.Write(t, filepath.Join(project, "sets", "new", "set.tsj"), `{"image": "../../art/new/a.png", "tilewidth": 8, "tileheight": 8}`)
	page.WaitFor(says("A.png, and capitals matter"))
	must(t, os.Rename(filepath.Join(art, "A.png"), filepath.Join(art, "a.png")))
	page.WaitFor(says("new tileset") + " && !" + says("a.png"))
	page.AssertAsleep()
	page.Errors() // of the files that were missing
}

func TestViewShowsWhyAWorldIsBroken(t *testing.T) {
	files := mapWithLayer("ground", nil)
	world, _ := json.Marshal(mapcases.Fields{"maps": []mapcases.Fields{{"fileName": "map.tmj"}}, "patterns": []mapcases.Fields{
		{"regexp": `part-(\d+)-(\d+)\.tmj`, "multiplierX": 160, "multiplierY": 160},
	}})
	files["all.world"] = &fstest.MapFile{Data: world}
	folder := filepath.Dir(saveMap(t, files))
	file := filepath.Join(folder, "all.world")
	page := openViewer(t, file)
	page.WaitFor(says("ground"))

	for text, want := range map[string]string{"{\n,": "all.world:2", `{"maps": []}`: "has no maps", `{"maps": [{"fileName": "gone.tmj"}]}`: "gone.tmj"} {
		sitetest.Write(t, file, text)
		page.WaitFor(says(want))
		page.Leave("location.reload()")
		page.WaitFor("window.game?.ready.then(() => true, () => true) && " + says(want))
		if errors := page.Errors(); len(errors) > 0 {
			t.Errorf("reloading on %q gave %.200s", text, strings.Join(errors, "\n"))
		}
	}
	sitetest.Write(t, file, string(world))
	page.WaitFor(says("ground"))
	sitetest.Write(t, filepath.Join(folder, "part-1-0.tmj"), string(mapWithLayer("a later part", nil)["map.tmj"].Data))
	page.WaitFor(says("a later part"))
	page.Errors() // a reload may cut a download short
}
