package core

import (
	"slices"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/render"
	"github.com/drowse-engine/drowse/internal/engine/scene"
)

// stage is the layers and cameras of a scene or of a render texture. It exports no
// method, since embedding would carry that into the public types.
type stage struct {
	scene    *Scene
	screen   *screenMap
	id       int
	layers   []*StageLayer
	cameras  []*Camera
	overlays *Camera       // the last of them, which draws the overlays and which no game can reach; nil until the first
	effect   *scene.Effect // of a scene
	freed    bool          // it was a texture's
}

// StageLayer is a drowse.Layer inside the engine: a tree of records, and its place on a stage.
type StageLayer struct {
	*scene.Tree
	layerSettings
	stage *stage
}

// layerSettings is compared to notice changes, so no field may hold NaN.
type layerSettings struct {
	parallax geom.Vec
	fixed    bool
	overlay  bool // only if it is fixed
}

// LayerOf returns the layer that a record is in.
func LayerOf(r scene.Ref) *StageLayer { return LayerOfTree(r.Tree()) }

// LayerOfTree returns the layer that owns a tree.
func LayerOfTree(t *scene.Tree) *StageLayer { return t.Owner.(*StageLayer) }

func (st *stage) init(s *Scene, v *screenMap, camera *Camera) {
	s.app.projections.stages++
	*st = stage{scene: s, screen: v, id: s.app.projections.stages}
	st.addCamera(camera)
}

// NewLayer adds a layer above the others.
func (s *Scene) NewLayer() *StageLayer { return s.newLayer() }

// NewLayer adds a layer above the others.
func (t *Texture) NewLayer() *StageLayer {
	if t.surface == nil {
		panic(textureFreed)
	}
	return t.newLayer()
}

// Layers returns the scene's layers from the bottom up, for reading.
func (s *Scene) Layers() []*StageLayer { return s.layers }

func (st *stage) newLayer() *StageLayer {
	st.scene.mustBeOpen()
	l := &StageLayer{stage: st}
	l.Tree = st.scene.app.Store.NewTree(l)
	l.SetScrolling(geom.Vec{X: 1, Y: 1}, false)
	st.layers = append(st.layers, l)
	l.Root().Ref().OnRemove(func() {
		st.layers = slices.DeleteFunc(st.layers, func(other *StageLayer) bool { return other == l })
		for _, c := range st.cameras {
			delete(c.shows, l)
		}
	})
	return l
}

func (st *stage) removeLayers() {
	for len(st.layers) > 0 {
		st.layers[len(st.layers)-1].Root().Ref().Remove()
	}
}

// Scene returns the scene whose clock and handlers the layer's sprites use.
func (l *StageLayer) Scene() *Scene { return l.stage.scene }

// Scrolling returns how the layer follows a camera.
func (l *StageLayer) Scrolling() (parallax geom.Vec, fixed bool) { return l.parallax, l.fixed }

// SetScrolling changes how the layer follows a camera. A parallax that is not finite is ignored.
func (l *StageLayer) SetScrolling(parallax geom.Vec, fixed bool) {
	if finite(parallax) && (l.parallax != parallax || l.fixed != fixed) {
		a := l.stage.scene.app
		l.parallax, l.fixed, l.overlay = parallax, fixed, l.overlay && fixed
		l.SetProjection(a.projections.slot(projectionKey{l.stage.id, parallax, fixed}))
	}
}

// Overlay reports whether SetOverlay is on.
func (l *StageLayer) Overlay() bool { return l.overlay }

// SetOverlay fixes the layer, and has it drawn on the whole screen after all that the game's cameras draw.
func (l *StageLayer) SetOverlay(on bool) {
	if st := l.stage; on && st.overlays == nil {
		st.overlays = st.addCamera(&Camera{})
	}
	l.SetScrolling(l.parallax, l.fixed || on)
	l.overlay = on
}

