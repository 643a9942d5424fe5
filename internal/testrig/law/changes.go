package law

import (
	"maps"
	"math"
	"slices"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/scene"
)

// Names lists the changes. Those with a dot are the public mutators.
func Names() []string { return slices.Sorted(maps.Keys(new(World).allChanges())) }

func (w *World) allChanges() map[string]func() {
	all := w.nodeChanges()
	for _, more := range []map[string]func(){
		w.batchChanges(), w.cameraChanges(), w.imageChanges(), w.sceneChanges(),
		w.animationChanges(), w.textureChanges(), w.herdChanges(), w.tileChanges(), w.packageChanges(),
		w.rotationChanges(),
		w.mipmapChanges(),
		w.materialChanges(), w.lightChanges(),
		w.meshChanges(),
		w.stampChanges(),
		w.filterChanges(),
		w.motionChanges(),
		w.layoutChanges(),
	} {
		maps.Copy(all, more)
	}
	return all
}

func (w *World) nodeChanges() map[string]func() {
	node := func(fn func(drowse.Node)) func() { return func() { w.node(fn) } }
	sprite := func(fn func(drowse.Sprite)) func() { return func() { w.sprite(fn) } }
	group := func(fn func(drowse.Group)) func() { return func() { w.group(fn) } }
	layer := func(fn func(drowse.Layer)) func() { return func() { w.anyLayer(fn) } }
	layers := func(fn func(a, b drowse.Layer)) func() {
		return layer(func(a drowse.Layer) {
			w.anyLayer(func(b drowse.Layer) {
				if w.stages[a] == w.stages[b] {
					fn(a, b)
				}
			})
		})
	}
	return map[string]func(){
		"Node.SetPos":      sprite(func(s drowse.Sprite) { s.SetPos(w.pointIn(w.stageOf(s))) }),
		"Node.Move":        node(func(n drowse.Node) { n.Move(w.vec(-6, 6)) }),
		"Node.SetRotation": node(func(n drowse.Node) { n.SetRotation(w.angle()) }),
		"Node.SetScale":    node(func(n drowse.Node) { n.SetScale(pick(w, []geom.Vec{{X: 1, Y: 1}, w.vec(0.5, 2), w.vec(-1, 1)})) }),
		"Node.SetTint":     node(func(n drowse.Node) { n.SetTint(w.color() | 0x808080) }),
		"Node.SetAlpha":    node(func(n drowse.Node) { n.SetAlpha(w.number(0, 2)) }),
		"Node.SetVisible":  node(func(n drowse.Node) { n.SetVisible(w.IntN(3) > 0) }),
		"Node.SetZ":        node(func(n drowse.Node) { n.SetZ(w.number(-2, 2)) }),
		// Picking accepts the changes so far, in the middle of a tick.
		"Scene.Pick": func() { w.app.Pick(w.point()) },
		"odd values": node(func(n drowse.Node) {
			pos, scale := n.Pos(), n.Scale()
			if w.flip() {
				n.SetPos(geom.V(pick(w, []float64{math.NaN(), math.Inf(1), 1e12}), 0))
			} else {
				n.SetScale(pick(w, []geom.Vec{{}, {X: 1}, {X: 1e-20, Y: 1e-20}}))
			}
			n.Scene().After(w.duration(time.Second/10), func() {
				if n.Alive() {
					n.SetPos(pos)
					n.SetScale(scale)
				}
			})
		}),
		"Node.Raise":     node(drowse.Node.Raise),
		"Node.Remove":    node(w.remove),
		"Node.SetParent": node(w.reparent),
		"Node.SetBlend": node(func(n drowse.Node) {
			if !w.Upright {
				n.SetBlend(pick(w, blends))
			}
		}),
		"Sprite.SetImage":  sprite(func(s drowse.Sprite) { w.setImage(s, w.imageFor(w.stageOf(s))) }),
		"Sprite.SetOrigin": sprite(func(s drowse.Sprite) { s.SetOrigin(w.vec(-0.5, 1.5)) }),
		"Sprite.SetFlip":   sprite(func(s drowse.Sprite) { s.SetFlip(w.flip(), w.flip()) }),
		"Sprite.SetRepeat": sprite(func(s drowse.Sprite) { s.SetRepeat(!w.Upright && w.IntN(3) == 0, !w.Upright && w.IntN(4) == 0) }),
		"shape": sprite(func(s drowse.Sprite) {
			w.setImage(s, nil)
			scene.Ref(s.Node).SetShape(w.shape())
		}),
		"Group.NewSprite": group(func(g drowse.Group) { w.addSprite(g, w.pointIn(w.stageOf(g))) }),
		"Group.NewGroup": group(func(g drowse.Group) {
			inner := g.NewGroup()
			inner.SetPos(w.pointIn(w.stageOf(g)).Scale(0.5))
			w.groups = append(w.groups, inner)
			for range w.IntN(20) {
				w.addSprite(inner, w.vec(-30, 30))
			}
		}),
		"Group.Clear":       func() { alive(w, &w.groups, drowse.Group.Clear) },
		"Group.SetSort":     group(func(g drowse.Group) { g.SetSort(drowse.Sort(w.IntN(3))) }),
		"Group.SetClip":     group(func(g drowse.Group) { g.SetClip(pick(w, []geom.Rect{{}, w.rect()})) }),
		"Layer.SetParallax": layer(func(l drowse.Layer) { l.SetParallax(w.vec(0, 1.5)) }),
		"Layer.SetFixed":    layer(func(l drowse.Layer) { l.SetFixed(w.flip()) }),
		"Layer.SetOverlay":  layer(func(l drowse.Layer) { l.SetOverlay(w.IntN(3) > 0) }),
		"Layer.PlaceAbove":  layers(drowse.Layer.PlaceAbove),
		"Layer.PlaceBelow":  layers(drowse.Layer.PlaceBelow),
	}
}

