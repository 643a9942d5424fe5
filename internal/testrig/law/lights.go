package law

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/light"
)

var lightTheme = Theme{
	Name: "lights", Size: geom.V(120, 90), Slanted: true,
	setup: sprites + "grid,Scene.NewTexture,show a texture,lighting,lamp,lamp,lamp,blocker,blocker,blocker,solid tiles,lamp follows,blocker follows",
	often: "lamp,lamp moves,lamp config,lamp follows,blocker,blocker moves,blocker moves,blocker follows,solid tiles,ambient,set cells,set cells," +
		"Node.Move,Node.Move,Node.SetVisible,Node.SetRotation,Node.Remove,Camera.Follow,scroll away,scroll home",
	steady: "scroll,lamp moves,blocker moves,Node.Move",
}

// lights is what package light has made. The nodes are not among the widgets, since they cannot go into other groups.
type lights struct {
	lightings []*light.Lighting
	lamps     []*light.Light
	blockers  []*light.Box
}

func (w *World) lightChanges() map[string]func() {
	inLighting := func(fn func(*light.Lighting)) func() { return edit(w, &w.lightings, fn) }
	return map[string]func(){
		"lighting": func() {
			w.layer(func(l drowse.Layer) {
				if !w.Upright { // it blends
					w.lightings = append(w.lightings, light.New(l, w.color()))
				}
			})
		},
		"ambient": inLighting(func(l *light.Lighting) {
			l.SetAmbient(w.color())
			l.SetAlpha(w.number(0.5, 1))
		}),
		"lamp": inLighting(func(l *light.Lighting) {
			w.lamps = append(w.lamps, l.NewLight(w.color(), w.lightConfig()))
			w.lamps[len(w.lamps)-1].SetPos(w.pointIn(w.stageOf(l)))
		}),
		"blocker": inLighting(func(l *light.Lighting) {
			w.blockers = append(w.blockers, l.NewBox(geom.Around(geom.Vec{}, w.vec(2, 30))))
			w.blockers[len(w.blockers)-1].SetPos(w.pointIn(w.stageOf(l)))
		}),
		"solid tiles": inLighting(func(l *light.Lighting) {
			alive(w, &w.grids, func(g grid) {
				if g.Scene() == l.Scene() {
					l.AddTiles(g, func(x, y int) bool { return g.Cell(x, y) == otherOpaqueTile && (x+y)%3 == 0 })
				}
			})
		}),
		"lamp config":     edit(w, &w.lamps, func(l *light.Light) { l.SetConfig(w.lightConfig()) }),
		"lamp moves":      edit(w, &w.lamps, func(l *light.Light) { w.nudge(l.Node) }),
		"blocker moves":   edit(w, &w.blockers, func(b *light.Box) { w.nudge(b.Node) }),
		"lamp follows":    edit(w, &w.lamps, func(l *light.Light) { w.follow(l.Node, l.Follow) }),
		"blocker follows": edit(w, &w.blockers, func(b *light.Box) { w.follow(b.Node, b.Follow) }),
	}
}

func (w *World) lightConfig() light.Config {
	return light.Config{Radius: w.number(10, 70), Cone: pick(w, []float32{0, 0, 1, 4}), Depth: w.number(0, 20), NoShadows: w.IntN(5) == 0}
}

func (w *World) nudge(n drowse.Node) {
	switch w.IntN(12) {
	case 0:
		n.SetRotation(w.angle())
	case 1:
		n.SetScale(w.vec(-1.5, 1.5))
	case 2:
		n.SetVisible(!n.Visible())
	case 3:
		n.Remove()
	default:
		n.Move(w.vec(-15, 15))
	}
}

func (w *World) follow(follower drowse.Node, follow func(drowse.AnyNode)) {
	w.sprite(func(s drowse.Sprite) {
		if s.Scene() == follower.Scene() {
			follower.SetPos(w.vec(-9, 9))
			follow(s)
		}
	})
}
