package render

import (
	"slices"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/scene"
)

// effectHooks is what the planner asks of filters and masks. Through it, only a game that has some links their code.
type effectHooks interface {
	drawGroup(v View, box frame.Box, address uint32, blend frame.Blend)
	drawFiltered(box frame.Box, at int) (end int)
	damageUnscrolled(shifted []View, dx, dy int32)
	damageReaders(bitmap *scene.Bitmap)
	watch()
	rejoin(s *Surface)
	keepResults()
	forget()
	bytes() int
}

// effects draws what has filters or a mask. To repaint a box, it draws as much of the input as the filters read
// for that box into a scratch target, and runs them there. So an effect keeps no picture that could go stale.
type effects struct {
	*Planner
	results []*result
	lists   []*scene.List   // spare
	needs   []frame.Box     // a stack
	masking []*scene.Effect // whose masks are being drawn
}

// EnableEffects must be called before a group or a view has an effect.
func (p *Planner) EnableEffects() {
	if p.effects == nil {
		p.effects = &effects{Planner: p}
	}
}

// job is an effect as one camera sees it.
type job struct {
	*scene.Effect
	view     View
	group    uint32 // the address of an isolated group, or 0
	from, to int    // otherwise, the views that the effect applies to
	// content holds all pixels of the input that are not transparent.
	content frame.Box
	scale   float32      // pixels per unit of the filters
	toGrid  frame.Matrix // takes the target's coordinates to the view's pixels, less its offset
	tint    frame.Color
	blend   frame.Blend
}

// unbounded holds more than any effect reads.
var unbounded = frame.Box{X0: -frame.Anywhere, Y0: -frame.Anywhere, X1: frame.Anywhere, Y1: frame.Anywhere}

// drawGroup draws an isolated group.
func (fx *effects) drawGroup(v View, box frame.Box, address uint32, blend frame.Blend) {
	e, bounds := fx.store.EffectAt(address)
	j := job{Effect: e, view: v, group: address, content: unbounded, scale: e.Scale * v.Projection.Scale, tint: e.Tint, blend: blend}
	if !fx.store.NoCulling {
		j.content = v.Projection.Project(bounds, unbounded)
	}
	if e.Clip != frame.Everywhere {
		box = box.Intersect(clipBox(e.Clip, v.Projection))
	}
	j.toGrid = pixelMatrix(v.Projection)
	j.toGrid = j.toGrid.Times(e.World)
	if j.scale > 0 {
		fx.drawJob(&j, box)
	}
}

// pixelMatrix returns a projection without its offset.
func pixelMatrix(p frame.Projection) frame.Matrix {
	m := frame.Compose(geom.Vec{}, 0, geom.Vec{X: p.Scale, Y: p.Scale})
	if p.Rotated() {
		return m.Times(p.Rotation.Matrix())
	}
	return m
}

// clipBox returns the pixels inside a clip, rounded as the renderers round it.
func clipBox(clip geom.Rect, p frame.Projection) frame.Box {
	if clip.Empty() {
		return frame.Box{}
	}
	if p.Rotated() {
		return p.Project(clip, unbounded)
	}
	corner := func(v geom.Vec) geom.Vec {
		return unbounded.Rect().Clamp(v.Scale(p.Scale).Add(geom.Vec{X: frame.SnapBias, Y: frame.SnapBias}).Floor().Add(p.Offset))
	}
	from, to := corner(clip.Min), corner(clip.Max)
	return frame.Box{X0: int32(from.X), Y0: int32(from.Y), X1: int32(to.X), Y1: int32(to.Y)}
}

// drawFiltered draws the view of an effect with those that it applies to, and returns the index after them.
func (fx *effects) drawFiltered(box frame.Box, at int) (end int) {
	v := fx.batch.views[at]
	end = endOfEffect(fx.batch.views, at)
	if !fx.blitResult(v.Effect, box) {
		toGrid := pixelMatrix(frame.Projection{Scale: v.Unit})
		fx.drawJob(&job{Effect: v.Effect, view: v, from: at + 1, to: end, content: v.Screen, scale: v.Unit, toGrid: toGrid, tint: frame.White}, box)
	}
	return end
}

func endOfEffect(views []View, at int) (end int) {
	end = at + 1
	for end < len(views) && views[end].Depth > views[at].Depth {
		end++
	}
	return end
}