var blends = []drowse.Blend{
	drowse.BlendNormal, drowse.BlendNormal, drowse.BlendAdd, drowse.BlendAdd, drowse.BlendScreen, drowse.BlendMultiply,
	drowse.BlendOverlay, drowse.BlendDarken, drowse.BlendSoftLight, drowse.BlendDifference,
}

func (w *World) addSprite(g drowse.Group, at geom.Vec) drowse.Sprite {
	s := g.NewSprite(w.imageFor(w.stageOf(g)))
	s.SetPos(at)
	w.sprites = append(w.sprites, s)
	return s
}

func (w *World) remove(n drowse.Node) {
	if n.Parent().Alive() || len(w.layers) > 3 {
		n.Remove()
	}
}

func (w *World) reparent(n drowse.Node) {
	w.group(func(g drowse.Group) {
		for outer := g; outer.Alive(); outer = outer.Parent() {
			if outer.Node == n {
				return
			}
		}
		if n.Parent().Alive() && n.Scene() == g.Scene() && w.stageOf(n).rank <= w.stageOf(g).rank {
			n.SetParent(g)
		}
	})
}

func (w *World) shape() *frame.Shape {
	size := w.number(10, 50)
	shape := &frame.Shape{
		Kind: frame.KindBox + frame.Kind(w.IntN(4)), Size: geom.V(size, size), Radius: w.number(0, 4),
		Fill: frame.Color(w.color().WithAlpha(w.number(0.5, 1))), Stroke: frame.Color(w.color()), StrokeWidth: w.number(0, 2),
		Start: w.number(0, 6), Sweep: w.number(0, 7),
	}
	for i := 0; i < 5 && shape.Kind >= frame.KindPolygon; i++ {
		shape.Points = append(shape.Points, w.vec(4, size-4))
	}
	return shape
}

