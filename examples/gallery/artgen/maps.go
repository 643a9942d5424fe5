package main

import (
	"encoding/json"
	"strconv"
	"strings"

	"github.com/drowse-engine/drowse/internal/tools/art"
)

// object is a piece of a JSON file.
type object = map[string]any

func encode(v object) []byte {
	data, err := json.Marshal(v)
	if err != nil {
		panic(err)
	}
	return append(data, '\n')
}

// tiledMap has a tile layer named "ground" under an object layer named "things".
func tiledMap(orientation string, rows []string, tileWidth, tileHeight int, cells []int, things []object, tilesets ...object) []byte {
	for i, thing := range things {
		thing["id"], thing["visible"] = i+1, true
	}
	w, h := len(rows[0]), len(rows)
	return encode(object{
		"type": "map", "version": "1.10", "orientation": orientation, "renderorder": "right-down", "infinite": false,
		"width": w, "height": h, "tilewidth": tileWidth, "tileheight": tileHeight,
		"nextlayerid": 3, "nextobjectid": len(things) + 1, "tilesets": tilesets,
		"layers": []object{
			{"id": 1, "type": "tilelayer", "name": "ground", "visible": true, "opacity": 1, "width": w, "height": h, "data": cells},
			{"id": 2, "type": "objectgroup", "name": "things", "visible": true, "opacity": 1, "draworder": "topdown", "objects": things},
		},
	})
}

// tileset describes a strip with one tile for each class.
func tileset(name string, firstGID int, picture art.Canvas, classes ...string) object {
	var tiles []object
	for id, class := range classes {
		tiles = append(tiles, object{"id": id, "type": class})
	}
	size := picture.Bounds().Size()
	return object{
		"name": name, "firstgid": firstGID, "image": name + ".png", "imagewidth": size.X, "imageheight": size.Y,
		"tilewidth": size.X / len(classes), "tileheight": size.Y, "columns": len(classes), "tilecount": len(classes), "tiles": tiles,
	}
}

// collision is a tile's collision shape: a polygon, from the x and y of each corner.
func collision(corners []int) object {
	var points []object
	for i := 0; i < len(corners); i += 2 {
		points = append(points, object{"x": corners[i], "y": corners[i+1]})
	}
	shape := object{"id": 1, "x": 0, "y": 0, "visible": true, "polygon": points}
	return object{"type": "objectgroup", "name": "", "visible": true, "opacity": 1, "draworder": "index", "objects": []object{shape}}
}

// level is the platformer's: G is grass, # soil, = a ledge, X a crate, o a coin, @ the start, and , ; ! plants.
// A gentle slope is a and b, with A below the a. A steep one is c, with C below it.
func level() art.Files {
	rows := strings.Fields(`
		..................................................
		..................................................
		..................................................
		..............ooo.....................o.o.........
		..............===....................=====........
		..........o...................o................o..
		.........===.........oo......===.............;.,!.
		......o.........,.;..................X......GGGGGG
		.............abGGGGG......!.,.......XX....o.######
		.,@.;...!.XabA######...GGGGGGGc.;..XXX.,..!.######
		GGGGGGGGGGGA########...#######CGGGGGGGGGGGGG######
		####################...###########################`)
	ledge := art.New(16, 16)
	ledge.Box(0, 0, 16, 5, wood.Dark(45))
	ledge.Box(0, 0, 15, 4, wood)
	ledge.Box(0, 0, 15, 1, wood.Light(35))
	tiles := []art.Canvas{
		soil(1, true), soil(2, false), crate(), ledge, plant(0), plant(1), plant(2),
		slope(0, 8), slope(8, 16), slope(16, 24), slope(0, 16).Mirrored(), slope(16, 32).Mirrored(), coin(0),
	}
	picture := strip(len(tiles), func(i int) art.Canvas { return tiles[i] }).Scaled(2)

	var cells []int
	var things []object
	for y, row := range rows {
		for x, letter := range row {
			cells = append(cells, 1+strings.IndexRune("G#X=,;!abAcC", letter))
			switch letter {
			case 'o':
				things = append(things, object{"gid": len(tiles), "x": 32 * x, "y": 32*y + 32, "width": 32, "height": 32})
			case '@':
				things = append(things, object{"name": "start", "point": true, "x": 32*x + 16, "y": 32*y + 14})
			}
		}
	}
	set := tileset("level", 1, picture, "solid", "solid", "solid", "ledge", "plant", "plant", "plant", "solid", "solid", "solid", "solid", "solid", "coin")
	for id, corners := range map[int][]int{7: {0, 32, 32, 16, 32, 32}, 8: {0, 16, 32, 0, 32, 32, 0, 32}, 10: {0, 0, 32, 32, 0, 32}} {
		set["tiles"].([]object)[id]["objectgroup"] = collision(corners)
	}
	return art.Files{"level.tmj": tiledMap("orthogonal", rows, 32, 32, cells, things, set), "level.png": picture.PNG()}
}

