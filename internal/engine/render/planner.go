// Package render decides what a frame has to draw, and describes it for a renderer.
// It knows about damage, layer caches and draw calls, and nothing about any graphics API.
package render

import (
	"slices"

	"github.com/drowse-engine/drowse/internal/engine/damage"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/scene"
)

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
	// PanePresenter is the renderer, if it can present less than the whole canvas.
	PanePresenter frame.PanePresenter
	// Canvas is what the user sees.
	Canvas Surface
	// FullBecause says why the last frame repainted all of the canvas. It is empty if it did not.
	FullBecause string

	store  *scene.Store
	frame  frame.Frame
	order  scene.Order
	boxes  []frame.Box
	clears []frame.Command
	batch  batch

	cutStrips func(*Planner, []View) // set once a camera rotates
	effects   effectHooks            // nil until the first effect

	texturing        texturing
	textures         []*Surface
	shown, wereShown []*Surface // textures, each after those that it shows
	bitmaps          []*scene.Bitmap
	redrawn          []frame.Box // of the texture that was drawn last

	caches     []*cache
	repainting bool // the next frame is full, but not because the scene moves
	fullFrames int  // full frames in a row at one scale
	nextPlan   int  // full frames until the caches are chosen again

	slide       slide
	shifted     []View
	best, trial damage.Set // the damage that sliding would leave

	panes panes

	mipmapper mipmapHooks  // nil until the first layer of tiles or render texture
	scratch   scratchHooks // nil until the first is taken

	targets     int32
	freeTargets []int32
	dropped     []int32
}

// New returns a planner with an empty canvas.
func New(store *scene.Store) *Planner {
	return &Planner{store: store, MaxTexture: frame.PageSize, Canvas: Surface{shown: true}}
}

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
	if p.effects != nil {
		p.effects.watch()
	}
}

// Repaint damages everything that is kept in pixels, without changing how it is drawn.
func (p *Planner) Repaint(reason string) {
	p.repainting = true
	p.Canvas.damage.Fill(reason)
	for _, s := range p.textures {
		s.damage.Fill(reason)
	}
	for _, c := range p.caches {
		c.damage.Fill(reason)
	}
	if p.effects != nil {
		p.effects.forget()
	}
}

// ResetUploads assumes that the renderer has lost everything.
func (p *Planner) ResetUploads() {
	p.panes.lose()
	p.resend()
	p.Repaint("the graphics context was lost")
}

// resend makes the next frames send all that a renderer keeps, other than the canvas.
func (p *Planner) resend() {
	p.store.ResetUploads()
	p.order.ResetUploads()
	if p.scratch != nil {
		p.scratch.lose()
	}
	for _, s := range p.textures {
		s.exists = false
		s.damage.Fill("")
	}
	for _, c := range p.caches {
		c.exists = false
		c.damage.Fill("")
	}
	if p.effects != nil {
		p.effects.forget()
	}
}

// Damaged reports whether there is anything to draw.
func (p *Planner) Damaged() bool {
	return !p.Canvas.damage.Empty() || slices.ContainsFunc(p.shown, func(s *Surface) bool { return !s.damage.Empty() })
}

// Full reports whether all of the canvas is to be drawn.
func (p *Planner) Full() bool { return p.Canvas.damage.Full() }

// Plan describes the next frame and clears the damage. If the renderer fails
// to draw it, call ResetUploads. Without canvas, only render textures are drawn.
func (p *Planner) Plan(canvas bool) *frame.Frame {
	f := &p.frame
	clear(f.Images)
	f.Uploads, f.Images, f.Projections, f.Commands, f.Damage = f.Uploads[:0], f.Images[:0], f.Projections[:0], f.Commands[:0], f.Damage[:0]
	f.Passes, f.Panes, p.FullBecause = f.Passes[:0], f.Panes[:0], ""
	p.Canvas.damage.Explain("the changes cover most of the canvas")
	p.store.Shrink()
	if p.texturing.plan != nil {
		p.texturing.plan(p)
	}
	if canvas {
		p.planCanvas()
	}
	if p.scratch != nil {
		p.scratch.trim(p)
	}
	for _, target := range p.dropped {
		f.Commands = append(f.Commands, frame.Command{Op: frame.OpTarget, Target: target})
	}
	p.freeTargets, p.dropped = append(p.freeTargets, p.dropped...), p.dropped[:0]
	p.store.Upload(f)
	p.order.Upload(f)
	p.keepPanesReady()
	return f
}

func (p *Planner) planCanvas() {
	f, s := &p.frame, &p.Canvas
	if s.damage.Empty() {
		return
	}
	if p.Off.Partial {
		s.damage.Fill("partial redraw is switched off")
	}
	if p.effects != nil {
		p.effects.rejoin(s)
	}
	busy := s.damage.Full() && !p.slide.scrolled && !p.repainting
	p.chooseSlide()
	p.chooseCaches()
	p.repainting = false
	visible := s.damage.Bounds()
	f.Width, f.Height, f.View = visible.X1+p.slide.slackX, visible.Y1+p.slide.slackY, visible.Add(p.slide.x, p.slide.y)
	f.Damage = append(f.Damage, s.damage.Boxes()...)
	for _, c := range p.caches {
		p.bake(c)
	}
	if p.effects != nil {
		p.effects.keepResults()
	}
	first := len(f.Commands)
	p.addBoxes(p.choosePanes())
	p.addBoxes(f.Damage)
	p.drawBoxes(frame.Canvas, s.Views, p.caches)
	p.placeOnCanvas(first)
	p.FullBecause = s.damage.Reason()
	s.endFrame(busy, p.store.Changes)
	p.store.Changes = 0
	for _, tree := range p.store.Trees() {
		tree.UnchangedFrames++
	}
}

// TextureBytes returns the memory of the atlas, and that of caches and render textures.
func (p *Planner) TextureBytes() (atlas, targets int) {
	for _, s := range p.textures {
		if s.exists {
			targets += 4 * s.damage.Bounds().Area()
		}
	}
	for _, c := range p.caches {
		targets += c.bytes()
	}
	if p.scratch != nil {
		targets += p.scratch.bytes()
	}
	if p.effects != nil {
		targets += p.effects.bytes()
	}
	return p.store.Pages() * frame.PageSize * frame.PageSize * 4, targets
}
