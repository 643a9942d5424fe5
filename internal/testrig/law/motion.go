package law

import (
	"strings"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
)

var motionTheme = Theme{
	Name: "motion", Size: geom.V(120, 90), FixedStep: time.Second / 25,
	setup: sprites + "walkers,HUD,Sprite.Play,interpolate all",
	often: "updates,updates,updates,updates,interpolate all,Group.SetInterpolated,Node.SkipInterpolation,Camera.SkipInterpolation,Camera.Follow," +
		"Node.Move,Node.Remove,Node.SetParent,Group.NewSprite,Scene.Pick,scroll home,Layer.SetOverlay,Camera.SetViewport,set and set back," +
		"Sprite.SetAnimationSpeed,Sprite.SetAnimationSpeed,Sprite.SetFrame,Sprite.OnFrame,Sprite.PlayOnce,animation at the edge",
	steady: "updates,Sprite.SetAnimationSpeed",
}

// inUpdates is the changes that are also made inside a step, where they may be interpolated.
const inUpdates = "Node.Move,Node.Move,Node.Move,members walk,members walk,Node.SetPos,Node.SetRotation,Node.SetVisible,Node.SetParent,Node.Remove," +
	"Group.Clear,Group.NewGroup,Group.SetInterpolated,Node.SkipInterpolation,Scene.Pick,scroll,scroll back,Camera.SetZoom,Camera.SetOffset," +
	"rotate a little,Camera.SkipInterpolation"

func (w *World) motionChanges() map[string]func() {
	return map[string]func(){
		"Group.SetInterpolated":    func() { w.group(func(g drowse.Group) { g.SetInterpolated(w.IntN(4) > 0) }) },
		"Node.SkipInterpolation":   func() { w.node(drowse.Node.SkipInterpolation) },
		"Camera.SkipInterpolation": func() { pick(w, w.cameras).SkipInterpolation() },
		"set and set back": func() {
			w.group(func(g drowse.Group) {
				alpha, clip, order := g.Alpha(), g.Clip(), g.Sort()
				g.SetAlpha(0.5)
				g.SetClip(w.rect())
				g.SetSort(drowse.Sort(w.IntN(3)))
				if w.flip() {
					w.app.Pick(w.point())
				}
				g.SetAlpha(alpha)
				g.SetClip(clip)
				g.SetSort(order)
			})
		},
		"interpolate all": func() {
			for range 20 {
				w.group(func(g drowse.Group) { g.SetInterpolated(true) })
			}
			w.herd(func(h *herd) { h.SetInterpolated(true) })
		},
		"updates": func() {
			seed, left := w.Uint64(), 1+w.IntN(3)
			w.app.While("updates", func(drowse.Tick) bool {
				w.source.Seed(seed, uint64(left))
				for range 3 {
					w.changes[pick(w, strings.Split(inUpdates, ","))]()
				}
				left--
				return left > 0
			})
		},
	}
}