// drawJob paints a box of the batch's target with a job, and then lets the batch go on.
func (fx *effects) drawJob(j *job, box frame.Box) {
	_, spread := j.Steps(j.scale)
	if j.Anywhere {
		j.content, box = j.content.Intersect(j.view.Screen), box.Intersect(j.view.Screen)
	} else {
		box = box.Intersect(j.content.Grow(spread))
	}
	if box.Empty() || j.content.Empty() {
		return
	}
	fx.flush()
	target, opaque := fx.batch.command.Target, fx.batch.opaque
	if j.blend == frame.Multiply && !opaque && !j.Atop {
		j.blend = frame.MultiplyExact
	}
	side := fx.MaxTexture - 2*spread
	if j.Anywhere {
		side = frame.Anywhere
	}
	for y := box.Y0; y < box.Y1; y += side {
		for x := box.X0; x < box.X1; x += side {
			fx.drawMasked(j, target, frame.Box{X0: x, Y0: y, X1: x + side, Y1: y + side}.Intersect(box))
		}
	}
	fx.begin(target, opaque)
}

// paintInput draws a box of a job's input. It returns nil if that is empty.
func (fx *effects) paintInput(j *job, box frame.Box) *scratch {
	if j.group == 0 {
		return fx.paint(box, fx.batch.views[j.from].Color.Alpha() == 1, func() { fx.drawViews(box, j.from, j.to) })
	}
	list := fx.takeList()
	defer fx.giveList(list)
	segments := fx.store.CollectInside(list, j.group, j.view.Projection, box)
	if len(segments) == 0 {
		return nil
	}
	return fx.paint(box, false, func() {
		fx.clear(box)
		fx.drawSegments(j.view, box, scene.SinglePass, segments)
	})
}

func (fx *effects) takeList() *scene.List {
	if len(fx.lists) == 0 {
		return new(scene.List)
	}
	list := fx.lists[len(fx.lists)-1]
	fx.lists = fx.lists[:len(fx.lists)-1]
	return list
}

func (fx *effects) giveList(list *scene.List) { fx.lists = append(fx.lists, list) }

// damageUnscrolled adds to a trial of sliding what stays with the viewport: the layers with such a filter, and the
// rims of filtered cameras and scenes.
// Shifted is the last frame's views, moved as the picture would be.
func (fx *effects) damageUnscrolled(shifted []View, dx, dy int32) {
	for _, views := range [...][]View{shifted, fx.Canvas.Views} {
		for _, v := range views {
			if v.Effect != nil {
				fx.damageRim(&v, dx, dy)
			}
			if v.Tree == nil || v.Tree.Features()&scene.HasViewEffect == 0 {
				continue
			}
			if len(fx.store.Search(v.Tree, v.Projection, v.Box.Union(v.Box.Add(dx, dy)), scene.HasViewEffect)) > 0 {
				v.damage(&fx.trial)
			}
		}
	}
}

// damageRim adds the pixels for which a view's filters read, or did read, as far as the viewport's edge.
func (fx *effects) damageRim(v *View, dx, dy int32) {
	_, spread := v.Effect.Steps(v.Unit)
	if spread == 0 {
		return
	}
	inner := v.Box.Grow(-spread)
	for _, strip := range v.Box.Without(inner.Intersect(inner.Add(dx, dy))) {
		fx.trial.Add(v.Spread.Apply(strip))
	}
}

// damageReaders damages the cameras and scenes whose filters read a render texture.
func (fx *effects) damageReaders(bitmap *scene.Bitmap) {
	damage := func(s *Surface) {
		for _, v := range s.Views {
			if v.Effect == nil {
				continue
			}
			fx.bitmaps = v.Effect.Textures(fx.bitmaps)
			if slices.Contains(fx.bitmaps, bitmap) {
				v.damage(&s.damage)
			}
			fx.bitmaps = slices.Delete(fx.bitmaps, 0, len(fx.bitmaps))
		}
	}
	damage(&fx.Canvas)
	for _, s := range fx.textures {
		damage(s)
	}
	for _, r := range fx.results {
		damage(&r.Surface)
	}
}

// forget drops the results that are kept.
func (fx *effects) forget() { fx.dropResults(func(*result) bool { return true }) }

func (fx *effects) bytes() (total int) {
	for _, r := range fx.results {
		if r.exists {
			total += 4 * r.damage.Bounds().Area()
		}
	}
	return total
}
