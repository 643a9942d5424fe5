package geom_test

import (
	"flag"
	"image"
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/drowse-engine/drowse/geom"
)

func check(t *testing.T, property func(*rapid.T)) {
	if f := flag.Lookup("rapid.seed"); f.Value.String() == "0" {
		_ = f.Value.Set("1")
	}
	rapid.Check(t, property)
}

var (
	whole = rapid.IntRange(-5, 5)
	rects = rapid.Custom(func(t *rapid.T) geom.Rect {
		return geom.XYWH(whole.Draw(t, "x"), whole.Draw(t, "y"), rapid.IntRange(-1, 9).Draw(t, "w"), rapid.IntRange(-1, 9).Draw(t, "h"))
	})
	vecs = rapid.Custom(func(t *rapid.T) geom.Vec {
		return geom.V(rapid.IntRange(-9999, 9999).Draw(t, "x"), rapid.IntRange(-9999, 9999).Draw(t, "y")).Scale(0.1)
	})
)

func TestRectsAgreeWithTheirPoints(t *testing.T) {
	check(t, func(t *rapid.T) {
		r, s := rects.Draw(t, "r"), rects.Draw(t, "s")
		inR, inBoth, around := 0, 0, image.Rectangle{}
		for i := range 30 * 30 {
			x, y := i%30-10, i/30-10
			p := geom.V(x, y)
			if r.Contains(p) {
				inR++
			}
			both := r.Contains(p) && s.Contains(p)
			if both {
				inBoth++
			}
			if r.Contains(p) || s.Contains(p) {
				around = around.Union(image.Rect(x, y, x+1, y+1))
			}
			if r.Intersect(s).Contains(p) != both {
				t.Fatalf("Intersect is wrong at %v", p)
			}
		}
		if r.Empty() != (inR == 0) || r.Overlaps(s) != (inBoth > 0) || inR > 0 && (r.In(s) != (inBoth == inR) || r.Size().X*r.Size().Y != float32(inR)) {
			t.Fatalf("r holds %d points, and shares %d", inR, inBoth)
		}
		if got := r.Union(s); !around.Empty() && got != geom.XYWH(around.Min.X, around.Min.Y, around.Dx(), around.Dy()) {
			t.Fatalf("Union is %v, want %v", got, around)
		}
	})
}

func TestTowardArrivesExactlyAndNeverOvershoots(t *testing.T) {
	check(t, func(t *rapid.T) {
		at, target, step := vecs.Draw(t, "from"), vecs.Draw(t, "to"), rapid.Float32Range(5, 500).Draw(t, "step")
		for left := int(at.Dist(target)/step) + 2; at != target; left-- {
			next := at.Toward(target, step)
			if left == 0 || next.Dist(at) > step+0.01 || next.Dist(target) >= at.Dist(target) {
				t.Fatalf("from %v to %v, with %d steps left", at, next, left)
			}
			at = next
		}
	})
}

func TestAnglesAndLengthsAgree(t *testing.T) {
	check(t, func(t *rapid.T) {
		v, w, angle := vecs.Draw(t, "v"), vecs.Draw(t, "w"), rapid.Float32Range(-7, 7).Draw(t, "angle")
		for i, pair := range [][2]geom.Vec{
			{geom.Polar(v.Angle(), v.Len()), v},
			{v.Rotate(angle), geom.Polar(v.Angle()+angle, v.Len())},
			{v.Unit().Scale(v.Len()), v},
			{v.Lerp(w, 0.5), geom.Rect{Min: v, Max: w}.Center()},
			{geom.Around(v, w).At(geom.V(1, 0.5)), v.Add(geom.V(w.X/2, 0))},
		} {
			if !(pair[0].Dist(pair[1]) < 0.01) {
				t.Fatalf("pair %d: %v", i, pair)
			}
		}
		if v.Lerp(w, 0) != v || v.Lerp(w, 1) != w {
			t.Fatal("Lerp misses an end")
		}
	})
}

func TestValues(t *testing.T) {
	nan := geom.V(math.NaN(), 0)
	for i, pair := range [][2]any{
		{geom.V(3, 4).Len(), float32(5)},
		{geom.V(1, 2).Dot(geom.V(3, 4)), float32(11)},
		{geom.V(1, 0).Rotate(math.Pi / 2).Round(), geom.V(0, 1)},
		{geom.V(-0.5, 1.5).Round(), geom.V(0, 2)},
		{geom.V(-0.5, 1.5).Floor(), geom.V(-1, 1)},
		{geom.Vec{}.Unit(), geom.Vec{}},
		{geom.XYWH(0, 0, 4, 4).Grow(-1).Add(geom.V(1, 0)), geom.XYWH(2, 1, 2, 2)},
		{geom.XYWH(0, 0, 4, 4).Clamp(geom.V(9, -9)), geom.V(4, 0)},
		{geom.Clamp(2, 1, 3), 2},
		{geom.XYWH(0, 0, 4, 4).Contains(nan), false},
		{geom.XYWH(0, 0, 4, 4).Intersect(geom.Rect{Min: nan, Max: geom.V(2, 2)}), geom.Rect{}},
	} {
		if pair[0] != pair[1] {
			t.Errorf("row %d: got %v, want %v", i, pair[0], pair[1])
		}
	}
}
