package law

import (
	"slices"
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
		"filter a node": func() { w.filterNode(w.setFilters) },
		"filter a view": func() { w.filterView(w.setFilters) },
		"filtered group": func() {
			w.group(func(parent drowse.Group) {
				g, st := parent.NewGroup(), w.stageOf(parent)
				g.SetPos(w.pointIn(st))
				w.addSprite(g, w.vec(-10, 10))
				w.addSprite(g, w.vec(-30, 30))
				w.setFilters(w.filterTarget(g))
				w.groups = append(w.groups, g)
			})
		},
		"unfilter": func() {
			w.filterAny(func(t filterTarget) {
				t.Set()
				t.SetMask(nil)
			})
		},
		"flatten": func() { w.group(func(g drowse.Group) { filter.Flatten(g, w.IntN(4) > 0) }) },
		"mask":    func() { w.filterAny(w.mask) },
		"transition": func() {
			s, other := pick(w, w.scenes).scene, pick(w, w.scenes).scene
			how := fromHalf{pick(w, []filter.Transition{filter.Fade{}, filter.Wipe{Angle: w.number(0, 6), Softness: w.number(0, 20)}, filter.Dissolve{}})}
			step := filter.Show(s, how, w.duration(time.Second/4))
			if s != other {
				step = filter.Switch(other, s, how, w.duration(time.Second/4))
			}
			tween.Start(s, step)
		},
	}
}

// fromHalf is a transition that begins half done, so that a paused scene is not left blank.
type fromHalf struct{ how filter.Transition }

func (h fromHalf) AddStage(to *filter.Passes, shown float32) { h.how.AddStage(to, 0.5+shown/2) }

// filterTarget is a target, with what tells whether it is still there.
type filterTarget struct {
	filter.Target
	stage *stage
	alive func() bool
}

func (w *World) filterTarget(n drowse.AnyNode) filterTarget {
	return filterTarget{filter.Of(n), w.stageOf(n), n.AsNode().Alive}
}

// setFilters also takes the filters off the oldest target, since many of them would take the software renderer minutes.
func (w *World) setFilters(t filterTarget) {
	const most = 3
	if len(w.filtered) == most {
		if w.filtered[0].alive() {
			w.filtered[0].Set()
		}
		w.filtered = w.filtered[1:]
	}
	w.filtered = append(w.filtered, t)
	all := []filter.Filter{w.filter(t.stage)}
	if w.IntN(4) == 0 {
		all = append(all, w.filter(t.stage))
	}
	t.Set(all...)
}

func (w *World) filterNode(fn func(filterTarget)) {
	switch w.IntN(4) {
	case 0:
		w.batch(func(b drowse.Batch) { fn(w.filterTarget(b)) })
	case 1:
		w.anyLayer(func(l drowse.Layer) { fn(w.filterTarget(l)) })
	default:
		alive(w, &w.groups, func(g drowse.Group) { fn(w.filterTarget(g)) })
	}
}

func (w *World) filterView(fn func(filterTarget)) {
	if c := pick(w, w.cameras); w.flip() || c.stage.texture != nil {
		fn(filterTarget{filter.OfCamera(c.Camera), c.stage, func() bool { return slices.Contains(w.cameras, c) }})
	} else {
		fn(filterTarget{filter.OfScene(c.stage.scene), c.stage, func() bool { return slices.Contains(w.scenes, c.stage) }})
	}
}

func (w *World) filterAny(fn func(filterTarget)) {
	if w.IntN(4) == 0 {
		w.filterView(fn)
	} else {
		w.filterNode(fn)
	}
}

// mask makes a new sprite, group or layer the mask of a target. Other changes then move it, and put things into it.
func (w *World) mask(t filterTarget) {
	st := t.stage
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

func (w *World) filter(st *stage) filter.Filter {
	var pace float32 // seldom, as a game that stays awake takes longer to check
	if w.IntN(4) == 0 {
		pace = 1
	}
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
		return filter.Displacement{Distance: w.number(0, 6), Map: w.shaderImageFor(st), Velocity: geom.V(10*pace, 0)}
	case 9:
		return filter.Dissolve{Amount: w.number(0, 1), Edge: 0.125, EdgeColor: w.color()}
	case 10:
		return filter.CRT{Bend: w.number(0, 6), Scanlines: 0.5, Fringe: 1, Flicker: pace / 8}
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
