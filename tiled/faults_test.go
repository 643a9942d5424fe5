package tiled_test

import (
	"errors"
	"image"
	"io/fs"
	"runtime"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse/tiled"
)

func groups(depth int) string {
	return jsonMap(strings.Repeat(`"layers":[{"type":"group",`, depth) + `"name":""` + strings.Repeat(`}]`, depth))
}

func TestErrors(t *testing.T) {
	bomb := make([]uint32, 1<<22)
	others := []string{
		"self.tj", `{"type":"template","object":{"template":"self.tj"}}`,
		"self.tsj", `{"source":"./self.tsj"}`,
		"broken.tsx", "<tileset>\n<image>\n</tileset>",
	}
	for _, c := range []struct{ content, want string }{
		{"", "m:1: the file is empty"},
		{"\xff\xfe{\x00", "not UTF-8"},
		{"{\n\"width\": 2,\n}", "m:3: broken JSON"},
		{"{\"data\":[1,\n2],\n\"a\":\"b", "m:3: broken JSON"},
		{`{"a":"c:\maps"}`, "unknown escape"},
		{"<map>\n<layer>", "m:2: broken XML"},
		{"<html></html>", "not a Tiled map"},
		{`{"type":"tileset"}`, `not a Tiled map: its type is "tileset"`},
		{jsonMap(`"orientation":"round"`), `orientation is "round"`},
		{jsonMap(`"tilewidth":0`), "must be at least 1"},
		{jsonMap("\n" + `"width":-1`), "m:2: width"},
		{jsonMap(`"width":1e30`), "must be a number from"},
		{jsonMap(`"layers":3`), "must be a list"},
		{xmlMap(`<group offsetx="NaN"/>`), "must be a number"},
		{xmlMap(`<objectgroup><object><polygon points="1,2 3"/></object></objectgroup>`), `polygon holds "3"`},
		{jsonMap(`"width":100000,"height":100000`), "Limits.Cells"},
		{jsonMap(tileLayer(`"width":2000000000,"height":2000000000`)), "Limits.Cells"},
		{jsonMap(`"infinite":true,` + tileLayer(`"chunks":[{"width":90000,"height":90000,"data":[1]}]`)), "Limits.Cells"},
		{groups(65), "limit of 64 levels"},
		{groups(20000), "limit of 64 levels"},
		{xmlMap(strings.Repeat("<group>", 20000)), "limit of 64 levels"},
		{jsonMap(tileLayer(`"data":[1,2,3]`)), "has 3 cells, but the size declares 4"},
		{jsonMap(tileLayer(`"data":[1,2,3,4,5]`)), "past the declared size"},
		{jsonMap(tileLayer(`"data":[1,2,3,4294967296]`)), "not a tile number"},
		{xmlMap("<layer><data encoding='csv'>\n1,2,\nx,4</data></layer>"), `m:3: layer "": "x" is not a tile number`},
		{jsonMap(tileLayer(packed("zlib", 1, 2))), "has 2 cells"},
		{jsonMap(tileLayer(packed("zlib", bomb...))), "past the declared size"},
		{jsonMap(tileLayer(packed("gzip", bomb...))), "past the declared size"},
		{jsonMap(tileLayer(packed("zstd", bomb...))), "past the declared size"},
		{jsonMap(tileLayer(packed("lzma", 1, 2, 3, 4))), "unknown compression"},
		{jsonMap(objectLayer(`{"template":"self.tj"}`)), "cycle: m -> self.tj -> self.tj"},
		{jsonMap(`"tilesets":[{"firstgid":1,"source":"self.tsj"}]`), "cycle"},
		{jsonMap(`"tilesets":[{"firstgid":1,"source":"broken.tsx"}]`), "broken.tsx:3: broken XML"},
	} {
		fsys := files(append(others, "m", c.content)...)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := tiled.Load(fsys, "m", everything())
		runtime.ReadMemStats(&after)
		says(t, err, c.want)
		if used := after.TotalAlloc - before.TotalAlloc; used > 4<<20 {
			t.Errorf("%d bytes were allocated before %v", used, err)
		}
	}
}

func TestLimitsAreAdjustable(t *testing.T) {
	load(t, groups(64))
	loadFrom(t, files("m", groups(500)), "m", tiled.Options{Limits: tiled.Limits{Depth: 500}})
	two := files("m", jsonMap(`"layers":[{"type":"tilelayer"},{"type":"tilelayer"}]`))
	loadFrom(t, two, "m", tiled.Options{Limits: tiled.Limits{Cells: 8}})
	_, err := tiled.Load(two, "m", tiled.Options{Limits: tiled.Limits{Cells: 7}})
	says(t, err, "limit of 7 cells")
	same(t, "at the limit", tiled.Limits{}.CheckPixels("a", image.Pt(16384, 16384)), nil)
	says(t, tiled.Limits{Pixels: 5}.CheckPixels("a", image.Pt(2, 3)), "a: 2x3 is past the limit of 5 pixels")
}

func TestWarnings(t *testing.T) {
	picture := func(path string) string { return `"layers":[{"type":"imagelayer","image":"` + path + `"}]` }
	for fields, want := range map[string]string{
		tileLayer(`"data":[1,9,7,0]`):                          `m:1: layer "a": gid 7 is in no tileset (2 `,
		objectLayer(`{"gid":9}`):                               "gid 9 is in no tileset",
		objectLayer(`{"template":"t"},{"template":"t"}`):       `template "t": file does not exist`,
		picture("../a.png"):                                    "leads outside",
		picture("/a.png"):                                      "absolute path",
		picture(`C:\\a.png`):                                   "absolute path",
		picture("https://example.com/a.png"):                   "is a URL",
		tileLayer(`"mode":"glow"`):                             `mode is "glow"`,
		`"properties":[{"name":"n","type":"int","value":"x"}]`: `has the value "x"`,
		`"tilesets":[{"firstgid":1,"source":"gone.tsj"}],` + tileLayer(`"data":[1,2,3,4]`): `tileset "gone.tsj"`,
	} {
		m := load(t, jsonMap(fields))
		if len(m.Warnings) != 1 {
			t.Errorf("%s: warnings are %v", fields, m.Warnings)
			continue
		}
		says(t, m.Warnings[0], want)
		_, err := tiled.Load(files("m", jsonMap(fields)), "m", tiled.Options{Strict: true})
		says(t, err, want)
	}
}

func TestMissingMap(t *testing.T) {
	if _, err := tiled.Load(files(), "m", tiled.Options{}); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("got %v", err)
	}
}

func TestClassCycle(t *testing.T) {
	fsys := files("m", jsonMap(`"class":"A"`), "p", `[{"type":"class","name":"A","members":[{"name":"a","type":"class","propertyType":"A","value":{}}]}]`)
	_, err := tiled.Load(fsys, "m", tiled.Options{Project: "p"})
	says(t, err, `p:1: reference cycle: class "A"`)
}

func TestMissingFormatSaysWhatToAdd(t *testing.T) {
	fsys := files("x", xmlMap(""), "z", jsonMap(tileLayer(packed("zstd", 1, 2, 3, 4))), "w", `{"patterns":[{}]}`)
	_, err := tiled.Load(fsys, "x", tiled.Options{})
	says(t, err, "add tmx.Format()")
	_, err = tiled.Load(fsys, "z", tiled.Options{})
	says(t, err, "add zstd.Format()")
	_, err = tiled.LoadWorld(fsys, "w", tiled.Options{})
	says(t, err, "add patterns.Format()")
}
