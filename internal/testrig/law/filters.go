package law

import (
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/filter"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/shader"
	"github.com/drowse-engine/drowse/tween"
)

//go:generate go run github.com/drowse-engine/drowse/cmd/shadergen

var filterTheme = Theme{
	Name: "filters", Size: geom.V(120, 90),
	setup: sprites + "grid,grid,walkers,HUD,Scene.NewTexture,show a texture,Sprite.Play,filtered group,filtered group,filter a view",
	often: "filtered group,filter a node,filter a node,filter a view,unfilter,unfilter,flatten,mask,mask,transition,Node.Move,Node.Move,Node.SetPos," +
		"Node.SetVisible,Node.SetAlpha,Node.SetScale,Node.SetParent,Node.SetBlend,Node.Remove,Group.SetClip,members walk,set cells,Image.SetPixels," +
		"animation at the edge,Camera.SetZoom,Scene.NewCamera,Scene.Pick,Layer.SetParallax,scroll home",
	steady: "scroll,scroll back,Node.Move,members walk",
}

func (w *World) filterChanges() map[string]func() {
	return map[string]func(){
		"filter a node": func() { w.filterNode(func(t filter.Target, st *stage) { t.Set(w.filters(st)...) }) },
		"filter a view": func() { w.filterView(func(t filter.Target, st *stage) { t.Set(w.filters(st)...) }) },
		"filtered group": func() {
			w.group(func(parent drowse.Group) {
				g, st := parent.NewGroup(), w.stageOf(parent)
				g.SetPos(w.pointIn(st))
				w.addSprite(g, w.vec(-10, 10))
				w.addSprite(g, w.vec(-30, 30))
				filter.Of(g).Set(w.filters(st)...)
				w.groups = append(w.groups, g)
			})
		},
		"unfilter": func() {
			w.filterAny(func(t filter.Target, _ *stage) {
				t.Set()
				t.SetMask(nil)
			})
		},
		"flatten": func() { w.group(func(g drowse.Group) { filter.Flatten(g, w.IntN(4) > 0) }) },
		"mask":    func() { w.filterAny(w.mask) },
		"transition": func() {
			s, other := pick(w, w.scenes).scene, pick(w, w.scenes).scene
			how := pick(w, []filter.Transition{filter.Fade{}, filter.Wipe{Angle: w.number(0, 6), Softness: w.number(0, 20)}, filter.Dissolve{}})
			if s == other {
				tween.Start(s, filter.Show(s, how, w.duration(time.Second/4)))
			} else {
				tween.Start(s, filter.Switch(other, s, how, w.duration(time.Second/4)))
			}
		},
	}
}

func (w *World) filterNode(fn func(filter.Target, *stage)) {
	switch n := w.IntN(4); n {
	case 0:
		w.batch(func(b drowse.Batch) { fn(filter.Of(b), w.stageOf(b)) })
	case 1:
		w.anyLayer(func(l drowse.Layer) { fn(filter.Of(l), w.stageOf(l)) })
	default:
		alive(w, &w.groups, func(g drowse.Group) { fn(filter.Of(g), w.stageOf(g)) })
	}
}

func (w *World) filterView(fn func(filter.Target, *stage)) {
	if c := pick(w, w.cameras); w.flip() || c.stage.texture != nil {
		fn(filter.OfCamera(c.Camera), c.stage)
	} else {
		fn(filter.OfScene(c.stage.scene), c.stage)
	}
}

func (w *World) filterAny(fn func(filter.Target, *stage)) {
	if w.IntN(4) == 0 {
		w.filterView(fn)
	} else {
		w.filterNode(fn)
	}
}

// mask makes a new sprite, group or layer the mask of a target. Other changes then move it, and put things into it.
func (w *World) mask(t filter.Target, st *stage) {
	parent := w.addLayer(st).Group
	var mask drowse.AnyNode = parent
	if w.IntN(3) > 0 {
		parent = parent.NewGroup()
		w.groups, mask = append(w.groups, parent), parent
	}
	sprite := w.addSprite(parent, st.size.Scale(0.5).Add(w.vec(-20, 20)))
	sprite.SetScale(w.vec(1, 4))
	if w.flip() {
		mask = sprite
	}
	w.group(func(g drowse.Group) {
		if mask.AsNode().Parent().Alive() && w.stageOf(g) == st && g.Layer() != parent.Layer() {
			mask.AsNode().SetParent(g)
		}
	})
	if w.flip() {
		t.SetInvertedMask(mask)
	} else {
		t.SetMask(mask)
	}
}

func (w *World) filters(st *stage) []filter.Filter {
	all := []filter.Filter{w.filter(st)}
	for w.IntN(4) == 0 {
		all = append(all, w.filter(st))
	}
	return all
}

func (w *World) filter(st *stage) filter.Filter {
	switch w.IntN(14) {
	case 0:
		return filter.Blur{Radius: w.number(0, 20)}
	case 1:
		return filter.Bloom{Radius: w.number(0, 20), Threshold: w.number(0, 1)}
	case 2:
		return filter.Glow{Color: w.color(), Radius: w.number(0, 10)}
	case 3:
		return filter.DropShadow{Color: w.color(), Offset: w.vec(-8, 8), Blur: max(w.number(-10, 10), 0)}
	case 4:
		return filter.Outline{Color: w.color(), Width: w.number(0, 3)}
	case 5:
		return filter.Contrast(w.number(-1, 1))
	case 6:
		return filter.Pixelate{Size: w.number(1, 9)}
	case 7:
		return filter.Vignette{Amount: 1}
	case 8:
		return filter.Displacement{Distance: w.number(0, 6), Map: w.imageFor(st), Velocity: w.vec(0, 0.125).Scale(80)}
	case 9:
		return filter.Dissolve{Amount: w.number(0, 1), Edge: 0.125, EdgeColor: w.color()}
	case 10:
		return filter.CRT{Bend: w.number(0, 6), Scanlines: 0.5, Fringe: 1, Flicker: w.number(0, 0.125)}
	case 11:
		return filter.Shader(stray, w.vec(-30, 30), filter.Anywhere)
	}
	return filter.Shader(stray, w.vec(-12, 12), w.number(0, 8))
}

// stray is a shader that misbehaves: it may read beyond its reach, and it colors what is transparent.
//
//drowse:shader
func stray(in shader.Pixel, offset geom.Vec) shader.Color {
	return in.At(offset).Over(shader.Color{G: 0.125, A: 0.25})
}
