// Package render decides what a frame has to draw, and describes it for a renderer.
// It knows about damage, layer caches and draw calls, and nothing about any graphics API.
package render

import (
	"slices"

	"github.com/drowse-engine/drowse/internal/engine/damage"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/scene"
)

// View is one layer seen through one camera or, without a layer, a box of plain color.
type View struct {
	Tree       *scene.Tree
	Projection frame.Projection
	Box        frame.Box
	Color      frame.Color
	// Camera tells the cameras of one scene apart.
	Camera int
}

// Surface is a picture that is kept up to date: the canvas, or a render texture.
type Surface struct {
	// Views are drawn in order. The first fills the surface. They are set before each Watch.
	Views []View

	target int32
	bitmap *scene.Bitmap // of a render texture
	exists bool
	damage damage.Set
	seen   []View
}

// Off lists the optimizations that are switched off, for measuring.
type Off struct{ Batching, Caches, Partial, Opaque, Sliding bool }

// Planner turns the store's damage into frames.
type Planner struct {
	Off Off
	// MaxTexture is the side of the largest texture that a cache may use.
	MaxTexture int32
	// MaxCanvas is the side beyond which the canvas is not enlarged for sliding.
	MaxCanvas int32
	// Resampled means that the host scales the canvas with filtering, so it cannot slide exactly.
	Resampled bool
	// Canvas is what the user sees.
	Canvas Surface

	store    *scene.Store
	textures []*Surface
	frame    frame.Frame
	order    scene.Order
	batch    batch

	caches     []*cache
	repainting bool // the next frame is full, but not because the scene moves
	fullFrames int  // full frames in a row at one scale
	nextPlan   int  // full frames until the caches are chosen again

	slide   slide
	shifted []View

	targets     int32
	freeTargets []int32
	dropped     []int32
}

// New returns a planner with an empty canvas.
func New(store *scene.Store) *Planner { return &Planner{store: store, MaxTexture: frame.PageSize} }

// NewTexture returns a surface whose picture is copied into bitmap.
func (p *Planner) NewTexture(bitmap *scene.Bitmap) *Surface {
	s := &Surface{target: p.newTarget(), bitmap: bitmap}
	p.textures = append(p.textures, s)
	return s
}

// FreeTexture ends a surface.
func (p *Planner) FreeTexture(s *Surface) {
	p.textures = slices.DeleteFunc(p.textures, func(t *Surface) bool { return t == s })
	p.dropped = append(p.dropped, s.target)
}

// Target returns the renderer's name for the surface.
func (s *Surface) Target() int32 { return s.target }

func (p *Planner) newTarget() int32 {
	if n := len(p.freeTargets); n > 0 {
		id := p.freeTargets[n-1]
		p.freeTargets = p.freeTargets[:n-1]
		return id
	}
	p.targets++
	return p.targets
}

// Watch damages what the cameras have changed, and tells the layers where their own
// damage goes. It is called before each Sync of the store.
func (p *Planner) Watch() {
	for _, tree := range p.store.Trees() {
		tree.Watchers = tree.Watchers[:0]
	}
	p.watchSlide()
	if rescaled := p.Canvas.watch(); rescaled {
		p.fullFrames = 0
	}
	for _, s := range p.textures {
		s.watch()
	}
	p.watchCaches()
}

func (s *Surface) watch() (rescaled bool) {
	if bounds := s.Views[0].Box; bounds != s.damage.Bounds() {
		s.damage.Resize(bounds)
		s.damage.Fill()
		s.exists = false
	}
	rescaled = compare(s.seen, s.Views, &s.damage)
	clear(s.seen)
	s.seen = append(s.seen[:0], s.Views...)
	for _, v := range s.Views {
		if v.Tree != nil {
			v.Tree.Watchers = append(v.Tree.Watchers, scene.Watcher{Projection: v.Projection, Box: v.Box, Damage: &s.damage, Onscreen: true})
		}
	}
	return rescaled
}

// compare damages the areas of the views that were added, removed or changed.
func compare(old, now []View, set *damage.Set) (rescaled bool) {
	for len(old) > 0 && len(now) > 0 && sameView(old[len(old)-1], now[len(now)-1]) {
		old, now = old[:len(old)-1], now[:len(now)-1]
	}
	for i := range max(len(old), len(now)) {
		if i < len(old) && i < len(now) {
			if sameView(old[i], now[i]) {
				continue
			}
			rescaled = rescaled || old[i].Projection.Scale != now[i].Projection.Scale
		}
		if i < len(old) {
			old[i].damage(set)
		}
		if i < len(now) {
			now[i].damage(set)
		}
	}
	return rescaled
}

