package pathfind_test

import (
	"flag"
	"image"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/drowse-engine/drowse/pathfind"
	"pgregory.net/rapid"
)

// seeded makes a property test repeat, unless -rapid.seed asks for other cases.
func seeded(t *testing.T) {
	t.Helper()
	if flag.Lookup("rapid.seed").Value.String() == "0" {
		if err := flag.Set("rapid.seed", "1"); err != nil {
			t.Fatal(err)
		}
	}
}

func newGrid(t rapid.TB, area image.Rectangle, cost func(image.Point) int) *pathfind.Grid {
	t.Helper()
	g, err := pathfind.NewGrid(area, cost)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// plan returns a grid in which # is blocked, a digit is a cost, and anything else costs 1.
func plan(t *testing.T, rows ...string) *pathfind.Grid {
	return newGrid(t, image.Rect(0, 0, len(rows[0]), len(rows)), func(p image.Point) int {
		switch c := rows[p.Y][p.X]; {
		case c == '#':
			return pathfind.Blocked
		case c >= '1' && c <= '9':
			return int(c - '0')
		}
		return 1
	})
}

// world is a random grid and a way to move on it, with a slow and plain account of the rules.
type world struct {
	*pathfind.Grid
	options pathfind.Options
	random  *rand.Rand
}

func drawWorld(t *rapid.T) world {
	w := world{random: rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))}
	corner := image.Pt(w.random.IntN(100)-80, w.random.IntN(100)-80)
	area := image.Rect(0, 0, 1+w.random.IntN(24), 1+w.random.IntN(24)).Add(corner)
	walls, least, spread := w.random.IntN(45), 1+w.random.IntN(3), 1+w.random.IntN(2)*w.random.IntN(250)
	w.Grid = newGrid(t, area, func(image.Point) int {
		if w.random.IntN(100) < walls {
			return pathfind.Blocked
		}
		return least + w.random.IntN(spread)
	})
	w.SetCost(w.cell(0), 1)
	w.options.Diagonal = rapid.Bool().Draw(t, "diagonal")
	if rapid.Bool().Draw(t, "doors") {
		w.options.CanStep = func(a, b image.Point) bool { return (a.X*3+a.Y*5+b.X*7+b.Y*13)%11 != 0 }
	}
	return w
}

// cell returns a cell of the grid, or up to margin outside it.
func (w world) cell(margin int) image.Point {
	r := w.Area().Inset(-margin)
	return r.Min.Add(image.Pt(w.random.IntN(r.Dx()), w.random.IntN(r.Dy())))
}

// step returns what it costs to go from a to b in one step, which is infinite if that is not allowed.
func (w world) step(a, b image.Point) float64 {
	d, length := b.Sub(a), 1.0
	if d.X*d.Y != 0 {
		length = 99.0 / 70
		if !w.options.Diagonal || w.Cost(image.Pt(a.X, b.Y)) == 0 || w.Cost(image.Pt(b.X, a.Y)) == 0 {
			return math.Inf(1)
		}
	}
	if a == b || !d.In(image.Rect(-1, -1, 2, 2)) || w.Cost(b) == 0 || w.options.CanStep != nil && !w.options.CanStep(a, b) {
		return math.Inf(1)
	}
	return length * float64(w.Cost(b))
}

// dijkstra returns the cost of every cell that can be reached.
func (w world) dijkstra(from image.Point) map[image.Point]float64 {
	done, open := map[image.Point]float64{}, map[image.Point]float64{from: 0}
	for len(open) > 0 {
		cell, least := from, math.Inf(1)
		for p, cost := range open {
			if cost < least {
				cell, least = p, cost
			}
		}
		done[cell] = least
		delete(open, cell)
		for i := range 9 {
			next := cell.Add(image.Pt(i%3-1, i/3-1))
			_, isDone := done[next]
			old, isOpen := open[next]
			if cost := least + w.step(cell, next); !isDone && !math.IsInf(cost, 1) && (!isOpen || cost < old) {
				open[next] = cost
			}
		}
	}
	return done
}

func same(a float32, b float64) bool { return math.Abs(float64(a)-b) <= 1e-6*b && !math.IsInf(b, 0) }

func squared(a, b image.Point) int { return (a.X-b.X)*(a.X-b.X) + (a.Y-b.Y)*(a.Y-b.Y) }

// scattered returns a square grid in which a fifth of the cells are blocked, but none near a corner.
func scattered(t rapid.TB, side int) *pathfind.Grid {
	random := rand.New(rand.NewPCG(1, 2))
	return newGrid(t, image.Rect(0, 0, side, side), func(p image.Point) int {
		if random.IntN(5) == 0 && p.X+p.Y > 8 && p.X+p.Y < 2*side-10 {
			return pathfind.Blocked
		}
		return 1
	})
}
