package tiled_test

import (
	"image"
	"testing"

	"github.com/drowse-engine/drowse/tiled"
)

func TestWorld(t *testing.T) {
	fsys := files("w/p_2_-1.tmj", "", "w/other.tmj", "", "w/a.world", `{"type":"world","onlyShowAdjacentMaps":true,
		"maps":[{"fileName":"../inn.tmj","x":-5,"y":6,"width":10,"height":20}],
		"patterns":[{"regexp":"p_(-?\\d+)_(-?\\d+)\\.tmj","multiplierX":100,"multiplierY":-50,"offsetX":1}]}`)
	inn := tiled.WorldMap{Path: "inn.tmj", Rect: image.Rect(-5, 6, 5, 26)}
	w, err := tiled.LoadWorld(fsys, "w/a.world", everything())
	if err != nil {
		t.Fatal(err)
	}
	same(t, "world", *w, tiled.World{
		Path: "w/a.world", OnlyAdjacent: true, Maps: []tiled.WorldMap{inn, {Path: "w/p_2_-1.tmj", Rect: image.Rect(201, 50, 301, 100)}},
	})

	w, err = tiled.LoadWorld(fetchOnly{fsys, map[string]int{}}, "w/a.world", everything())
	if err != nil {
		t.Fatal(err)
	}
	same(t, "maps without a listing", w.Maps, []tiled.WorldMap{inn})
	says(t, w.Warnings[0], "w/a.world:3: patterns match nothing")
}

func TestPatternNeedsTwoGroups(t *testing.T) {
	options := everything()
	options.Strict = true
	_, err := tiled.LoadWorld(files("w", `{"patterns":[{"regexp":"(a)"}]}`), "w", options)
	says(t, err, "two groups")
}