func (w *World) batchChanges() map[string]func() {
	scatter := func(poses []drowse.Pose) {
		for i := range poses {
			poses[i] = drowse.Pose{Pos: w.point().Scale(3), Rotation: w.angle(), Tint: w.color().WithAlpha(w.number(0, 3))}
		}
	}
	look := func(b drowse.Batch) drowse.Look {
		return drowse.Look{Image: w.imageFor(w.stageOf(b)), Scale: w.vec(0.5, 3), OriginShift: w.vec(-1, 1), FlipX: w.flip(), Z: w.number(-9, 9)}
	}
	item := func(fn func(b drowse.Batch, i int)) func() {
		return func() {
			w.batch(func(b drowse.Batch) {
				if b.Len() > 0 {
					fn(b, w.IntN(b.Len()))
				}
			})
		}
	}
	return map[string]func(){
		"Group.NewBatch": func() {
			w.group(func(g drowse.Group) {
				b := g.NewBatch(w.imageFor(w.stageOf(g)), w.IntN(150))
				b.Edit(scatter)
				w.batches = append(w.batches, b)
			})
		},
		"Group.NewBatchWithParts": func() {
			w.group(func(g drowse.Group) {
				st := w.stageOf(g)
				b := g.NewBatchWithParts(w.IntN(100), []*drowse.Image{w.imageFor(st), w.imageFor(st), w.imageFor(st)}[w.IntN(3):]...)
				b.Edit(scatter)
				b.SetSort(drowse.Sort(w.IntN(3)))
				w.batches, w.withParts = append(w.batches, b), append(w.withParts, b)
			})
		},
		"Batch.SetPartTint": item(func(b drowse.Batch, i int) {
			if slices.Contains(w.withParts, b) {
				b.SetPartTint(i, w.IntN(b.Parts()), w.color())
			}
		}),
		"Batch.SetPartLook":  item(func(b drowse.Batch, i int) { b.SetPartLook(i, w.IntN(b.Parts()), look(b)) }),
		"Batch.SetPositions": item(func(b drowse.Batch, i int) { b.SetPositions(i, []geom.Vec{w.point()}) }),
		"Batch.MoveItems": item(func(b drowse.Batch, n int) {
			velocities := make([]drowse.Velocity, n)
			for i := range velocities {
				velocities[i] = drowse.Velocity{Linear: w.vec(-300, 300), Spin: w.angle()}
			}
			b.MoveItems(velocities, 0.1, drowse.Space{Edge: drowse.Edge(w.IntN(4)), Area: geom.XYWH(0, 0, 200, 150)})
		}),
		"interleave": func() {
			w.batch(func(b drowse.Batch) {
				b.SetSort(drowse.SortByY)
				b.Parent().SetSort(drowse.SortByY)
			})
		},
		"batch drifts": func() {
			by := w.vec(-3, 3)
			w.batch(func(b drowse.Batch) {
				b.Edit(func(poses []drowse.Pose) {
					for i := range poses {
						poses[i].Pos = poses[i].Pos.Add(by)
					}
				})
			})
		},
		"Batch.Edit": func() { w.batch(func(b drowse.Batch) { b.Edit(scatter) }) },
		"Batch.Resize": func() {
			w.batch(func(b drowse.Batch) { b.Resize(max(b.Len()+w.IntN(80)-50, 0), w.imageFor(w.stageOf(b))) })
		},
		"Batch.SetSort":   func() { w.batch(func(b drowse.Batch) { b.SetSort(drowse.Sort(w.IntN(3))) }) },
		"Batch.EditRange": item(func(b drowse.Batch, i int) { b.EditRange(i, i+1, scatter) }),
		"Batch.SetLook":   item(func(b drowse.Batch, i int) { b.SetLook(i, look(b)) }),
		"Batch.SetMotion": item(w.launch),
		"moving batch": func() {
			w.layer(func(l drowse.Layer) {
				b := l.NewBatch(w.imageFor(w.stages[l]), 1+w.IntN(3))
				w.batches = append(w.batches, b)
				for i := range b.Len() {
					w.launch(b, i)
				}
			})
		},
	}
}

// launch puts an item in view and has the GPU move it. Few fly off for good, as that repaints everything.
func (w *World) launch(b drowse.Batch, i int) {
	st := w.stageOf(b)
	b.EditRange(i, i+1, func(poses []drowse.Pose) { poses[0].Pos = w.pointIn(st) })
	m := drowse.Motion{Spin: w.angle(), Elapsed: pick(w, []time.Duration{0, w.duration(year)})}
	m.Period = pick(w, []time.Duration{0, w.duration(time.Second), w.duration(300 * time.Second)})
	if m.Period > 0 || w.IntN(8) == 0 {
		m.Velocity = w.vec(-40, 40).Scale(float32(1 / max(m.Period.Seconds(), 1)))
	}
	if w.flip() {
		m.Animation = w.animation(st).Animation
	}
	w.setMotion(b, i, m)
}

// setMotion ends the motion after a while, as it keeps the game awake.
func (w *World) setMotion(b drowse.Batch, i int, m drowse.Motion) {
	b.SetMotion(i, m)
	b.Scene().After(w.duration(time.Second/2), func() {
		if b.Alive() && i < b.Len() {
			b.SetMotion(i, drowse.Motion{})
		}
	})
}
