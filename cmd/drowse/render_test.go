//go:build !js

package main

import (
	"bytes"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/drowse-engine/drowse/internal/engine/format/picture"
	"github.com/drowse-engine/drowse/internal/testrig/mapcases"
)

type fields = mapcases.Fields

// saveMap writes files into a new folder, and returns the path of its map.tmj.
func saveMap(t *testing.T, files fstest.MapFS) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "mes cartes é#%")
	if err := os.CopyFS(dir, files); err != nil {
		t.Fatal(err)
	}
	return filepath.Join(dir, "map.tmj")
}

func oneTile(t *testing.T, gid uint32) string {
	return saveMap(t, mapcases.Files(1, 1, nil, mapcases.Layer("a", 1, 1, gid)))
}

// assertMapped checks each pixel of got against the one of source that from names.
func assertMapped(t *testing.T, got, source *image.RGBA, size image.Point, from func(x, y int) (int, int)) {
	t.Helper()
	want := image.NewRGBA(image.Rectangle{Max: size})
	for y := range size.Y {
		for x := range size.X {
			want.SetRGBA(x, y, source.RGBAAt(from(x, y)))
		}
	}
	if d := picture.Compare(got, want, 0); d.Off > 0 {
		t.Error(d)
	}
}

func TestRenderFraming(t *testing.T) {
	file := saveMap(t, mapcases.Files(12, 10, nil,
		mapcases.Layer("a", 12, 10, mapcases.Stone, mapcases.Glass, 0).With(fields{"parallaxx": 0.5}),
		mapcases.Layer("b", 12, 10, mapcases.Leaves, 0).With(fields{"offsetx": -3, "offsety": 2})))
	whole := render(t, file)
	if size := whole.Rect.Size(); size != image.Pt(99, 82) || whole.RGBAAt(0, 0).A != 0 {
		t.Fatalf("the whole map is %v", size)
	}
	assertMapped(t, render(t, "--origin=-20,5", "--size", "31x200", file), whole, image.Pt(31, 200), func(x, y int) (int, int) { return x + 23, y - 5 })
	// These two are drawn in several pieces.
	assertMapped(t, render(t, "--scale", "9", file), whole, image.Pt(891, 738), func(x, y int) (int, int) { return x / 9, y / 9 })
	assertMapped(t, render(t, "--origin=4450,0", "--size", "9001x70", file), whole, image.Pt(9001, 70), func(x, y int) (int, int) { return x - 4447, y })
}

func TestRenderHidesLayersAndAdvancesAnimations(t *testing.T) {
	layer := func(name string, gid uint32) fields { return mapcases.Layer(name, 1, 1, gid) }
	file := saveMap(t, mapcases.Files(1, 1, nil, layer("pool", mapcases.Water), layer("a, b", mapcases.Glass),
		fields{"type": "group", "name": "top", "layers": []fields{layer("c", mapcases.Tall)}}))
	for ms, gid := range map[string]uint32{"0": mapcases.Stone, "250": mapcases.Stone, "251": mapcases.Brick, "500": mapcases.Brick, "501": mapcases.Stone} {
		got := render(t, "--hide-layer", "A, b", "--hide-layer", "top", "--advance-animations", ms, file)
		if d := picture.Compare(got, render(t, oneTile(t, gid)), 0); d.Off > 0 {
			t.Errorf("after %s ms: %v", ms, d)
		}
	}
}

func TestRenderRoundsOffsetsAsTiled(t *testing.T) {
	tile := render(t, oneTile(t, mapcases.Stone))
	for offset, shift := range map[float64]int{0.497: 0, 0.5: 1, -0.5: 0, -0.503: -1, 2.7: 3} {
		file := saveMap(t, mapcases.Files(1, 1, nil, mapcases.Layer("a", 1, 1, mapcases.Stone).With(fields{"offsetx": offset})))
		assertMapped(t, render(t, "--origin=0,0", "--size=12x8", file), tile, image.Pt(12, 8), func(x, y int) (int, int) { return x - shift, y })
	}
}

func TestRenderWorldAndText(t *testing.T) {
	files := mapcases.Files(10, 4, nil, fields{"type": "objectgroup", "objects": []fields{
		{"x": 0, "y": 0, "width": 80, "height": 32, "text": fields{"text": "H", "halign": "right", "valign": "bottom", "color": "#ff0000"}},
	}})
	files["all.world"] = &fstest.MapFile{Data: []byte(`{"maps":[{"fileName":"map.tmj","x":0,"y":0},{"fileName":"map.tmj","x":-80,"y":32}]}`)}
	got := render(t, filepath.Join(filepath.Dir(saveMap(t, files)), "all.world"))
	corners, ink := [2]image.Rectangle{image.Rect(144, 12, 160, 32), image.Rect(64, 44, 80, 64)}, [2]int{}
	for i := range len(got.Pix) / 4 {
		p := image.Pt(i%got.Rect.Dx(), i/got.Rect.Dx())
		switch c := got.RGBAAt(p.X, p.Y); {
		case c.A == 0:
		case c.R == c.A && p.In(corners[0]):
			ink[0]++
		case c.R == c.A && p.In(corners[1]):
			ink[1]++
		default:
			t.Fatalf("the pixel at %v is %v", p, c)
		}
	}
	if got.Rect.Size() != image.Pt(160, 64) || ink[0] < 20 || ink[1] != ink[0] {
		t.Errorf("a picture of %v with %v pixels of text", got.Rect.Size(), ink)
	}
}

