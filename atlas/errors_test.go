package atlas_test

import (
	"bytes"
	"errors"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/drowse-engine/drowse/atlas"
)

func TestErrorsNameFileLineAndCause(t *testing.T) {
	const box = `"frame":{"x":0,"y":0,"w":4,"h":4}`
	one := func(frame, meta string) string {
		return "{\"frames\":{\n\"a\":{" + frame + "}},\n\"meta\":{\"image\":\"page.png\"" + meta + "}}"
	}
	tags := func(tag string, n int) string {
		return one(box, `,"frameTags":[`+strings.Repeat(`,{"name":"t","from":0,`+tag+"}", n)[1:]+"]")
	}
	for _, c := range [][2]string{
		{"", " not an atlas; export as"},
		{"<!doctype html><html>", " not an atlas, but a web page"},
		{`<?xml version="1.0"?><svg/>`, " not an atlas, but an SVG file"},
		{`<?xml version="1.0"?><plist version="1.0">`, " not an atlas, but a property list"},
		{"\x00\x10\x00\x00\xe0\xa5", " not an atlas, but an Aseprite document"},
		{"\x89PNG\r\n\x1a\n\x00", " not an atlas, but a PNG image"},
		{"<TextureAtlas>\n<sprite n=\"a\"/>", "2: this is TexturePacker's generic XML"},
		{"<TextureAtlas>\n<SubTexture name=\"a\" x=\"0\" y=\"0\" width=\"1\"/>", `2: "height" is missing`},
		{"<TextureAtlas>\n<SubTexture name=\"a\" x=\"0", "2: the file is cut short"},
		{"<SubTexture/><TextureAtlas>", "1: a SubTexture lies outside"},
		{"page.png\na\nxy: 1, 1", `2: region "a" needs "bounds", or "xy" and "size"`},
		{"page.png\na\nbounds: 1, 1, 1", `3: "bounds" must be 4 numbers`},
		{"page.png\na\nbounds: 1, 1, 1, wide", `3: "bounds" is wide`},
		{"page.png\na\nbounds: 1, 1, 1, 1\nrotate: 45", `4: "rotate" is 45`},
		{"page.png\na\nbounds: 30, 0, 1, 4\nrotate: 90", `2: frame "a", 4x1 at (30,0), lies outside page.png`},
		{"xy: 1, 1\n", "1: not a libGDX atlas"},
		{"{\n\n\"frames\": [", "3: broken JSON"},
		{strings.Repeat("[", 1e6), "1: nested"},
		{strings.Repeat(" ", 33<<20), " the file is over the limit of 32 MiB"},
		{`{"layers":[]}`, "1: not an atlas"},
		{`{"frames":7,"meta":{"image":"page.png"}}`, `1: "frames" must be`},
		{`{"frames":[],"meta":{}}`, "1: its image: open bad.png: file does not exist; if it was renamed, use atlas.LoadWithImages"},
		{`{"frames":[],"meta":{"image":"data:image/svg+xml,<svg/>"}}`, "1: its image: the embedded image: this is an SVG file"},
		{`{"frames":[{` + box + `}],"meta":{"image":"page.png"}}`, `1: "filename" is missing`},
		{`{"frames":[],"meta":{"image":"hash.json"}}`, "1: its image: hash.json: not an image"},
		{`{"frames":[0` + strings.Repeat(",0", 1<<16) + `],"meta":{"image":"page.png"}}`, "1: the atlas is over the limit of 65536 frames"},
		{`{"textures":[` + strings.Repeat(`,{"image":"page.png","frames":[]}`, 257)[1:] + `]}`, "1: the atlas is over the limit of 256 pages"},
		{one("", ""), `2: "frame" is missing`},
		{one(`"frame":{"x":0,"y":0,"w":-1,"h":4}`, ""), `2: "w" is -1, and must be from 0 to 65536`},
		{one(`"frame":{"x":"0","y":0,"w":1,"h":4}`, ""), `2: "x" must be a number`},
		{one(`"frame":{"x":20,"y":0,"w":4,"h":13},"rotated":true`, ""), `2: frame "a", 13x4 at (20,0), lies outside page.png, which is 32x32`},
		{one(box+`,"pivot":{"x":nan,"y":0}`, ""), `2: "x" is nan`},
		{one(box+`,"vertices":[]`, ""), "2: frames that are packed as polygons"},
		{tags(`"to":1`, 1), `3: tag "t" goes from frame 0 to 1, but the file has frames 0 to 0`},
		{tags(`"to":0,"direction":"up"`, 1), `3: the direction "up"`},
		{tags(`"to":0,"repeat":"often"`, 1), `3: "repeat" is often`},
		{tags(`"to":0,"repeat":"65535"`, 17), "3: the tags are over the limit"},
		{one(box, `},"animations":{"go":["b"]`), `3: animation "go" needs the frame "b"`},
	} {
		assets := files(t, "")
		assets["bad.json"] = &fstest.MapFile{Data: []byte(c[0])}
		if a, err := atlas.Load(start(t, assets).App.Scene, "bad.json"); a != nil || err == nil || !strings.HasPrefix(err.Error(), "bad.json:"+c[1]) {
			t.Errorf("got %v, want bad.json:%s", err, c[1])
		}
	}
}

func TestMissingFiles(t *testing.T) {
	for _, name := range []string{"pack-0.json", "pack-1.json", "second page.png"} {
		assets := files(t, "")
		delete(assets, name)
		if _, err := atlas.Load(start(t, assets).App.Scene, "pack-0.json"); !errors.Is(err, fs.ErrNotExist) || !strings.Contains(err.Error(), name) {
			t.Errorf("without %s: %v", name, err)
		}
	}
}

func TestSavedOnWindows(t *testing.T) {
	assets := files(t, "")
	file := assets["hash.json"]
	file.Data = []byte("\ufeff" + strings.NewReplacer("\n", "\r\n", "é", `\u00e9`, "page.png", `.\\page.png`).Replace(string(file.Data)))
	a, err := atlas.Load(start(t, assets).App.Scene, "hash.json")
	if err != nil || a.Frames()[2].Name != "turned é.png" {
		t.Fatal(a, err)
	}
}

func FuzzLoad(f *testing.F) {
	assets := files(f, "")
	for name, file := range assets {
		if !strings.HasSuffix(name, ".png") {
			f.Add(bytes.ReplaceAll(file.Data, []byte("  "), nil))
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		assets["fuzz.json"] = &fstest.MapFile{Data: data}
		g := start(t, assets)
		a, err := atlas.Load(g.App.Scene, "fuzz.json")
		if err != nil {
			if !strings.Contains(err.Error(), ":") {
				t.Errorf("the error names no place: %v", err)
			}
			return
		}
		layer := g.App.NewLayer()
		for _, frame := range a.Frames() {
			a.NewSprite(layer, frame.Name)
		}
		for _, tag := range a.Tags() {
			a.Play(layer.NewSprite(nil), tag.Name)
		}
		g.Picture()
	})
}
