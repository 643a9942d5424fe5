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
	// Detail is the scale that expose hooks draw for, if another camera sets it. A change repaints the view.
	Detail float32
	// Stretched tells expose hooks that some camera rotates the layer. A change repaints the view.
	Stretched bool
	// Screen is the camera's viewport, also where Box is a cache's. Unit is the pixels in a screen unit.
	Screen frame.Box
	Unit   float32

	// Effect, if it is not nil, makes this the view of a camera's or a scene's filters. They apply to the views
	// after it that have a greater Depth, of which the first is a fill. Version is the effect's.
	Effect  *scene.Effect
	Version uint64
	// Depth counts the effects around the view, and Spread is how far they carry a change in it.
	Depth  int32
	Spread frame.Spread
}

// Surface is a picture that is kept up to date: the canvas, or a render texture.
type Surface struct {
	// Views are drawn in order. The first fills the surface. They are set before each Watch.
	Views []View
	// Frames counts those that have drawn a render texture.
	Frames int

	target int32
	bitmap *scene.Bitmap // of a render texture
	exists bool
	shown  bool // the user sees it, as of the last Show
	damage damage.Set
	seen   []View

	busy        int // frames in a row that scattered changes have made full
	busyChanges int // of records, when that was last checked
}

// Target returns the renderer's name for the surface.
func (s *Surface) Target() int32 { return s.target }

// Shown reports whether the user sees the surface, as of the last Show.
func (s *Surface) Shown() bool { return s.shown }

// Repaint damages all of the surface.
func (s *Surface) Repaint(reason string) { s.damage.Fill(reason) }

func (s *Surface) watch() (rescaled bool) {
	if bounds := s.Views[0].Box; bounds != s.damage.Bounds() {
		reason := "the canvas changed size"
		if s.damage.Bounds().Empty() {
			reason = "it is the first"
		}
		s.damage.Resize(bounds)
		s.damage.Fill(reason)
		s.exists = false
	}
	rescaled = compare(s.seen, s.Views, &s.damage)
	clear(s.seen)
	s.seen = append(s.seen[:0], s.Views...)
	for _, v := range s.Views {
		if v.Tree != nil {
			v.Tree.Watchers = append(v.Tree.Watchers, scene.Watcher{Projection: v.Projection, Box: v.Box, Damage: &s.damage, Spread: v.Spread, Onscreen: s.shown})
		}
	}
	return rescaled
}

// endFrame forgets the damage. It takes hundreds of boxes to find out that a crowd fills the picture,
// so a surface that has been busy for a while checks that only now and then, or when fewer records change.
func (s *Surface) endFrame(busy bool, changes int) {
	const hastyAfter, checkEvery = 3, 64
	if !s.damage.Hasty {
		busy, s.busyChanges = busy && s.damage.Scattered(), changes
	}
	s.busy++
	if !busy {
		s.busy = 0
	}
	s.damage.Clear()
	s.damage.Hasty = s.busy >= hastyAfter && s.busy%checkEvery != 0 && !muchFewer(changes, s.busyChanges)
}

func muchFewer(changes, before int) bool { return 3*changes < 2*before }

// compare damages what the views that were added, removed or changed show.
func compare(old, now []View, set *damage.Set) (rescaled bool) {
	for len(old) > 0 && len(now) > 0 && sameView(old[len(old)-1], now[len(now)-1]) {
		old, now = old[:len(old)-1], now[:len(now)-1]
	}
	for len(old) > 0 && len(now) > 0 && sameView(old[0], now[0]) {
		old, now = old[1:], now[1:]
	}
	const rearranged = "layers, cameras or scenes changed"
	if v, ok := movedView(old, now); ok {
		v.damage(set)
		set.Explain(rearranged)
		return false
	}
	for i := range max(len(old), len(now)) {
		reason := rearranged
		if i < len(old) && i < len(now) {
			if sameView(old[i], now[i]) {
				continue
			}
			rescaled = rescaled || old[i].Projection.Unscrolled() != now[i].Projection.Unscrolled()
			reason = difference(old[i], now[i], reason)
		}
		if i < len(old) {
			old[i].damage(set)
		}
		if i < len(now) {
			now[i].damage(set)
		}
		set.Explain(reason)
	}
	return rescaled
}

// movedView returns the view that has gone from one end of a list to the other, if nothing else has changed.
// Only where that one shows something does the picture differ.
func movedView(old, now []View) (View, bool) {
	last := len(old) - 1
	if last < 1 || len(now) != len(old) {
		return View{}, false
	}
	raised := sameView(old[0], now[last]) && slices.EqualFunc(old[1:], now[:last], sameView)
	lowered := sameView(old[last], now[0]) && slices.EqualFunc(old[:last], now[1:], sameView)
	if raised && (!lowered || old[0].cover() < old[last].cover()) {
		return old[0], true
	}
	return old[last], lowered
}

// cover estimates the pixels that a view paints.
func (v View) cover() float32 {
	if v.Tree == nil {
		return float32(v.Box.Area())
	}
	return v.Tree.Cover() * v.Projection.Scale * v.Projection.Scale
}

func difference(old, now View, otherwise string) string {
	switch {
	case old.Tree != now.Tree || old.Box != now.Box:
		return otherwise
	case old.Effect != now.Effect || old.Version != now.Version:
		return "a filter changed"
	case old.Color != now.Color:
		return "the background changed"
	case old.Projection.Scale != now.Projection.Scale:
		return "the camera zoomed"
	case old.Projection.Rotation != now.Projection.Rotation:
		return "the camera rotated"
	}
	return "the camera scrolled, and the canvas did not slide"
}

// sameView ignores time, which matters only to batches that damage themselves.
func sameView(a, b View) bool {
	a.Projection.Time = b.Projection.Time
	return a == b
}

func (v View) damage(set *damage.Set) {
	if v.Tree == nil {
		set.Add(v.Spread.Apply(v.Box))
	} else if !set.Full() {
		v.Tree.DamageAll(scene.Watcher{Projection: v.Projection, Box: v.Box, Damage: set, Spread: v.Spread})
	}
}
