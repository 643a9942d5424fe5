package damage

import (
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/drowse-engine/drowse/internal/engine/frame"
)

func check(t *testing.T, property func(*rapid.T)) {
	if f := flag.Lookup("rapid.seed"); f.Value.String() == "0" {
		_ = f.Value.Set("1")
	}
	rapid.Check(t, property)
}

var screen = frame.Box{X1: 2000, Y1: 1000}

func square(x, y, side int32) frame.Box { return frame.Box{X0: x, Y0: y, X1: x + side, Y1: y + side} }

func TestAFewBoxesCoverAllThatWasAdded(t *testing.T) {
	check(t, func(t *rapid.T) {
		var s Set
		var added []frame.Box
		s.Resize(screen)
		for range 30 {
			b := square(80*rapid.Int32Range(-2, 26).Draw(t, "x"), 70*rapid.Int32Range(-2, 15).Draw(t, "y"), rapid.Int32Range(-1, 200).Draw(t, "side"))
			s.Add(b)
			added = append(added, b)
			for _, b := range added {
				b = b.Intersect(s.Bounds())
				if !b.Empty() && !slices.ContainsFunc(s.Boxes(), b.In) {
					t.Fatalf("%v is not within %v", b, s.Boxes())
				}
			}
			if len(s.Boxes()) > maxBoxes || slices.ContainsFunc(s.Boxes(), func(b frame.Box) bool { return b.Empty() || !b.In(s.Bounds()) }) {
				t.Fatalf("got %v", s.Boxes())
			}
		}
	})
}

func TestNearBoxesJoinAndMostOfTheScreenIsAll(t *testing.T) {
	var s Set
	s.Resize(screen)
	near := frame.Box{X1: 25, Y1: 10}
	for _, c := range []struct {
		add  frame.Box
		want []frame.Box
	}{
		{square(-50, 0, 50), nil},
		{square(0, 0, 10), []frame.Box{square(0, 0, 10)}},
		{square(15, 0, 10), []frame.Box{near}},
		{square(1000, 0, 1000), []frame.Box{near, square(1000, 0, 1000)}},
		{square(950, 0, 10), []frame.Box{near, square(1000, 0, 1000), square(950, 0, 10)}},
		{square(100, 200, 750), []frame.Box{screen}},
	} {
		s.Add(c.add)
		if !slices.Equal(s.Boxes(), c.want) || s.Empty() != (c.want == nil) || s.Full() != slices.Contains(c.want, screen) {
			t.Errorf("after %v: got %v, want %v", c.add, s.Boxes(), c.want)
		}
	}
	s.Clear()
	if !s.Empty() || s.Full() {
		t.Error("Clear left damage")
	}
}

func TestTheAreaRisesSmoothlyWithScatteredDamage(t *testing.T) {
	const side = 20
	var s Set
	s.Resize(screen)
	random := rand.New(rand.NewPCG(1, 1))
	for n := 1; !s.Full(); n++ {
		before := s.Area()
		s.Add(square(random.Int32N(screen.X1), random.Int32N(screen.Y1), side))
		if len(s.Boxes()) > maxBoxes {
			t.Fatalf("%d squares take %d boxes", n, len(s.Boxes()))
		}
		if n <= maxBoxes && s.Area() > 2*n*side*side || n > maxBoxes && s.Area() > before*5/2 {
			t.Fatalf("square %d takes the area from %d to %d", n, before, s.Area())
		}
	}
}