func TestRenderWarnsOfAMissingImage(t *testing.T) {
	file := oneTile(t, mapcases.Tall)
	t.Chdir(filepath.Dir(file))
	if err := os.Remove("tall.png"); err != nil {
		t.Fatal(err)
	}
	var log bytes.Buffer
	root := newRootCommand()
	root.SetArgs([]string{"render", "map.tmj", "out.png"})
	root.SetErr(&log)
	if err := root.Execute(); err != nil || !strings.HasPrefix(log.String(), "drowse: warning: map.tmj: open tall.png: ") {
		t.Errorf("%v, and the log is %q", err, log.String())
	}
}

func TestRenderFailuresLeaveTheOutputAlone(t *testing.T) {
	files := mapcases.Files(4, 4, nil, mapcases.Layer("a", 4, 4, mapcases.Stone, mapcases.Tall))
	files["tall.png"].Data = files["tall.png"].Data[:50]
	files["broken.tmj"] = &fstest.MapFile{Data: []byte("{\n\"width\": 4,\n\"layers\": [,]}")}
	files["out.png"] = &fstest.MapFile{Data: []byte("earlier")}
	t.Chdir(filepath.Dir(saveMap(t, files)))
	for args, want := range map[string]string{
		"broken.tmj out.png":                      "broken.tmj:3: ",
		"nowhere.tmj out.png":                     "nowhere.tmj",
		"--strict map.tmj out.png":                "tall.png: the image is broken",
		"--size 20000x20000 map.tmj out.png":      "--max-pixels",
		"--scale 1000 map.tmj out.png":            "--max-pixels",
		"--max-cells 15 map.tmj out.png":          "limit",
		"--scale NaN map.tmj out.png":             "--scale",
		"--size 0x5 map.tmj out.png":              "--size",
		"--origin=3 map.tmj out.png":              "--origin",
		"--advance-animations=-1 map.tmj out.png": "--advance-animations",
		"map.tmj":               "OUT.png",
		"map.tmj broken.tmj":    "must end in .png",
		"map.tmj no/folder.png": "no/folder.png cannot be written",
	} {
		if _, err := execute(t, strings.Fields("render "+args)...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("drowse render %s gave %v, want an error with %q", args, err, want)
		}
	}
	left, _ := os.ReadDir(".")
	if data, _ := os.ReadFile("out.png"); string(data) != "earlier" || len(left) != len(files) {
		t.Errorf("out.png is %q, and the folder holds %v", data, left)
	}
}

func TestRenderDrawsEveryTileOfAHugeMap(t *testing.T) {
	if testing.Short() {
		t.Skip("it draws a map of three million cells")
	}
	const columns, rows = 8000, 400 // 50,000 chunks, which is more than one view holds
	file := saveMap(t, mapcases.Files(columns, rows, nil, mapcases.Sparse(columns, rows)))
	got, tiles := render(t, "--scale", "0.125", file), 0
	for i := 3; i < len(got.Pix); i += 4 {
		tiles += int(got.Pix[i] / 255)
	}
	if tiles != columns*rows/64 {
		t.Errorf("%d tiles were drawn", tiles)
	}
	_, err := execute(t, "render", "--scale", "0.0001", saveMap(t, mapcases.Files(1800, 1800, fields{"tilewidth": 2, "tileheight": 2}, mapcases.Sparse(1800, 1800))), file+".png")
	if err == nil || !strings.Contains(err.Error(), "map.tmj: too many tiles") {
		t.Errorf("a map that falls on one pixel gave %v", err)
	}
}

func TestRenderFramesAWorldWithoutItsLayerOffsets(t *testing.T) {
	files := mapcases.Files(1, 1, nil, mapcases.Layer("a", 1, 1, mapcases.Stone).With(fields{"offsetx": -3}))
	files["all.world"] = &fstest.MapFile{Data: []byte(`{"maps":[{"fileName":"map.tmj","x":40,"y":-9}]}`)}
	got := render(t, filepath.Join(filepath.Dir(saveMap(t, files)), "all.world"))
	assertMapped(t, got, render(t, oneTile(t, mapcases.Stone)), image.Pt(8, 8), func(x, y int) (int, int) { return x + 3, y })
}

func TestRenderFramesAllOfAnInfiniteIsometricMap(t *testing.T) {
	chunk := func(x, y int) fields { return mapcases.Layer("", 16, 16, mapcases.Stone).With(fields{"x": x, "y": y}) }
	file := saveMap(t, mapcases.Files(10, 10, fields{"orientation": "isometric", "infinite": true},
		fields{"type": "tilelayer", "chunks": []fields{chunk(-16, -16), chunk(0, -16), chunk(-16, 0), chunk(0, 0)}}))
	// Cell (0, 0) has its top at x = 40, and the diamond reaches 128 pixels from there each way.
	assertMapped(t, render(t, file), render(t, "--origin=288,328", "--size=700x700", file), image.Pt(256, 256), func(x, y int) (int, int) { return x + 200, y + 200 })
}

func TestRenderScalesAFrameOfAnotherSizeOnce(t *testing.T) {
	draw := func(ms string, frames ...int) *image.RGBA {
		var steps []fields
		for _, id := range frames {
			steps = append(steps, fields{"tileid": id, "duration": 100})
		}
		part := func(id, w, h int) fields { return fields{"id": id, "image": "tall.png", "width": w, "height": h} }
		set := fields{"firstgid": 1, "tiles": []fields{part(0, 7, 7).With(fields{"animation": steps}), part(1, 13, 20)}}
		return render(t, "--advance-animations", ms, saveMap(t, mapcases.Files(1, 1, fields{"tilesets": []fields{set}}, mapcases.Layer("a", 1, 1, 1))))
	}
	if d := picture.Compare(draw("150", 1, 0), draw("0"), 0); d.Off > 0 {
		t.Error(d)
	}
}
