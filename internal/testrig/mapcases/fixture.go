//go:build !js

package mapcases

import (
	"bytes"
	"encoding/json"
	"image"
	"image/color"
	"image/png"
	"maps"
	"math/rand/v2"
	"testing/fstest"
)

// Fields is an object of a JSON map.
type Fields map[string]any

// With returns a copy of f with more fields.
func (f Fields) With(more Fields) Fields {
	all := maps.Clone(f)
	maps.Copy(all, more)
	return all
}

// The gids of the tiles that Files has. All but Tall are 8 by 8 pixels, the size of a cell.
const (
	Stone   = 1 + iota // opaque
	Brick              // opaque
	Leaves             // with holes
	Glass              // half clear
	Nothing            // clear
	Water              // Stone and Brick in turn, 250 ms each
	Blink              // Brick and Leaves in turn, 100 ms each
	Tall               // 13 by 20 and opaque, in an image of its own
)

// Files returns map.tmj with the layers, and its images stones.png and tall.png.
func Files(columns, rows int, fields Fields, layers ...Fields) fstest.MapFS {
	animation := func(gid, a, b, ms int) Fields {
		return Fields{"id": gid - 1, "animation": []Fields{{"tileid": a - 1, "duration": ms}, {"tileid": b - 1, "duration": ms}}}
	}
	data, err := json.Marshal(Fields{
		"orientation": "orthogonal", "width": columns, "height": rows, "tilewidth": 8, "tileheight": 8, "layers": layers,
		"tilesets": []Fields{
			{"firstgid": Stone, "image": "stones.png", "tilewidth": 8, "tileheight": 8, "tiles": []Fields{animation(Water, Stone, Brick, 250), animation(Blink, Brick, Leaves, 100)}},
			{"firstgid": Tall, "image": "tall.png", "tilewidth": 13, "tileheight": 20, "tileoffset": Fields{"x": -2, "y": 3}},
		},
	}.With(fields))
	if err != nil {
		panic(err)
	}
	return fstest.MapFS{
		"map.tmj": {Data: data},
		"stones.png": PNG(8*Blink, 8, func(x, y int) color.NRGBA {
			alpha := map[int]uint8{Leaves: uint8((x + y/2) % 2 * 255), Glass: 128, Nothing: 0}
			a, special := alpha[1+x/8]
			if !special {
				a = 255
			}
			return color.NRGBA{R: uint8(x * 37), G: uint8(y * 31), B: uint8(x / 8 * 40), A: a}
		}),
		"tall.png": PNG(13, 20, func(x, y int) color.NRGBA { return color.NRGBA{R: uint8(x * 19), G: 200, B: uint8(y * 12), A: 255} }),
	}
}

// PNG returns an image file with the given pixels.
func PNG(width, height int, at func(x, y int) color.NRGBA) *fstest.MapFile {
	img := image.NewNRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			img.SetNRGBA(x, y, at(x, y))
		}
	}
	var out bytes.Buffer
	if err := png.Encode(&out, img); err != nil {
		panic(err)
	}
	return &fstest.MapFile{Data: out.Bytes()}
}

// Layer returns a tile layer whose cells are drawn from gids, by a seed that its name gives.
func Layer(name string, columns, rows int, gids ...uint32) Fields {
	var seed [32]byte
	copy(seed[:], name)
	random, cells := rand.New(rand.NewChaCha8(seed)), make([]uint32, columns*rows)
	for i := range cells {
		cells[i] = gids[random.IntN(len(gids))]
	}
	return Fields{"type": "tilelayer", "name": name, "width": columns, "height": rows, "data": cells}
}

// Orientations has the fields for a map of each orientation and order.
func Orientations() map[string]Fields {
	return map[string]Fields{
		"right-down":  {},
		"left-up":     {"renderorder": "left-up"},
		"right-up":    {"renderorder": "right-up"},
		"isometric":   {"orientation": "isometric"},
		"staggered-x": {"orientation": "staggered", "staggeraxis": "x", "staggerindex": "even"},
		"staggered-y": {"orientation": "staggered", "staggeraxis": "y", "staggerindex": "odd"},
		"hexagonal":   {"orientation": "hexagonal", "staggeraxis": "x", "staggerindex": "odd", "hexsidelength": 4},
		"oblique":     {"orientation": "oblique", "skewx": 3, "skewy": -1},
	}
}

// Sparse returns a tile layer with one Stone in each 8x8 cells, the least that fills a chunk.
func Sparse(columns, rows int) Fields {
	cells := make([]byte, 4*columns*rows)
	for y := 0; y < rows; y += 8 {
		for x := 0; x < columns; x += 8 {
			cells[4*(y*columns+x)] = Stone
		}
	}
	return Fields{"type": "tilelayer", "width": columns, "height": rows, "encoding": "base64", "data": cells}
}
