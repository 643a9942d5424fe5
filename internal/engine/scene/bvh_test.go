package scene

import (
	"image"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// check verifies the links, counts and summaries at and below a node, and returns its depth.
func (t *bvh) check(test *testing.T, at uint32) (depth int) {
	n, count := t.nodes[at], t.nodes[at].count
	if n.left != 0 {
		depth, count = max(t.check(test, n.left), t.check(test, n.right)), t.nodes[n.left].count+t.nodes[n.right].count
		if t.nodes[n.left].parent != at || t.nodes[n.right].parent != at {
			test.Fatalf("the children of node %d have another parent", at)
		}
	} else if slices.ContainsFunc(n.members[:n.count], func(address uint32) bool { return *t.store.leafOf(address) != at }) {
		test.Fatalf("a member of leaf %d knows another leaf", at)
	}
	t.summarize(at)
	if fresh := t.nodes[at].summary; n.count != count || n.count > 0 && n.summary != fresh {
		test.Fatalf("node %d has %d records and %v, want %d and %v", at, n.count, n.summary, count, fresh)
	}
	return depth + 1
}

func TestAHierarchyFindsWhatAScanFindsAndStaysShallow(t *testing.T) {
	const children = 2000
	random := rand.New(rand.NewPCG(1, 1))
	step := float32(0)
	for name, place := range map[string]func() geom.Vec{
		"scattered":    func() geom.Vec { return geom.V(random.Float32(), random.Float32()).Scale(3000) },
		"in a row":     func() geom.Vec { step++; return geom.V(step/4, 0) },
		"at one point": func() geom.Vec { return geom.V(100, 100) },
		"far outliers": func() geom.Vec { return geom.V(1<<random.IntN(50), random.IntN(300)) },
	} {
		t.Run(name, func(t *testing.T) {
			s, img := New(), NewImage("", frame.Memory{Image: image.NewRGBA(image.Rect(0, 0, 16, 16))}, false)
			root, other := s.NewTree(nil).Root(), s.NewTree(nil).Root()
			add := func() Ref {
				r := root.NewSprite(img)
				r.EditPose().Pos = place()
				return r
			}
			var refs []Ref
			for range children {
				refs = append(refs, add())
			}
			indexed := 0
			for range 200 {
				for range 20 {
					r := &refs[random.IntN(children)]
					switch random.IntN(6) {
					case 0:
						r.Remove()
						*r = add()
					case 1:
						r.SetFlag(frame.Hidden, random.IntN(2) == 0)
					case 2:
						[]*Container{root, other}[random.IntN(2)].Adopt(*r)
					case 3:
						r.EditPose().Rotation = float32(random.IntN(2))
					default:
						r.EditPose().Pos = place()
					}
				}
				s.Sync()
				s.Upload(&frame.Frame{})
				tree := root.hierarchy()
				if tree == nil {
					continue
				}
				indexed++
				if depth := tree.check(t, rootNode); depth > 3*bits.Len(children) {
					t.Fatalf("the depth is %d", depth)
				}
				area, features := geom.Around(place(), geom.V(200, 200)), HasRotation*frame.Features(random.IntN(2))
				got, want := tree.find(nil, rootNode, area, features), s.scan(nil, root.children, area, frame.Far, features)
				if !slices.Equal(s.inDrawOrder(root, got), want) {
					t.Fatalf("found %v, want %v", got, want)
				}
			}
			if indexed < 190 {
				t.Errorf("the container had a hierarchy in %d of 200 frames", indexed)
			}
		})
	}
}
