package tiled_test

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/tiled"
)

// eachTown runs a check on one map in both syntaxes, clean and as Windows saves it.
func eachTown(t *testing.T, check func(*testing.T, *tiled.Map)) {
	clean, windows := os.DirFS("testdata"), files()
	names, _ := fs.Glob(clean, "*/*")
	for _, name := range append(names, "game.tiled-project") {
		data, _ := fs.ReadFile(clean, name)
		maps.Copy(windows, files(name, "\ufeff"+strings.ReplaceAll(string(data), "\n", "\r\n")))
	}
	options := everything()
	options.Strict, options.Project = true, "game.tiled-project"
	for _, name := range []string{"town.tmx", "town.tmj"} {
		t.Run(name, func(t *testing.T) { check(t, loadFrom(t, clean, "maps/"+name, options)) })
		t.Run("windows "+name, func(t *testing.T) { check(t, loadFrom(t, windows, `.\maps\`+name, options)) })
	}
}

func TestLayers(t *testing.T) {
	eachTown(t, func(t *testing.T, m *tiled.Map) {
		same(t, "header", []any{m.Class, m.RenderOrder, m.Size, m.ParallaxOrigin, m.Background},
			[]any{"Level", tiled.LeftUp, image.Pt(3, 2), geom.V(4, 0), color.NRGBA{0x10, 0x20, 0x30, 0x80}})
		var paths []string
		for l := range m.AllLayers() {
			paths = append(paths, l.Path())
		}
		same(t, "paths", paths, []string{"town", "town/ground", "sky", "things"})
		ground := m.Layer("town/ground")
		if m.Layer("ground") != ground || m.LayersOfClass("Floor")[0] != ground || m.Layer("none") != nil {
			t.Error("name, path and class find different layers")
		}
		same(t, "look", ground.Effective(), tiled.Look{
			Visible: true, Opacity: 0.25, Offset: geom.V(3.5, -3), Parallax: geom.V(0.5, 1), Tint: color.NRGBA{128, 64, 0, 255},
		})
		same(t, "blend", ground.Blend, tiled.BlendMultiply)
		same(t, "cell", ground.Cell(0, 1), 3|tiled.FlipX)
		same(t, "picture", m.PictureBounds(), image.Rect(0, -3, 52, 32))
		sky := m.Layer("sky")
		same(t, "image", *sky.Image, tiled.Image{Path: "maps/sky.png", Size: image.Pt(8, 8), Transparent: color.NRGBA{255, 0, 255, 255}})
		same(t, "flags", []bool{sky.Visible, sky.RepeatX, sky.RepeatY}, []bool{false, true, false})
	})
}

func TestTiles(t *testing.T) {
	eachTown(t, func(t *testing.T, m *tiled.Map) {
		source := func(gid tiled.GID, size image.Point) image.Rectangle {
			tile, _ := m.Tile(gid)
			r, _ := tile.Source(size)
			return r
		}
		same(t, "declared", source(3|tiled.FlipY, image.Point{}), image.Rect(1, 19, 17, 35))
		same(t, "grown image", source(3, image.Pt(60, 36)), image.Rect(37, 1, 53, 17))
		same(t, "past the image", source(5, image.Point{}), image.Rectangle{})
		same(t, "sub-rectangle", source(24, image.Point{}), image.Rect(8, 2, 40, 18))
		prop, _ := m.Tile(24)
		same(t, "path", prop.Image.Path, "sets/props.png")
		if _, ok := m.Tile(23); ok {
			t.Error("a gap in a collection has a tile")
		}
		chest := slices.Collect(m.Tilesets[0].Tiles())[0]
		same(t, "gid", chest.GID(), 2)
		same(t, "shape", chest.Collision[0].Outline(), []geom.Vec{{X: 2, Y: 3}, {X: 6, Y: 3}, {X: 2, Y: 7}})
		for ms, want := range map[time.Duration]int{0: 2, 100: 2, 101: 3, 150: 3, 151: 2, 1610: 3} {
			at := ms * time.Millisecond
			id, left := chest.FrameAt(at)
			last, _ := chest.FrameAt(at + left - 1)
			next, _ := chest.FrameAt(at + left)
			same(t, "frames from "+at.String(), []int{id, last, next}, []int{want, want, 5 - want})
		}
		chest.Animation[1].Duration = 0
		id, left := chest.FrameAt(time.Hour)
		same(t, "stopped", []int{id, int(left)}, []int{3, 0})
	})
}

func TestObjects(t *testing.T) {
	eachTown(t, func(t *testing.T, m *tiled.Map) {
		var kinds []tiled.ObjectKind
		for _, o := range m.Layer("things").DrawOrder() {
			kinds = append(kinds, o.Kind)
		}
		same(t, "by y", kinds, []tiled.ObjectKind{tiled.Polyline, tiled.Ellipse, tiled.Point, tiled.Capsule, tiled.TileObject, tiled.TextObject})
		same(t, "areas", len(m.ObjectsOfClass("area")), 2)
		same(t, "turned", m.Object("pond").Bounds(), geom.XYWH(-3, 2, 4, 3))
		same(t, "text", m.Object("sign").Text, tiled.Text{
			Content: "A & é", Font: "sans-serif", PixelSize: 16, Color: color.NRGBA{A: 255}, Align: geom.V(1, 0.5), Bold: true, Kerning: true,
		})
		chest := m.Object("chest")
		same(t, "chest", []any{chest.GID, chest.Class, chest.Opacity, chest.Bounds()},
			[]any{2 | tiled.FlipY, "Chest", float32(0.25), geom.XYWH(16, 16, 16, 16)})
		p := chest.Properties
		same(t, "own, template, tile, class", []any{p.Int("gold"), p.Bool("locked"), p.Bool("collides"), p.Members("guard").String("mood")},
			[]any{7, true, true, "calm"})
		speed, _ := p.Members("guard").Get("speed")
		same(t, "typed by its class", speed, tiled.Property{Type: "float", Value: 3.0})
		same(t, "names", slices.Sorted(maps.Keys(maps.Collect(p.All()))), []string{"collides", "gold", "guard", "locked"})
	})
}

func TestProperties(t *testing.T) {
	eachTown(t, func(t *testing.T, m *tiled.Map) {
		p := m.Properties
		same(t, "lines", p.String("motto"), "two\nlines")
		same(t, "file", p.String("next"), "maps/côte est.tmx")
		same(t, "object", m.ObjectByID(p.Int("boss")).Name, "pond")
		same(t, "color", p.Color("sky"), color.NRGBA{0, 0, 255, 255})
		same(t, "member", p.Members("stats").Float("speed"), 2.5)
		same(t, "default member", p.Members("stats").String("mood"), "calm")
		same(t, "list", p.List("loot"), []tiled.Property{
			{Type: "int", Value: 3}, {Type: "list", Value: []tiled.Property{{Type: "string", Value: "gem"}}},
		})
	})
}

func TestTiled10JSON(t *testing.T) {
	m := load(t, jsonMap(`"version":1,"properties":{"n":"4","solid":"true","none":null,"face":"\ud83d\ude00"},"propertytypes":{"n":"int"},
		"tilesets":[{"firstgid":1,"tilewidth":16,"tileheight":16,"image":"s.png","imagewidth":70,"imageheight":16,
		"tiles":{"2":{"type":"wall"}},"tileproperties":{"2":{"c":"#102030"}},"tilepropertytypes":{"2":{"c":"color"}}}]`))
	n, _ := m.Properties.Get("n")
	same(t, "null", m.Properties.String("none"), "")
	wall, _ := m.Tile(3)
	c, _ := wall.Properties.Get("c")
	same(t, "values", []any{n.Value, m.Properties.Bool("solid"), m.Properties.String("face"), wall.Class, c.Value, wall.Tileset.Count},
		[]any{4, true, "😀", "wall", color.NRGBA{0x10, 0x20, 0x30, 255}, 4})
}

func TestOverlappingRangesGoToTheLaterStart(t *testing.T) {
	m := load(t, jsonMap(`"tilesets":[`+strings.Replace(sheet, `1,"name":"s"`, `3,"name":"late"`, 1)+`,`+sheet+`]`))
	tile, _ := m.Tile(4)
	same(t, "tile", []any{tile.Tileset.Name, tile.ID}, []any{"late", 1})
}

func TestTemplateBringsItsTileset(t *testing.T) {
	m := load(t, jsonMap(objectLayer(`{"template":"t"},{"template":"u","width":5,"height":6}`)),
		"t", `{"type":"template","tileset":{"firstgid":1,"source":"x"},"object":{"gid":2,"width":8,"height":8}}`,
		"u", `<template><tileset firstgid="1" source="x"/><object gid="3" width="8" height="8"/></template>`,
		"x", strings.Replace(sheet, `"s"`, `"extra"`, 1))
	o := m.Layers[0].Objects[1]
	tile, _ := m.Tile(o.GID)
	same(t, "object", []any{tile.Tileset.Name, tile.ID, o.Size, len(m.Tilesets), len(m.Warnings)}, []any{"extra", 2, geom.V(5, 6), 2, 0})
}

func TestEmbeddedImages(t *testing.T) {
	for _, content := range []string{
		xmlMap(`<imagelayer><image format="png"><data encoding="base64"> YWJj </data></image></imagelayer>`),
		jsonMap(`"layers":[{"type":"imagelayer","image":"data:image/png;base64,YWJj"}]`),
	} {
		same(t, "data", string(load(t, content).Layers[0].Image.Data), "abc")
	}
}

func TestGIDInAGrownImageIsNoFault(t *testing.T) {
	var grown bytes.Buffer
	if err := png.Encode(&grown, image.NewGray(image.Rect(0, 0, 64, 32))); err != nil {
		t.Fatal(err)
	}
	same(t, "warnings", len(load(t, jsonMap(tileLayer(`"data":[8,0,0,0]`)), "s.png", grown.String()).Warnings), 0)
	same(t, "warnings", len(load(t, jsonMap(tileLayer(`"data":[9,0,0,0]`)), "s.png", grown.String()).Warnings), 1)
}

func TestEachFileIsFetchedOnce(t *testing.T) {
	fsys := fetchOnly{os.DirFS("testdata"), map[string]int{}}
	loadFrom(t, fsys, "maps/town.tmj", tiled.Options{})
	same(t, "requests", fsys.opens, map[string]int{"maps/town.tmj": 1, "sets/ground.tsj": 1, "sets/chest.tj": 1})
}

func TestOnReadReceivesEachFileOnce(t *testing.T) {
	const template = `{"type":"template","object":{"name":"door"}}`
	content := jsonMap(objectLayer(`{"id":1,"template":"a.tj"},{"id":2,"template":"gone.tj"},{"id":3,"template":"a.tj"}`))
	var got []string
	loadFrom(t, files("m.tmj", content, "a.tj", template), "m.tmj", tiled.Options{
		OnRead: func(name string, data []byte) { got = append(got, name, string(data)) },
	})
	same(t, "the files", got, []string{"m.tmj", content, "a.tj", template})
}
