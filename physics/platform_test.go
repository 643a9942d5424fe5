package physics

import (
	"testing"

	"github.com/drowse-engine/drowse/geom"
	"pgregory.net/rapid"
)

func TestBouncingBodyComesToRest(t *testing.T) {
	w, _ := withFloor()
	b := w.Add(Def{Pos: geom.V(0, -200), Size: crate, Bounce: 0.9, Velocity: geom.V(50, 0), Friction: 10})
	run(w, 45)
	if b.Velocity().Y > -300 {
		t.Errorf("after the first hit the velocity is %v", b.Velocity())
	}
	settle(t, w, 1500)
	if b.Pos().Y != -8 || b.Touching() != Bottom {
		t.Errorf("rests at %v, touching %04b", b.Pos(), b.Touching())
	}
}

func TestDragCoastsAsDocumented(t *testing.T) {
	w := NewWorld(Config{})
	b := w.Add(Def{Size: crate, Velocity: geom.V(200, 0), Drag: 4})
	settle(t, w, 200)
	near(t, "position", b.Pos(), geom.V(50, 0), 0.2)
}

func TestTowerStandsSleepsAndFalls(t *testing.T) {
	for _, down := range []geom.Vec{{Y: 1}, {Y: -1}, {X: 1}, {X: -1}} {
		w := NewWorld(Config{Gravity: down.Scale(1000), Bounds: geom.Rect{}.Grow(2000)})
		var tower []Body
		for i := range 40 {
			tower = append(tower, w.Add(Def{Pos: down.Scale(float32(1950 - 20*i)), Size: crate}))
		}
		settle(t, w, 200)
		near(t, "top", tower[39].Pos(), down.Scale(1992-39*16), 0.2)
		tower[0].Remove()
		settle(t, w, 200)
		near(t, "top, without the base", tower[39].Pos(), down.Scale(1992-38*16), 0.2)
	}
}

func TestRainOfCratesPilesUpAndSleeps(t *testing.T) {
	w := NewWorld(Config{Gravity: earth, Bounds: geom.XYWH(0, -5000, 400, 5000)})
	var bodies []Body
	for i := range 400 {
		size := geom.V(8, 8).Add(scatter(i+999, 16))
		bodies = append(bodies, w.Add(Def{Pos: geom.V(scatter(i, 400).X, -1200), Size: size, Bounce: 0.2, Friction: 5}))
		run(w, 2)
	}
	settle(t, w, 1000)
	if depth := deepest(w, bodies); depth > 1 {
		t.Errorf("crates overlap by %v", depth)
	}
	for _, b := range bodies {
		if b.Pos().Y < -20 && len(w.Query(nil, b.Bounds().Add(geom.V(0, 0.5)), 0)) < 2 {
			t.Errorf("a crate sleeps in the air at %v", b.Pos())
		}
	}
}

func TestWalkingOverCratesAndJumping(t *testing.T) {
	w, _ := withFloor()
	var last Body
	for i := range 10 {
		last = w.Add(Def{Pos: geom.V(i*16, -8), Size: crate})
	}
	hero := w.Add(Def{Pos: geom.V(0, -24), Size: crate})
	settle(t, w, 100)
	for range 60 {
		hero.SetVelocity(geom.V(120, hero.Velocity().Y))
		run(w, 1)
		if hero.Touching() != Bottom {
			t.Fatalf("at %v the hero touches %04b", hero.Pos(), hero.Touching())
		}
	}
	near(t, "hero", hero.Pos(), geom.V(120, -24), 0.1)
	near(t, "last crate", last.Pos(), geom.V(144, -8), 0.01)
	hero.SetVelocity(geom.V(0, -300))
	run(w, 1)
	if hero.Touching() != 0 {
		t.Errorf("in the air the hero touches %04b", hero.Touching())
	}
}

func TestOneWayLetsThroughFromBelow(t *testing.T) {
	for _, tiles := range []bool{false, true} {
		w := NewWorld(Config{Gravity: earth, Bounds: geom.XYWH(0, -200, 48, 264)})
		if tiles {
			setMap(t, w, "---")
		} else {
			addRect(w, OneWay, geom.XYWH(0, 0, 48, 4))
		}
		hero := w.Add(Def{Pos: geom.V(24, 56), Size: crate, Velocity: geom.V(0, -450)})
		settle(t, w, 200)
		near(t, "after a jump", hero.Pos(), geom.V(24, -8), 0)
		hero.SetPos(hero.Pos().Add(geom.V(0, 1)))
		settle(t, w, 200)
		near(t, "after dropping through", hero.Pos(), geom.V(24, 56), 0)
	}
}

func TestPlatformCarriesItsRiders(t *testing.T) {
	for _, kind := range []Kind{Solid, OneWay} {
		for _, vel := range []geom.Vec{{X: 70}, {Y: -90}, {Y: 300}, {X: -50, Y: 50}, {X: 333, Y: -1500}, {X: 0.1}} {
			w := NewWorld(Config{Gravity: earth})
			lift := addRect(w, kind, geom.XYWH(-20, 0, 40, 4))
			rider := w.Add(Def{Pos: geom.V(0, -8), Size: crate})
			hat := w.Add(Def{Pos: geom.V(0, -24), Size: crate})
			settle(t, w, 100)
			lift.SetVelocity(vel)
			for range 100 {
				run(w, 1)
				if !rider.Touching().Has(Bottom) {
					t.Fatalf("kind %d at %v: the rider lost its footing", kind, vel)
				}
			}
			lift.SetVelocity(geom.Vec{})
			settle(t, w, 100)
			near(t, "rider", rider.Pos().Sub(lift.Pos()), geom.V(0, -10), 0.1)
			near(t, "hat", hat.Pos().Sub(lift.Pos()), geom.V(0, -26), 0.2)
		}
	}
}

