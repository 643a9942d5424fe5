package damage

import (
	"flag"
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
			if rapid.IntRange(0, 20).Draw(t, "resize") == 20 {
				s.Resize(s.Bounds().Intersect(screen.Add(100, -50)))
			}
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
	for _, c := range []struct {
		add  frame.Box
		want []frame.Box
	}{
		{square(-50, 0, 50), nil},
		{square(0, 0, 10), []frame.Box{square(0, 0, 10)}},
		{square(20, 20, 10), []frame.Box{square(0, 0, 30)}},
		{square(1000, 0, 1000), []frame.Box{square(0, 0, 30), square(1000, 0, 1000)}},
		{square(100, 400, 500), []frame.Box{screen}},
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
