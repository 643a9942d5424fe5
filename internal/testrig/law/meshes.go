package law

import (
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/mesh"
)

var meshTheme = Theme{
	Name: "meshes", Size: geom.V(160, 120), Slanted: true,
	setup: sprites + "Scene.NewTexture,split image,Image.Sub,mesh,mesh,mesh,rope,rope,trail",
	often: "mesh,move a vertex,move a vertex,color a vertex,ripple,new triangles,mesh image,rope,rope points,rope style,trail,clear a trail,drag a trail," +
		"Node.Move,Node.SetRotation,Node.SetBlend,Node.SetParent,Node.Remove,Group.SetClip,Image.SetPixels,Image.SetFilter,Scene.Pick,Camera.SetRotation," +
		"material,outline a layer,fill,scroll home",
	steady: "scroll,ripple,drag a trail,move a vertex",
}

// geometry is what package mesh has made.
type geometry struct {
	meshes []*mesh.Mesh
	ropes  []*mesh.Rope
	trails []trail
}

type trail struct {
	*mesh.Trail
	target drowse.Sprite
}

func (w *World) meshChanges() map[string]func() {
	slanted := func(add func()) func() {
		return func() {
			if !w.Upright {
				add()
			}
		}
	}
	vertex := func(change func(*mesh.Vertex)) func() {
		return edit(w, &w.meshes, func(m *mesh.Mesh) {
			i := w.IntN(m.Len())
			v := m.Vertex(i)
			change(&v)
			m.SetVertex(i, v)
		})
	}
	return map[string]func(){
		"mesh": slanted(widget(w, &w.meshes, func(g drowse.Group) *mesh.Mesh {
			vertices, indexes := w.triangles()
			return mesh.New(g, w.meshImage(g), vertices, indexes)
		})),
		"move a vertex":  vertex(func(v *mesh.Vertex) { v.Pos = v.Pos.Add(w.vec(-9, 9)) }),
		"color a vertex": vertex(func(v *mesh.Vertex) { v.Color, v.UV = w.color().WithAlpha(w.number(0, 1)), w.vec(0, 1.25) }),
		"ripple": edit(w, &w.meshes, func(m *mesh.Mesh) {
			m.Edit(func(vertices []mesh.Vertex) {
				for i := range vertices {
					vertices[i].Pos.Y += w.number(-1, 1)
				}
			})
		}),
		"new triangles": edit(w, &w.meshes, func(m *mesh.Mesh) { m.Set(w.triangles()) }),
		"mesh image":    edit(w, &w.meshes, func(m *mesh.Mesh) { m.SetImage(w.meshImage(m)) }),
		"rope":          slanted(widget(w, &w.ropes, func(g drowse.Group) *mesh.Rope { return mesh.NewRope(g, w.path(), w.ropeStyle(g)) })),
		"rope points":   edit(w, &w.ropes, func(r *mesh.Rope) { r.SetPoints(w.path()) }),
		"rope style":    edit(w, &w.ropes, func(r *mesh.Rope) { r.SetStyle(w.ropeStyle(r)) }),
		"trail": slanted(func() {
			w.sprite(func(s drowse.Sprite) {
				w.trails = append(w.trails, trail{mesh.NewTrail(s.Layer(), s, w.duration(time.Second/5), w.ropeStyle(s)), s})
			})
		}),
		"clear a trail": edit(w, &w.trails, trail.Clear),
		"drag a trail": edit(w, &w.trails, func(t trail) {
			if t.target.Alive() {
				t.target.Move(w.vec(-20, 20))
			}
		}),
	}
}

func (w *World) meshImage(n drowse.AnyNode) *drowse.Image {
	return pick(w, []*drowse.Image{nil, w.imageFor(w.stageOf(n)), w.imageFor(w.stageOf(n))})
}

// triangles returns a bent grid. Some have enough triangles for an index, and some repeat their image.
func (w *World) triangles() ([]mesh.Vertex, []int) {
	cells, repeats := pick(w, []int{1, 2, 4, 12}), pick(w, []float32{1, 1, 2.5})
	vertices, indexes := mesh.Grid(geom.Around(geom.Vec{}, w.vec(10, 90)), cells, cells)
	for i, v := range vertices {
		vertices[i] = mesh.Vertex{Pos: v.Pos.Add(w.vec(-2, 2)), UV: v.UV.Scale(repeats), Color: w.color() | 0x808080}
	}
	return vertices, indexes
}

func (w *World) path() (points []geom.Vec) {
	for range w.IntN(7) {
		points = append(points, w.vec(-40, 40))
	}
	return points
}

func (w *World) ropeStyle(n drowse.AnyNode) mesh.RopeStyle {
	return mesh.RopeStyle{
		Image: w.meshImage(n), Repeat: w.flip(), Width: w.number(1, 12), Colors: []drowse.Color{w.color(), w.color(), w.color()}[:w.IntN(4)],
		Alphas: pick(w, [][]float32{nil, {1, 0}}), Scales: pick(w, [][]float32{nil, {0.5, 1, 0.5, 0}}),
	}
}
