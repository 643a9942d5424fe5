package zstd_test

import (
	"fmt"
	"log"
	"testing/fstest"

	"github.com/drowse-engine/drowse/tiled"
	"github.com/drowse-engine/drowse/tiled/zstd"
)

func ExampleFormat() {
	files := fstest.MapFS{"inn.tmj": {Data: []byte(`{"width": 1, "height": 1, "tilewidth": 16, "tileheight": 16,
		"layers": [{"type": "tilelayer", "encoding": "base64", "compression": "zstd", "data": "KLUv/SAEIQAABwAAAA=="}]}`)}}
	m, err := tiled.Load(files, "inn.tmj", tiled.Options{Formats: []tiled.Format{zstd.Format()}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(m.Layers[0].Cell(0, 0))
	// Output: 7
}
