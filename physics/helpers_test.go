package physics

import (
	"flag"
	"testing"

	"github.com/drowse-engine/drowse/geom"
)

const frame = 1.0 / 60

var (
	earth = geom.V(0, 1000)
	crate = geom.V(16, 16)
)

func run(w *World, steps int) {
	for range steps {
		w.Advance(frame)
	}
}

// settle steps w until it rests, and returns how many steps that took.
func settle(t *testing.T, w *World, limit int) int {
	t.Helper()
	for n := 1; n <= limit; n++ {
		if !w.Advance(frame) {
			return n
		}
	}
	_, awake := w.Count()
	t.Fatalf("%d bodies are still awake after %d steps", awake, limit)
	return 0
}

func near(t *testing.T, what string, got, want geom.Vec, within float32) {
	t.Helper()
	if !(got.Dist(want) <= within) {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}

func addRect(w *World, kind Kind, r geom.Rect) Body {
	return w.Add(Def{Kind: kind, Pos: r.Center(), Size: r.Size()})
}

// withFloor returns a world with gravity and a solid floor whose top is y = 0.
func withFloor() (*World, Body) {
	w := NewWorld(Config{Gravity: earth})
	return w, addRect(w, Solid, geom.XYWH(-5000, 0, 10000, 16))
}

// setMap gives w tiles of 16 pixels: # is solid and - is one-way.
func setMap(t *testing.T, w *World, rows ...string) {
	t.Helper()
	kinds := map[byte]Tile{'#': SolidTile, '-': OneWayTile}
	at := func(col, row int) Tile { return kinds[rows[row][col]] }
	if err := w.SetTiles(Tiles{Size: crate, Cols: len(rows[0]), Rows: len(rows), At: at, Group: 1 << 31}); err != nil {
		t.Fatal(err)
	}
}

// deepest returns the largest overlap between any two of the bodies.
func deepest(w *World, bodies []Body) (depth float32) {
	for _, a := range bodies {
		for _, b := range w.Query(nil, a.Bounds(), 0) {
			if a != b {
				shared := a.Bounds().Intersect(b.Bounds()).Size()
				depth = max(depth, min(shared.X, shared.Y))
			}
		}
	}
	return depth
}

// scatter returns a point in a square, the same one for the same i.
func scatter(i, width int) geom.Vec {
	return geom.V(hash(uint32(i), 1)%uint32(width), hash(uint32(i), 2)%uint32(width))
}

// seeded makes a property test repeat, unless -rapid.seed asks for other cases.
func seeded(t *testing.T) {
	t.Helper()
	if flag.Lookup("rapid.seed").Value.String() == "0" {
		if err := flag.Set("rapid.seed", "1"); err != nil {
			t.Fatal(err)
		}
	}
}