// Move puts the layer just above or below another, or above all if that is nil.
func (l *StageLayer) Move(other *StageLayer, above bool) {
	st := l.stage
	if other == nil {
		other = st.layers[len(st.layers)-1]
	}
	if other.stage != st {
		panic("drowse: a layer can be placed only among those of its own scene")
	}
	from, to := slices.Index(st.layers, l), slices.Index(st.layers, other)
	if above && to < from {
		to++
	} else if !above && to > from {
		to--
	}
	if from != to {
		st.layers = slices.Insert(slices.Delete(st.layers, from, from+1), to, l)
	}
}

// Camera returns the first camera that shows the layer, or else the main one.
func (l *StageLayer) Camera() *Camera {
	for _, c := range l.stage.cameras {
		if c.draws(l) {
			return c
		}
	}
	return l.stage.cameras[0]
}

// CameraMask returns a bit for each camera that draws the layer. It is false if the stage has
// more cameras than bits, or two with the same viewport, which the planner cannot tell apart.
func (l *StageLayer) CameraMask() (cameras uint64, ok bool) {
	all := l.stage.cameras
	ok = len(all) <= 64
	for i, c := range all {
		if c.draws(l) {
			cameras |= 1 << i
		}
		for _, earlier := range all[:i] {
			ok = ok && (earlier.box() != c.box() || c == l.stage.overlays) // that one shares no layer
		}
	}
	return cameras, ok
}

// OnCanvas reports whether the layer is drawn to the canvas, and not to a texture or nowhere.
func (l *StageLayer) OnCanvas() bool {
	s := l.stage.scene
	return l.stage == &s.stage && !s.hidden && s.app.stampingOn == nil
}

// PixelScale returns the pixels that a unit of the layer covers at rest.
func (l *StageLayer) PixelScale() float32 {
	if t := l.stage.scene.app.stampingOn; t != nil {
		return t.cameras[0].zoom
	}
	if l.fixed {
		return l.stage.screen.restScale
	}
	return l.stage.screen.restScale * l.Camera().zoom
}

// ToScreen converts a point of the layer to the screen.
func (l *StageLayer) ToScreen(p geom.Vec) geom.Vec {
	return l.stage.screen.projection.FromDevice(l.Camera().projection(l.parallax, l.fixed).ToDevice(p))
}

// FromScreen undoes ToScreen.
func (l *StageLayer) FromScreen(p geom.Vec) geom.Vec { return l.fromScreen(l.Camera(), p) }

func (l *StageLayer) fromScreen(c *Camera, p geom.Vec) geom.Vec {
	return c.projection(l.parallax, l.fixed).FromDevice(l.stage.screen.projection.ToDevice(p))
}

func (st *stage) appendViews(views []render.View) []render.View {
	time, first := st.scene.motionTime(), len(views)
	for i, c := range st.cameras {
		c.pivotAbout(c.Pos())
		box, from := c.box(), len(views)
		if c.background < frame.Transparent {
			views = append(views, render.View{Box: box, Color: c.background & frame.White})
		}
		for _, l := range st.layers {
			if c.draws(l) {
				projection := c.projection(l.parallax, l.fixed)
				projection.Time = time
				view := render.View{Tree: l.Tree, Projection: projection, Box: box, Screen: box, Unit: st.screen.projection.Scale, Camera: i, Stretched: l.Rotated()}
				if i > 0 && l.Features()&scene.HasExposeHook != 0 {
					view.Detail = l.PixelScale()
				}
				views = append(views, view)
			}
		}
		if c.effect != nil {
			views = st.scene.app.viewEffects.wrap(views, from, st, c)
		}
	}
	if st.effect != nil {
		views = st.scene.app.viewEffects.wrap(views, first, st, nil)
	}
	return views
}

// projectionTable gives layers that scroll together one slot of the shader's array of projections,
// so that they can share a draw call. A clash of slots costs only another call.
type projectionTable struct {
	keys   [frame.MaxProjections]projectionKey
	next   int
	stages int
}

type projectionKey struct {
	stage    int
	parallax geom.Vec
	fixed    bool
}

func (t *projectionTable) slot(key projectionKey) int {
	at := slices.Index(t.keys[:], key)
	if at < 0 {
		at, t.next = t.next, (t.next+1)%len(t.keys)
		t.keys[at] = key
	}
	return at
}
