package tiled_test

import (
	"errors"
	"image"
	"io/fs"
	"maps"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/drowse-engine/drowse/tiled"
)

func FuzzJSON(f *testing.F) { fuzz(f, "{") }

func FuzzXML(f *testing.F) { fuzz(f, "<") }

// fuzz tries its input as a map, a tileset, a template, a world and a project.
func fuzz(f *testing.F, start string) {
	base := files(
		"maps/set", jsonMap(`"tilesets":[{"source":"in"}],`+tileLayer(`"data":[1,2,3,4]`)),
		"maps/template", jsonMap(objectLayer(`{"template":"in"}`)))
	seeds := append(encodings(), `{"maps":[{"fileName":"a"}],"patterns":[{"regexp":"(i)(n)"}]}`)
	names, _ := fs.Glob(os.DirFS("testdata"), "*s/*.*")
	for _, name := range append(names, "game.tiled-project") {
		data, _ := os.ReadFile("testdata/" + name)
		maps.Copy(base, files(name, string(data)))
		seeds = append(seeds, string(data))
	}
	for _, seed := range seeds {
		if strings.HasPrefix(seed, start) {
			f.Add(seed)
		}
	}
	options := everything()
	options.Limits.Cells = 1 << 14
	f.Fuzz(func(t *testing.T, content string) {
		fsys := files("maps/in", content)
		maps.Copy(fsys, base)
		withProject := options
		withProject.Project = "maps/in"
		for name, options := range map[string]tiled.Options{"in": options, "set": options, "template": options, "town.tmj": withProject} {
			m, err := tiled.Load(fsys, "maps/"+name, options)
			if err == nil {
				visit(m)
			} else if fault, ok := errors.AsType[*tiled.Error](err); !ok || fault.File == "" {
				t.Errorf("%v names no file", err)
			}
		}
		if w, err := tiled.LoadWorld(fsys, "maps/in", options); (w == nil) == (err == nil) {
			t.Errorf("got the world %v and the error %v", w, err)
		}
	})
}

// visit makes the calls that a renderer would.
func visit(m *tiled.Map) {
	m.PictureBounds()
	for l := range m.AllLayers() {
		for cell, gid := range l.Cells(m.CellsIn(m.Bounds(m.Area()))) {
			tile, _ := m.Tile(gid)
			source, _ := tile.Source(image.Point{})
			tile.FrameAt(time.Hour)
			m.CellAt(m.Place(cell, gid, source.Size(), source.Size()).Center)
		}
		for _, o := range l.DrawOrder() {
			m.FromWorld(o.Bounds().Min)
			o.Place(image.Pt(1, 1), image.Pt(1, 1))
		}
	}
}
