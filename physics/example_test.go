package physics_test

import (
	"fmt"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/physics"
)

// A crate falls on a floor, and the world comes to rest.
func Example() {
	world := physics.NewWorld(physics.Config{Gravity: geom.V(0, 900)})
	world.Add(physics.Def{Kind: physics.Solid, Pos: geom.V(0, 108), Size: geom.V(400, 16)})
	crate := world.Add(physics.Def{Size: geom.V(20, 20), Bounce: 0.3})

	frames := 0
	for world.Advance(1.0 / 60) {
		frames++
	}
	fmt.Println(crate.Pos(), crate.Touching().Has(physics.Bottom), frames < 120)
	// Output: {0 90} true true
}

// The body near the pointer is guided, and pushes the other along.
func ExampleWorld_Steer() {
	world := physics.NewWorld(physics.Config{})
	drawn := make([]geom.Vec, 2)
	for i := range drawn {
		world.Add(physics.Def{Pos: geom.V(i*30, 0), Size: geom.V(10, 10), Drag: 6, Tag: i})
	}
	for i := range 60 {
		pointer := geom.V(i-5, 0)
		world.Steer(geom.Around(pointer, geom.V(4, 4)), func(s *physics.Steering) {
			s.Velocity, s.Force = geom.V(70, 0), 20
		})
		world.Advance(1.0 / 60)
		for tag, pos := range world.Moved() {
			drawn[tag] = pos
		}
	}
	fmt.Println(drawn[0].X > 50, drawn[1].X > drawn[0].X)
	// Output: true true
}

// A walker slides along a wall of tiles.
func ExampleWorld_SetTiles() {
	plan := []string{
		"....",
		"####",
	}
	world := physics.NewWorld(physics.Config{})
	err := world.SetTiles(physics.Tiles{Size: geom.V(32, 32), Cols: 4, Rows: 2, At: func(col, row int) physics.Tile {
		if plan[row][col] == '#' {
			return physics.SolidTile
		}
		return physics.OpenTile
	}})
	if err != nil {
		fmt.Println(err)
		return
	}
	walker := world.Add(physics.Def{Pos: geom.V(16, 16), Size: geom.V(16, 16)})
	for range 60 {
		walker.SetVelocity(geom.V(60, 60))
		world.Advance(1.0 / 60)
	}
	fmt.Println(walker.Pos().Round())
	// Output: {76 24}
}

func ExampleWorld_OnContact() {
	world := physics.NewWorld(physics.Config{})
	coin := world.Add(physics.Def{Kind: physics.Sensor, Pos: geom.V(50, 0), Size: geom.V(8, 8)})
	world.Add(physics.Def{Size: geom.V(16, 16), Velocity: geom.V(100, 0), Tag: 7})
	world.OnContact(func(c physics.Contact) {
		if c.Begin && c.A == coin {
			fmt.Println("collected by", c.B.Tag())
			coin.Remove()
		}
	})
	for range 60 {
		world.Advance(1.0 / 60)
	}
	// Output: collected by 7
}

func ExampleWorld_Raycast() {
	world := physics.NewWorld(physics.Config{})
	wall := world.Add(physics.Def{Kind: physics.Solid, Pos: geom.V(100, 0), Size: geom.V(20, 200)})
	hit, ok := world.Raycast(geom.V(0, 0), geom.V(500, 0), 0)
	fmt.Println(ok, hit.Body == wall, hit.Pos, hit.Normal)
	// Output: true true {90 0} {-1 0}
}