// island is the isometric map: g and h are grass, s sand, ~ water, a digit a tree, and @ the start.
func island() art.Files {
	rows := strings.Fields(`
		ghg2s~~s1
		hgh0s~~sg
		gh1hss~sh
		2ghghsssg
		hgh@gs~sh
		0hghs~~sg
		hghgs~~sh
		1hgss~~~s
		hgss~~~~~`)
	ground, trees := strip(4, block).Scaled(2), strip(3, tree).Scaled(2)
	var cells []int
	var things []object
	for y, row := range rows {
		for x, letter := range row {
			cells = append(cells, 1+max(0, strings.IndexRune("ghs~", letter)))
			thing := object{"name": "start", "point": true}
			if kind := strings.IndexRune("012", letter); kind >= 0 {
				thing = object{"gid": 5 + kind, "width": 72, "height": 96}
			} else if letter != '@' {
				continue
			}
			thing["x"], thing["y"] = 32*x+16, 32*y+16
			things = append(things, thing)
		}
	}
	groundSet := tileset("island", 1, ground, "grass", "grass", "sand", "water")
	groundSet["tileoffset"] = object{"x": 0, "y": 24} // the sides hang below the cell
	treeSet := tileset("trees", 5, trees, "tree", "tree", "tree")
	treeSet["tileoffset"] = object{"x": 0, "y": 8}
	return art.Files{
		"island.tmj": tiledMap("isometric", rows, 64, 32, cells, things, groundSet, treeSet),
		"island.png": ground.PNG(), "trees.png": trees.PNG(),
	}
}

func block(kind int) art.Canvas {
	c, random := art.New(32, 28), art.NewRand(kind)
	top := []art.Color{leaf.Mix(mint, 20), leaf.Mix(mint, 32), gold.Mix(cream, 45), azure.Dark(12)}[kind]
	side, sunk := wood.Mix(dusk, 30), 0
	if kind == 3 {
		side, sunk = top.Dark(22), 2
	}
	for x := range 32 {
		half, shade := min(x, 31-x)/2+1, x/16*22
		c.Box(x, 8, 1, half+12, side.Dark(shade))
		c.Box(x, 8+sunk, 1, half+3, top.Dark(20+shade))
		c.Box(x, 8-half+sunk, 1, 2*half, top)
	}
	for range 3 {
		c.Box(8+random.N(13), 5+sunk+random.N(6), 2+sunk, 1, top.Light(30))
	}
	return c
}

// camp is an atlas as Aseprite exports it, with the frames in a row.
func camp() art.Files {
	sheet, x := art.New(270, 48), 0
	var frames []object
	add := func(name string, picture art.Canvas) {
		size := picture.Bounds().Size()
		sheet.Draw(x, 0, picture)
		frames = append(frames, object{
			"filename": name, "duration": 140, "pivot": object{"x": 0.5, "y": 1},
			"frame": object{"x": x, "y": 0, "w": size.X, "h": size.Y},
		})
		x += size.X
	}
	for i := range 4 {
		add("fire "+strconv.Itoa(i), fire(i))
	}
	for i := range 3 {
		add("chest "+strconv.Itoa(i), chest(i))
	}
	add("tent", tent())
	add("mouse", mouse(0))
	add("tree", tree(0).Clip(0, 0, 36, 46))
	return art.Files{"camp.png": sheet.PNG(), "camp.json": encode(object{
		"frames": frames,
		"meta": object{"image": "camp.png", "frameTags": []object{
			{"name": "burn", "from": 0, "to": 3, "direction": "forward"},
			{"name": "open", "from": 4, "to": 6, "direction": "forward", "repeat": "1"},
		}},
	})}
}