func TestRiderDoesNotFollowWhatTookItsPlatformsSlot(t *testing.T) {
	w, floor := withFloor()
	b := w.Add(Def{Pos: geom.V(0, -8), Size: crate})
	run(w, 2)
	floor.Remove()
	w.Add(Def{Kind: Solid, Pos: geom.V(500, 0), Size: crate, Velocity: geom.V(600, 0)})
	run(w, 2)
	if b.Pos().X != 0 {
		t.Errorf("the body was carried to %v", b.Pos())
	}
}

func TestMovingSolidShovesAndCrushes(t *testing.T) {
	for _, speed := range []float32{60, 3000} {
		w := NewWorld(Config{})
		addRect(w, Solid, geom.XYWH(200, -50, 2, 100))
		b := w.Add(Def{Pos: geom.V(50, 0), Size: crate})
		settle(t, w, 60)
		ram := w.Add(Def{Kind: Solid, Size: geom.V(4, 100), Velocity: geom.V(speed, 0)})
		for ram.Pos().X < 184 {
			run(w, 1)
		}
		near(t, "body", b.Pos(), geom.V(192, 0), 0.01)
		if b.Touching() != Left|Right {
			t.Errorf("speed %v: a crushed body touches %04b", speed, b.Touching())
		}
	}
}

func TestSlidingAlongTilesAndThroughAGap(t *testing.T) {
	w := NewWorld(Config{})
	setMap(t, w,
		"##########",
		"#........#",
		"#........#",
		"########.#",
		"########.#",
		"##########")
	hero := w.Add(Def{Pos: geom.V(24, 24), Size: crate})
	for i := range 120 {
		hero.SetVelocity(geom.V(90, 90))
		run(w, 1)
		if i == 59 {
			near(t, "halfway", hero.Pos(), geom.V(114, 40), 0.01)
		}
	}
	near(t, "hero", hero.Pos(), geom.V(136, 72), 0)
	if hero.Touching() != Left|Right|Bottom {
		t.Errorf("touching %04b", hero.Touching())
	}
}

func TestRemovingTheGroundWakesWhatStoodOnIt(t *testing.T) {
	w := NewWorld(Config{Gravity: earth, Bounds: geom.XYWH(0, -100, 100, 200)})
	setMap(t, w, "#")
	shelf := addRect(w, Solid, geom.XYWH(50, 0, 20, 4))
	a, b := w.Add(Def{Pos: geom.V(8, -20), Size: crate}), w.Add(Def{Pos: geom.V(60, -20), Size: crate})
	settle(t, w, 100)
	w.SetTile(0, 0, OpenTile)
	if !a.Awake() || b.Awake() {
		t.Error("SetTile must wake its neighbor and no one else")
	}
	shelf.Remove()
	settle(t, w, 100)
	near(t, "a", a.Pos(), geom.V(8, 92), 0)
	near(t, "b", b.Pos(), geom.V(60, 92), 0)
}

func TestNothingLeavesAClosedRoom(t *testing.T) {
	seeded(t)
	rapid.Check(t, func(t *rapid.T) {
		vec := func(limit float32) geom.Vec {
			return geom.V(rapid.Float32Range(-limit, limit).Draw(t, "x"), rapid.Float32Range(-limit, limit).Draw(t, "y"))
		}
		w := NewWorld(Config{Gravity: vec(2000)})
		room := geom.XYWH(0, 0, 96, 96).Add(vec(1).Scale(50000))
		if rapid.Bool().Draw(t, "tiles") {
			err := w.SetTiles(Tiles{Pos: room.Min.Sub(geom.V(3, 3)), Size: geom.V(3, 3), Cols: 34, Rows: 34, At: func(col, row int) Tile {
				if col%33 == 0 || row%33 == 0 {
					return SolidTile
				}
				return OpenTile
			}})
			if err != nil {
				t.Fatal(err)
			}
		} else {
			for _, wall := range []geom.Rect{geom.XYWH(-1, -1, 98, 1), geom.XYWH(-1, 96, 98, 1), geom.XYWH(-1, 0, 1, 96), geom.XYWH(96, 0, 1, 96)} {
				addRect(w, Solid, wall.Add(room.Min))
			}
		}
		bodies := make([]Body, rapid.IntRange(1, 30).Draw(t, "bodies"))
		for i := range bodies {
			bodies[i] = w.Add(Def{Pos: room.Center().Add(vec(30)), Size: geom.V(12, 12).Add(vec(11)), Velocity: vec(1).Scale(30000), Bounce: float32(i%3) / 2, Force: float32(1 + i*i)})
		}
		for range 30 {
			run(w, 1)
			for _, b := range bodies {
				if !b.Bounds().In(room.Grow(0.1)) {
					t.Fatalf("%v left %v", b.Bounds(), room)
				}
			}
		}
	})
}
