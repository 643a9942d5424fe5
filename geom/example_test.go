package geom_test

import (
	"fmt"

	"github.com/drowse-engine/drowse/geom"
)

func ExampleV() {
	column, tileSize := 3, 16.5
	fmt.Println(geom.V(column, tileSize))
	// Output: {3 16.5}
}

func ExampleVec_Toward() {
	at, home := geom.V(0, 0), geom.V(0, 25)
	for at != home {
		at = at.Toward(home, 10)
		fmt.Println(at)
	}
	// Output:
	// {0 10}
	// {0 20}
	// {0 25}
}

func ExampleRect_Intersect() {
	room, rug := geom.XYWH(0, 0, 100, 100), geom.Around(geom.V(100, 50), geom.V(40, 20))
	fmt.Println(room.Intersect(rug), rug.In(room))
	// Output: {{80 40} {100 60}} false
}
