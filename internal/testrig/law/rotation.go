package law

import (
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/tween"
)

var rotationTheme = Theme{
	Name: "rotation", Size: geom.V(120, 90), Map: true, Slanted: true,
	setup: sprites + "grid,grid,animate tiles,walkers,clipped herd,HUD,Scene.NewTexture,show a texture,Sprite.Play,beam,slant the view",
	often: "Camera.SetRotation,slant the view,roll,billboard,beam,Node.Move,Node.Move,Node.SetVisible,Node.Remove,members walk,herd moves,set cells," +
		"Group.SetClip,Sprite.SetRepeat,Layer.SetParallax,Camera.Follow,Camera.SetDeadZone,Camera.SetBounds,Camera.SetZoom,Scene.NewCamera,Scene.Pick," +
		"animation at the edge,scroll home",
	steady: "scroll,scroll back,scroll,members walk,rotate a little",
}

func (w *World) rotationChanges() map[string]func() {
	rotateBy := func(from, to float32) func() {
		return func() {
			if c := w.app.Camera(); !w.Upright {
				c.SetRotation(c.Rotation() + w.number(from, to)/8)
			}
		}
	}
	return map[string]func(){
		"Camera.SetRotation": func() { pick(w, w.cameras).SetRotation(w.angle()) },
		"slant the view":     rotateBy(1, 48),
		"rotate a little":    rotateBy(0, 1),
		"roll": func() {
			c := pick(w, w.cameras)
			tween.Start(c.Scene(), tween.Roll(c.Camera, w.angle(), w.duration(time.Second/5)))
		},
		"billboard": func() { w.node(func(n drowse.Node) { n.SetRotation(w.app.Camera().Rotation()) }) },
		"beam": func() {
			w.group(func(g drowse.Group) { w.addSprite(g, w.pointIn(w.stageOf(g))).SetScale(geom.V(w.number(5, 30), 0.25)) })
		},
	}
}
