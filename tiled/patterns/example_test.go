package patterns_test

import (
	"fmt"
	"log"
	"testing/fstest"

	"github.com/drowse-engine/drowse/tiled"
	"github.com/drowse-engine/drowse/tiled/patterns"
)

func ExampleFormat() {
	files := fstest.MapFS{
		"land.world":   {Data: []byte(`{"patterns": [{"regexp": "land-(\\d+)-(\\d+)", "multiplierX": 640, "multiplierY": 480}]}`)},
		"land-1-0.tmj": {},
	}
	w, err := tiled.LoadWorld(files, "land.world", tiled.Options{Formats: []tiled.Format{patterns.Format()}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(w.Maps)
	// Output: [{land-1-0.tmj (640,0)-(1280,480)}]
}
