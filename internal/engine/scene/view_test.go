package scene

import (
	"cmp"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// sortedCrowd is a batch that sorts by y, in a store whose chunks are handed out in no order.
type sortedCrowd struct {
	*Container
	img *Image
}

func newSortedCrowd(n, parts int) sortedCrowd {
	s, img := New(), NewImage("", frame.Memory{Image: image.NewRGBA(image.Rect(0, 0, 16, 16))}, false)
	root := s.NewTree(nil).Root()
	earlier := root.NewBatch()
	earlier.Resize(1000, img)
	earlier.Ref().Remove()
	s.Sync()
	c := sortedCrowd{root.NewBatch(), img}
	if parts > 1 {
		c.SetParts(slices.Repeat([]*Image{img}, parts))
	}
	c.ResizeItems(n, img)
	c.SetSort(ByY)
	return c
}

func (c sortedCrowd) place(from, to int, where func() geom.Vec) {
	poses := c.BeginItems(from, to)
	for i := range poses {
		poses[i].Pos = where()
	}
	c.EndItems(from, to)
}

// frame syncs, and returns the records that are listed for an area.
func (c sortedCrowd) frame(area geom.Rect) []uint32 {
	c.store.Sync()
	records, _ := c.store.visible(c.Container, area, &query{area: area, view: area})
	c.store.Upload(&frame.Frame{})
	return records
}

// check compares a list with a plain stable sort of all that touches the area.
func (c sortedCrowd) check(t *testing.T, listed []uint32, area geom.Rect) {
	t.Helper()
	s := c.store
	outside := func(address uint32) bool { return !s.matches(address, area, 0) }
	want := slices.DeleteFunc(slices.Clone(c.children), outside)
	depth := func(address uint32) float32 {
		if c.sort == ByZ {
			return s.Look(address).Z
		}
		return s.depth(address)
	}
	if c.sort != ByInsertion {
		slices.SortStableFunc(want, func(a, b uint32) int { return cmp.Compare(depth(a), depth(b)) })
	}
	if got := slices.DeleteFunc(slices.Clone(listed), outside); !slices.Equal(got, want) {
		t.Fatalf("the %d listed records are not the %d that touch the area, in order", len(got), len(want))
	}
}

func TestAViewIsInOrderHoweverACrowdMoves(t *testing.T) {
	const n = 6000
	random := rand.New(rand.NewPCG(1, 1))
	odd := []float32{0, float32(math.Copysign(0, -1)), float32(math.NaN()), float32(math.Inf(1)), -3e38, 1e-40}
	for name, y := range map[string]func() float32{
		"scattered":      func() float32 { return 700 * random.Float32() },
		"whole pixels":   func() float32 { return float32(random.IntN(300)) },
		"one row":        func() float32 { return 100 },
		"nearly one row": func() float32 { return 100 + float32(random.IntN(200)/199)*random.Float32() },
		"two far crowds": func() float32 { return random.Float32() + float32(random.IntN(2))*1e5 },
		"a long tail":    func() float32 { return float32(math.Exp(4 * random.NormFloat64())) },
		"odd values":     func() float32 { return append(odd, -random.Float32(), random.Float32())[random.IntN(len(odd)+2)] },
	} {
		for _, parts := range []int{1, 3} {
			t.Run(name, func(t *testing.T) {
				c, area := newSortedCrowd(n, parts), unbounded
				where := func() geom.Vec { return geom.V(1000*random.Float32(), y()) }
				c.place(0, n, where)
				for range 60 {
					switch i := random.IntN(n); random.IntN(12) {
					case 0:
						c.place(0, n, where)
					case 1:
						area = []geom.Rect{unbounded, geom.XYWH(random.IntN(300), -50, 500, 1e6)}[random.IntN(2)]
					case 2:
						c.SetSort([]Sort{ByY, ByY, ByZ, ByInsertion}[random.IntN(4)])
					case 3, 4:
						scale := geom.V(1, 1).Scale(float32(1 + random.IntN(9)))
						c.SetPart(i, random.IntN(parts), c.img, frame.Look{Scale: scale, Z: float32(random.IntN(9) - 4)})
					default:
						c.place(i, min(i+random.IntN(3)*random.IntN(60), n), where)
					}
					c.check(t, c.frame(area), area)
				}
			})
		}
	}
}

func TestBatchesAndSpritesInterleaveInOrder(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	where := func() geom.Vec { return geom.V(0, random.IntN(300)) }
	first := newSortedCrowd(2000, 2)
	s, root := first.store, first.Ref().Parent()
	root.SetSort(ByY)
	first.place(0, 2000, where)
	want := slices.Clone(first.children)
	for _, n := range []int{30, 700} {
		for range 20 {
			sprite := root.NewSprite(first.img)
			sprite.EditPose().Pos = where()
			want = append(want, sprite.Address())
		}
		c := sortedCrowd{root.NewBatch(), first.img}
		c.ResizeItems(n, c.img)
		c.SetSort(ByY)
		c.place(0, n, where)
		want = append(want, c.children...)
	}
	s.Sync()
	slices.SortStableFunc(want, func(a, b uint32) int { return cmp.Compare(s.depth(a), s.depth(b)) })
	if got := s.collectTree(root.tree, query{area: unbounded, view: unbounded}, SinglePass); !slices.Equal(got[0].Records, want) {
		t.Errorf("%d records are not the %d of all children, in order", len(got[0].Records), len(want))
	}
}

func TestAMoverFindsItsPlaceAmongHoles(t *testing.T) {
	c := newSortedCrowd(0, 1)
	c.Container = c.Ref().Parent().NewGroup()
	c.SetSort(ByZ)
	var sprites []Ref
	for range 1000 {
		sprites = append(sprites, c.NewSprite(c.img))
	}
	for _, sprite := range sprites[400:600] {
		sprite.Remove()
	}
	for _, sprite := range sprites[:400] {
		sprite.EditPose().Pos.X++
		c.check(t, c.frame(unbounded), unbounded)
	}
}

func TestAFewMoversAreMergedIntoTheLastOrder(t *testing.T) {
	const n = 50_000
	random := rand.New(rand.NewPCG(1, 1))
	where := func() geom.Vec { return geom.V(random.Float32(), random.Float32()).Scale(1000) }
	c, area := newSortedCrowd(n, 1), geom.XYWH(0, 0, 500, 1000)
	c.place(0, n, where)
	for i := range 40 {
		c.place(100*i, 100*i+5, where)
		before := c.store.Visited
		c.check(t, c.frame(area), area)
		// By then the crowd has its hierarchy.
		if visited := c.store.Visited - before; i > 30 && visited > 1000 {
			t.Fatalf("5 movers had %d records visited", visited)
		}
	}
}

func BenchmarkSortACrowd(b *testing.B) {
	const n = 200_000
	random := rand.New(rand.NewPCG(1, 1))
	for name, y := range map[string]func() float32{
		"scattered":    func() float32 { return 720 * random.Float32() },
		"whole pixels": func() float32 { return float32(random.IntN(720)) },
	} {
		b.Run(name, func(b *testing.B) {
			c := newSortedCrowd(n, 1)
			c.place(0, n, func() geom.Vec { return geom.V(0, y()) })
			c.frame(unbounded)
			for b.Loop() {
				c.store.listView(c.Container, frame.Everywhere)
			}
		})
	}
}
