package formats_test

import (
	"fmt"
	"log"
	"testing/fstest"

	"github.com/drowse-engine/drowse/tiled"
	"github.com/drowse-engine/drowse/tiled/formats"
)

func ExampleAll() {
	files := fstest.MapFS{"inn.tmx": {Data: []byte(`<map width="4" height="3" tilewidth="16" tileheight="16"/>`)}}
	m, err := tiled.Load(files, "inn.tmx", tiled.Options{Formats: formats.All()})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(m.PictureBounds())
	// Output: (0,0)-(64,48)
}
