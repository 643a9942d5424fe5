package tiled_test

import (
	"fmt"
	"log"
	"os"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/tiled"
)

func ExampleLoad() {
	m, err := tiled.Load(os.DirFS("testdata"), "maps/town.tmj", tiled.Options{})
	if err != nil {
		log.Fatal(err)
	}
	x, y := m.CellAt(geom.V(20, 5))
	tile, _ := m.Tile(m.Layer("town/ground").Cell(x, y))
	fmt.Println(x, y, tile.Class, tile.Properties.Bool("collides"))
	fmt.Println(m.Object("chest").Properties.Int("gold"))
	// Output:
	// 1 0 Chest true
	// 7
}
