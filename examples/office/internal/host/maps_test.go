//go:build !js

package host_test

import (
	"net/http"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/drowse-engine/drowse/examples/office/internal/host"
	"github.com/drowse-engine/drowse/examples/office/internal/officetest"
	"github.com/drowse-engine/drowse/examples/office/internal/protocol"
)

func TestMapsComeOnlyFromTheFolder(t *testing.T) {
	t.Parallel()
	plan := field(20)
	outer := folder(t, map[string]string{
		"secret.tmj": plan, "maps/é t/m.tmj": "\ufeff" + plan, "maps/.hidden/m.tmj": plan, "maps/broken.tmj": "{",
		"maps/index.html": "the maps' own", "maps/tiles.png": "from the maps", "maps/info.html": "info",
	})
	must(t, outer.Symlink("../secret.tmj", "maps/link.tmj"))
	must(t, outer.Symlink("..", "maps/up"))
	root, err := outer.OpenRoot("maps")
	must(t, err)
	defer root.Close()
	site := folder(t, map[string]string{"index.html": "page", "tiles.png": "from the site", "a.wasm": "plain", "a.wasm.br": "packed"})
	n := start(t, host.Config{Maps: host.NewMaps(root), Page: host.Folder(site)})

	var refused []*page
	for _, room := range []string{
		"../secret.tmj", "link.tmj", "up/secret.tmj", ".hidden/m.tmj", filepath.Join(outer.Name(), "secret.tmj"),
		n.url + "/é t/m.tmj", "broken.tmj", "tiles.png", "",
	} {
		h := hello("Ann", 100, 100)
		h.Room = room
		refused = append(refused, n.enter(t, h))
	}
	for _, p := range refused {
		p.refused(protocol.NoSuchRoom)
	}
	h := hello("Ann", 100, 100)
	h.Room = "é t/m.tmj"
	n.enter(t, h).knows("here Ann; sees")

	for path, want := range map[string]string{
		"/": "page", "/index.html": "page", "/tiles.png": "from the maps", "/%C3%A9%20t/m.tmj": "\ufeff" + plan, "/a.wasm": "plain",
		"/link.tmj": "", "/up/secret.tmj": "", "/%2e%2e/secret.tmj": "", "/.hidden/m.tmj": "", "/%C3%A9%20t/": "",
	} {
		if status, body, _ := n.get(t, path); (status == http.StatusOK) != (want != "") || want != "" && body != want {
			t.Errorf("GET %s: %d %.40q", path, status, body)
		}
	}
	if _, body, header := n.get(t, "/a.wasm", "Accept-Encoding", "gzip, br"); body != "packed" || header.Get("Content-Type") != "application/wasm" {
		t.Errorf("with brotli: %q, %v", body, header)
	}
	if _, _, header := n.get(t, "/info.html"); !strings.HasPrefix(header.Get("Content-Security-Policy"), "sandbox") {
		t.Errorf("a page among the maps is served with %v", header)
	}
}

func TestDefaultMap(t *testing.T) {
	plan := field(2)
	for want, files := range map[string]map[string]string{
		"office.tmj":  {"a.tmj": plan, "map.json": plan, "office.tmj": plan},
		"map.json":    {"a.tmj": plan, "map.json": plan, "x/office.tmj": plan},
		"b/floor.tmj": {"package.json": "{}", "a/b/c.tmj": plan, "b/floor.tmj": plan},
		"":            {"office.tmj": "{", "roof.tmj": plan},
	} {
		if got, err := host.NewMaps(folder(t, files)).Default(); got != want || (err != nil) != (want == "") {
			t.Errorf("got %q, %v; want %q", got, err, want)
		}
	}
}

func TestABrowserNeverKeepsAnEditedFile(t *testing.T) {
	t.Parallel()
	first, second := string(officetest.Plan("..#.")), string(officetest.Plan(".#.."))
	root := folder(t, map[string]string{"m.tmj": first, "closed.tmj": first})
	n := start(t, host.Config{Maps: host.NewMaps(root), Page: host.Folder(folder(t, map[string]string{"m.tmj": "the site's own"}))})
	h := hello("Ann", 16, 16)
	h.Receipts = true
	ann := n.enter(t, h)
	ann.knows("here Ann; sees")

	for name, later := range map[string]time.Duration{"m.tmj": 0, "closed.tmj": -time.Hour} {
		_, _, header := n.get(t, "/"+name+"?v=1")
		if status, _, _ := n.get(t, "/"+name, "If-None-Match", header.Get("ETag")); status != http.StatusNotModified || header.Get("Cache-Control") != "no-cache" {
			t.Errorf("%s, unchanged: %d, after %v", name, status, header)
		}
		// The editor saves by rename, and neither the size nor a later time gives that away.
		info, err := root.Stat(name)
		must(t, err)
		must(t, root.WriteFile("saving", []byte(second), 0o600))
		must(t, root.Chtimes("saving", time.Time{}, info.ModTime().Add(later)))
		must(t, root.Rename("saving", name))
		if status, body, _ := n.get(t, "/"+name, "If-None-Match", header.Get("ETag")); body != second {
			t.Errorf("%s, edited: %d %.40q", name, status, body)
		}
	}
	ann.await("word of the edit", func() bool { return ann.StaleMaps == 1 })
	must(t, root.Remove("m.tmj"))
	if status, body, _ := n.get(t, "/m.tmj"); body != second {
		t.Errorf("deleted: %d %.40q", status, body)
	}
}
