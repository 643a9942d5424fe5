package pathfind_test

import (
	"image"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse/pathfind"
	"pgregory.net/rapid"
)

func TestPathsAgreeWithDijkstra(t *testing.T) {
	seeded(t)
	var reused pathfind.Finder
	rapid.Check(t, func(t *rapid.T) {
		w := drawWorld(t)
		from := w.cell(0)
		costs := w.dijkstra(from)
		for range 20 {
			to := w.cell(3)
			path, result := reused.Find(nil, w.Grid, from, to, w.options)
			end, sum := from, 0.0
			for _, cell := range path {
				end, sum = cell, sum+w.step(end, cell)
			}
			if !same(result.Cost, sum) || !same(result.Cost, costs[end]) || result.Arrived != (end == to) || result.Limited {
				t.Fatalf("%v to %v: %v costs %v, with %+v; the best costs %v", from, to, path, sum, result, costs[end])
			}
			for cell := range costs {
				if squared(cell, to) < squared(end, to) {
					t.Fatalf("%v to %v ends at %v, but %v is nearer", from, to, end, cell)
				}
			}
			if fresh, _ := new(pathfind.Finder).Find(nil, w.Grid, from, to, w.options); !slices.Equal(fresh, path) {
				t.Fatalf("a new finder takes %v, and a used one %v", fresh, path)
			}
		}
	})
}

func TestStraightPathsTouchNoWallAndCostNoMore(t *testing.T) {
	seeded(t)
	var f pathfind.Finder
	rapid.Check(t, func(t *rapid.T) {
		w := drawWorld(t)
		for range 10 {
			from, to := w.cell(0), w.cell(0)
			w.options.Straighten = false
			steps, result := f.Find([]image.Point{from}, w.Grid, from, to, w.options)
			w.options.Straighten = true
			lines, _ := f.Find([]image.Point{from}, w.Grid, from, to, w.options)
			if lines[0] != from || lines[len(lines)-1] != steps[len(steps)-1] {
				t.Fatalf("%v became %v", steps, lines)
			}
			// Each line is priced by the cells that it passes through, in small pieces.
			sum := 0.0
			for i, b := range lines[1:] {
				a, pieces := lines[i], 997
				for k := range pieces {
					along := (float64(k) + 0.25) / float64(pieces)
					cell := image.Pt(int(math.Round(float64(a.X)+along*float64(b.X-a.X))), int(math.Round(float64(a.Y)+along*float64(b.Y-a.Y))))
					if cell != from && w.Cost(cell) == pathfind.Blocked {
						t.Fatalf("the line from %v to %v enters %v", a, b, cell)
					}
					if cell != a {
						sum += float64(w.Cost(cell)) * math.Sqrt(float64(squared(a, b))) / float64(pieces)
					}
				}
			}
			if sum > 1.01*float64(result.Cost) {
				t.Fatalf("%v costs %v, but %v costs %v", steps, result.Cost, lines, sum)
			}
		}
	})
}

