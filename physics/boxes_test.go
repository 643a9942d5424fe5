package physics

import (
	"testing"

	"github.com/drowse-engine/drowse/geom"
)

// BenchmarkBoxes times a step in worlds that have only boxes: a crowd, and stacks on tiles.
func BenchmarkBoxes(b *testing.B) {
	for name, gravity := range map[string]geom.Vec{"crowd": {}, "stacks": earth} {
		b.Run(name, func(b *testing.B) {
			w := NewWorld(Config{Gravity: gravity, Bounds: geom.XYWH(0, 0, 800, 800), NoSleep: true})
			err := w.SetTiles(Tiles{Pos: geom.V(0, 784), Size: crate, Cols: 50, Rows: 1, At: func(_, _ int) Tile { return SolidTile }})
			if err != nil {
				b.Fatal(err)
			}
			for i := range 4000 {
				d := Def{Pos: geom.V(5+i%80*10, 5+i/80*15), Size: geom.V(8, 8)}
				if gravity.Y == 0 {
					d.Velocity, d.Bounce = scatter(i, 80), 1
				}
				w.Add(d)
			}
			run(w, 120)
			b.ReportAllocs()
			for b.Loop() {
				run(w, 1)
			}
		})
	}
}
