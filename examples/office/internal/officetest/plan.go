// Package officetest helps to test the office: it draws small maps, and tracks the
// messages that a page receives.
package officetest

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
)

// legend gives each mark of a plan its tile's properties. A dot is an empty cell.
var legend = []struct {
	mark       rune
	properties map[string]any
}{
	{'#', map[string]any{"collides": true}},
	{'s', map[string]any{"start": true}},
	{'q', map[string]any{"silent": true}},
	{'m', map[string]any{"jitsiRoom": "Open"}},
	{'w', map[string]any{"jitsiRoom": "Closed", "jitsiTrigger": "onaction"}},
	{'x', map[string]any{"exitUrl": "other.tmj"}},
}

// Plan returns a JSON map of 32 px tiles, drawn with one character a cell: # is a wall, s a start, q silent,
// m the meeting Open, w the meeting Closed, which waits for Space, and x an exit.
func Plan(rows ...string) []byte {
	type object = map[string]any
	gids := map[rune]int{}
	var tiles []object
	for id, entry := range legend {
		gids[entry.mark] = id + 1
		var properties []object
		for _, name := range slices.Sorted(maps.Keys(entry.properties)) { // the same plan gives the same bytes
			value, kind := entry.properties[name], "string"
			if value == true {
				kind = "bool"
			}
			properties = append(properties, object{"name": name, "type": kind, "value": value})
		}
		tiles = append(tiles, object{"id": id, "properties": properties})
	}
	var cells []int
	for _, mark := range strings.Join(rows, "") {
		cells = append(cells, gids[mark])
	}
	width, height := len(rows[0]), len(rows)
	data, err := json.Marshal(object{
		"type": "map", "orientation": "orthogonal", "width": width, "height": height, "tilewidth": 32, "tileheight": 32,
		"layers": []object{{"type": "tilelayer", "name": "plan", "width": width, "height": height, "data": cells}},
		"tilesets": []object{{
			"firstgid": 1, "name": "marks", "image": "marks.png", "imagewidth": 256, "imageheight": 32,
			"tilewidth": 32, "tileheight": 32, "tilecount": 8, "columns": 8, "tiles": tiles,
		}},
	})
	if err != nil {
		panic(err)
	}
	return data
}

// Field returns the rows of an empty square plan.
func Field(side int) []string {
	rows := make([]string, side)
	for i := range rows {
		rows[i] = strings.Repeat(".", side)
	}
	return rows
}

// SplitTileset moves a plan's tileset into a file of its own, and returns the map and that file.
func SplitTileset(plan []byte, name string) (mapFile, tileset []byte) {
	before, rest, _ := strings.Cut(string(plan), `"tilesets":[`)
	inline, after, _ := strings.Cut(rest, `],"tilewidth":32,"type":"map"`)
	return []byte(before + `"tilesets":[{"firstgid":1,"source":"` + name + `"}],"tilewidth":32,"type":"map"` + after), []byte(inline)
}
