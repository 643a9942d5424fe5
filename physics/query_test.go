package physics

import (
	"slices"
	"testing"

	"github.com/drowse-engine/drowse/geom"
	"pgregory.net/rapid"
)

func TestQueriesAgreeWithLookingAtEveryBody(t *testing.T) {
	seeded(t)
	rapid.Check(t, func(t *rapid.T) {
		point := func() geom.Vec { return scatter(rapid.IntRange(0, 1e6).Draw(t, "point"), 600).Sub(geom.V(300, 300)) }
		size := func() geom.Vec {
			return geom.V(rapid.IntRange(1, 200).Draw(t, "w"), rapid.IntRange(1, 30).Draw(t, "h"))
		}
		w := NewWorld(Config{})
		var bodies []Body
		add := func(*rapid.T) {
			for i := range 20 {
				bodies = append(bodies, w.Add(Def{Kind: []Kind{Dynamic, Solid, Sensor, Dynamic}[i%4], Pos: point(), Size: size(), Group: Groups(i % 3)}))
			}
		}
		change := func(f func(Body)) func(*rapid.T) {
			return func(t *rapid.T) {
				if b := rapid.SampledFrom(bodies).Draw(t, "body"); b.Alive() {
					f(b)
				}
			}
		}
		add(t)
		t.Repeat(map[string]func(*rapid.T){
			"add":    add,
			"remove": change(Body.Remove),
			"place":  change(func(b Body) { b.SetPos(point()) }),
			"resize": change(func(b Body) { b.SetSize(size()) }),
			"throw":  change(func(b Body) { b.SetVelocity(point()) }),
			"step":   func(*rapid.T) { run(w, 11) },
			"": func(t *rapid.T) {
				for range 2 {
					area := geom.Around(point(), size())
					got, want := w.Query(nil, area, 2), 0
					from, to := point(), point()
					r := ray{from: toXY(from), d: toXY(to.Sub(from)), fraction: 2}
					for _, b := range bodies {
						if !b.Alive() || b.state().group == 2 {
							continue
						}
						if b.state().kind != Sensor {
							r.try(b.state().box(), b.slot, false)
						}
						if b.Bounds().Overlaps(area) {
							want++
							if !slices.Contains(got, b) {
								t.Fatalf("Query(%v) missed %v", area, b.Bounds())
							}
						}
					}
					if len(got) != want {
						t.Fatalf("Query found %d bodies, want %d", len(got), want)
					}
					if hit, ok := w.Raycast(from, to, 2); ok != (r.fraction <= 1) || ok && hit.Body.slot != r.slot {
						t.Fatalf("Raycast(%v, %v) = %v, want slot %d", from, to, hit, r.slot)
					}
				}
			},
		})
	})
}

func TestRaycast(t *testing.T) {
	w := NewWorld(Config{})
	setMap(t, w,
		"....#",
		".-..#",
		".....",
		"#####")
	b := w.Add(Def{Pos: geom.V(40, 40), Size: geom.V(8, 8)})
	for name, c := range map[string]struct {
		from, to geom.Vec
		ignore   Groups
		want     Hit
	}{
		"wall":            {geom.V(-900, 8), geom.V(900, 8), 0, Hit{Body{}, geom.V(64, 8), geom.V(-1, 0)}},
		"along a seam":    {geom.V(900, 16), geom.V(0, 16), 0, Hit{Body{}, geom.V(80, 16), geom.V(1, 0)}},
		"diagonal":        {geom.V(0, 40), geom.V(32, 56), 0, Hit{Body{}, geom.V(16, 48), geom.V(0, -1)}},
		"one-way, down":   {geom.V(24, 0), geom.V(24, 90), 0, Hit{Body{}, geom.V(24, 16), geom.V(0, -1)}},
		"one-way, up":     {geom.V(24, 40), geom.V(24, -90), 0, Hit{}},
		"body":            {geom.V(40, 0), geom.V(40, 90), 0, Hit{b, geom.V(40, 36), geom.V(0, -1)}},
		"from inside":     {geom.V(40, 40), geom.V(40, 90), 0, Hit{Body{}, geom.V(40, 48), geom.V(0, -1)}},
		"too short":       {geom.V(0, 8), geom.V(63, 8), 0, Hit{}},
		"tiles ignored":   {geom.V(0, 8), geom.V(900, 8), 1 << 31, Hit{}},
		"outside the map": {geom.V(-50, -50), geom.V(-900, -60), 0, Hit{}},
		"no length":       {geom.V(8, 8), geom.V(8, 8), 0, Hit{}},
	} {
		if got, ok := w.Raycast(c.from, c.to, c.ignore); got != c.want || ok != (c.want != Hit{}) {
			t.Errorf("%s: got %v, %v; want %v", name, got, ok, c.want)
		}
	}
}
