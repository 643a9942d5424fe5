package tiled_test

import (
	"io/fs"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/drowse-engine/drowse/tiled"
	"github.com/drowse-engine/drowse/tiled/formats"
)

func everything() tiled.Options { return tiled.Options{Formats: formats.All()} }

// files takes names and contents in turn.
func files(pairs ...string) fstest.MapFS {
	fsys := fstest.MapFS{}
	for i := 0; i < len(pairs); i += 2 {
		fsys[pairs[i]] = &fstest.MapFile{Data: []byte(pairs[i+1])}
	}
	return fsys
}

const sheet = `{"firstgid":1,"name":"s","tilewidth":16,"tileheight":16,"image":"s.png","imagewidth":64,"imageheight":16}`

// jsonMap returns a map of 2x2 cells, in which the fields override the rest.
func jsonMap(fields string) string {
	return `{"type":"map","width":2,"height":2,"tilewidth":16,"tileheight":16,"tilesets":[` + sheet + `],` + fields + `}`
}

func tileLayer(fields string) string {
	return `"layers":[{"type":"tilelayer","name":"a",` + fields + `}]`
}

func objectLayer(objects string) string {
	return `"layers":[{"type":"objectgroup","name":"a","objects":[` + objects + `]}]`
}

func xmlMap(body string) string {
	return `<map orientation="orthogonal" width="2" height="2" tilewidth="16" tileheight="16">` +
		`<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="s.png" width="64" height="16"/></tileset>` + body + `</map>`
}

// load reads content as the map "m", beside other files.
func load(t testing.TB, content string, others ...string) *tiled.Map {
	t.Helper()
	return loadFrom(t, files(append(others, "m", content)...), "m", everything())
}

func loadFrom(t testing.TB, fsys fs.FS, name string, options tiled.Options) *tiled.Map {
	t.Helper()
	m, err := tiled.Load(fsys, name, options)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func same[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s = %+v, want %+v", what, got, want)
	}
}

func says(t testing.TB, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want an error with %q", err, want)
	}
}

// fetchOnly is a browser's file system: it lists nothing, and counts requests.
type fetchOnly struct {
	files fs.FS
	opens map[string]int
}

func (f fetchOnly) Open(name string) (fs.File, error) {
	f.opens[name]++
	file, err := f.files.Open(name)
	if err != nil {
		return nil, err
	}
	return struct{ fs.File }{file}, nil
}
