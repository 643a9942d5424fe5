//go:build !js

package light_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/light"
)

// isBlocked walks a ray in small steps, and reports whether it leaves one of the solid things.
func isBlocked(from, to geom.Vec, solids []func(geom.Vec) bool) bool {
	steps := int(from.Dist(to)*8) + 1
	for _, isSolid := range solids {
		inside := false
		for i := 0; i <= steps && !isSolid(from); i++ {
			now := isSolid(from.Lerp(to, float32(i)/float32(steps)))
			if inside && !now {
				return true
			}
			inside = now
		}
	}
	return false
}

func TestShadowsMatchRays(t *testing.T) {
	seeds, lit, dark := 12, 0, 0
	if testing.Short() {
		seeds = 3
	}
	for seed := range uint64(seeds) {
		g, r := start(t), rand.New(rand.NewPCG(seed, 1))
		number := func(most float32) float32 { return r.Float32() * most }
		lamp := g.lamp(flat, 30+number(40), 30+number(40))
		lamp.SetRotation(number(7))
		lamp.SetScale(geom.V(1-2*r.IntN(2), 1))
		walls := g.walls(40, 40)
		walls.SetScale(geom.V(0.5-float32(seed%2), 0.5))
		walls.SetRotation(number(7) * float32(seed/2%2))
		walls.SetPos(geom.V(50, 50).Sub(walls.ToWorld(geom.V(200, 200))))
		for range 60 + seed%3*60 {
			walls.SetCell(r.IntN(40), r.IntN(40), 0)
		}
		x, y := walls.CellAt(walls.FromWorld(lamp.Pos()))
		walls.SetCell(x, y, -1)
		g.dark.AddTiles(walls, nil)
		solids := []func(geom.Vec) bool{func(p geom.Vec) bool { return walls.Cell(walls.CellAt(walls.FromWorld(p))) == 0 }}
		for range seed % 3 * 3 {
			box := g.dark.NewBox(geom.XYWH(0, 0, 3+number(20), 3+number(6)))
			box.SetPos(geom.V(number(100), number(100)))
			box.SetRotation(number(7))
			box.SetScale(geom.V(1-2*r.IntN(2), 1))
			solids = append(solids, func(p geom.Vec) bool { return box.Rect().Contains(box.FromWorld(p)) })
		}
		picture := g.Picture()
		for range 60 {
			x, y := r.IntN(100), r.IntN(100)
			p := geom.V(x, y).Add(geom.V(0.5, 0.5))
			blocked, nearEdge := isBlocked(lamp.Pos(), p, solids), false
			for i := 0; i < 24 && !nearEdge; i++ {
				nearEdge = isBlocked(lamp.Pos(), p.Add(geom.Polar(float32(i)*2.4, 0.4+float32(i)/18)), solids) != blocked
			}
			switch got := picture.RGBAAt(x, y).R; {
			case nearEdge:
			case blocked && got == 0:
				dark++
			case !blocked && got >= 240: // a sliver of shadow may lie between the probes
				lit++
			default:
				t.Errorf("seed %d: (%d, %d) has the brightness %d, and is blocked: %v", seed, x, y, got, blocked)
			}
		}
	}
	if min(lit, dark) < 5*seeds {
		t.Errorf("only %d lit and %d dark pixels were compared", lit, dark)
	}
}

// The room's walls are tiles that touch only at their corners, the worst case for leaks.
func TestNoLightLeavesAClosedRoom(t *testing.T) {
	g := start(t)
	walls := g.walls(10, 10)
	fromMiddle := func(x, y int) int { return max(x-4, 4-x) + max(y-4, 4-y) }
	for i := range 100 {
		if fromMiddle(i%10, i/10) == 3 {
			walls.SetCell(i%10, i/10, 0)
		}
	}
	g.dark.AddTiles(walls, nil)
	lamp := g.lamp(light.Config{Radius: 200, Falloff: 1e-6}, 0, 0)
	for _, at := range []geom.Vec{{X: 45, Y: 45}, {X: 40, Y: 40}, {X: 30, Y: 45}, {X: 51.3, Y: 37.7}, {X: 60, Y: 40}} {
		lamp.SetPos(at)
		picture := g.Picture()
		for i := range 100 * 100 {
			x, y := i%100, i/100
			// Smoothing reaches one pixel past a wall.
			nearest := min(fromMiddle((x-1)/10, (y-1)/10), fromMiddle((x+1)/10, (y-1)/10), fromMiddle((x-1)/10, (y+1)/10), fromMiddle((x+1)/10, (y+1)/10))
			if got := picture.RGBAAt(x, y).R; nearest > 3 && got > 0 {
				t.Fatalf("from %v, the light at (%d, %d) is %d", at, x, y, got)
			}
		}
		g.expect("inside", 45, 45, 0xffffff)
	}
}

func TestNoOccluderIsDropped(t *testing.T) {
	const posts = 150
	g := start(t)
	g.lamp(light.Config{Radius: 200, Falloff: 1e-6}, 50, 50)
	for i := range posts {
		box := g.dark.NewBox(geom.XYWH(30, -1, 2, 2)) // they overlap
		box.SetPos(geom.V(50, 50))
		box.SetRotation(2 * math.Pi * float32(i) / posts)
	}
	picture := g.Picture()
	for i := range 100 * 100 {
		distance, got := geom.V(i%100, i/100).Dist(geom.V(49.5, 49.5)), picture.RGBAAt(i%100, i/100).R
		if distance > 3 && distance < 29 && got < 253 || distance > 34 && got > 0 {
			t.Fatalf("at the distance %v, the light at (%d, %d) is %d", distance, i%100, i/100, got)
		}
	}
}
