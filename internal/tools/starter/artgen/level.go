package main

import (
	"encoding/json"
	"strings"

	"github.com/drowse-engine/drowse/internal/tools/art"
)

// plan has hedges (#), bushes (b), rocks (o), water (~), the path (- and _), stepping
// stones (:), flowers (f), stars (*) and the start (@).
const plan = `
############################################################
#..........#..............b.......#...........#......f.....#
#.f..b.....#..~~~~~~..*...........#..*..f.....#..*......b..#
#.......*..#..~~~~~~~.....o...f...#...........#.....~~~....#
#..#####...#...~~~~~~..:..........#####..######..f..~~~~...#
#..#.f.................:...b..............:..........~~~...#
#..#.*..f......f.......:.......####.......:....o...........#
#.......:...b......o...:..ff...####..f....:........f....b..#
#.b..f..:.f.....f......:..................:..b.............#
#----------------------------------------------------------#
#____@___*______*_______________*_______________*_______*__#
#..f.........:....f........b......f..:..........f..........#
#......o..f..:.......ff..............:....o..........b.....#
#.~~~~.......:..###########...~~~....:.......######..###...#
#.~~~~~..b...:..#.......f.#..~~~~~...:..f....#.........#.f.#
#..~~~~......*..#..*..........~~~~...*.......#..f..*...#...#
#.......f.......#.........#.............b....#.........#...#
############################################################`

type fields = map[string]any

// level returns the plan as a Tiled map.
func level() []byte {
	rows := strings.Fields(plan)
	var ground, walls []int
	var objects []fields
	random := art.NewRand(1)
	for y, row := range rows {
		for x, mark := range []byte(row) {
			above, below := rows[max(y-1, 0)][x], rows[min(y+1, len(rows)-1)][x]
			ground = append(ground, groundTile(mark, above, random))
			walls = append(walls, wallTile(mark, above, below, random))
			object := fields{"id": len(objects) + 1, "name": "", "type": "", "rotation": 0, "visible": true}
			switch mark {
			case '@':
				object["name"], object["point"], object["x"], object["y"] = "start", true, x*side+side/2, y*side+2
			case '*':
				object["type"], object["gid"], object["width"], object["height"] = "star", star, side, side
				object["x"], object["y"] = x*side, y*side+side
				if above == '-' {
					object["y"] = y*side + side/2 // in the middle of the path
				}
			default:
				continue
			}
			objects = append(objects, object)
		}
	}
	width, height := len(rows[0]), len(rows)
	layers := []fields{
		{"name": "ground", "type": "tilelayer", "width": width, "height": height, "data": ground},
		{"name": "walls", "type": "tilelayer", "width": width, "height": height, "data": walls},
		{"name": "things", "type": "objectgroup", "draworder": "topdown", "objects": objects},
	}
	for i, layer := range layers {
		layer["id"], layer["x"], layer["y"], layer["opacity"], layer["visible"] = i+1, 0, 0, 1, true
	}
	data, err := json.Marshal(fields{
		"type": "map", "version": "1.10", "orientation": "orthogonal", "renderorder": "right-down", "infinite": false,
		"width": width, "height": height, "tilewidth": side, "tileheight": side,
		"nextlayerid": len(layers) + 1, "nextobjectid": len(objects) + 1, "layers": layers,
		"tilesets": []fields{{
			"firstgid": 1, "name": "garden", "image": "tiles.png", "imagewidth": 8 * side, "imageheight": 2 * side,
			"tilewidth": side, "tileheight": side, "columns": 8, "tilecount": star, "margin": 0, "spacing": 0,
		}},
	})
	if err != nil {
		panic(err) // all of it is plain data
	}
	return append(data, '\n')
}

func groundTile(mark, above byte, r art.Rand) int {
	switch {
	case mark == '-':
		return pathTop
	case above == '-':
		return pathBottom
	case mark == ':':
		return stones
	case above == '#':
		return shade
	case mark == 'f':
		return daisies + r.N(2)
	case r.N(5) == 0:
		return tufts
	}
	return grass
}

func wallTile(mark, above, below byte, r art.Rand) int {
	switch {
	case mark == '#' && below != '#':
		return hedgeFront
	case mark == '~' && above != '~':
		return waterBank
	case mark == '~' && r.N(4) == 0:
		return lily
	}
	return map[byte]int{'#': hedge, '~': water, 'b': bush, 'o': rock}[mark]
}
