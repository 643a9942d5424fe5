package pathfind_test

import (
	"image"
	"math"
	"testing"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/pathfind"
	"pgregory.net/rapid"
)

func TestFieldsAgreeWithDijkstra(t *testing.T) {
	seeded(t)
	var f pathfind.Field
	rapid.Check(t, func(t *rapid.T) {
		w := drawWorld(t)
		goals := make([]image.Point, rapid.IntRange(0, 4).Draw(t, "goals"))
		for i := range goals {
			goals[i] = w.cell(1)
			w.SetCost(goals[i], 2)
		}
		f.Build(w.Grid, w.options, goals...)
		for range 4 {
			from, best := w.cell(0), math.Inf(1)
			costs := w.dijkstra(from)
			for _, goal := range goals {
				if cost, ok := costs[goal]; ok {
					best = min(best, cost)
				}
			}
			sum := 0.0
			for cell := from; f.Next(cell) != cell; cell = f.Next(cell) {
				sum += w.step(cell, f.Next(cell))
				if want := geom.V(f.Next(cell).X-cell.X, f.Next(cell).Y-cell.Y).Unit(); f.Direction(cell).Dist(want) > 1e-6 {
					t.Fatalf("the direction at %v is %v, want %v", cell, f.Direction(cell), want)
				}
			}
			if got, ok := f.Distance(from); ok == math.IsInf(best, 1) || ok && !same(got, best) || !same(got, sum) {
				t.Fatalf("from %v: the distance is %v, %v, the steps cost %v, and the best path %v", from, got, ok, sum, best)
			}
		}
	})
}

func TestAFieldLeadsIntoABlockedGoalAndOutOfAWall(t *testing.T) {
	var f pathfind.Field
	if _, ok := f.Distance(image.Point{}); ok || f.Direction(image.Point{}) != (geom.Vec{}) {
		t.Error("the zero field leads somewhere")
	}
	f.Build(plan(t, "#..#."), pathfind.Options{}, image.Pt(0, 0))
	for x, want := range []geom.Vec{{}, {X: -1}, {X: -1}, {X: -1}, {}, {}} {
		if distance, ok := f.Distance(image.Pt(x, 0)); f.Direction(image.Pt(x, 0)) != want || ok != (x < 4) || ok && distance != float32(x) {
			t.Errorf("cell %d: the direction is %v, and the distance %v, %v", x, f.Direction(image.Pt(x, 0)), distance, ok)
		}
	}
}

func TestALimitedFieldCoversTheNearestCells(t *testing.T) {
	var f pathfind.Field
	f.Build(newGrid(t, image.Rect(-9, -9, 9, 9), nil), pathfind.Options{Limit: 13}, image.Point{})
	for i := range 18 * 18 {
		x, y := i%18-9, i/18-9
		if _, ok := f.Distance(image.Pt(x, y)); ok != (max(x, -x)+max(y, -y) <= 2) {
			t.Errorf("at %d, %d the field is there: %v", x, y, ok)
		}
	}
}

func BenchmarkBuildField256(b *testing.B) {
	var f pathfind.Field
	g := scattered(b, 256)
	f.Build(g, pathfind.Options{Diagonal: true}, image.Point{})
	b.ReportAllocs()
	for b.Loop() {
		f.Build(g, pathfind.Options{Diagonal: true}, image.Point{})
	}
}

func BenchmarkSteer10000(b *testing.B) {
	var f pathfind.Field
	f.Build(scattered(b, 256), pathfind.Options{Diagonal: true}, image.Point{})
	for b.Loop() {
		for i := range 10000 {
			f.Direction(image.Pt(i*7919&255, i*31>>4&255))
		}
	}
}
