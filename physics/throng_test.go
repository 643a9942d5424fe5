package physics

import (
	"math"
	"slices"
	"testing"
	"unsafe"

	"github.com/drowse-engine/drowse/geom"
)

// throng returns a world that is large enough for every shortcut of a crowd, and a function that plays one frame.
// It has walls, sleepers, a heap, fast and large bodies, and solids that move, come and go.
func throng(t testing.TB, n int) (*World, []Body, func()) {
	side := float32(math.Sqrt(float64(n))) * 30
	area := geom.XYWH(-side/2, -side/2, side, side)
	w := NewWorld(Config{Bounds: area})
	cells := int(side / 32)
	err := w.SetTiles(Tiles{Pos: area.Min, Size: geom.V(32, 32), Cols: cells, Rows: cells, At: func(col, row int) Tile {
		if col%17 == 5 && row%9 < 3 {
			return SolidTile
		}
		return OpenTile
	}})
	if err != nil {
		t.Fatal(err)
	}
	place := func(i int) geom.Vec { return scatter(i, int(side)).Add(area.Min) }
	var bodies, solids []Body
	for i := range n {
		d := Def{Pos: place(i), Size: geom.V(10, 8).Add(scatter(i+n, 8)), Drag: 3, Tag: i}
		switch {
		case i%500 == 0:
			d.Size = geom.V(90, 300*(1+i%1000/500))
		case i%40 == 0:
			d.Pos = geom.V(100, 100)
		case i%41 == 0:
			d.Velocity, d.Drag, d.Bounce = geom.V(900, 700), 0, 1
		}
		bodies = append(bodies, w.Add(d))
		if i%100 == 0 {
			solids = append(solids, w.Add(Def{Kind: Solid, Pos: place(2*n + i), Size: geom.V(20+i%700, 20), Tag: -1}))
		}
	}
	frames := 0
	return w, bodies, func() {
		frames++
		solids[1].SetVelocity(geom.V(frames/30%2*100-50, 0))
		if frames%50 == 0 {
			solids[2].SetPos(place(frames))
			solids[3+frames/50%10].Remove()
		}
		for i := frames % 4; i < n/3; i += 4 {
			b := bodies[i]
			b.SetVelocity(geom.V(-b.Pos().X/4, -b.Pos().Y/4))
		}
		w.Advance(frame)
	}
}

// The sum is pinned, so that vector and plain loops must agree, and a replay stays true after an update.
func TestAThrongGivesTheSameBits(t *testing.T) {
	w, bodies, play := throng(t, 3000)
	var sum uint32
	for range 300 {
		play()
		_, awake := w.Count()
		sum = hash(sum, uint32(awake))
	}
	for _, b := range bodies {
		sum = hash(hash(hash(sum, uint32(b.Touching())), math.Float32bits(b.Pos().X)), math.Float32bits(b.Pos().Y))
	}
	if all, awake := w.Count(); awake > all*9/10 {
		t.Errorf("%d of %d bodies are awake, so sleepers are not tested", awake, all)
	}
	if want := uint32(0xf42ebcf4); sum != want {
		t.Errorf("the positions sum to %#x, want %#x", sum, want)
	}
}

func BenchmarkThrong(b *testing.B) {
	_, _, play := throng(b, 50_000)
	for range 120 {
		play()
	}
	for b.Loop() {
		play()
	}
}

func TestDrawPositionsKeepsASliceExact(t *testing.T) {
	w, bodies, play := throng(t, 1500)
	lift := w.Add(Def{Kind: Solid, Size: crate, Velocity: geom.V(9, 0), Tag: len(bodies)})
	bodies = append(bodies, lift)
	positions := make([]geom.Vec, 1000, len(bodies))
	for step := range 200 {
		switch step {
		case 100:
			positions = positions[:len(bodies)]
		case 120:
			lift.SetVelocity(geom.Vec{})
		case 140:
			lift.SetPos(geom.V(300, 0))
		case 160:
			positions = make([]geom.Vec, len(bodies))
		}
		play()
		w.Advance(frame / 3)
		bodies[step].SetPos(geom.V(step, -200))
		bodies[step+200].Remove()
		bodies[step+200] = w.Add(Def{Pos: geom.V(-200, 3*step), Size: crate, Tag: step + 200})
		w.DrawPositions(positions)
		for tag, got := range positions {
			if want := bodies[tag].DrawPos(); got != want {
				t.Fatalf("in step %d, body %d is at %v, want %v", step, tag, got, want)
			}
		}
	}
	asleep := slices.IndexFunc(bodies[:1500], func(b Body) bool { return !b.Awake() })
	positions[asleep] = geom.Vec{}
	if w.DrawPositions(positions); positions[asleep] != (geom.Vec{}) {
		t.Error("a sleeping body was visited")
	}
	moved := 0
	for range w.Moved() {
		moved++
	}
	if all, _ := w.Count(); moved != all {
		t.Errorf("Moved yielded %d of %d new bodies", moved, all)
	}
}

func TestAStateFillsTwoCacheLines(t *testing.T) {
	if size, second := unsafe.Sizeof(state{}), unsafe.Offsetof(state{}.idle); size != 128 || second != 64 {
		t.Errorf("a state has %d bytes, and %d in its first part", size, second)
	}
}