func TestStraightening(t *testing.T) {
	oneWay := func(from, to image.Point) bool { return to.X != 2 || from.X != 1 || to.Y == 2 }
	for name, c := range map[string]struct {
		rows    []string
		canStep func(from, to image.Point) bool
		want    []image.Point
	}{
		"open ground":   {[]string{".....", ".....", "....."}, nil, []image.Point{{4, 0}}},
		"a wall":        {[]string{".###.", ".###.", "....."}, nil, []image.Point{{0, 2}, {4, 2}, {4, 0}}},
		"a swamp":       {[]string{".999.", ".999.", "....."}, nil, []image.Point{{0, 2}, {4, 2}, {4, 0}}},
		"a fence":       {[]string{".....", ".#.#.", "...#."}, oneWay, []image.Point{{0, 2}, {2, 2}, {2, 0}, {4, 0}}},
		"a wall's edge": {[]string{".#...", "...##", "#####"}, nil, []image.Point{{0, 1}, {2, 1}, {2, 0}, {4, 0}}},
	} {
		got, _ := new(pathfind.Finder).Find(nil, plan(t, c.rows...), image.Pt(0, 0), image.Pt(4, 0), pathfind.Options{Straighten: true, CanStep: c.canStep})
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
	for _, diagonal := range []bool{false, true} {
		open := newGrid(t, image.Rect(0, 0, 50, 50), nil)
		if got, _ := new(pathfind.Finder).Find(nil, open, image.Pt(1, 40), image.Pt(48, 9), pathfind.Options{Straighten: true, Diagonal: diagonal}); len(got) != 1 {
			t.Errorf("a path over open ground is %v", got)
		}
	}
}

func TestAShortSearchIgnoresTheSizeOfTheGrid(t *testing.T) {
	var f pathfind.Finder
	for name, to := range map[string]image.Point{"open": {9, -7}, "a wall": {12, 0}, "a locked room": {15, 0}, "outside": {-400, 3}} {
		var visited []int
		for _, side := range []int{60, 600} {
			g := newGrid(t, image.Rect(-10, -side, side, side), func(p image.Point) int {
				if max(p.X-15, 15-p.X, p.Y, -p.Y) == 3 {
					return pathfind.Blocked
				}
				return 4
			})
			_, result := f.Find(nil, g, image.Pt(0, 0), to, pathfind.Options{Diagonal: true})
			visited = append(visited, result.Visited)
		}
		if visited[0] != visited[1] || visited[0] > 128 {
			t.Errorf("%s: visited %v cells", name, visited)
		}
	}
}

func TestALimitedSearchLeadsPartOfTheWay(t *testing.T) {
	var f pathfind.Finder
	g, to := newGrid(t, image.Rect(0, 0, 100, 100), nil), image.Pt(99, 0)
	path, result := f.Find(nil, g, image.Pt(0, 0), to, pathfind.Options{Limit: 20})
	if len(path) != 19 || result != (pathfind.Result{Limited: true, Cost: 19, Visited: 20}) {
		t.Errorf("got %v, %+v", path, result)
	}
	for _, limit := range []int{100, 0, -1} {
		if _, result := f.Find(nil, g, image.Pt(0, 0), to, pathfind.Options{Limit: limit}); !result.Arrived || result.Limited {
			t.Errorf("with a limit of %d: %+v", limit, result)
		}
	}
}

func TestReuseAllocatesNothing(t *testing.T) {
	var finder pathfind.Finder
	var field pathfind.Field
	var path []image.Point
	g, closed := scattered(t, 64), 3
	if n := testing.AllocsPerRun(3, func() {
		o := pathfind.Options{Diagonal: true, Straighten: true, CanStep: func(_, to image.Point) bool { return to.X != closed || to.Y > 9 }}
		path, _ = finder.Find(path[:0], g, image.Pt(0, 0), image.Pt(63, 63), o)
		path, _ = finder.Find(path[:0], g, image.Pt(0, 0), image.Pt(70, 30), o)
		field.Build(g, o, image.Pt(0, 0), image.Pt(63, 63))
	}); n != 0 || len(path) == 0 {
		t.Errorf("%v allocations, for the path %v", n, path)
	}
}

func TestBadInput(t *testing.T) {
	for want, area := range map[string]image.Rectangle{
		"no cells":    {Min: image.Pt(3, 3)},
		"more than":   image.Rect(0, 0, 4097, 4096),
		"lie within":  image.Rect(math.MinInt, 0, math.MaxInt, 1),
		"(0,0)-(0,0)": {},
	} {
		if _, err := pathfind.NewGrid(area, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: the error is %v", area, err)
		}
	}
	costs := []int{math.MinInt, 256, math.MaxInt, 1}
	g := newGrid(t, image.Rect(0, 0, 4, 1), func(p image.Point) int { return costs[p.X] })
	g.SetCost(image.Pt(4, 0), 1)
	for x, want := range []int{pathfind.Blocked, pathfind.MaxCost, pathfind.MaxCost, 1, pathfind.Blocked} {
		if got := g.Cost(image.Pt(x, 0)); got != want {
			t.Errorf("cell %d costs %d, want %d", x, got, want)
		}
	}
	var f pathfind.Finder
	if path, result := f.Find(nil, g, image.Pt(-1, 0), image.Pt(2, 0), pathfind.Options{}); path != nil || result.Arrived {
		t.Errorf("from outside: %v, %+v", path, result)
	}
	if path, result := f.Find(nil, g, image.Pt(0, 0), image.Pt(math.MaxInt, math.MinInt), pathfind.Options{}); len(path) != 3 || result.Arrived {
		t.Errorf("to the end of the world: %v, %+v", path, result)
	}
}

func BenchmarkShortPath(b *testing.B) {
	for _, side := range []int{64, 4096} {
		b.Run(strconv.Itoa(side), func(b *testing.B) { benchmarkPath(b, scattered(b, side), image.Pt(20, 12)) })
	}
}

func BenchmarkPathAcross512(b *testing.B) { benchmarkPath(b, scattered(b, 512), image.Pt(511, 511)) }

func benchmarkPath(b *testing.B, g *pathfind.Grid, to image.Point) {
	var f pathfind.Finder
	path, result := f.Find(nil, g, image.Pt(0, 0), to, pathfind.Options{Diagonal: true})
	b.ReportAllocs()
	for b.Loop() {
		path, _ = f.Find(path[:0], g, image.Pt(0, 0), to, pathfind.Options{Diagonal: true})
	}
	b.ReportMetric(float64(result.Visited), "cells")
}
