package render

import (
	"slices"

	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/scene"
)

// texturing is the code that only a game with render textures links.
type texturing struct {
	show func(*Planner, *Surface) bool
	plan func(*Planner)
}

// NewTexture returns a surface whose picture is copied into bitmap.
func (p *Planner) NewTexture(bitmap *scene.Bitmap) *Surface {
	s := &Surface{target: p.newTarget(), bitmap: bitmap}
	bitmap.Surface, p.texturing = s, texturing{(*Planner).findShown, (*Planner).planTextures}
	p.textures = append(p.textures, s)
	p.AllowMipmaps()
	return s
}

// FreeTexture ends a surface.
func (p *Planner) FreeTexture(s *Surface) {
	is := func(t *Surface) bool { return t == s }
	p.textures, p.shown = slices.DeleteFunc(p.textures, is), slices.DeleteFunc(p.shown, is)
	s.bitmap.Surface = nil
	p.dropped = append(p.dropped, s.target)
}

// Show finds the render textures that the canvas shows, directly or through others; only those are
// drawn. A snapshot, if not nil, counts as shown. Show reports whether they differ from last time.
func (p *Planner) Show(snapshot *Surface) (changed bool) {
	return p.texturing.show != nil && p.texturing.show(p, snapshot)
}

func (p *Planner) findShown(snapshot *Surface) (changed bool) {
	// The search also builds the tiles that show a texture, which must exist before its parts are captured.
	if snapshot == nil && !slices.ContainsFunc(p.textures, (*Surface).mayChange) && !slices.ContainsFunc(p.store.Trees(), (*scene.Tree).HasLiveSource) {
		return false
	}
	p.wereShown = append(p.wereShown[:0], p.shown...)
	for _, s := range p.shown {
		s.shown = false
	}
	p.shown = p.shown[:0]
	p.showInside(&p.Canvas)
	p.show(snapshot)
	for _, s := range p.textures {
		for _, v := range s.Views[1:] {
			if v.Tree != nil {
				for i := range v.Tree.Watchers {
					v.Tree.Watchers[i].Onscreen = s.shown
				}
			}
		}
	}
	changed = !slices.Equal(p.shown, p.wereShown)
	clear(p.wereShown)
	return changed
}

// mayChange reports whether a texture has damage, or anything that moves by the clock.
func (s *Surface) mayChange() bool {
	return !s.damage.Empty() || slices.ContainsFunc(s.Views, func(v View) bool {
		return v.Effect != nil || v.Tree != nil && v.Tree.Features()&(scene.HasAnimation|scene.HasFlipbooks|scene.HasTime|frame.HasMotion) != 0
	})
}

// show lists a texture after those that it shows. Where textures show each other in a
// circle, the one that is drawn first uses an old picture.
func (p *Planner) show(s *Surface) {
	if s != nil && !s.shown {
		s.shown = true
		p.showInside(s)
		p.shown = append(p.shown, s)
	}
}

func (p *Planner) showInside(s *Surface) {
	from := len(p.bitmaps)
	for _, v := range s.Views {
		if v.Tree != nil {
			p.bitmaps = p.store.Textures(p.bitmaps, v.Tree, v.Projection, v.Box)
		} else if v.Effect != nil {
			p.bitmaps = v.Effect.Textures(p.bitmaps)
		}
	}
	for _, bitmap := range p.bitmaps[from:] {
		inner, _ := bitmap.Surface.(*Surface)
		p.show(inner)
	}
	p.bitmaps = slices.Delete(p.bitmaps, from, len(p.bitmaps))
}

func (p *Planner) planTextures() {
	f := &p.frame
	for _, s := range p.textures {
		if s.exists { // a new part of a finished picture needs no drawing
			p.store.Capture(f, s.bitmap, s.target, nil, p.mipmapper)
		}
	}
	for _, s := range p.shown {
		if s.damage.Empty() {
			continue
		}
		if !s.exists {
			s.exists = true
			f.Commands = append(f.Commands, frame.Command{Op: frame.OpTarget, Target: s.target, Box: s.damage.Bounds()})
		}
		s.Frames++
		if p.effects != nil {
			p.effects.rejoin(s)
		}
		p.redrawn = append(p.redrawn[:0], s.damage.Boxes()...)
		p.addBoxes(p.redrawn)
		p.drawBoxes(s.target, s.Views, nil)
		p.store.Capture(f, s.bitmap, s.target, p.redrawn, p.mipmapper)
		s.endFrame(s.damage.Full(), p.store.Changes)
		p.store.DamageTexture(s.bitmap, p.redrawn)
		if p.effects != nil {
			p.effects.damageReaders(s.bitmap)
		}
	}
	p.Canvas.damage.Explain("a render texture changed")
	for _, s := range p.shown {
		s.damage.Clear() // textures that show each other must not repaint forever
	}
}