// sameView ignores time, which matters only to batches that damage themselves.
func sameView(a, b View) bool {
	a.Projection.Time = b.Projection.Time
	return a == b
}

func (s View) damage(set *damage.Set) {
	if s.Tree == nil {
		set.Add(s.Box)
	} else if !set.Full() {
		s.Tree.DamageAll(scene.Watcher{Projection: s.Projection, Box: s.Box, Damage: set})
	}
}

// Repaint damages everything that is kept in pixels, without changing how it is drawn.
func (p *Planner) Repaint() {
	p.repainting = true
	p.Canvas.damage.Fill()
	for _, s := range p.textures {
		s.damage.Fill()
	}
	for _, c := range p.caches {
		c.damage.Fill()
	}
}

// ResetUploads assumes that the renderer has lost everything.
func (p *Planner) ResetUploads() {
	p.store.ResetUploads()
	p.order.ResetUploads()
	for _, s := range p.textures {
		s.exists = false
	}
	for _, c := range p.caches {
		c.exists = false
	}
	p.Repaint()
}

// Damaged reports whether there is anything to draw.
func (p *Planner) Damaged() bool {
	return !p.Canvas.damage.Empty() || slices.ContainsFunc(p.textures, func(s *Surface) bool { return !s.damage.Empty() })
}

// Full reports whether all of the canvas is to be drawn.
func (p *Planner) Full() bool { return p.Canvas.damage.Full() }

// Plan describes the next frame and clears the damage. If the renderer fails
// to draw it, call ResetUploads. Without canvas, only render textures are drawn.
func (p *Planner) Plan(canvas bool) *frame.Frame {
	f := &p.frame
	clear(f.Images)
	f.Uploads, f.Images, f.Projections, f.Commands, f.Damage = f.Uploads[:0], f.Images[:0], f.Projections[:0], f.Commands[:0], f.Damage[:0]
	p.store.Place(f)
	for _, s := range p.textures {
		p.planTexture(s)
	}
	if canvas {
		p.planCanvas()
	}
	for _, target := range p.dropped {
		f.Commands = append(f.Commands, frame.Command{Op: frame.OpTarget, Target: target})
	}
	p.freeTargets, p.dropped = append(p.freeTargets, p.dropped...), p.dropped[:0]
	p.store.Upload(f)
	p.order.Upload(f)
	return f
}

func (p *Planner) planTexture(s *Surface) {
	f := &p.frame
	if !s.exists {
		s.exists = true
		f.Commands = append(f.Commands, frame.Command{Op: frame.OpTarget, Target: s.target, Box: s.damage.Bounds()})
	}
	if !s.damage.Empty() {
		for _, box := range s.damage.Boxes() {
			p.draw(s.target, box, s.Views, nil)
		}
		s.bitmap.Repaint()
		p.store.DamageRepainted()
		s.damage.Clear() // a texture that shows itself must not repaint forever
		p.store.Place(f)
	}
	p.store.Capture(f, s.bitmap, s.target)
}

func (p *Planner) planCanvas() {
	f, s := &p.frame, &p.Canvas
	if s.damage.Empty() {
		return
	}
	if p.Off.Partial {
		s.damage.Fill()
	}
	p.chooseSlide()
	p.chooseCaches()
	p.repainting = false
	visible := s.damage.Bounds()
	f.Width, f.Height, f.View = visible.X1+p.slide.slackX, visible.Y1+p.slide.slackY, visible.Add(p.slide.x, p.slide.y)
	f.Damage = append(f.Damage, s.damage.Boxes()...)
	for _, c := range p.caches {
		p.bake(c)
	}
	commands, projections := len(f.Commands), len(f.Projections)
	for _, box := range f.Damage {
		p.draw(frame.Canvas, box, s.Views, p.caches)
	}
	p.placeOnCanvas(f.Commands[commands:], f.Projections[projections:])
	s.damage.Clear()
	for _, tree := range p.store.Trees() {
		tree.UnchangedFrames++
	}
}

// TextureBytes returns the memory of the atlas, and that of caches and render textures.
func (p *Planner) TextureBytes() (atlas, targets int) {
	for _, s := range p.textures {
		targets += 4 * s.damage.Bounds().Area()
	}
	for _, c := range p.caches {
		targets += c.bytes()
	}
	return p.store.Pages() * frame.PageSize * frame.PageSize * 4, targets
}

// Repaint damages all of the surface.
func (s *Surface) Repaint() { s.damage.Fill() }
