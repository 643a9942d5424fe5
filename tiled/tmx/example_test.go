package tmx_test

import (
	"fmt"
	"log"
	"testing/fstest"

	"github.com/drowse-engine/drowse/tiled"
	"github.com/drowse-engine/drowse/tiled/tmx"
)

func ExampleFormat() {
	files := fstest.MapFS{"inn.tmx": {Data: []byte(`<map width="4" height="3" tilewidth="16" tileheight="16"/>`)}}
	m, err := tiled.Load(files, "inn.tmx", tiled.Options{Formats: []tiled.Format{tmx.Format()}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(m.Size)
	// Output: (4,3)
}
